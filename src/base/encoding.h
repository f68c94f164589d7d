/* Turns the bytes that editors save into UTF-8 with LF line ends, and back. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/loader.h"

/* Sets the source's text, reusing `bytes` where it can; they must be followed
 * by a NUL and last as long as the source. False once it has reported why not. */
bool decode_source(struct loader *loader, struct source *source, char *bytes, size_t length);

/* For a file that is neither UTF-8 nor UTF-16. All zeroes guesses Windows-1252, with a warning. */
struct fallback {
    const char *encoding; /* one that the user has named */
    const char *refusal;  /* without one, this error instead of the guess */
};

bool decode_source_or(struct loader *loader, struct source *source, char *bytes, size_t length,
                      struct fallback fallback);
/* Whether this system can convert from it. */
bool is_encoding(const char *name);

/* A file's bytes with those lines replaced, which must ascend. Its encoding, byte
 * order mark and line ends stay. */
struct slice with_mends(struct loader *loader, struct slice file, const struct mends *mends);

#endif
