/* Reads files into sources, however they were saved, and works with their paths. */
#ifndef BASE_FILES_H
#define BASE_FILES_H

#include "base/arena.h"
#include "base/encoding.h"
#include "base/loader.h"
#include "base/os.h"
#include "base/slice.h"

/* The file as it is, with a NUL after it; NULL once it has reported why not. */
char *read_bytes(struct loader *loader, const char *path, struct place asked_at, size_t *length);
/* NULL once it has reported why not. `asked_at` is the place that names the
 * file, or NULL if the user did. */
const struct source *read_source(struct loader *loader, const char *path,
                                 const struct place *asked_at);
/* The same without composing accents, for CSV: that would change cells, and turn a Greek question
 * mark into a semicolon. */
const struct source *read_exact_source(struct loader *loader, const char *path,
                                       const struct place *asked_at, struct fallback fallback);
/* Where `path` leads when it is written in `from`. */
const char *path_beside(struct loader *loader, const struct source *from, struct slice path);
/* The same text for any two paths to one file. */
const char *file_identity(struct loader *loader, const char *path);

const char *real_path_or_same(struct arena *arena, const char *path);
/* The part of a path after its folder. */
const char *file_name(const char *path);

/* With its closing separator; empty if the path has none. */
static inline struct slice folder_part(const char *path)
{
    return slice_between(path, file_name(path));
}

#endif
