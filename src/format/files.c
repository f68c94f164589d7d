#include "format/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "format/encoding.h"
#include "format/pasted.h"

enum { MAX_FILE_SIZE = MAX_FILE_MEGABYTES << 20, FIRST_READ = 4096 };

struct file_bytes {
    char *bytes;
    size_t length;
};

static void free_bytes(void *file)
{
    free(((struct file_bytes *)file)->bytes);
}

/* A pipe does not know its size, so the size is only a first guess. Returns an errno. */
static int read_all(int descriptor, struct file_bytes *file)
{
    struct stat status;

    if (fstat(descriptor, &status) != 0)
        return errno;
    if (status.st_size > MAX_FILE_SIZE)
        return EFBIG;
    for (size_t room = MAX((size_t)status.st_size + 1, FIRST_READ);; room *= 2) {
        char *larger = realloc(file->bytes, room + 1);
        ssize_t got = 1;

        if (!larger)
            return ENOMEM;
        file->bytes = larger;
        while (file->length < room && got != 0) {
            got = read(descriptor, file->bytes + file->length, room - file->length);
            if (got < 0 && errno != EINTR)
                return errno;
            file->length += (size_t)MAX(got, 0);
        }
        file->bytes[file->length] = '\0';
        if (file->length > MAX_FILE_SIZE)
            return EFBIG;
        if (got == 0)
            return 0;
    }
}

static int read_file(const char *path, struct file_bytes *file)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);

    if (descriptor < 0)
        return errno;

    int error = read_all(descriptor, file);

    close(descriptor);
    return error;
}

static int read_from_host(const emobet_files *files, const char *path, struct file_bytes *file)
{
    size_t size = 0;
    const void *bytes = files->read(files->context, path, &size);

    if (!bytes || size > MAX_FILE_SIZE)
        return bytes ? EFBIG : ENOENT;
    file->bytes = malloc(size + 1);
    if (!file->bytes)
        return ENOMEM;
    memcpy(file->bytes, bytes, size);
    file->bytes[size] = '\0';
    file->length = size;
    return 0;
}

/* In English like the rest of the message, whatever the host's locale. */
static const char *reason_for(struct arena *arena, int error)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    char reason[128];

    if (!plain)
        arena_exhausted(arena);
    snprintf(reason, sizeof reason, "%s", strerror_l(error, plain));
    freelocale(plain);
    return arena_format(arena, "%s", reason);
}

static void report_unreadable(struct loader *loader, struct place at, const char *path, int error)
{
    if (error == ENOMEM)
        arena_exhausted(&loader->scratch);
    if (error == EFBIG)
        report(loader, at, "'%s' is larger than the limit of %d MB a file", path,
               MAX_FILE_MEGABYTES);
    else
        report(loader, at, "cannot read '%s': %s", path, reason_for(&loader->scratch, error));
}

char *read_bytes(struct loader *loader, const char *path, struct place asked_at, size_t *length)
{
    struct file_bytes *file = NEW(loader->kept, struct file_bytes);

    arena_defer(loader->kept, free_bytes, file);

    int error = loader->files ? read_from_host(loader->files, path, file) : read_file(path, file);

    if (error)
        report_unreadable(loader, asked_at, path, error);
    *length = file->length;
    return error ? NULL : file->bytes;
}

const struct source *read_source(struct loader *loader, const char *path,
                                 const struct place *asked_at)
{
    struct source *source = NEW(loader->kept, struct source);
    size_t length;

    *source = (struct source){arena_text(loader->kept, path, strlen(path)), "", 0};
    if (loader->listener.hear)
        loader->listener.hear(path, loader->listener.context);

    char *bytes =
        read_bytes(loader, path, asked_at ? *asked_at : (struct place){source, 0, 0}, &length);

    if (!bytes || !decode_source(loader, source, bytes, length))
        return NULL;
    clean_source(loader, source);
    return source;
}

/* An archive has no ".", ".." or "//", so they are taken out of a path before the host sees it. */
static const char *without_dots(struct arena *arena, const char *path)
{
    char *tidy = arena_alloc(arena, strlen(path) + 2);
    char *out = tidy;
    size_t depth = 0;

    for (const char *part = path; *part; part += *part == '/') {
        struct slice name = {part, strcspn(part, "/")};
        bool goes_up = slice_equals(name, "..");

        if (goes_up && depth > 0) {
            for (out--, depth--; out > tidy && out[-1] != '/';)
                out--;
        } else if (!slice_equals(name, ".") && (name.length > 0 || part == path)) {
            depth += !goes_up && name.length > 0;
            out = (char *)memcpy(out, name.start, name.length) + name.length;
            *out++ = '/';
        }
        part += name.length;
    }
    out[out > tidy ? -1 : 0] = '\0';
    return tidy;
}

const char *path_beside(struct loader *loader, const struct source *from, struct slice path)
{
    const char *slash = strrchr(from->path, '/');
    struct slice folder = {from->path, 0};

    if (slash && path.start[0] != '/')
        folder = slice_between(from->path, slash + 1);

    const char *composed =
        arena_format(&loader->scratch, "%.*s%.*s", SLICE_ARGS(folder), SLICE_ARGS(path));

    if (loader->files)
        return without_dots(&loader->scratch, composed);
    if (access(composed, F_OK) == 0)
        return composed;

    /* Reading composed the path's accents, but not those of the name on the disk. */
    const char *other = arena_format(&loader->scratch, "%.*s%s", SLICE_ARGS(folder),
                                     decomposed(&loader->scratch, path).start);

    return access(other, F_OK) == 0 ? other : composed;
}

const char *file_identity(struct loader *loader, const char *path)
{
    char resolved[PATH_MAX];

    if (loader->files)
        return without_dots(&loader->scratch, path);
    return realpath(path, resolved) ? arena_format(&loader->scratch, "%s", resolved) : path;
}
