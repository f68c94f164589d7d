/* Writes a file so that a crash or a full disk leaves the old one whole. */
#ifndef FORMAT_REPLACE_H
#define FORMAT_REPLACE_H

#include "base/arena.h"
#include "base/slice.h"

/* By a temporary file, fsync and rename. A link is followed, and a file keeps
 * its permissions. Returns an errno. */
int replace_file(const char *path, struct slice content);

/* And those above it. A failure shows when a file is written there. */
void make_folders(struct arena *arena, const char *folder, unsigned mode);

#endif
