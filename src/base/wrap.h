/* Measures and wraps UTF-8 text in terminal cells. */
#ifndef BASE_WRAP_H
#define BASE_WRAP_H

#include "base/arena.h"
#include "base/slice.h"

struct wrapped {
    VECTOR(struct slice) lines; /* at least one; they point into the text */
};

enum { SOFT_HYPHEN = 0xad, JOINER = 0x200d, AS_EMOJI = 0xfe0f };

/* Measuring and drawing both go by this. A soft hyphen takes a cell only where it ends a text,
 * which `is_last` says. */
int character_cells(uint32_t code, bool is_last);
int text_width(struct slice text);
/* The longest start of `text` that fits, without splitting what reads as one character. */
struct slice text_fitting(struct slice text, int width);
/* Breaks where Unicode allows (UAX #14), and inside a word only if it is too
 * long for a line. A line ends in a soft hyphen only if it was broken there. The first line has
 * `first_width` cells, the others `width`. */
struct wrapped wrap(struct arena *arena, struct slice text, int first_width, int width);

#endif
