/* What text may safely reach a terminal. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include "base/arena.h"
#include "base/slice.h"

static inline bool is_continuation_byte(char c)
{
    return ((unsigned char)c & 0xc0) == 0x80;
}

struct character {
    uint32_t code;
    size_t size; /* in bytes */
    bool valid;  /* otherwise `code` is U+FFFD */
};

/* The first character of `text`, which must not be empty. */
struct character first_character(struct slice text);
bool is_ascii(struct slice text);
size_t count_characters(struct slice text);
/* The first character that a terminal would obey, or YAML would take for a line
 * end, instead of showing it. Tabs and line feeds pass. NULL if there is none. */
const char *find_control(struct slice text);
/* A copy on one line, as valid UTF-8, with '?' for whatever cannot be shown. */
char *printable(struct arena *arena, struct slice text);

/* The size of the no-break space at `at`, or 0. */
size_t no_break_size(const char *at);

#endif
