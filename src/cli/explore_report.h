/* An exploration's results, for people and for programs. */
#ifndef CLI_EXPLORE_REPORT_H
#define CLI_EXPLORE_REPORT_H

#include "cli/command.h"
#include "study/explore.h"

/* What is counted, with its key in JSON and its name for people. */
struct counted {
    enum node_kind kind;
    const char *key, *name;
};

enum { COUNTED_KINDS = 4 };

extern const struct counted counted_kinds[COUNTED_KINDS];

/* An arm's moods, an ending's name, or a line's text. */
const char *node_caption(const emobet_story *story, const struct node *node);
/* Why an unreachable node is so: "search" or "bounds". */
const char *proof_of(const struct exploration *exploration, const struct node *node);
void print_exploration(struct arena *arena, const struct exploration *exploration, bool everything);
void print_exploration_json(struct arena *arena, const struct exploration *exploration);

/* explore.c, for the commands that explore */
/* Prints what went wrong, and returns the exit status. */
int open_only_operand(const struct invocation *invocation, const emobet_story **story);
struct explore_options default_explore_options(void);

#endif
