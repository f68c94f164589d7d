/* What a sweep's runs add up to. The order in which they come makes no
 * difference, so neither do threads and shards. */
#ifndef STUDY_SWEEP_TALLY_H
#define STUDY_SWEEP_TALLY_H

#include <jansson.h>

#include "study/sweep.h"

struct sweep_tally {
    const struct sweep_plan *plan;
    struct run_group *groups; /* by variant: all its runs, then those at each level of the grid */
    uint32_t groups_per_variant;
    struct pair_difference *differences; /* by dynamics, then by figure */
    uint64_t outcomes[RUN_OUTCOME_COUNT];
    uint64_t first_with[RUN_OUTCOME_COUNT]; /* a run's number */
};

struct sweep_tally *tally_new(struct arena *arena, const struct sweep_plan *plan);
/* `runs` has one for each variant. */
void tally_sample(struct sweep_tally *tally, const struct sweep_run *runs);
void tally_merge(struct sweep_tally *tally, const struct sweep_tally *other);
/* The lists "groups" and "pairs" of a whole sweep's summary. NULL without memory. */
json_t *tally_groups_json(const struct sweep_tally *tally);
json_t *tally_pairs_json(const struct sweep_tally *tally);

#endif
