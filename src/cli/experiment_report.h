/* An experiment's results, for people and for programs. */
#ifndef CLI_EXPERIMENT_REPORT_H
#define CLI_EXPERIMENT_REPORT_H

#include "study/experiment.h"

void print_experiment(const char *name, const struct experiment *experiment,
                      const struct findings *findings);
void print_totals(const struct findings *findings, double tolerance);
void print_experiment_json(const char *name, const struct experiment *experiment,
                           const struct findings *findings);

#endif
