/* Turns the bytes that editors save into UTF-8 with LF line ends, and back. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/loader.h"

/* Sets the source's text, reusing `bytes` where it can; they must be followed
 * by a NUL and last as long as the source. False once it has reported why not. */
bool decode_source(struct loader *loader, struct source *source, char *bytes, size_t length);

struct conversion {
    char *text; /* UTF-8, in the loader's kept arena, with room for a NUL after it */
    size_t length;
    bool is_whole; /* or else it stops at the first character that the encoding lacks */
};

/* One that the user has named. Only the program can convert these: see base/named_encodings.h. */
struct named_encoding {
    const char *name; /* NULL for none */
    struct conversion (*convert)(struct loader *loader, const char *name, struct slice raw);
};

/* For a file that is neither UTF-8 nor UTF-16. All zeroes guesses Windows-1252, with a warning. */
struct fallback {
    struct named_encoding encoding;
    const char *refusal; /* without one, this error instead of the guess */
};

bool decode_source_or(struct loader *loader, struct source *source, char *bytes, size_t length,
                      struct fallback fallback);

/* A file's bytes with those lines replaced, which must ascend. Its encoding, byte
 * order mark and line ends stay. */
struct slice with_mends(struct loader *loader, struct slice file, const struct mends *mends);

#endif
