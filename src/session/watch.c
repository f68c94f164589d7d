#include "session/watch.h"

#include <poll.h>
#include <sys/stat.h>

#include "base/slice.h"

enum { QUIET_MS = 60, MOST_WAITS_FOR_QUIET = 15 };

/* By path, not by descriptor: many editors save by renaming a new file over the old. */
static uint64_t stamp_file(uint64_t hash, const char *path)
{
    struct stat status;

    if (stat(path, &status) != 0)
        return hash;

    const int64_t facts[] = {(int64_t)status.st_ino, status.st_size,        status.st_mtim.tv_sec,
                             status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};

    return slice_hash(hash, (struct slice){(const char *)facts, sizeof facts});
}

static uint64_t stamp_all(const struct watch *watch)
{
    uint64_t hash = HASH_START;

    for (uint32_t i = 0; i < watch->files.count; i++)
        hash = stamp_file(hash, watch->files.items[i].path);
    return hash;
}

/* Half a file can be a valid story, in which the writer's place is gone. */
static void wait_for_quiet(const struct watch *watch)
{
    for (int i = 0; i < MOST_WAITS_FOR_QUIET; i++) {
        uint64_t before = stamp_all(watch);

        poll(NULL, 0, QUIET_MS);
        if (stamp_all(watch) == before)
            return;
    }
}

void watch_add(struct watch *watch, const char *path)
{
    PUSH(&watch->arena, watch->files,
         (struct watched_file){arena_text(&watch->arena, path, strlen(path)),
                               stamp_file(HASH_START, path)});
}

bool watch_has_changed(const struct watch *watch)
{
    for (uint32_t i = 0; i < watch->files.count; i++) {
        if (stamp_file(HASH_START, watch->files.items[i].path) != watch->files.items[i].stamp) {
            wait_for_quiet(watch);
            return true;
        }
    }
    return false;
}

void watch_clear(struct watch *watch)
{
    arena_free(&watch->arena);
    *watch = (struct watch){0};
}
