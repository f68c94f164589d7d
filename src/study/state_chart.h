/* One NPC's states and actions over the hours, after Mullally's Figures 5.1 and 5.2. */
#ifndef STUDY_STATE_CHART_H
#define STUDY_STATE_CHART_H

#include "base/arena.h"
#include "base/slice.h"

/* The hours count from a midnight, and there is at least one. Any text is safe. */
struct state_chart {
    const char *title;
    uint32_t state_count, hour_count;
    const char *const *state_names;
    const char *const *actions; /* by hour; NULL where there was none */
    const double *values;       /* by hour, then by state: from 0 to 2, as the hour ends */
};

/* A whole SVG file. */
struct slice draw_state_chart(struct arena *arena, const struct state_chart *chart);

#endif
