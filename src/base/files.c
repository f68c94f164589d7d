#include "base/files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/os.h"
#include "base/pasted.h"
#include "base/problems.h"

enum { MAX_FILE_SIZE = MAX_FILE_MEGABYTES << 20, FIRST_READ = 4096 };

struct file_bytes {
    char *bytes;
    size_t length;
};

static void free_bytes(void *file)
{
    free(((struct file_bytes *)file)->bytes);
}

/* A pipe does not know its size, so `size` is only a first guess. Returns an errno. */
static int read_all(FILE *stream, size_t size, struct file_bytes *file)
{
    for (size_t room = MAX(size + 1, FIRST_READ);; room *= 2) {
        char *larger = realloc(file->bytes, room + 1);

        if (!larger)
            return ENOMEM;
        file->bytes = larger;
        file->length += fread(file->bytes + file->length, 1, room - file->length, stream);
        file->bytes[file->length] = '\0';
        if (ferror(stream))
            return errno;
        if (file->length > MAX_FILE_SIZE)
            return EFBIG;
        if (file->length < room)
            return 0;
    }
}

/* A user may ask for a stream, but a file may not: it could wait on the keyboard for ever. */
static int read_file(const char *path, struct place asked_at, struct file_bytes *file)
{
    if (asked_at.line && os_is_stream(path))
        return ERROR_NOT_A_FILE;

    uint64_t size = os_file_facts(path).size;
    FILE *stream = os_open(path, "r");

    if (!stream)
        return errno;

    int error = size > MAX_FILE_SIZE ? EFBIG : read_all(stream, (size_t)size, file);

    fclose(stream);
    return error;
}

static int copy_bytes(const void *bytes, size_t size, struct file_bytes *file)
{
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

static int read_from_host(const emobet_files *files, const char *path, struct file_bytes *file)
{
    size_t size = 0;
    const void *bytes = files->read(files->context, path, &size);

    return copy_bytes(bytes, size, file);
}

/* strerror() would follow a host's locale, and the rest of the message is in English. */
static const char *reason_for(struct arena *arena, int error)
{
    static const struct {
        int error;
        const char *text;
    } reasons[] = {
        {ENOENT, "No such file or directory"},
        {EACCES, "Permission denied"},
        {EPERM, "Operation not permitted"},
        {EISDIR, "Is a directory"},
        {ENOTDIR, "Not a directory"},
        {ELOOP, "Too many levels of symbolic links"},
        {ENAMETOOLONG, "File name too long"},
        {EMFILE, "Too many open files"},
        {ENFILE, "Too many open files in system"},
        {ENXIO, "No such device or address"},
        {EINTR, "Interrupted system call"},
        {EINVAL, "Invalid argument"},
        {EIO, "Input/output error"},
    };

    for (size_t i = 0; i < COUNT_OF(reasons); i++)
        if (reasons[i].error == error)
            return reasons[i].text;
    return error < 0 ? refusal_text(error) : arena_format(arena, "system error %d", error);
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

    struct slice unsaved = unsaved_text(loader->problems, path);
    int error = unsaved.start   ? copy_bytes(unsaved.start, unsaved.length, file)
                : loader->files ? read_from_host(loader->files, path, file)
                                : read_file(path, asked_at, file);

    if (error)
        report_unreadable(loader, asked_at, path, error);
    *length = file->length;
    return error ? NULL : file->bytes;
}

const struct source *read_exact_source(struct loader *loader, const char *path,
                                       const struct place *asked_at, struct fallback fallback)
{
    struct source *source = NEW(loader->kept, struct source);
    size_t length;

    *source = (struct source){arena_text(loader->kept, path, strlen(path)), "", 0};
    if (loader->listener.hear)
        loader->listener.hear(path, loader->listener.context);

    char *bytes =
        read_bytes(loader, path, asked_at ? *asked_at : (struct place){source, 0, 0}, &length);

    if (!bytes || !decode_source_or(loader, source, bytes, length, fallback))
        return NULL;
    return source_with_text(loader->kept, source, without_fence(loader->kept, source_text(source)));
}

const struct source *read_source(struct loader *loader, const char *path,
                                 const struct place *asked_at)
{
    const struct source *source = read_exact_source(loader, path, asked_at, (struct fallback){0});

    return source
               ? source_with_text(loader->kept, source, composed(loader->kept, source_text(source)))
               : NULL;
}

static struct slice first_part(const char *path)
{
    const char *end = path;

    while (*end && !os_is_separator(*end))
        end++;
    return slice_between(path, end);
}

/* An archive has no ".", ".." or "//", so they are taken out of a path before the host sees it. */
static const char *without_dots(struct arena *arena, const char *path)
{
    char *tidy = arena_alloc(arena, strlen(path) + 2);
    char *out = tidy;
    size_t depth = 0;

    for (const char *part = path; *part; part += os_is_separator(*part)) {
        struct slice name = first_part(part);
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
    struct slice folder = os_is_absolute(path.start) ? slice_of("") : folder_part(from->path);

    const char *joined =
        arena_format(&loader->scratch, "%.*s%.*s", SLICE_ARGS(folder), SLICE_ARGS(path));

    if (loader->files)
        return without_dots(&loader->scratch, joined);
    if (file_exists(joined))
        return joined;

    /* Reading composed the path's accents, but not those of the name on the disk. */
    const char *other = arena_format(&loader->scratch, "%.*s%s", SLICE_ARGS(folder),
                                     decomposed(&loader->scratch, path).start);

    return file_exists(other) ? other : joined;
}

const char *file_identity(struct loader *loader, const char *path)
{
    return loader->files ? without_dots(&loader->scratch, path)
                         : real_path_or_same(&loader->scratch, path);
}

const char *real_path_or_same(struct arena *arena, const char *path)
{
    const char *real = os_real_path(arena, path);

    return real ? real : path;
}

const char *file_name(const char *path)
{
    const char *name = path + strlen(path);

    while (name > path && !os_is_separator(name[-1]))
        name--;
    return name;
}
