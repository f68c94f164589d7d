/* How the map screen looks. roam_screen.c decides what its keys do. */
#ifndef TUI_ROAM_VIEW_H
#define TUI_ROAM_VIEW_H

#include "roam/controls.h"
#include "roam/view.h"
#include "tui/play_view.h"

/* Where things were last drawn, for clicks. */
struct roam_layout {
    struct box map, list;
    struct point corner; /* the cell at the map box's top left */
};

struct roam_layout draw_roam_screen(struct play_screen *screen, struct prompt prompt);
/* Who is drawn or listed at that spot of the screen; or PERSON_NOBODY. */
uint32_t clicked_body(const struct world *world, struct roam_layout layout, struct press click);

/* roam_panel.c: returns where the list of people is, two rows for each */
struct box draw_roam_panel(const struct world *world, enum view view, struct box box);
/* Who is on that row of the panel's list, which is `height` rows tall; or PERSON_NOBODY. */
uint32_t listed_at(const struct world *world, int row, int height);
/* "9/13" */
const char *health_in_words(struct arena *arena, const struct world *world);
void put_look(struct pen *pen, struct look look, bool marked);

#endif
