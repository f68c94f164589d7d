/* How the play screen looks. play_screen.c decides what its keys do. */
#ifndef TUI_PLAY_VIEW_H
#define TUI_PLAY_VIEW_H

#include "tui/keys.h"
#include "tui/menu.h"
#include "tui/screens.h"
#include "tui/slot_prompt.h"
#include "tui/transcript_view.h"

/* It stands in place of the menu at an `ask`. */
struct answer_field {
    struct text_field field;
    bool has_focus;      /* keys are text, not commands */
    const char *refusal; /* of what it holds; or NULL */
};

struct play_screen {
    struct playthrough *playthrough;
    struct play_settings *settings;
    struct transcript_view view;
    struct menu menu;
    struct answer_field answer;
    struct slot_prompt prompt;
    uint32_t npc_shown;
    bool turn_is_new;
};

enum detail detail_shown(const struct play_screen *screen);
void draw_play_screen(struct play_screen *screen);

/* play_screen.c */
int rows_to_scroll(const struct transcript_view *view, enum action action);
void show_next_view(struct playthrough *playthrough);
/* If not, it tells the player where they are. */
bool may_see_trees(const struct playthrough *playthrough);
void save_as_prompted(struct play_screen *screen);
/* Shows what has been drawn and waits for a press, autosaving meanwhile. */
struct press await_move(struct play_screen *screen);

#endif
