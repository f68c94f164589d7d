/* Means and shares with their 95% confidence intervals. */
#ifndef RESEARCH_STATISTICS_H
#define RESEARCH_STATISTICS_H

#include "base/common.h"

/* Fixed point, so that the order of the terms cannot change the sum. It is
 * exact to 2^-64 a term, up to 2^53. */
struct exact_sum {
    double whole;
    uint64_t fraction;
};

/* All zeroes has seen nothing. */
struct moments {
    uint64_t count;
    struct exact_sum sum, squares;
    double least, most;
};

struct estimate {
    double value;
    double low, high; /* NaN if there is too little to go on */
};

void moments_add(struct moments *moments, double value);
void moments_merge(struct moments *moments, const struct moments *other);
/* Student's t interval. */
struct estimate estimate_mean(const struct moments *moments);
/* Wilson's score interval. */
struct estimate estimate_share(uint64_t count, uint64_t total);

#endif
