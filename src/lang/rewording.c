/* Finds a reworded line's old row by the runs of three letters that the two share. */
#include "lang/pairing.h"

/* Past the budget a row is merely kept as unused, so a huge rewrite still merges quickly. */
enum { PRINT_WORDS = 32, WORD_BITS = 64, RUN = 3, COMPARISON_BUDGET = 2000000 };

static const double LEAST_SIMILARITY = 0.5;

struct fingerprint {
    uint64_t bits[PRINT_WORDS];
};

struct candidate {
    uint32_t row;
    struct slice speaker;
    struct fingerprint print;
};

struct candidates {
    VECTOR(struct candidate) list;
};

static struct fingerprint fingerprint_of(const char *text)
{
    struct fingerprint print = {0};
    char run[RUN] = {0};

    for (; *text; text++) {
        memmove(run, run + 1, RUN - 1);
        run[RUN - 1] = keyword_fold(*text);

        uint64_t hash = slice_hash(HASH_START, (struct slice){run, RUN});

        print.bits[hash / WORD_BITS % PRINT_WORDS] |= UINT64_C(1) << hash % WORD_BITS;
    }
    return print;
}

/* Dice's coefficient, from 0 to 1. */
static double similarity(const struct fingerprint *a, const struct fingerprint *b)
{
    int shared = 0;
    int total = 0;

    for (size_t i = 0; i < PRINT_WORDS; i++) {
        shared += __builtin_popcountll(a->bits[i] & b->bits[i]);
        total += __builtin_popcountll(a->bits[i]) + __builtin_popcountll(b->bits[i]);
    }
    return 2.0 * shared / MAX(total, 1);
}

static struct candidates list_candidates(struct arena *arena, const struct pairing *pairing)
{
    const struct table *table = &pairing->table;
    struct candidates candidates = {0};

    for (uint32_t i = 0; i < table->rows.list.count; i++) {
        const struct row *row = &table->rows.list.items[i];

        if (is_leftover(pairing, i))
            PUSH(arena, candidates.list,
                 (struct candidate){i, table_trimmed(table, row, COLUMN_SPEAKER),
                                    fingerprint_of(table_cell(table, row, COLUMN_SOURCE).text)});
    }
    return candidates;
}

static uint32_t most_similar_row(const struct pairing *pairing, const struct candidates *candidates,
                                 const struct source_string *source_string)
{
    struct fingerprint print = fingerprint_of(source_string->source);
    double best = LEAST_SIMILARITY;
    uint32_t row = NO_INDEX;

    for (uint32_t i = 0; i < candidates->list.count; i++) {
        const struct candidate *candidate = &candidates->list.items[i];

        if (pairing->taken[candidate->row] ||
            !slice_equals(candidate->speaker, source_string->speaker))
            continue;

        double score = similarity(&print, &candidate->print);

        if (score >= best) {
            best = score;
            row = candidate->row;
        }
    }
    return row;
}

void pair_reworded(struct arena *arena, struct pairing *pairing)
{
    struct candidates candidates = list_candidates(arena, pairing);
    size_t compared = 0;

    for (uint32_t i = 0; i < pairing->source_strings.list.count && compared < COMPARISON_BUDGET;
         i++) {
        if (pairing->rows[i])
            continue;

        uint32_t row =
            most_similar_row(pairing, &candidates, &pairing->source_strings.list.items[i]);

        if (row != NO_INDEX)
            pair(pairing, i, row);
        compared += candidates.list.count;
    }
}
