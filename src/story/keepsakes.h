/* What a loaded game needs that its story may not have: lists of who is present,
 * and strings that an edit has removed or a host has set. They never change, so clones share them.
 */
#ifndef STORY_KEEPSAKES_H
#define STORY_KEEPSAKES_H

#include <stdatomic.h>
#include <stdlib.h>

#include "base/names.h"
#include "story/story.h"

struct keepsakes {
    atomic_size_t holders;
    bool has_lists;
    struct keepsakes *older; /* held for its lists; or NULL */
    struct arena arena;
    struct names strings; /* numbered after the story's own */
};

static inline struct keepsakes *keepsakes_hold(struct keepsakes *keepsakes)
{
    if (keepsakes)
        atomic_fetch_add(&keepsakes->holders, 1);
    return keepsakes;
}

static inline void keepsakes_release(struct keepsakes *keepsakes)
{
    if (!keepsakes || atomic_fetch_sub(&keepsakes->holders, 1) > 1)
        return;
    keepsakes_release(keepsakes->older);
    arena_free(&keepsakes->arena);
    free(keepsakes);
}

/* The string's number in a game, whether or not the story has it. Only a new one allocates. */
static inline uint32_t kept_string(const emobet_story *story, struct keepsakes *keepsakes,
                                   const char *text)
{
    uint32_t index = names_find(&story->strings, slice_of(text));

    if (index != NO_INDEX)
        return index;
    index = names_find(&keepsakes->strings, slice_of(text));
    if (index == NO_INDEX)
        index = names_intern(&keepsakes->arena, &keepsakes->strings, slice_of(text));
    return story->strings.list.count + index;
}

#endif
