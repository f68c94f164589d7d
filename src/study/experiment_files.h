/* An experiment's results as files: a CSV table and SVG figures. */
#ifndef STUDY_EXPERIMENT_FILES_H
#define STUDY_EXPERIMENT_FILES_H

#include "study/experiment.h"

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

#endif
