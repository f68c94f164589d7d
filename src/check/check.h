/* All that `emobet check` does. */
#ifndef CHECK_CHECK_H
#define CHECK_CHECK_H

#include "base/loader.h"
#include "story/story.h"

/* check.c */
/* Finds the problems of a dialog, an NPC, a world, an experiment, a table or a file of tests. */
emobet_status check_path(const char *path, emobet_problems *problems);
bool is_table(const char *path);

/* lint.c: warnings about a story that loads but probably does not do what was meant */
emobet_status lint_story(const emobet_story *story, emobet_problems *problems);

/* loops.c: loops that have no menu and no way out */
void check_loops(struct loader *loader, const emobet_story *story);

/* fix.c */
typedef void mend_listener(const struct mend *mend, void *context);

/* Writes the corrections that have only one reading into a dialog or an NPC file, and into the
 * files that it names. `problems` only gets a failure to write. */
emobet_status fix_path(const char *path, emobet_problems *problems, mend_listener *listener,
                       void *context);

#endif
