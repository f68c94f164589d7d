/* Finds the name that a misspelt word was probably meant to be, and spells names for readers. */
#ifndef BASE_SPELLING_H
#define BASE_SPELLING_H

#include "base/names.h"

/* Start with {.typed = word}, offer every candidate, then read `best`. */
struct guess {
    struct slice typed;
    const char *best; /* NULL if nothing came close */
    size_t distance;
};

void guess_offer(struct guess *guess, const char *candidate);
void guess_offer_all(struct guess *guess, const char *const *candidates, size_t count);
void guess_offer_names(struct guess *guess, const struct names *names);

/* A name as prose has it: "left town", and the OCC model's "happy-for". */
const char *spaced(struct arena *arena, const char *name);
const char *hyphenated(struct arena *arena, const char *name);
/* Both, with the joint between them unless one is empty. */
const char *list_with(struct arena *arena, const char *list, const char *joint, const char *more);
/* At most that many bytes of whole characters, and "..." if there were more. */
const char *cut_short(struct arena *arena, const char *text, size_t most);

#endif
