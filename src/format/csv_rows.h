/* CSV as rows of cells that know where they were written. */
#ifndef FORMAT_CSV_ROWS_H
#define FORMAT_CSV_ROWS_H

#include "base/arena.h"
#include "base/source.h"
#include "format/loader.h"

struct cell {
    const char *text;
    struct place at; /* of the text, past any quote */
};

struct row {
    VECTOR(struct cell) cells;
};

struct csv_rows {
    VECTOR(struct row) list; /* without the empty ones */
    char separator;
    struct place bad_quote; /* where reading stopped; line 0 if it did not */
};

struct csv_rows parse_csv(struct arena *arena, const struct source *source, char separator);
void check_quotes(struct loader *loader, const struct csv_rows *rows);
/* UTF-8 with a byte order mark, without which Excel guesses another encoding. */
struct slice format_csv(struct arena *arena, const struct csv_rows *rows);

/* Puts an apostrophe before text that a spreadsheet would compute or convert. */
const char *guarded(struct arena *arena, const char *text);
struct cell unguarded(struct cell cell);

#endif
