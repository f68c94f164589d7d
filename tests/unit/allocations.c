/* The linker sends the library's allocations here, to be counted or refused. */
#include "suite.h"

static _Atomic long made;
static long until_failure = -1;

void fail_allocation_after(long count)
{
    until_failure = count;
}

long allocations_made(void)
{
    return made;
}

static bool is_granted(void)
{
    made++;
    return until_failure < 0 || until_failure-- != 0;
}

void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *old, size_t size) __asm__("__real_realloc");
void *watched_malloc(size_t size) __asm__("__wrap_malloc");
void *watched_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *watched_realloc(void *old, size_t size) __asm__("__wrap_realloc");

void *watched_malloc(size_t size)
{
    return is_granted() ? real_malloc(size) : NULL;
}

void *watched_calloc(size_t count, size_t size)
{
    return is_granted() ? real_calloc(count, size) : NULL;
}

void *watched_realloc(void *old, size_t size)
{
    return is_granted() ? real_realloc(old, size) : NULL;
}
