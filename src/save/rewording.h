/* Pairs steps that a save has lost with steps that are new to it: the reworded, and those that
 * have moved to another scene.
 *
 * There are three kinds of evidence: like words, the same contents, and the same spot. It takes
 * two, since a step may have been replaced by another; only a step that has changed scene word for
 * word, or a turn in a cycle, needs less. A pair must also each be the other's best match, by a
 * clear margin. */
#ifndef SAVE_REWORDING_H
#define SAVE_REWORDING_H

#include "story/tree.h"

struct loose_step {
    const char *label, *clues;
    const char *words; /* see first_words(); NULL if the save lacks them */
    uint32_t scene;    /* today's, or NO_INDEX */
    uint32_t position; /* in the scene; NO_INDEX if steps have come or gone there */
    /* Of a lost step: */
    bool is_spent;
    bool is_there;  /* it was found, but can no longer be used up */
    bool has_rival; /* a step that was not used up may have been reworded in its place */
    /* Of a new step: */
    const struct node *node;
};

struct loose_steps {
    VECTOR(struct loose_step) list;
};

/* For each lost step, the position of its match among the new ones, or NO_INDEX. */
uint32_t *match_reworded(struct arena *arena, const struct loose_steps *lost,
                         const struct loose_steps *new_steps);
/* Whether two options have most of their words, and all their numbers, in common. */
bool read_alike(struct arena *arena, const char *label, const char *other);

#endif
