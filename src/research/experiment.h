/* An experiment's tables, as expected and as the engine computes them. Every kind of table
 * is a series of steps, with the same quantities observed at each. */
#ifndef RESEARCH_EXPERIMENT_H
#define RESEARCH_EXPERIMENT_H

#include "base/names.h"
#include "emobet.h"

/* An erratum is a cell that differs from print, and agrees with its stated correction. */
enum verdict { VERDICT_MATCH, VERDICT_ERRATUM, VERDICT_MISMATCH, VERDICT_UNCHECKED, VERDICT_COUNT };

extern const char *const verdict_names[VERDICT_COUNT];

struct reading {
    bool present;
    double number;
    const char *words; /* NULL for a number */
};

/* One cell. What its file expects is `printed`, whether or not a paper printed it. */
struct result_cell {
    struct reading printed, corrected, computed;
    const char *evidence; /* for the correction */
    enum verdict verdict;
};

/* A step is the start or an emotion felt; an NPC given the stimulus; an hour lived. */
enum table_kind { DIALOG_TABLE, REACTION_TABLE, ROUTINE_TABLE, TABLE_KIND_COUNT };

/* A dialog's quantities; the first two have one for each axis. */
enum { OF_CENTER, OF_MOOD = OF_CENTER + 3, OF_MOOD_NAME = OF_MOOD + 3, OF_MOOD_STRENGTH };

/* A routine's are the action, then the states. */
enum { OF_ACTION, OF_STATES };

struct quantity {
    const char *name;
    double low, high;
    VECTOR(const char *) words; /* all that it can be; none for a number */
};

struct experiment_table {
    enum table_kind kind;
    const char *name, *caption, *note;
    VECTOR(struct quantity) quantities;
    struct names steps;
    VECTOR(struct result_cell) data; /* by step, then by quantity */
    VECTOR(struct result_cell) replies;
    bool checks_replies;
};

/* Which total a cell counts toward. */
enum group { GROUP_NUMBERS, GROUP_INITIAL, GROUP_WORDS, GROUP_REPLIES, GROUP_COUNT };

struct finding {
    const struct experiment_table *table;
    uint32_t step;
    const char *row, *column;
    enum group group;
    const struct result_cell *result;
};

struct totals {
    unsigned of[GROUP_COUNT][VERDICT_COUNT];
};

struct experiment {
    struct arena arena;
    const char *name;
    const char *title, *paper; /* either may be NULL */
    double tolerance;
    VECTOR(struct experiment_table) tables;
    VECTOR(struct finding) findings; /* every cell, table by table */
    struct totals totals;
};

static inline struct result_cell *cell_at(const struct experiment_table *table, uint32_t step,
                                          uint32_t quantity)
{
    return &table->data.items[(size_t)step * table->quantities.count + quantity];
}

/* Each kind is laid out as its paper has it. */
static inline bool steps_are_columns(const struct experiment_table *table)
{
    return table->kind == DIALOG_TABLE;
}

/* Returns the new step's cells, which move when the next is added. A name that is taken
 * becomes "name (2)". */
struct result_cell *add_step(struct arena *arena, struct experiment_table *table, const char *name);
/* "Table II. The starred path", or "insults" for a table whose name is no number. */
const char *table_heading(struct arena *arena, const struct experiment_table *table);

/* Reads an experiment's file, runs its tables and judges them. Free its arena afterwards,
 * whatever the status. */
emobet_status run_experiment(const char *name, const char *path, emobet_problems *problems,
                             struct experiment *experiment);

#endif
