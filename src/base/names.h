/* A set of names, numbered in the order they were added. */
#ifndef BASE_NAMES_H
#define BASE_NAMES_H

#include "base/arena.h"
#include "base/slice.h"

/* All zeroes is an empty set. */
struct names {
    VECTOR(const char *) list;
    uint32_t *slots; /* open addressing; a name's index plus one */
    uint32_t slot_count;
};

/* NO_INDEX if absent. */
uint32_t names_find(const struct names *names, struct slice name);
/* The index of `name`, which is copied in if it is new. */
uint32_t names_intern(struct arena *arena, struct names *names, struct slice name);

#endif
