/* Every allocation in the process comes here to be counted or refused, also those inside libyaml,
 * jansson, utf8proc and the C library. */
#include <errno.h>

#include "suite.h"

/* A sanitizer allocates before it is ready to check anything. */
#define UNCHECKED __attribute__((no_sanitize("address", "thread", "undefined")))
#define OPTIONAL __attribute__((weak))

void *libc_malloc(size_t size) __asm__("__libc_malloc");
void *libc_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *libc_realloc(void *old, size_t size) __asm__("__libc_realloc");
void libc_free(void *block) __asm__("__libc_free");
OPTIONAL void *sanitizer_malloc(size_t size) __asm__("__interceptor_malloc");
OPTIONAL void *sanitizer_calloc(size_t count, size_t size) __asm__("__interceptor_calloc");
OPTIONAL void *sanitizer_realloc(void *old, size_t size) __asm__("__interceptor_realloc");
OPTIONAL void sanitizer_free(void *block) __asm__("__interceptor_free");
void *watched_malloc(size_t size) __asm__("malloc");
void *watched_calloc(size_t count, size_t size) __asm__("calloc");
void *watched_realloc(void *old, size_t size) __asm__("realloc");
void watched_free(void *block) __asm__("free");
char *watched_strdup(const char *text) __asm__("strdup");

static _Thread_local long made, held, to_grant, to_refuse;

void refuse_allocations(long after, long count)
{
    to_grant = after;
    to_refuse = count;
}

long allocations_made(void)
{
    return made;
}

long allocations_held(void)
{
    return held;
}

UNCHECKED static bool is_granted(bool is_new)
{
    made++;
    if (to_refuse > 0 && to_grant-- <= 0) {
        to_refuse--;
        errno = ENOMEM;
        return false;
    }
    held += is_new;
    return true;
}

UNCHECKED void *watched_malloc(size_t size)
{
    return is_granted(true) ? (sanitizer_malloc ? sanitizer_malloc : libc_malloc)(size) : NULL;
}

UNCHECKED void *watched_calloc(size_t count, size_t size)
{
    return is_granted(true) ? (sanitizer_calloc ? sanitizer_calloc : libc_calloc)(count, size)
                            : NULL;
}

UNCHECKED void *watched_realloc(void *old, size_t size)
{
    return is_granted(!old) ? (sanitizer_realloc ? sanitizer_realloc : libc_realloc)(old, size)
                            : NULL;
}

UNCHECKED void watched_free(void *block)
{
    held -= block != NULL;
    (sanitizer_free ? sanitizer_free : libc_free)(block);
}

/* A sanitizer's own would go round malloc. */
char *watched_strdup(const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = watched_malloc(size);

    return copy ? memcpy(copy, text, size) : NULL;
}
