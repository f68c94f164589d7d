/* Reads files into sources, however they were saved. */
#ifndef FORMAT_FILES_H
#define FORMAT_FILES_H

#include "format/loader.h"

/* The file as it is, with a NUL after it; NULL once it has reported why not. */
char *read_bytes(struct loader *loader, const char *path, struct place asked_at, size_t *length);
/* NULL once it has reported why not. `asked_at` is the place that names the
 * file, or NULL if the user did. */
const struct source *read_source(struct loader *loader, const char *path,
                                 const struct place *asked_at);
/* Where `path` leads when it is written in `from`. */
const char *path_beside(struct loader *loader, const struct source *from, struct slice path);
/* The same text for any two paths to one file. */
const char *file_identity(struct loader *loader, const char *path);

#endif
