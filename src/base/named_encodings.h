/* The encodings that iconv knows. They are the program's alone, so the library needs no iconv. */
#ifndef BASE_NAMED_ENCODINGS_H
#define BASE_NAMED_ENCODINGS_H

#include "base/encoding.h"

/* Whether this system can convert from it. */
bool is_encoding(const char *name);
/* `name` may be NULL. */
struct named_encoding encoding_named(const char *name);

#endif
