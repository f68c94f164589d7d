/* Measures and wraps UTF-8 text in terminal cells. */
#ifndef BASE_WRAP_H
#define BASE_WRAP_H

#include "base/arena.h"
#include "base/slice.h"

struct wrapped {
    VECTOR(struct slice) lines; /* at least one; they point into the text */
};

int text_width(struct slice text);
/* The longest start of `text` that fits, without splitting what reads as one character. */
struct slice text_fitting(struct slice text, int width);
/* Breaks where Unicode allows (UAX #14), and inside a word only if it is too
 * long for a line. The first line has `first_width` cells, the others `width`. */
struct wrapped wrap(struct arena *arena, struct slice text, int first_width, int width);

#endif
