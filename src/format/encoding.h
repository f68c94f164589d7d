/* Turns the bytes that editors save into UTF-8 with LF line ends. */
#ifndef FORMAT_ENCODING_H
#define FORMAT_ENCODING_H

#include "format/loader.h"

/* Sets the source's text, reusing `bytes` where it can; they must be followed
 * by a NUL and last as long as the source. False once it has reported why not. */
bool decode_source(struct loader *loader, struct source *source, char *bytes, size_t length);

#endif
