/* An NPC's `job:`, `traits:` and `states:`, and a story's use of routine tables. */
#ifndef FORMAT_LIFESTYLE_READER_H
#define FORMAT_LIFESTYLE_READER_H

#include "format/compiler.h"

/* The story's own, or else the built-in ones, which are read at the first need. */
const struct routines *need_routines(struct compiler *compiler);
struct lifestyle read_lifestyle(struct compiler *compiler, const struct item *job,
                                const struct item *traits, const struct item *states);

#endif
