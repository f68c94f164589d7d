#include "session/watch.h"

#include "base/files.h"
#include "base/os.h"

enum { QUIET_MS = 60, MOST_WAITS_FOR_QUIET = 15 };

/* By path, not by descriptor: many editors save by renaming a new file over the old. */
static uint64_t stamp_file(const char *path)
{
    return os_file_facts(path).stamp;
}

static uint64_t stamp_all(const struct watch *watch)
{
    uint64_t sum = 0;

    for (uint32_t i = 0; i < watch->files.count; i++)
        sum += stamp_file(watch->files.items[i].path);
    return sum;
}

/* Half a file can be a valid story, in which the writer's place is gone. */
static void wait_for_quiet(const struct watch *watch)
{
    for (int i = 0; i < MOST_WAITS_FOR_QUIET; i++) {
        uint64_t before = stamp_all(watch);

        os_sleep(QUIET_MS);
        if (stamp_all(watch) == before)
            return;
    }
}

void watch_add(struct watch *watch, const char *path)
{
    PUSH(&watch->arena, watch->files,
         (struct watched_file){arena_text(&watch->arena, path, strlen(path)), stamp_file(path)});
}

/* By the text, so that it covers every kind of number that a story has. */
static void hash_numbers(struct loader *loader, void *subject)
{
    struct watch *watch = subject;
    const char *path = watch->files.items[watch->files.count - 1].path;
    const struct source *source = read_exact_source(loader, path, NULL, (struct fallback){0});

    for (const char *at = source ? source->text : ""; *at;) {
        struct slice number = {at, strspn(at, "-.0123456789")};

        if (strspn(at, "-.") < number.length)
            watch->numbers = slice_hash(slice_hash(watch->numbers, number), slice_of(" "));
        if (*at == '#' && (at == source->text || is_blank(at[-1])))
            at += strcspn(at, "\n");
        else
            at += MAX(MAX(number.length, word_at(at).length), 1);
    }
}

void watch_add_source(struct watch *watch, const char *path)
{
    struct arena arena = {0};

    watch_add(watch, path);
    if (is_plain_file(path))
        loader_run(&arena, NULL, hash_numbers, watch);
    arena_free(&arena);
}

bool watch_has_changed(const struct watch *watch)
{
    for (uint32_t i = 0; i < watch->files.count; i++) {
        if (stamp_file(watch->files.items[i].path) != watch->files.items[i].stamp) {
            wait_for_quiet(watch);
            return true;
        }
    }
    return false;
}

void watch_clear(struct watch *watch)
{
    arena_free(&watch->arena);
    *watch = (struct watch){.loaded_numbers = watch->loaded_numbers};
}
