/* The automatic playtest. docs/explore.md says how it searches and what it proves. */
#ifndef CHECK_EXPLORE_H
#define CHECK_EXPLORE_H

#include "check/coverage.h"
#include "research/parallel.h"

struct explore_options {
    uint64_t runs, seed;
    unsigned jobs;
    progress_callback *show_progress; /* or NULL */
    struct names fixed;               /* the questions whose stand-ins are not to be varied */
};

enum reach_status { REACHED, UNREACHABLE, NOT_REACHED, REACH_STATUS_COUNT };

struct exploration {
    struct explore_options options; /* `runs` is how many were played */
    struct coverage coverage;
    struct reach reach;
    bool *endless;  /* see struct coverage */
    bool exhausted; /* every possible game has been played */
    uint32_t most_turns;
};

/* The results last as long as `arena`, and are the same for any number of jobs. */
struct exploration *explore(struct arena *arena, const emobet_story *story,
                            struct explore_options options);
/* Of a line, an option, an arm, a `do` or an `end`. */
enum reach_status reach_status_of(const struct exploration *exploration, const struct node *node);
/* Of one of a line's or an option's variants. */
enum reach_status variant_status_of(const struct exploration *exploration, const struct node *node,
                                    const struct variant *variant);
/* The first variant of the node's after `previous`, which may be NULL, that has anything to show.
 */
const struct variant *next_variant(const struct node *node, const struct variant *previous);

/* From 1, in characters. */
unsigned variant_column(const struct variant *variant);

#define FOR_VARIANTS(each, node) \
    for (const struct variant *(each) = NULL; ((each) = next_variant(node, each));)

/* Plays the replay again to get the game's own account of what went wrong. */
void report_went_wrong(const struct coverage *coverage, struct replay replay,
                       emobet_problems *problems);

struct explore_options default_explore_options(progress_callback *show_progress);
/* An arm's moods, an action's or an ending's name, or a line's text. */
const char *node_caption(const emobet_story *story, const struct node *node);
/* Why an unreachable node is so: "search" or "bounds". */
const char *proof_of(const struct exploration *exploration, const struct node *node);

#endif
