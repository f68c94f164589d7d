/* Opens a file as a story, or finds out what else it is. */
#ifndef FORMAT_STORY_FILE_H
#define FORMAT_STORY_FILE_H

#include "format/loader.h"

enum file_kind { FILE_DIALOG, FILE_NPC, FILE_WORLD, FILE_EXPERIMENT };

/* Checks a dialog or an NPC file, whichever it is; of other kinds, only their YAML. `*story` is
 * the caller's to free if it is a dialog without errors, and NULL otherwise. */
emobet_status check_file(const char *path, emobet_problems *problems, emobet_story **story,
                         enum file_kind *kind);
/* Reads the same files only for their sure fixes, which live in `arena`. */
emobet_status find_mends(struct arena *arena, const char *path, struct mends *mends);

#endif
