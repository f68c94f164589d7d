/* The automatic playtest. docs/explore.md says how it searches and what it proves. */
#ifndef CHECK_EXPLORE_H
#define CHECK_EXPLORE_H

#include "check/coverage.h"
#include "research/parallel.h"

struct explore_options {
    uint64_t runs, seed;
    unsigned jobs;
    progress_callback *show_progress; /* or NULL */
};

enum reach_status { REACHED, UNREACHABLE, NOT_REACHED, REACH_STATUS_COUNT };

struct exploration {
    struct explore_options options;
    struct coverage coverage;
    struct reach reach;
    bool *endless;  /* see struct coverage */
    bool exhausted; /* every possible game has been played */
    uint32_t most_turns;
};

/* The results last as long as `arena`, and are the same for any number of jobs. */
struct exploration *explore(struct arena *arena, const emobet_story *story,
                            struct explore_options options);
/* Of a line, an option, an arm or an `end`. */
enum reach_status reach_status_of(const struct exploration *exploration, const struct node *node);
/* Plays the replay again to get the game's own account of what went wrong. */
void report_went_wrong(const emobet_story *story, struct replay replay, emobet_problems *problems);

struct explore_options default_explore_options(progress_callback *show_progress);
/* An arm's moods, an ending's name, or a line's text. */
const char *node_caption(const emobet_story *story, const struct node *node);
/* Why an unreachable node is so: "search" or "bounds". */
const char *proof_of(const struct exploration *exploration, const struct node *node);

#endif
