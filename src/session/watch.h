/* Notices when the files of a story are saved. */
#ifndef SESSION_WATCH_H
#define SESSION_WATCH_H

#include "base/arena.h"

enum { WATCH_INTERVAL_MS = 200 };

struct watched_file {
    const char *path;
    uint64_t stamp;
};

/* All zeroes watches nothing. */
struct watch {
    struct arena arena;
    VECTOR(struct watched_file) files;
    /* Hashes of the numbers in those files, and in the latest version that loaded. */
    uint64_t numbers, loaded_numbers;
};

/* Call it before reading the file, so that no save slips in between. The file
 * need not exist yet. */
void watch_add(struct watch *watch, const char *path);
/* The same for a file of the story, whose numbers it notes. */
void watch_add_source(struct watch *watch, const char *path);
/* After a change, it first waits until the editor seems to have finished writing. */
bool watch_has_changed(const struct watch *watch);
/* Keeps only `loaded_numbers`. */
void watch_clear(struct watch *watch);

#endif
