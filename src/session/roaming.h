/* A playthrough that has a world: its log, and the history of its moods. */
#ifndef SESSION_ROAMING_H
#define SESSION_ROAMING_H

#include "play/playthrough.h"
#include "roam/world.h"

/* In place of playthrough_begin(). The playthrough must not move afterwards. */
void roaming_begin(struct playthrough *playthrough);
/* A key of roam/controls.h. */
void roaming_press(struct playthrough *playthrough, char key);
/* Any option of the world's prompt, from 0. */
void roaming_answer(struct playthrough *playthrough, size_t option);

#endif
