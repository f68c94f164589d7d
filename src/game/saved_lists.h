/* Holds a loaded game's lists of who is present, which its story may lack. They never change, so
 * clones share them and count their references. */
#ifndef GAME_SAVED_LISTS_H
#define GAME_SAVED_LISTS_H

#include <stdatomic.h>
#include <stdlib.h>

#include "base/arena.h"

struct saved_lists {
    atomic_size_t holders;
    struct arena arena;
};

static inline struct saved_lists *saved_lists_hold(struct saved_lists *lists)
{
    if (lists)
        atomic_fetch_add(&lists->holders, 1);
    return lists;
}

static inline void saved_lists_release(struct saved_lists *lists)
{
    if (!lists || atomic_fetch_sub(&lists->holders, 1) > 1)
        return;
    arena_free(&lists->arena);
    free(lists);
}

#endif
