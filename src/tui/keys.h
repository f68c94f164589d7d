/* Keys map to named actions. The help is drawn from the same table. */
#ifndef TUI_KEYS_H
#define TUI_KEYS_H

#include "play/phrases.h"
#include "tui/canvas.h"
#include "tui/input.h"
#include "tui/notice.h"

enum action {
    ACT_NONE,
    ACT_CLICK,
    ACT_PREVIOUS,
    ACT_NEXT,
    ACT_ACCEPT,
    ACT_PAGE_UP,
    ACT_PAGE_DOWN,
    ACT_SCROLL_UP,
    ACT_SCROLL_DOWN,
    ACT_TOP,
    ACT_BOTTOM,
    ACT_NEXT_MIND,
    ACT_VIEW,
    ACT_WHY,
    ACT_EXPLAIN_ALL,
    ACT_NPC,
    ACT_TREES,
    ACT_TICK,
    ACT_RAISE,
    ACT_LEFT,
    ACT_RIGHT,
    ACT_UNDO,
    ACT_SAVE,
    ACT_LOAD,
    ACT_EXPORT,
    ACT_RESTART,
    ACT_PAUSE,
    ACT_FASTER,
    ACT_SLOWER,
    ACT_HELP,
    ACT_BACK,
    ACT_QUIT,
};

/* A binding with no label shares the help's line of the one before it. */
struct binding {
    enum action action;
    int keys[3]; /* ended by 0 */
    const char *label, *help;
};

/* In place of a story's keys, which NULL brings back. The table must last until replaced. */
void use_bindings(const struct binding *table, size_t count);
enum action action_for(struct press press);
/* How far down a list it goes, by the arrows, the wheel or the page; 0 for any other action. */
int rows_moved_by(enum action action, int page);
/* What has been drawn, with the notice and the help over it. */
void show_screen(void);
/* Shows it, and waits. The help, notices, pastes and letters of other scripts are
 * handled here, so that every screen has them. PRESS_NOTHING asks for it to be drawn again. */
struct press await_press(void);
/* The same where the player types text, so that all of it is passed on. */
struct press await_typing(void);
/* A few words for the help's corner; they must last until replaced. */
void set_help_note(const char *note);

struct hint {
    const char *keys, *meaning; /* with NULL keys it is left out */
};

/* As many as fit on the row, dropping from the end; help and quit always show. */
void draw_hints(struct box row, const struct hint *hints, size_t count);
/* The same, with those two in the story's language. */
void draw_story_hints(const emobet_story *story, struct box row, const struct hint *hints,
                      size_t count);
/* Without help and quit, for where those keys are text. */
void draw_only_hints(struct box row, const struct hint *hints, size_t count);

#endif
