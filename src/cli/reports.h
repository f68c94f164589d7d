/* The long reports, for people and as JSON. */
#ifndef CLI_REPORTS_H
#define CLI_REPORTS_H

#include "check/explore.h"
#include "cli/command.h"
#include "research/experiment.h"
#include "research/isear.h"
#include "research/sweep.h"
#include "research/town.h"

/* What is counted, with its key in JSON and its name for people. */
struct counted {
    enum node_kind kind;
    const char *key, *name;
    bool has_replays; /* and is always listed in full */
};

enum { COUNTED_KINDS = 5 };

extern const struct counted counted_kinds[COUNTED_KINDS];

/* Both leave out a replay of more than `longest_replay` choices, unless it leads to a fault. */
void print_exploration(struct arena *arena, const struct exploration *exploration, bool everything,
                       uint64_t longest_replay);
void print_exploration_json(struct arena *arena, const struct exploration *exploration,
                            uint64_t longest_replay);

/* --- An experiment's results, for people and for programs --- */

/* The experiments that share a paper, or one that has none. */
struct summary {
    const char *paper, *names;
    struct totals totals;
};

void print_experiment(const struct experiment *experiment);
void print_summaries(const struct summary *summaries, size_t count);
void print_experiment_json(const struct experiment *experiment);

void print_isear(struct arena *arena, const struct isear *isear);
void print_isear_json(const struct isear *isear);

/* --- What `emobet town` prints, for people and as JSON --- */

void print_village(const struct town_run *run, const struct census *census);
void print_village_json(const struct town_run *run, const struct census *census);

/* Each takes a diary that has just been opened. */
void print_diary(struct arena *arena, const char *name, struct diary *diary, uint64_t hours);
void print_diary_json(const char *name, struct diary *diary, uint64_t hours);

void print_pick(struct arena *arena, const char *name, const struct diary *diary);
void print_pick_json(const char *name, const struct diary *diary);

/* sweep_report.c */
void print_sweep_summary(struct arena *arena, const struct sweep_plan *plan, const json_t *summary);

#endif
