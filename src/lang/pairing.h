/* The strings of a story that a player may see, each under a stable id, and the row of a table
 * that belongs to each. */
#ifndef LANG_PAIRING_H
#define LANG_PAIRING_H

#include "base/csv.h"
#include "compile/compiler.h"
#include "lang/renaming.h"
#include "lang/table.h"
#include "lang/translation.h"
#include "story/story.h"

struct source_string {
    const char *id, *speaker, *source;
    bool id_is_derived;      /* from the source, which therefore cannot have changed under it */
    const struct text *text; /* of a line, or a name with placeholders; any other is not compiled */

    /* Where its translation goes: one of these. */
    VECTOR(struct node *) nodes;
    struct name_template *name;
    VECTOR(const char **) prose;
    uint32_t string;
};

struct source_strings {
    VECTOR(struct source_string) list; /* in the story's order */
    struct names ids;                  /* numbered as the list is */
};

struct source_strings list_source_strings(struct arena *arena, emobet_story *story);

/* --- Which row of a table belongs to which string of a story --- */

#define STALE "stale"

/* A string or a row as it is compared: trimmed, its accents composed, and with today's names. */
struct wording {
    const char *id, *speaker, *source;
    const char *scene; /* empty unless the id names one */
    /* Of a row, that its speaker is unknown or guessed; of a string, that an NPC says it. */
    bool speaker_may_differ;
};

struct pairing {
    struct arena *arena;
    struct table table;
    struct source_strings source_strings;
    struct renaming *renaming;
    struct wording *wanted;  /* by string */
    const struct row **rows; /* by string; NULL if it has none */
    struct wording *written; /* by row */
    bool *taken;             /* by row */
    bool *is_spare;          /* by row: it is translated, and no string has its id */
};

/* Of a string that has a row. */
static inline const struct wording *written_for(const struct pairing *pairing,
                                                uint32_t source_string)
{
    return &pairing->written[pairing->rows[source_string] - pairing->table.rows.list.items];
}

enum row_status { ROW_MISSING, ROW_STALE, ROW_CURRENT };

/* By id, or else by speaker and source, which finds a line that was moved or renamed. */
struct pairing pair_rows(struct loader *loader, emobet_story *story, struct table table,
                         struct interface_words words);
/* rewording.c: gives each line that is still without a row the leftover one most like it. */
void pair_reworded(struct pairing *pairing);

/* wordings.c: fills in `wanted` and `written`, once the rows with a string's own id are paired. */
void read_wordings(struct pairing *pairing);
/* Works out where the lines of lost NPCs and scenes have gone, and puts that in `written`. */
void guess_renames(const struct pairing *pairing);
/* Trimmed, and with its accents composed. */
const char *comparable(struct arena *arena, const char *text);
/* Without capitals, and with one space for any punctuation between two words. */
const char *bare_words(struct arena *arena, const char *text);

/* What two wordings must share; NULL for one that is to match nothing. */
typedef const char *wording_key(struct arena *arena, const struct wording *wording);

enum key_strength {
    KEY_SUGGESTS,  /* a row goes to one string that has none */
    KEY_FITS,      /* or to several, if there are too few rows */
    KEY_IDENTIFIES /* a row goes to one string, even in place of an empty row */
};

/* Strings and spare rows that have the same key are paired in their order. */
void pair_by_key(struct pairing *pairing, wording_key *key_of, enum key_strength strength);
/* Pairs the strings whose words have not changed. */
void pair_by_wording(struct pairing *pairing);
void pair(struct pairing *pairing, uint32_t source_string, uint32_t row);
/* Whether the row has a translation that no string has claimed. */
bool is_leftover(const struct pairing *pairing, uint32_t row);
/* Whether the string's row was written for other words. */
bool is_reworded(const struct pairing *pairing, uint32_t source_string);
enum row_status row_status(const struct pairing *pairing, uint32_t source_string);
/* The string's translation, with placeholders that the story can read. */
struct cell played_cell(const struct pairing *pairing, uint32_t source_string);

/* --- interface.c --- */

bool is_interface_row(const struct table *table, const struct row *row);
bool has_interface_rows(const struct table *table);
/* Gives the story their translations. */
void keep_interface_rows(struct loader *loader, emobet_story *story, const struct table *table);
/* A placeholder of the translation that the source lacks; false if there is none. */
bool find_foreign_blank(const char *translation, const char *source, struct slice *name);

/* --- cells.c --- */

/* With the plural forms of the table's language. */
struct compiler compiler_for_table(struct loader *loader, emobet_story *story, const char *path);
/* For a string that has `text`. NULL if it has reported why the cell cannot be played. */
const struct text *read_cell_text(struct compiler *compiler, const struct source_string *string,
                                  struct cell cell);

#endif
