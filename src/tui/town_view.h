/* Draws one hour of a village. */
#ifndef TUI_TOWN_VIEW_H
#define TUI_TOWN_VIEW_H

#include "research/town.h"
#include "routine/crowd.h"
#include "tui/canvas.h"

struct town_view {
    const struct crowd *crowd;
    struct census census; /* of this hour */
    size_t selected;
    struct diary diary;                  /* the selected villager's */
    uint8_t past_actions[HOURS_PER_DAY]; /* its latest action at each hour of the day */
    char letters[MOST_ACTIONS];
    unsigned hours_per_second;
    bool is_paused;
};

/* Where the villagers were drawn, one letter each. */
struct town_grid {
    struct box box;
    int cell_width;
    size_t columns, first;
};

/* A different one for each action, and a capital for a trade. */
void choose_letters(const struct routines *routines, char *letters);
struct town_grid draw_town(const struct town_view *view, struct box box);

#endif
