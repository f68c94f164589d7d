/* Numbers to and from text, with a decimal point whatever the host's locale. */
#ifndef BASE_DECIMAL_H
#define BASE_DECIMAL_H

#include "base/slice.h"

enum { DECIMAL_SIZE = 32 };

struct decimal {
    char text[DECIMAL_SIZE];
};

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

#endif
