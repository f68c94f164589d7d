/* What a loaded game needs that its story may not have: lists of who is present,
 * and strings that an edit has removed. They never change, so clones share them. */
#ifndef STORY_KEEPSAKES_H
#define STORY_KEEPSAKES_H

#include <stdatomic.h>
#include <stdlib.h>

#include "base/names.h"

struct keepsakes {
    atomic_size_t holders;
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
    arena_free(&keepsakes->arena);
    free(keepsakes);
}

#endif
