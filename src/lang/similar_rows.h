/* An index of a table's leftover rows, which finds the one most like a line in a time that does
 * not grow with the table. */
#ifndef LANG_SIMILAR_ROWS_H
#define LANG_SIMILAR_ROWS_H

#include "lang/pairing.h"

struct match {
    uint32_t row; /* NO_INDEX if none is close enough */
    double score;
};

/* A line matches its own speaker's rows, or with `any_speaker` those of speakers that the cast has
 * lost. NULL if there are no such rows. */
struct row_index *index_leftover_rows(const struct pairing *pairing, bool any_speaker);
/* Among the rows that have not been taken since. */
struct match most_similar_row(struct row_index *index, const struct wording *line);

#endif
