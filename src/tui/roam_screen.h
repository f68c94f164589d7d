/* The screen of `emobet roam`: the map, and a story's own screen while someone is talking. */
#ifndef TUI_ROAM_SCREEN_H
#define TUI_ROAM_SCREEN_H

#include "tui/play_screen.h"

/* `notice` is shown until the first key, unless it is NULL. */
enum leaving run_roam_screen(struct playthrough *playthrough, const char *notice);

#endif
