/* The strings of a story that a player may see, each under a stable id, and the row of a table
 * that belongs to each. */
#ifndef LANG_PAIRING_H
#define LANG_PAIRING_H

#include "base/csv.h"
#include "compile/compiler.h"
#include "lang/table.h"
#include "story/story.h"

struct source_string {
    const char *id, *speaker, *source;
    bool id_is_derived; /* from the source, which therefore cannot have changed under it */

    /* Where its translation goes: one of these. */
    VECTOR(struct node *) nodes;
    const char **prose;
    uint32_t string;
};

struct source_strings {
    VECTOR(struct source_string) list; /* in the story's order */
    struct names ids;                  /* numbered as the list is */
};

struct source_strings list_source_strings(struct arena *arena, emobet_story *story);

/* --- Which row of a table belongs to which string of a story --- */

#define STALE "stale"

struct pairing {
    struct table table;
    struct source_strings source_strings;
    const struct row **rows; /* by string; NULL if it has none */
    bool *taken;             /* by row */
};

enum row_status { ROW_MISSING, ROW_STALE, ROW_CURRENT };

/* By id, or else by speaker and source, which finds a line that moved to another scene. */
struct pairing pair_rows(struct loader *loader, emobet_story *story, struct table table);
/* Gives each line that is still without a row the leftover one that reads most like it. */
void pair_reworded(struct arena *arena, struct pairing *pairing);

void pair(struct pairing *pairing, uint32_t source_string, uint32_t row);
/* Whether the row has a translation that no string has claimed. */
bool is_leftover(const struct pairing *pairing, uint32_t row);
/* Whether the string's row was written for other words. */
bool is_reworded(const struct pairing *pairing, uint32_t source_string);
enum row_status row_status(const struct pairing *pairing, uint32_t source_string);

/* --- Compiles a cell as a line of a story that has been loaded --- */

/* NULL if it has reported a mistake. */
const struct text *read_cell_text(struct compiler *compiler, struct cell cell);

#endif
