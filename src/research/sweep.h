/* `emobet sweep`: one dialog over many personalities and models.
 *
 * The options become a plan, from which any run follows by its number alone. Workers play the
 * runs, tally them and format their rows. A shard is a span of the runs, written with a record
 * of the options, so merging shards needs no dialog and gives the bytes of a single run.
 *
 * Nothing here prints. A function that returns text gives NULL, or what went wrong. */
#ifndef RESEARCH_SWEEP_H
#define RESEARCH_SWEEP_H

#include <jansson.h>
#include <stdio.h>

#include "base/os.h"
#include "compile/open.h"
#include "research/parallel.h"
#include "research/sweep_run.h"
#include "save/save.h"

/* The options that make the plan. Their values are texts, or NULL if absent. */
enum sweep_option {
    SWEEP_WHO,
    SWEEP_PERSONALITY,
    SWEEP_VARY,
    SWEEP_PAIR,
    SWEEP_DYNAMICS,
    SWEEP_CHOOSE,
    SWEEP_TURNS,
    SWEEP_EMOTION,
    SWEEP_RUNS,
    SWEEP_SEED,
    SWEEP_OPTION_COUNT
};

enum { MOST_SHARDS = 1000000 };

/* Start with the first four fields. */
struct sweep {
    struct arena *arena;
    const char *folder;               /* of the output; or NULL */
    progress_callback *show_progress; /* or NULL */
    struct story_options story_options;

    struct sweep_plan plan;
    json_t *record; /* the version, inputs and options */
    struct sweep_player *player;
    const char **ending_cells; /* the plan's endings as CSV has them */

    struct sweep_tally *tally;
    json_t *summary;       /* of the whole sweep, or of a shard */
    const char *rows_path; /* or NULL */
};

const char *read_sweep_plan(struct arena *arena, const char *const *options,
                            struct sweep_plan *plan);
/* Opens the dialog, completes the plan from it, and records what the results depend on. */
emobet_status prepare_sweep(struct sweep *sweep, const char *dialog, const char *const *options,
                            emobet_problems *problems);
/* Each leaves a tally and a summary, and writes its files if there is a folder. */
const char *play_sweep(struct sweep *sweep, unsigned jobs);
/* `shard` counts from 1. */
const char *play_shard(struct sweep *sweep, uint64_t shard, uint64_t shards, unsigned jobs);
/* It needs neither of the first two calls. */
const char *merge_shards(struct sweep *sweep);

/* --- For the sweep's own files --- */

/* The samples from `first` up to `end`. */
struct sample_span {
    uint64_t first, end;
};

/* sweep_plan.c */
struct sample_span shard_span(const struct sweep_plan *plan, uint64_t shard, uint64_t shards);
/* The options with their defaults filled in, and back. The latter is false for a bad record. */
json_t *options_to_json(const char *const *options, const struct sweep_plan *plan, const char *who);
bool plan_from_json(struct arena *arena, const json_t *record, struct sweep_plan *plan);

/* sweep_rows.c */
struct row_text {
    char *bytes; /* from malloc */
    size_t length, room;
};

void prepare_ending_cells(struct sweep *sweep);
const char *rows_header(struct arena *arena, const struct sweep_plan *plan);
/* Returns the row, with its line end. */
struct slice append_row(const struct sweep *sweep, const struct sweep_run *run,
                        struct row_text *text);
/* Reads back as much as a tally needs. */
bool parse_row(const struct sweep *sweep, struct slice line, struct sweep_run *run);

/* sweep_workers.c: leaves the tally in `sweep`, and returns the rows' checksum */
uint64_t play_samples(struct sweep *sweep, struct sample_span span, unsigned jobs, FILE *rows);

/* sweep_files.c */
/* Rows go to a temporary file, so that a sweep cut short leaves nothing that looks whole. */
struct rows_file {
    FILE *stream; /* NULL without a folder */
    const char *json_path;
    struct replacement csv, json;
};

json_t *hash_json(struct arena *arena, uint64_t hash);
const char *open_rows(struct sweep *sweep, const char *name, const char *json_name,
                      struct rows_file *rows);
void abandon_rows(const struct rows_file *rows);
/* For a whole sweep: makes its summary, and puts its files in place. */
const char *finish_sweep(struct sweep *sweep, const struct rows_file *rows);

#endif
