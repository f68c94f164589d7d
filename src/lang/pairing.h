/* Which row of a table belongs to which phrase of a story. */
#ifndef LANG_PAIRING_H
#define LANG_PAIRING_H

#include "lang/phrases.h"
#include "lang/table.h"

#define STALE "stale"

struct pairing {
    struct table table;
    struct phrases phrases;
    const struct row **rows; /* by phrase; NULL if it has none */
    bool *taken;             /* by row */
};

enum row_standing { ROW_MISSING, ROW_STALE, ROW_CURRENT };

/* By id, or else by speaker and source, which finds a line that moved to another scene. */
struct pairing pair_rows(struct loader *loader, emobet_story *story, struct table table);
/* Gives each line that is still without a row the leftover one that reads most like it. */
void pair_reworded(struct arena *arena, struct pairing *pairing);

void pair(struct pairing *pairing, uint32_t phrase, uint32_t row);
/* Whether the row has a translation that no phrase has claimed. */
bool is_leftover(const struct pairing *pairing, uint32_t row);
/* Whether the phrase's row was written for other words. */
bool is_reworded(const struct pairing *pairing, uint32_t phrase);
enum row_standing row_standing(const struct pairing *pairing, uint32_t phrase);

#endif
