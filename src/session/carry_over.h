/* Moves a recorded playthrough into an edited story, as saving and loading would. */
#ifndef SESSION_CARRY_OVER_H
#define SESSION_CARRY_OVER_H

#include "session/playthrough.h"

/* Each takes the story over and frees the old one. If there is no place to keep,
 * it returns false and leaves the story to the caller. */

/* Plays the latest turn again if it can, so that an edit to it shows. */
bool carry_over(struct playthrough *playthrough, emobet_story *story, emobet_problems *problems);
/* Takes an option of the present menu. If the edit has removed that option, the
 * menu is offered again instead. */
bool carry_over_and_choose(struct playthrough *playthrough, emobet_story *story, uint32_t option,
                           emobet_problems *problems);

#endif
