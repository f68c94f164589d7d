/* Holds what a game needs but its story lacks: strings that a host has set or an edit has
 * removed, and a loaded game's lists of who is present. A pool never changes, so clones share it
 * and count their references. */
#ifndef GAME_STRING_POOL_H
#define GAME_STRING_POOL_H

#include <stdatomic.h>
#include <stdlib.h>

#include "base/names.h"
#include "story/story.h"

struct string_pool {
    atomic_size_t holders;
    bool has_npc_lists;
    struct string_pool *older; /* held for its lists; or NULL */
    struct arena arena;
    struct names strings; /* numbered after the story's own */
};

static inline struct string_pool *string_pool_hold(struct string_pool *string_pool)
{
    if (string_pool)
        atomic_fetch_add(&string_pool->holders, 1);
    return string_pool;
}

static inline void string_pool_release(struct string_pool *string_pool)
{
    if (!string_pool || atomic_fetch_sub(&string_pool->holders, 1) > 1)
        return;
    string_pool_release(string_pool->older);
    arena_free(&string_pool->arena);
    free(string_pool);
}

/* The string's number in a game, whether or not the story has it. Only a new one allocates. */
static inline uint32_t pool_string(const emobet_story *story, struct string_pool *string_pool,
                                   const char *text)
{
    uint32_t index = names_find(&story->strings, slice_of(text));

    if (index != NO_INDEX)
        return index;
    index = names_find(&string_pool->strings, slice_of(text));
    if (index == NO_INDEX)
        index = names_intern(&string_pool->arena, &string_pool->strings, slice_of(text));
    return story->strings.list.count + index;
}

#endif
