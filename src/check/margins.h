/* How far a feeling would have to move for a check of it to go the other way. A margin is above 0
 * for a check that holds and below 0 for one that does not. It is infinite if no feeling counts. */
#ifndef CHECK_MARGINS_H
#define CHECK_MARGINS_H

#include "story/story.h"

/* A distance in mood space. */
double mood_margin(struct pad mood, mood_set moods);
/* It may draw random numbers or fault, so give it a clone. `npc` is the current NPC. */
double condition_margin(emobet_game *game, const struct expression *condition, uint32_t npc);

#endif
