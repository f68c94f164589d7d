/* Draws one NPC's behaviour as it runs. */
#ifndef TUI_TREE_VIEW_H
#define TUI_TREE_VIEW_H

#include "session/tree_watch.h"
#include "tui/canvas.h"

struct tree_view {
    struct tree_watch watch;
    bool is_paused;
    int ticks_per_minute; /* of real time */
    int top, page;        /* in rows of the outline */
    bool is_scrolled;     /* by hand; otherwise it follows what is running */
    bool folds;
};

void draw_tree_view(struct tree_view *view, struct box box);

#endif
