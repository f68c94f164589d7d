/* Undoes what a Mac, a web page or a chat does to text. Every line keeps its number. */
#ifndef BASE_PASTED_H
#define BASE_PASTED_H

#include "base/arena.h"
#include "base/slice.h"

/* Each takes text that ends in a NUL, and returns it or a changed copy. */

/* With each accent joined to its letter (NFC), or apart from it as a Mac names its files (NFD). */
struct slice composed(struct arena *arena, struct slice text);
struct slice decomposed(struct arena *arena, struct slice text);
/* Empties the lines of a Markdown fence around the whole text. */
struct slice without_fence(struct arena *arena, struct slice text);
struct slice without_no_break_spaces(struct arena *arena, struct slice text);
struct slice with_straight_quotes(struct arena *arena, struct slice text);

/* The size of the curly quote or guillemet at `at`, or 0. */
size_t curly_quote_size(const char *at);
/* What stands between a curly quote at each end; all of `text` if it has no such pair. */
struct slice inside_curly_quotes(struct slice text);
bool is_fence(struct slice line);

#endif
