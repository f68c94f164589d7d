/* An experiment's file. A table is run as it is read, because what may be expected of it
 * depends on what happens. */
#ifndef RESEARCH_EXPERIMENT_READER_H
#define RESEARCH_EXPERIMENT_READER_H

#include "research/experiment.h"
#include "yaml/tree.h"

/* Those of each kind stand together, and the first of them marks the kind. */
enum table_key {
    TABLE_DIALOG,
    TABLE_WHO,
    TABLE_CHOOSE,
    TABLE_SCENE,
    TABLE_REPLIES,
    TABLE_STIMULUS,
    TABLE_NPCS,
    TABLE_ACTIONS,
    TABLE_NPC,
    TABLE_ROUTINES,
    TABLE_CAPTION,
    TABLE_NOTE,
    TABLE_SEED,
    TABLE_EXPECT,
    TABLE_ERRATA,
    TABLE_KEY_COUNT
};

struct trial {
    struct loader *loader;
    const struct item *values[TABLE_KEY_COUNT];
    uint64_t seed;
    struct experiment_table *table;
};

void read_experiment(struct loader *loader, const char *path, struct experiment *experiment);

/* Each names the table's quantities, reads its inputs and computes its steps. */
void run_dialog_trial(const struct trial *trial);
void run_reaction_trial(const struct trial *trial);
void run_routine_trial(const struct trial *trial);

static inline struct reading number_reading(double number)
{
    return (struct reading){true, number, NULL};
}

static inline struct reading words_reading(const char *words)
{
    return (struct reading){words != NULL, 0, words};
}

#endif
