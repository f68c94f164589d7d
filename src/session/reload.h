/* Moves a recorded playthrough into an edited story. */
#ifndef SESSION_RELOAD_H
#define SESSION_RELOAD_H

#include "play/playthrough.h"

/* Each takes the story over and frees the old one. If there is no place to keep,
 * it returns false and leaves the story to the caller. */

/* Plays the latest turn again if it can, so that an edit to it shows. */
bool carry_over(struct playthrough *playthrough, emobet_story *story, emobet_problems *problems);
/* Makes a move that is possible in the old story. If the edit has ruled it out, the menu or the
 * ask is offered again instead. */
bool carry_over_and_move(struct playthrough *playthrough, emobet_story *story, struct move move,
                         emobet_problems *problems);

/* Makes every move again in `fresh`, a new game of the story, so that edited numbers have their
 * effect on the past; then makes `move`, which may be none. It stops, with a warning, at a
 * choice that is no longer offered. It takes `fresh` over in any case, which may be NULL. */
bool carry_over_by_replay(struct playthrough *playthrough, emobet_story *story, emobet_game *fresh,
                          struct move move, emobet_problems *problems);

#endif
