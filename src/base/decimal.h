/* Numbers to and from text, with a decimal point whatever the host's locale. */
#ifndef BASE_DECIMAL_H
#define BASE_DECIMAL_H

#include "base/arena.h"
#include "base/slice.h"

enum { DECIMAL_SIZE = 32 };

struct decimal {
    char text[DECIMAL_SIZE];
};

/* The range that a number must be in. */
struct bounds {
    double low, high;
};

#define SIGNED_UNIT ((struct bounds){-1, 1})
#define UNIT ((struct bounds){0, 1})

/* Accepts a whole slice such as "-1", ".5" or "2e-5", if it is finite. */
bool decimal_parse(struct slice text, double *value);
/* Accepts digits alone. */
bool decimal_parse_whole(struct slice text, uint64_t *value);
/* At most `places` (up to 9) decimals, without trailing zeroes. */
struct decimal decimal_format(double value, int places);
/* With as few digits as read back as the same number. */
struct decimal decimal_exact(double value);
/* The first comma that stands between two digits, or NULL. */
const char *decimal_comma_in(struct slice text);

/* Counts and seeds are printed in JSON, whose readers keep whole numbers exact up to 2^53. */
#define LARGEST_COUNT (UINT64_C(1) << 52)

/* Reads the value of an option, and leaves `*count` alone if that is NULL. Returns NULL, or what
 * is wrong. */
const char *parse_count(struct arena *arena, const char *option, const char *text, uint64_t least,
                        uint64_t most, uint64_t *count);

#endif
