/* UTF-8, kinds of character, accents, and what text may safely reach a terminal. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include "base/arena.h"
#include "base/slice.h"

static inline bool is_continuation_byte(char c)
{
    return ((unsigned char)c & 0xc0) == 0x80;
}

enum { LONGEST_CHARACTER = 4 };

struct character {
    uint32_t code;
    size_t size; /* in bytes */
    bool valid;  /* otherwise `code` is U+FFFD */
};

/* The first character of `text`, which must not be empty. */
struct character first_character(struct slice text);
/* Writes at most LONGEST_CHARACTER bytes, and returns how many. */
size_t put_character(char *out, uint32_t code);
/* The first byte that is not UTF-8, or NULL. */
const char *find_bad_utf8(struct slice text);
bool is_ascii(struct slice text);
size_t count_characters(struct slice text);
/* The first character that a terminal would obey, or YAML would take for a line
 * end, instead of showing it. Tabs and line feeds pass. NULL if there is none. */
const char *find_control(struct slice text);
/* A copy on one line, as valid UTF-8, with '?' for whatever cannot be shown. */
char *printable(struct arena *arena, struct slice text);

/* The size of the no-break space at `at`, or 0. */
size_t no_break_size(const char *at);

/* Unicode's general categories L, Nd, P and Sc. */
bool is_unicode_letter(uint32_t code);
bool is_unicode_digit(uint32_t code);
bool is_punctuation(uint32_t code);
bool is_currency_sign(uint32_t code);
/* Its properties White_Space and Default_Ignorable_Code_Point. */
bool is_white_space(uint32_t code);
bool is_invisible(uint32_t code);
uint32_t lower_case(uint32_t code);

/* With each accent joined to its letter (NFC), or apart from it (NFD). */
enum normal_form { FORM_COMPOSED, FORM_DECOMPOSED };

/* Returns the length of the result, which is in `out` only if that is at most `room`. It writes no
 * NUL, and allocates nothing. */
size_t normalize(enum normal_form form, struct slice text, char *out, size_t room);

#endif
