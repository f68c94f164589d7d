/* "Why this reply?": the player points at any line, and reads what led to it. */
#ifndef TUI_WHY_SCREEN_H
#define TUI_WHY_SCREEN_H

#include "session/playthrough.h"

/* Starts at `entry`, or with NO_INDEX at the latest reply. False if the player
 * has quit the game from it. */
bool run_why_screen(const struct playthrough *playthrough, uint32_t entry);

#endif
