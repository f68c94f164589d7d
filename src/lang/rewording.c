/* Finds a reworded line's old row. */
#include <stdlib.h>

#include "lang/similar_rows.h"

/* --- The same words, with other punctuation or capitals --- */

static const char *words_key(struct arena *arena, const struct wording *wording)
{
    return *wording->source
               ? arena_format(arena, "%s\n%s", wording->speaker, bare_words(arena, wording->source))
               : NULL;
}

static const char *placed_words_key(struct arena *arena, const struct wording *wording)
{
    const char *words = words_key(arena, wording);

    return words ? arena_format(arena, "%s\n%s", wording->scene, words) : NULL;
}

/* --- Other words --- */

struct claim {
    uint32_t source_string;
    struct match match;
};

static int best_first(const void *one, const void *other)
{
    const struct claim *a = one;
    const struct claim *b = other;

    if (a->match.score != b->match.score)
        return a->match.score > b->match.score ? -1 : 1;
    return a->source_string < b->source_string ? -1 : 1;
}

/* The closest claims go first, so that a new line cannot take the row of one that it resembles. A
 * line whose row has gone looks once more. */
static void pair_similar(struct pairing *pairing, bool any_speaker)
{
    struct row_index *index = index_leftover_rows(pairing, any_speaker);
    VECTOR(struct claim) claims = {0};

    for (uint32_t i = 0; index && i < pairing->source_strings.list.count; i++)
        if (!pairing->rows[i])
            PUSH(pairing->arena, claims,
                 (struct claim){i, most_similar_row(index, &pairing->wanted[i])});
    if (claims.count > 1)
        qsort(claims.items, claims.count, sizeof *claims.items, best_first);
    for (uint32_t i = 0; i < claims.count; i++)
        if (claims.items[i].match.row != NO_INDEX && !pairing->taken[claims.items[i].match.row])
            pair(pairing, claims.items[i].source_string, claims.items[i].match.row);
    for (uint32_t i = 0; i < claims.count; i++) {
        struct claim claim = claims.items[i];

        if (claim.match.row == NO_INDEX || pairing->rows[claim.source_string])
            continue;
        claim.match = most_similar_row(index, &pairing->wanted[claim.source_string]);
        if (claim.match.row != NO_INDEX)
            pair(pairing, claim.source_string, claim.match.row);
    }
}

void pair_reworded(struct pairing *pairing)
{
    pair_by_key(pairing, placed_words_key, KEY_SUGGESTS);
    pair_similar(pairing, false);
    pair_by_key(pairing, words_key, KEY_SUGGESTS);
    pair_similar(pairing, true);
    /* These pairs may have shown who was renamed. */
    pair_by_wording(pairing);
}
