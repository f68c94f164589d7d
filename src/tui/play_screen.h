/* The screen where a story is played. */
#ifndef TUI_PLAY_SCREEN_H
#define TUI_PLAY_SCREEN_H

#include "tui/playthrough.h"

enum leaving { LEAVE_QUIT, LEAVE_TO_TITLE, LEAVE_TO_RESTART };

/* What the player has switched on; it lasts from one game to the next. */
struct play_settings {
    bool minds, why;
    bool has_title_screen;
};

enum leaving run_play_screen(struct playthrough *playthrough, struct play_settings *settings);

#endif
