/* A translation's file: its header, and the columns that have a meaning. */
#ifndef LANG_TABLE_H
#define LANG_TABLE_H

#include "base/csv.h"
#include "base/encoding.h"
#include "base/loader.h"

/* The translation is last, so that a bare comma in it spills past the header and is noticed. */
enum column {
    COLUMN_ID,
    COLUMN_SPEAKER,
    COLUMN_STATUS,
    COLUMN_SOURCE,
    COLUMN_TRANSLATION,
    /* Notes for the translator, which are never read. */
    COLUMN_DIRECTION,
    COLUMN_TAGS
};
enum { COLUMN_COUNT = COLUMN_TRANSLATION + 1, COLUMNS_WITH_NOTES = COLUMN_TAGS + 1 };

struct table {
    struct csv_rows rows;
    uint32_t header; /* the rows above it are titles */
    /* One that the file lacks is added to the header. A note is at NO_INDEX until it is claimed. */
    uint32_t columns[COLUMNS_WITH_NOTES];
};

struct table empty_table(struct arena *arena);
/* Ends the load if the file is no sound table. */
struct table read_table(struct loader *loader, const char *path, struct fallback fallback);
/* Finds or adds the column of a note, if that takes none of the translator's own. */
void table_claim_note(struct arena *arena, struct table *table, enum column note);

/* Empty where the row is too short. */
struct cell table_cell(const struct table *table, const struct row *row, enum column column);
struct slice table_trimmed(const struct table *table, const struct row *row, enum column column);
/* Whether the cell holds nothing that can be seen. */
bool table_is_blank(const struct table *table, const struct row *row, enum column column);
/* Also fills the row up to the header's width. */
void table_set(struct arena *arena, const struct table *table, struct row *row, enum column column,
               const char *text);

#endif
