#include "session/bundle.h"

#include "base/files.h"

struct reading {
    struct bundle *bundle;
    const char *path;
};

static void add_file(struct loader *loader, void *subject)
{
    const struct reading *reading = subject;
    struct bundle *bundle = reading->bundle;
    const struct source folder = {bundle->folder, "", 0};
    const struct source *source =
        read_exact_source(loader, path_beside(loader, &folder, slice_of(reading->path)),
                          &(struct place){&folder, .line = 1}, (struct fallback){0});

    if (source)
        PUSH(loader->kept, bundle->files,
             (struct bundled_file){arena_format(loader->kept, "%s", reading->path),
                                   source_text(source)});
}

static const struct bundled_file *find_file(const struct bundle *bundle, const char *path)
{
    for (uint32_t i = 0; i < bundle->files.count; i++)
        if (strcmp(bundle->files.items[i].path, path) == 0)
            return &bundle->files.items[i];
    return NULL;
}

static const void *read_bundled(void *context, const char *path, size_t *size)
{
    struct bundle *bundle = context;

    if (!find_file(bundle, path) && loader_run(bundle->arena, NULL, add_file,
                                               &(struct reading){bundle, path}) == EMOBET_NO_MEMORY)
        os_out_of_memory();

    const struct bundled_file *file = find_file(bundle, path);

    *size = file ? file->text.length : 0;
    return file ? file->text.start : NULL;
}

struct bundle *bundle_beside(struct arena *arena, const char *path)
{
    struct bundle bundle = {arena, .folder = arena_text(arena, path, folder_part(path).length)};

    return arena_duplicate(arena, &bundle, sizeof bundle);
}

emobet_files bundle_files(struct bundle *bundle)
{
    return (emobet_files){read_bundled, bundle};
}

uint64_t bundle_hash(const struct bundle *bundle)
{
    uint64_t hash = HASH_START;

    for (uint32_t i = 0; i < bundle->files.count; i++) {
        const struct bundled_file *file = &bundle->files.items[i];

        /* The NUL keeps a path apart from its text. */
        hash = slice_hash(hash, (struct slice){file->path, strlen(file->path) + 1});
        hash = slice_hash(slice_hash(hash, file->text), (struct slice){"", 1});
    }
    return hash;
}
