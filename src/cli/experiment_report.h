/* An experiment's results, for people and for programs. */
#ifndef CLI_EXPERIMENT_REPORT_H
#define CLI_EXPERIMENT_REPORT_H

#include "study/experiment.h"

/* The experiments that share a paper, or one that has none. */
struct summary {
    const char *paper, *names;
    struct totals totals;
};

void print_experiment(const struct experiment *experiment);
void print_summaries(const struct summary *summaries, size_t count);
void print_experiment_json(const struct experiment *experiment);

#endif
