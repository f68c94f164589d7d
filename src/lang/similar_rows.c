/* Each row is listed under its features: its speaker, its scene, and its runs of one, two and four
 * words. A line looks up its own, the rarest first, and is compared with the few rows found there,
 * by the runs of three letters that they share. */
#include "lang/similar_rows.h"

#include <stdlib.h>

#include "base/unicode.h"

enum { PRINT_WORDS = 32, WORD_BITS = 64, RUN = 3, LONGEST_PHRASE = 4, MOST_COMPARED = 48 };

/* From Thai on, most scripts put no spaces between words, so each character counts as one. */
enum { FIRST_UNSPACED = 0xe00 };

static const double LEAST_SIMILARITY = 0.5;
/* Rare words in common decide between rows that read alike, such as those of lines 111 and 1111. */
static const double RARITY_WEIGHT = 0.5;
static const double SAME_SCENE_WEIGHT = 0.2;

struct fingerprint {
    uint64_t bits[PRINT_WORDS];
    int count;
};

/* A link of a feature's list. */
struct posting {
    uint32_t row, next;
};

struct feature {
    uint32_t key, count; /* a free slot has no count */
    uint32_t first;      /* 0 ends a list */
};

struct candidate {
    uint32_t row;
    double rarity;
};

struct row_index {
    const struct pairing *pairing;
    bool any_speaker;
    struct fingerprint **prints; /* by row */
    struct feature *features;    /* open addressing */
    size_t slot_count;
    struct posting *postings;
    uint32_t posting_count;

    /* Of the line in hand. */
    VECTOR(uint32_t) keys;
    VECTOR(struct feature *) found;
    struct candidate candidates[MOST_COMPARED];
    uint32_t candidate_count;
};

static struct fingerprint fingerprint_of(const char *text)
{
    struct fingerprint print = {0};
    char run[RUN] = {0};

    for (; *text; text++) {
        memmove(run, run + 1, RUN - 1);
        run[RUN - 1] = keyword_fold(*text);

        uint64_t hash = slice_hash(HASH_START, (struct slice){run, RUN});
        uint64_t *word = &print.bits[hash / WORD_BITS % PRINT_WORDS];

        print.count += !(*word >> hash % WORD_BITS & 1);
        *word |= UINT64_C(1) << hash % WORD_BITS;
    }
    return print;
}

/* Dice's coefficient, from 0 to 1. */
static double similarity(const struct fingerprint *a, const struct fingerprint *b)
{
    int shared = 0;

    for (size_t i = 0; i < PRINT_WORDS; i++)
        shared += __builtin_popcountll(a->bits[i] & b->bits[i]);
    return 2.0 * shared / MAX(a->count + b->count, 1);
}

static const char *past_word(struct slice words)
{
    struct character first = first_character(words);
    const char *at = words.start + first.size;

    while (first.code < FIRST_UNSPACED && *at && *at != ' ' &&
           first_character(slice_between(at, slice_end(words))).code < FIRST_UNSPACED)
        at += first_character(slice_between(at, slice_end(words))).size;
    return at;
}

static void add_key(struct row_index *index, uint64_t hash)
{
    PUSH(index->pairing->arena, index->keys, (uint32_t)(hash ^ hash >> 32));
}

/* Leaves the wording's features in `keys`. Each holds the speaker. */
static void list_keys(struct row_index *index, const struct wording *wording)
{
    const char *speaker = index->any_speaker ? "" : wording->speaker;
    uint64_t start = slice_hash(HASH_START, (struct slice){speaker, strlen(speaker) + 1});
    struct slice rest = slice_of(bare_words(index->pairing->arena, wording->source));
    uint64_t phrases[LONGEST_PHRASE] = {0}; /* that end at this word, by their length less one */

    index->keys.count = 0;
    add_key(index, start);
    add_key(index, slice_hash(slice_hash(start, slice_of("\n")), slice_of(wording->scene)));
    for (uint32_t count = 1; rest.length > 0; count++) {
        struct slice word = slice_between(rest.start, past_word(rest));

        for (uint32_t length = MIN(count, LONGEST_PHRASE); length > 0; length--) {
            uint64_t before = length > 1 ? slice_hash(phrases[length - 2], slice_of(" ")) : start;

            phrases[length - 1] = slice_hash(before, word);
            if (length != LONGEST_PHRASE - 1)
                add_key(index, phrases[length - 1]);
        }
        rest = slice_trim(slice_between(slice_end(word), slice_end(rest)));
    }
}

static struct feature *slot_for(const struct row_index *index, uint32_t key)
{
    size_t at = key % index->slot_count;

    while (index->features[at].count && index->features[at].key != key)
        at = at + 1 < index->slot_count ? at + 1 : 0;
    return &index->features[at];
}

static void add_row(struct row_index *index, uint32_t row)
{
    list_keys(index, &index->pairing->written[row]);
    for (uint32_t i = 0; i < index->keys.count; i++) {
        struct feature *feature = slot_for(index, index->keys.items[i]);

        if (feature->count && index->postings[feature->first].row == row)
            continue;
        index->postings[++index->posting_count] = (struct posting){row, feature->first};
        *feature = (struct feature){index->keys.items[i], feature->count + 1, index->posting_count};
    }
}

struct row_index *index_leftover_rows(const struct pairing *pairing, bool any_speaker)
{
    struct arena *arena = pairing->arena;
    struct row_index *index = NEW(arena, struct row_index);
    uint32_t row_count = pairing->table.rows.list.count;
    size_t key_count = 0;

    *index = (struct row_index){.pairing = pairing,
                                .any_speaker = any_speaker,
                                .prints = NEW_ARRAY(arena, struct fingerprint *, row_count)};
    for (uint32_t row = 0; row < row_count; row++) {
        const struct wording *written = &pairing->written[row];

        if (!is_leftover(pairing, row) || (any_speaker && !written->speaker_may_differ))
            continue;
        index->prints[row] = NEW(arena, struct fingerprint);
        *index->prints[row] = fingerprint_of(written->source);
        list_keys(index, written);
        key_count += index->keys.count;
    }
    if (key_count == 0)
        return NULL;
    index->slot_count = key_count + key_count / 2 + 1;
    index->features = NEW_ARRAY(arena, struct feature, index->slot_count);
    index->postings = NEW_ARRAY(arena, struct posting, key_count + 1);
    /* Backwards, so that each list is in the table's order. */
    for (uint32_t row = row_count; row-- > 0;)
        if (index->prints[row])
            add_row(index, row);
    return index;
}

static int rarest_first(const void *one, const void *other)
{
    const struct feature *a = *(struct feature *const *)one;
    const struct feature *b = *(struct feature *const *)other;

    if (a->count != b->count)
        return a->count < b->count ? -1 : 1;
    return (a->key > b->key) - (a->key < b->key);
}

static void find_features(struct row_index *index, const struct wording *line)
{
    list_keys(index, line);
    index->found.count = 0;
    for (uint32_t i = 0; i < index->keys.count; i++) {
        struct feature *feature = slot_for(index, index->keys.items[i]);

        if (feature->count)
            PUSH(index->pairing->arena, index->found, feature);
    }
    if (index->found.count > 1)
        qsort((void *)index->found.items, index->found.count, sizeof(struct feature *),
              rarest_first);
}

static void credit_row(struct row_index *index, uint32_t row, double rarity)
{
    uint32_t i = 0;

    while (i < index->candidate_count && index->candidates[i].row != row)
        i++;
    if (i == MOST_COMPARED)
        return;
    if (i == index->candidate_count)
        index->candidates[index->candidate_count++] = (struct candidate){row, 0};
    index->candidates[i].rarity += rarity;
}

/* Credits the first rows of its list, and drops from it those that have been taken. */
static void credit_rows(struct row_index *index, struct feature *feature)
{
    uint32_t *link = &feature->first;

    for (uint32_t seen = 0; *link && seen < MOST_COMPARED;) {
        struct posting *posting = &index->postings[*link];

        if (index->pairing->taken[posting->row]) {
            *link = posting->next;
            continue;
        }
        credit_row(index, posting->row, 1.0 / feature->count);
        link = &posting->next;
        seen++;
    }
}

/* A row that has every feature that was looked up gets a rarity of 1. */
static void find_candidates(struct row_index *index, const struct wording *line)
{
    double total = 0;

    find_features(index, line);
    index->candidate_count = 0;
    for (uint32_t i = 0; i < index->found.count && index->candidate_count < MOST_COMPARED; i++) {
        credit_rows(index, index->found.items[i]);
        total += 1.0 / index->found.items[i]->count;
    }
    for (uint32_t i = 0; i < index->candidate_count; i++)
        index->candidates[i].rarity /= total;
}

/* 0 if the row is not close enough. */
static double score_of(const struct row_index *index, const struct wording *line,
                       const struct fingerprint *print, struct candidate candidate)
{
    const struct wording *written = &index->pairing->written[candidate.row];
    double likeness = similarity(print, index->prints[candidate.row]);

    /* Two keys may clash, so the speaker is not yet certain. */
    if (likeness < LEAST_SIMILARITY ||
        (!index->any_speaker && strcmp(written->speaker, line->speaker) != 0))
        return 0;
    return likeness + RARITY_WEIGHT * candidate.rarity +
           (strcmp(written->scene, line->scene) == 0 ? SAME_SCENE_WEIGHT : 0);
}

struct match most_similar_row(struct row_index *index, const struct wording *line)
{
    struct match best = {NO_INDEX, 0};

    if (index->any_speaker && !line->speaker_may_differ)
        return best;

    struct fingerprint print = fingerprint_of(line->source);

    find_candidates(index, line);
    for (uint32_t i = 0; i < index->candidate_count; i++) {
        double score = score_of(index, line, &print, index->candidates[i]);

        if (score > best.score)
            best = (struct match){index->candidates[i].row, score};
    }
    return best;
}
