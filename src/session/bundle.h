/* The files that a story reads, gathered so that it can be opened elsewhere: in a page, or to be
 * hashed.
 *
 * Paths are relative to one folder, so they say nothing about this machine. Each file is kept as
 * UTF-8 with LF line ends, however it was saved. */
#ifndef SESSION_BUNDLE_H
#define SESSION_BUNDLE_H

#include "base/arena.h"
#include "base/slice.h"
#include "emobet.h"

struct bundled_file {
    const char *path;
    struct slice text;
};

struct bundle {
    struct arena *arena;
    const char *folder;                /* with its closing separator, or empty */
    VECTOR(struct bundled_file) files; /* in the order that they were first read */
};

/* An empty one, for the folder that holds this file. */
struct bundle *bundle_beside(struct arena *arena, const char *path);
/* Reads from the folder, and keeps what it has read. It does not warn of a file's encoding, so
 * check the story from the disk first. */
emobet_files bundle_files(struct bundle *bundle);
/* Of the paths and the texts. */
uint64_t bundle_hash(const struct bundle *bundle);

#endif
