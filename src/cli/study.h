/* The parts of `emobet study`. */
#ifndef CLI_STUDY_H
#define CLI_STUDY_H

#include "study/results.h"

/* study_lines.c: runs the sitting without a screen, and returns the exit status */
int sit_in_lines(struct logged_sitting *logged);

/* study_report.c */
void print_study_results(const struct results *results);

#endif
