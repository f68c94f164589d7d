/* Preloaded by no_memory.test. It refuses REFUSE_COUNT allocations, from number REFUSE_FROM on.
 * Without those, it prints how many were made. It needs glibc. */
#include <errno.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

void *libc_malloc(size_t size) __asm__("__libc_malloc");
void *libc_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *libc_realloc(void *old, size_t size) __asm__("__libc_realloc");
void *watched_malloc(size_t size) __asm__("malloc");
void *watched_calloc(size_t count, size_t size) __asm__("calloc");
void *watched_realloc(void *old, size_t size) __asm__("realloc");

static atomic_long made;
static long first, refused;

static long setting(const char *name)
{
    const char *text = getenv(name);

    return text ? strtol(text, NULL, 10) : 0;
}

__attribute__((constructor)) static void start(void)
{
    first = setting("REFUSE_FROM");
    refused = setting("REFUSE_COUNT");
}

__attribute__((destructor)) static void stop(void)
{
    if (!refused)
        fprintf(stderr, "allocations %ld\n", (long)made);
}

static bool is_granted(void)
{
    long number = made++;

    if (number < first || number - first >= refused)
        return true;
    errno = ENOMEM;
    return false;
}

void *watched_malloc(size_t size)
{
    return is_granted() ? libc_malloc(size) : NULL;
}

void *watched_calloc(size_t count, size_t size)
{
    return is_granted() ? libc_calloc(count, size) : NULL;
}

void *watched_realloc(void *old, size_t size)
{
    return is_granted() ? libc_realloc(old, size) : NULL;
}
