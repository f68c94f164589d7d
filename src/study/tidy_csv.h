/* CSV for R and pandas, where format_csv() alone would write it for a spreadsheet. */
#ifndef STUDY_TIDY_CSV_H
#define STUDY_TIDY_CSV_H

#include "base/decimal.h"
#include "format/csv_rows.h"

/* Text is guarded, but a number or a name such as 4.3 is no formula, and an apostrophe would
 * spoil it for R. NULL is an empty cell. */
static inline void add_tidy_row(struct arena *arena, struct csv_rows *rows,
                                const char *const *texts, size_t count)
{
    struct row row = {0};
    double number;

    for (size_t i = 0; i < count; i++) {
        const char *text = texts[i] ? texts[i] : "";

        if (!decimal_parse(slice_of(text), &number))
            text = guarded(arena, text);
        PUSH(arena, row.cells, (struct cell){.text = text});
    }
    PUSH(arena, rows->list, row);
}

/* R would take the byte order mark into the first column's name. */
static inline struct slice format_tidy_csv(struct arena *arena, const struct csv_rows *rows)
{
    struct slice marked = format_csv(arena, rows);

    return slice_between(marked.start + strlen("\xef\xbb\xbf"), slice_end(marked));
}

#endif
