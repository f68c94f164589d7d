/* The parts of the sweep command. Those that return an exit status have said what went wrong. */
#ifndef CLI_SWEEP_H
#define CLI_SWEEP_H

#include <stdio.h>

#include "cli/command.h"
#include "study/sweep_tally.h"

/* Those before SWEEP_OUTPUT decide the results, and are recorded. */
enum sweep_option {
    SWEEP_WHO,
    SWEEP_PERSONALITY,
    SWEEP_PAIR,
    SWEEP_DYNAMICS,
    SWEEP_CHOOSE,
    SWEEP_TURNS,
    SWEEP_EMOTION,
    SWEEP_RUNS,
    SWEEP_SEED,
    SWEEP_OUTPUT,
    SWEEP_SHARD,
    SWEEP_MERGE,
    SWEEP_JOBS,
    SWEEP_JSON,
    SWEEP_OPTION_COUNT
};

enum { MOST_SHARDS = 1000000 };

struct sweep {
    struct arena *arena;
    struct sweep_plan plan;
    json_t *record;     /* the version, inputs and options */
    const char *folder; /* of the output; or NULL */
    bool in_json;
    struct names ending_cells; /* the plan's endings as CSV has them */
    struct sweep_tally *tally;
};

/* The samples from `first` up to `end`. */
struct sample_span {
    uint64_t first, end;
};

/* sweep_plan.c */

/* Leaves the plan's endings, and its dynamics if none is given, to the caller. */
bool read_sweep_plan(const struct invocation *invocation, struct sweep_plan *plan);
/* The recorded options, with the defaults filled in. */
json_t *options_json(const struct invocation *invocation, const struct sweep_plan *plan,
                     const char *who);
/* `shard` counts from 1. */
struct sample_span shard_span(const struct sweep_plan *plan, uint64_t shard, uint64_t shards);

/* sweep_dialog.c: completes the plan from the dialog, and records it */
int prepare_sweep(const struct invocation *invocation, struct sweep *sweep,
                  struct sweep_player **player);

/* sweep_rows.c */

struct row_text {
    char *bytes; /* from malloc */
    size_t length, room;
};

void prepare_ending_cells(struct sweep *sweep);
const char *rows_header(struct arena *arena);
/* Returns the row, with its line end. */
struct slice append_row(const struct sweep *sweep, const struct sweep_run *run,
                        struct row_text *text);
/* Reads back as much as a tally needs. */
bool parse_row(const struct sweep *sweep, struct slice row, struct sweep_run *run);

/* sweep_output.c */

/* Rows go to a temporary file, so that a sweep cut short leaves nothing that looks whole. */
struct rows_file {
    FILE *stream;
    const char *path, *temporary;
};

/* Releases the JSON when the arena is freed. */
json_t *kept_json(struct arena *arena, json_t *json);
json_t *hash_json(struct arena *arena, uint64_t hash);
int open_rows(const struct sweep *sweep, const char *name, struct rows_file *rows);
void abandon_rows(const struct rows_file *rows);
/* Puts the rows in place, if there are any, and then the JSON that describes them. */
int finish_output(const struct sweep *sweep, const struct rows_file *rows, const char *json_name,
                  const json_t *json);
/* For a whole sweep: writes its files, and prints its summary. */
int finish_sweep(const struct sweep *sweep, const struct rows_file *rows);
/* Says how many runs went wrong, and which came first. */
int judge_outcomes(const struct sweep_tally *tally);

/* sweep_workers.c: leaves the tally in `sweep`, and returns the rows' checksum */
uint64_t play_samples(struct sweep *sweep, const struct sweep_player *model,
                      struct sample_span span, unsigned jobs, FILE *rows);

/* sweep_merge.c */
int merge_shards(struct sweep *sweep);

/* sweep_report.c */
void print_sweep_summary(struct arena *arena, const struct sweep_plan *plan, const json_t *summary);

#endif
