/* One table of an experiment, in columns that fit a page. */
#ifndef CLI_EXPERIMENT_GRID_H
#define CLI_EXPERIMENT_GRID_H

#include "study/experiment.h"

/* Empty unless the cell differs from what was expected. */
extern const char *const verdict_marks[VERDICT_COUNT];

/* `printed` is the word for what the file expects. */
void print_experiment_grid(const struct experiment_table *table, const char *printed);

#endif
