/* The automatic playtest. docs/explore.md says how it searches and what it proves. */
#ifndef STUDY_EXPLORE_H
#define STUDY_EXPLORE_H

#include "study/coverage.h"

struct explore_options {
    uint64_t runs, seed;
    unsigned jobs;
    void (*show_progress)(const char *stage, double share); /* or NULL */
};

enum standing { REACHED, UNREACHABLE, NOT_REACHED, STANDING_COUNT };

struct exploration {
    struct explore_options options;
    struct coverage coverage;
    struct reach reach;
    bool exhausted; /* every possible game has been played */
    uint32_t most_turns;
};

/* The results last as long as `arena`, and are the same for any number of jobs. */
struct exploration *explore(struct arena *arena, const emobet_story *story,
                            struct explore_options options);
/* Of a line, an option, an arm or an `end`. */
enum standing standing_of(const struct exploration *exploration, const struct node *node);
/* Plays the witness again to get the game's own account of what went wrong. */
void report_went_wrong(const emobet_story *story, struct witness witness,
                       emobet_problems *problems);

#endif
