/* The screen where a story is played. */
#ifndef TUI_PLAY_SCREEN_H
#define TUI_PLAY_SCREEN_H

#include "session/playthrough.h"
#include "session/watch.h"

enum leaving { LEAVE_QUIT, LEAVE_TO_TITLE, LEAVE_TO_RESTART, LEAVE_TO_LOAD, LEAVE_TO_RELOAD };

/* What lasts from one game to the next. */
struct play_settings {
    bool explains;
    bool has_title_screen;
    const struct watch *watch; /* or NULL */
    emobet_problems *errors;   /* why the story as last saved does not load; or NULL */
};

/* `notice` is shown until the first key, unless it is NULL. */
enum leaving run_play_screen(struct playthrough *playthrough, struct play_settings *settings,
                             const char *notice);

#endif
