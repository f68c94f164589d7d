/* A paper's tables, as printed and as the engine computes them. */
#ifndef STUDY_EXPERIMENT_H
#define STUDY_EXPERIMENT_H

#include "base/arena.h"
#include "base/source.h"
#include "emobet.h"

enum row {
    ROW_CENTER, /* three rows each: P, A, D */
    ROW_MOOD = ROW_CENTER + 3,
    ROW_MOOD_NAME = ROW_MOOD + 3,
    ROW_MOOD_STRENGTH,
    ROW_COUNT
};

extern const char *const row_names[ROW_COUNT];

/* An erratum is a cell that differs from print, and agrees with its stated correction. */
enum verdict { VERDICT_MATCH, VERDICT_ERRATUM, VERDICT_MISMATCH, VERDICT_COUNT };

extern const char *const verdict_names[VERDICT_COUNT];

struct reading {
    bool present;
    double number;
    const char *words; /* NULL for a number */
};

struct cell {
    struct reading printed, corrected, computed;
    const char *evidence; /* for the correction */
    enum verdict verdict;
};

/* The NPC's state at the start, or after one Emotion Adder. */
struct column {
    const char *name;
    struct cell cells[ROW_COUNT]; /* those that are not printed are not judged */
};

struct table {
    const char *name, *caption, *recovered;
    const char *dialog, *npc;
    struct place at, npc_at;
    VECTOR(uint32_t) choices;      /* from 0 */
    VECTOR(struct column) columns; /* the first is the start */
    VECTOR(struct cell) replies;
    bool has_replies;
};

struct experiment {
    struct arena arena;
    const char *title, *paper;
    double tolerance;
    VECTOR(struct table) tables;
};

/* Which total a cell counts toward. */
enum group { GROUP_NUMBERS, GROUP_INITIAL, GROUP_WORDS, GROUP_REPLIES, GROUP_COUNT };

struct finding {
    const struct table *table;
    const char *row, *column;
    enum group group;
    const struct cell *cell;
};

struct findings {
    VECTOR(struct finding) list;
    unsigned totals[GROUP_COUNT][VERDICT_COUNT];
};

/* Reads an experiment's file and plays its dialogs. Free its arena afterwards,
 * whatever the status. */
emobet_status run_experiment(const char *path, emobet_problems *problems,
                             struct experiment *experiment, struct findings *findings);

#endif
