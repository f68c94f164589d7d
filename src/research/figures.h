/* An experiment's results as files: a CSV table and SVG figures. */
#ifndef RESEARCH_FIGURES_H
#define RESEARCH_FIGURES_H

#include "base/arena.h"
#include "base/slice.h"
#include "research/experiment.h"

struct result_file {
    const char *name;
    struct slice content;
};

struct result_files {
    VECTOR(struct result_file) list;
};

struct result_files experiment_csv(struct arena *arena, const struct experiment *experiment);
struct result_files experiment_figures(struct arena *arena, const struct experiment *experiment);

/* Tables of one kind, to be drawn side by side. */
struct panels {
    const char *title;
    VECTOR(const struct experiment_table *) tables;
};

struct slice draw_mood_paths(struct arena *arena, const struct panels *panels);
struct slice draw_reactions(struct arena *arena, const struct panels *panels);

/* --- One NPC's states and actions over the hours, after Mullally's Figures 5.1 and 5.2 --- */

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
