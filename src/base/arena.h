/* Memory that is handed out piece by piece and freed all at once. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <setjmp.h>

#include "base/common.h"

/* All zeroes is an empty arena. Allocation never returns NULL: without memory
 * it jumps to `escape`, which spares every caller an error branch. The library
 * always sets `escape`; an arena that has none ends the program with a message. */
struct arena {
    struct arena_block *blocks;
    struct arena_cleanup *cleanups;
    char *next;
    size_t room, block_size;
    jmp_buf *escape;
};

enum { ESCAPE_NO_MEMORY = 1 };

/* The memory is zeroed. */
void *arena_alloc(struct arena *arena, size_t size) __attribute__((returns_nonnull));
void *arena_array(struct arena *arena, uint64_t count, size_t item_size)
    __attribute__((returns_nonnull));
void *arena_duplicate(struct arena *arena, const void *bytes, size_t size);
char *arena_text(struct arena *arena, const char *text, size_t length);
char *arena_format(struct arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
/* Runs `cleanup` when the arena is freed, so that a jump leaks no outside resource.
 * Without memory it runs it at once, and jumps. */
void arena_defer(struct arena *arena, void (*cleanup)(void *), void *subject);
_Noreturn void arena_exhausted(struct arena *arena);
/* Leaves the arena empty and usable. */
void arena_free(struct arena *arena);

/* For memory from elsewhere: NULL counts as the arena's own lack of it. */
__attribute__((returns_nonnull)) static inline void *or_escape(struct arena *arena, void *allocated)
{
    if (!allocated)
        arena_exhausted(arena);
    return allocated;
}

#define NEW(arena, type) ((type *)arena_alloc(arena, sizeof(type)))
#define NEW_ARRAY(arena, type, count) ((type *)arena_array(arena, (uint64_t)(count), sizeof(type)))

/* A growing array inside an arena. PUSH may move the items. */
#define VECTOR(type) \
    struct { \
        __typeof__(type) *items; \
        uint32_t count, capacity; \
    }

#define PUSH(arena, vector, ...) \
    do { \
        __typeof__(*(vector).items) pushed_ = (__VA_ARGS__); \
        if ((vector).count == (vector).capacity) \
            (vector).items = arena_grow(arena, (vector).items, &(vector).capacity, \
                                        sizeof(__typeof__(pushed_))); \
        (vector).items[(vector).count++] = pushed_; \
    } while (0)

void *arena_grow(struct arena *arena, const void *items, uint32_t *capacity, size_t item_size)
    __attribute__((returns_nonnull));

#endif
