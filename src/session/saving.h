/* Writing a playthrough to files. Each function returns NULL, or why it failed. */
#ifndef SESSION_SAVING_H
#define SESSION_SAVING_H

#include "session/playthrough.h"

/* A file that is there already and is no save of ours is never overwritten. */
const char *why_not_overwrite(struct arena *arena, const char *path);
/* To the autosave and to --save, where it has them. */
const char *keep_progress(struct arena *arena, const struct playthrough *playthrough);
const char *save_in_slot(struct arena *arena, const struct playthrough *playthrough,
                         const char *slot);
/* As text, to a new file in the working folder, whose name is left in `*path`. */
const char *export_transcript(struct arena *arena, const struct playthrough *playthrough,
                              enum detail detail, const char **path);

#endif
