/* Writes the corrections that have only one reading into the writer's files. */
#ifndef FORMAT_MENDING_H
#define FORMAT_MENDING_H

#include "format/loader.h"

/* Mends one file among the dialog or NPC file at `path` and those it names, and
 * lists the changed lines in `done`, which lives in `arena`. A mended line can
 * uncover more, so call it until `done` is empty. `problems` only gets a failure to write. */
emobet_status mend_once(struct arena *arena, const char *path, emobet_problems *problems,
                        struct mends *done);

#endif
