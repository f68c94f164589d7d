/* Reads and writes CSV. Each cell knows where it was written. */
#ifndef BASE_CSV_H
#define BASE_CSV_H

#include "base/arena.h"
#include "base/decimal.h"
#include "base/loader.h"
#include "base/source.h"

struct cell {
    const char *text;
    struct place at;    /* of the text, past any quote */
    const char *padded; /* with its edge spaces, if it has some and no quotes; else NULL */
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

/* The cell as RFC 4180 and spreadsheets take it: with the spaces that a typist means nothing by. */
struct cell with_padding(struct cell cell);

/* Puts an apostrophe before text that a spreadsheet would compute or convert. */
const char *guarded(struct arena *arena, const char *text);
struct cell unguarded(struct cell cell);

/* The cells of one line, without their places. False if its quotes are wrong. */
bool split_csv_line(struct arena *arena, struct slice line, struct row *row);

/* --- For R and pandas --- */

/* Formulas are guarded, but not a number, a name such as 4.3 or a word such as true, which an
 * apostrophe would spoil for R. NULL is an empty cell. */
void add_tidy_row(struct arena *arena, struct csv_rows *rows, const char *const *texts,
                  size_t count);
/* Without the byte order mark, which R would take into the first column's name. */
struct slice format_tidy_csv(struct arena *arena, const struct csv_rows *rows);

#endif
