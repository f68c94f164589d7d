#include "base/arena.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/os.h"

enum { ALIGNMENT = 8, SMALLEST_BLOCK = 4096, LARGEST_BLOCK = 16 << 20 };

struct arena_block {
    struct arena_block *older;
    double bytes[];
};

struct arena_cleanup {
    struct arena_cleanup *older;
    void (*run)(void *);
    void *subject;
};

_Noreturn void arena_exhausted(struct arena *arena)
{
    if (!arena->escape)
        os_out_of_memory();
    longjmp(*arena->escape, ESCAPE_NO_MEMORY);
}

static char *add_block(struct arena *arena, size_t size)
{
    struct arena_block *block = calloc(1, sizeof *block + size);

    if (!block)
        arena_exhausted(arena);
    os_prefer_huge_pages(block->bytes, size);
    block->older = arena->blocks;
    arena->blocks = block;
    return (char *)block->bytes;
}

void *arena_alloc(struct arena *arena, size_t size)
{
    if (size > PTRDIFF_MAX)
        arena_exhausted(arena);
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

void *arena_array(struct arena *arena, uint64_t count, size_t item_size)
{
    if (count > SIZE_MAX / item_size)
        arena_exhausted(arena);
    return arena_alloc(arena, (size_t)count * item_size);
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

void arena_defer(struct arena *arena, void (*cleanup)(void *), void *subject)
{
    struct arena_cleanup *entry = malloc(sizeof *entry);

    if (!entry) {
        cleanup(subject);
        arena_exhausted(arena);
    }
    *entry = (struct arena_cleanup){arena->cleanups, cleanup, subject};
    arena->cleanups = entry;
}

void arena_free(struct arena *arena)
{
    for (struct arena_cleanup *cleanup = arena->cleanups, *older; cleanup; cleanup = older) {
        older = cleanup->older;
        cleanup->run(cleanup->subject);
        free(cleanup);
    }
    for (struct arena_block *block = arena->blocks, *older; block; block = older) {
        older = block->older;
        free(block);
    }
    *arena = (struct arena){.escape = arena->escape};
}
