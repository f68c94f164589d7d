/* Pairs the steps that had a label when the game was saved with those that have it today. Twins
 * whose clues are unchanged are paired first. Any other pair must each be the other's best match.
 */
#ifndef SAVE_TWINS_H
#define SAVE_TWINS_H

#include "save/clues.h"

struct twin_match {
    uint32_t now;  /* NO_INDEX if none clearly is */
    bool is_guess; /* twins that nothing tells apart have come or gone, so order decided */
};

/* One for each of `then`. */
struct twin_match *match_twins(struct clue_list *then, struct clue_list *now);
/* The further test that a matched menu has to pass. */
bool is_the_same_menu(const char *then, const struct clue_list *now, uint32_t match);

/* Whether the step just before it, or just after, is still close by on that side. */
bool keeps_a_neighbour(const char *then, const char *now);
/* Whether it has lost neither. */
bool keeps_its_spot(const char *then, const char *now);
/* The share of two steps' contents that they have in common; negative if one has none. */
double shared_contents(const char *then, const char *now);

#endif
