/* Turns the bytes that editors save into UTF-8 with LF line ends, and back. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/loader.h"

/* Sets the source's text, reusing `bytes` where it can; they must be followed
 * by a NUL and last as long as the source. False once it has reported why not. */
bool decode_source(struct loader *loader, struct source *source, char *bytes, size_t length);

/* A file's bytes with those lines replaced, which must ascend. Its encoding, byte
 * order mark and line ends stay. */
struct slice with_mends(struct loader *loader, struct slice file, const struct mends *mends);

#endif
