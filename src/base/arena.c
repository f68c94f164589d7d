/* For madvise. */
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier)
#endif

#include "base/arena.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { ALIGNMENT = 8, SMALLEST_BLOCK = 4096, LARGEST_BLOCK = 16 << 20 };

struct arena_block {
    struct arena_block *older;
    double bytes[];
};

struct arena_chore {
    struct arena_chore *older;
    void (*run)(void *);
    void *subject;
};

_Noreturn void arena_exhausted(struct arena *arena)
{
    if (!arena->escape)
        abort();
    longjmp(*arena->escape, ESCAPE_NO_MEMORY);
}

/* Faulting in small pages was a seventh of the time that a large story took to load. */
static void prefer_huge_pages(char *start, size_t size)
{
#ifdef MADV_HUGEPAGE
    const size_t huge = 2 << 20;
    size_t lead = -(uintptr_t)start % huge;

    if (size >= lead + huge)
        madvise(start + lead, (size - lead) / huge * huge, MADV_HUGEPAGE);
#else
    (void)start, (void)size;
#endif
}

static char *add_block(struct arena *arena, size_t size)
{
    struct arena_block *block = calloc(1, sizeof *block + size);

    if (!block)
        arena_exhausted(arena);
    prefer_huge_pages((char *)block->bytes, size);
    block->older = arena->blocks;
    arena->blocks = block;
    return (char *)block->bytes;
}

void *arena_alloc(struct arena *arena, size_t size)
{
    size = (MAX(size, 1) + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (size > arena->room) {
        size_t block_size = MIN(MAX(arena->block_size * 2, SMALLEST_BLOCK), LARGEST_BLOCK);

        /* A large piece gets a block to itself, and the current one stays in use. */
        if (size > block_size / 4)
            return add_block(arena, size);
        arena->next = add_block(arena, block_size);
        arena->room = arena->block_size = block_size;
    }
    arena->next += size;
    arena->room -= size;
    return arena->next - size;
}

void *arena_duplicate(struct arena *arena, const void *bytes, size_t size)
{
    void *copy = arena_alloc(arena, size);

    return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_text(struct arena *arena, const char *text, size_t length)
{
    return memcpy(arena_alloc(arena, length + 1), text, length);
}

char *arena_format(struct arena *arena, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    size_t size = (size_t)MAX(length, 0) + 1;
    char *text = arena_alloc(arena, size);

    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void *arena_grow(struct arena *arena, const void *items, uint32_t *capacity, size_t item_size)
{
    if (*capacity > UINT32_MAX / 4 || *capacity > SIZE_MAX / 4 / item_size)
        arena_exhausted(arena);

    uint32_t larger = MAX(*capacity * 2, 4);
    void *moved = arena_alloc(arena, larger * item_size);

    if (items)
        memcpy(moved, items, *capacity * item_size);
    *capacity = larger;
    return moved;
}

void arena_defer(struct arena *arena, void (*chore)(void *), void *subject)
{
    struct arena_chore *entry = NEW(arena, struct arena_chore);

    *entry = (struct arena_chore){arena->chores, chore, subject};
    arena->chores = entry;
}

void arena_free(struct arena *arena)
{
    for (struct arena_chore *chore = arena->chores; chore; chore = chore->older)
        chore->run(chore->subject);
    for (struct arena_block *block = arena->blocks, *older; block; block = older) {
        older = block->older;
        free(block);
    }
    *arena = (struct arena){.escape = arena->escape};
}
