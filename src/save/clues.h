/* A clue is a letter for its kind and seven hex digits of a text's hash. A step's clues are one
 * string. Saves hold them, so neither the letters nor the hash may change. */
#ifndef SAVE_CLUES_H
#define SAVE_CLUES_H

#include "base/names.h"

enum clue_kind {
    CLUE_BRANCH = 'p',
    CLUE_OPTION = 'o',
    CLUE_INSIDE = 'i',
    CLUE_JUST_BEFORE = 'B',
    CLUE_JUST_AFTER = 'A',
    CLUE_BEFORE = 'b',
    CLUE_AFTER = 'a',
    /* In outlines: */
    CLUE_WORDED_STEP = 'w',
    CLUE_PLAIN_STEP = 'k', /* a bare keyword, or a jump */
    CLUE_USED_UP = 'm',    /* a second clue for a step that can be used up */
    /* Never saved: */
    CLUE_POSITION = 'n',
};

enum { CLUE_SIZE = 8, MOST_CLUES = 56 /* of one step */ };

struct clue {
    char text[CLUE_SIZE + 1];
};

#define FOR_CLUES(each, clues) \
    for (const char *(each) = (clues), *end_##each = (each) + strlen(each); \
         end_##each - (each) >= CLUE_SIZE; (each) += CLUE_SIZE)

struct clue clue_of_hash(enum clue_kind kind, uint64_t hash);
struct clue clue_of_text(enum clue_kind kind, const char *text);
/* The same hash under another letter. */
struct clue clue_as(enum clue_kind kind, const char *clue);
bool has_clue(const char *clues, const char *clue);
/* How many clues of `clues` have one of these letters and are among `other`. */
unsigned shared_clues(const char *clues, const char *other, const char *kinds);

struct positions {
    VECTOR(uint32_t) at;
};

/* Strings of clues, with an index, so that those like a given one are found without trying all. */
struct clue_list {
    struct arena *arena;
    VECTOR(const char *) strings;
    uint32_t indexed; /* how many of the strings */
    struct names clues;
    VECTOR(struct positions) holders; /* by clue */
    VECTOR(bool) is_listed;           /* by string; all false between calls */
};

/* The strings that have this clue, once for each time that they have it. */
struct positions holders_of(struct clue_list *list, const char *clue);
/* Those worth comparing with `clues`: all of a short list, or else those that share a rare clue. */
struct positions likely_matches(struct clue_list *list, const char *clues);

#endif
