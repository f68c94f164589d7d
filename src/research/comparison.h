/* Two conditions compared: t tests, effect sizes, and Holm's correction. Intervals are 95% and
 * tests are two-sided. Whatever the data cannot give is NaN. */
#ifndef RESEARCH_COMPARISON_H
#define RESEARCH_COMPARISON_H

#include "research/statistics.h"

struct sample {
    size_t count;
    struct estimate mean; /* without an interval if all values are the same */
    double deviation;     /* with count - 1 as the divisor */
};

struct comparison {
    struct estimate difference, effect;
    double t, degrees, p;
};

struct sample describe_sample(const double *values, size_t count);
/* Welch's test, and Hedges' g. */
struct comparison compare_groups(struct sample first, struct sample second);
/* The paired test, and Cohen's d_z, from each pair's difference. */
struct comparison compare_pairs(struct sample differences);
/* The p-value `p[index]`, corrected for all of them. NaNs do not count. */
double holm_corrected(const double *p, size_t count, size_t index);

#endif
