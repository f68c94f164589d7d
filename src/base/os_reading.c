/* Finding and opening files, on every system. */
#include "base/os_private.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

int os_descriptor_named(const char *path)
{
    enum { MOST_DIGITS = 9, DECIMAL = 10 };
    static const char *const standard[] = {"/dev/stdin", "/dev/stdout", "/dev/stderr"};
    static const char *const folders[] = {"/dev/fd/", "/proc/self/fd/"};

    for (size_t i = 0; i < COUNT_OF(standard); i++)
        if (strcmp(path, standard[i]) == 0)
            return (int)i;
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        const char *number = starts_with(path, folders[i]) ? path + strlen(folders[i]) : "";
        size_t digits = strspn(number, "0123456789");

        if (digits > 0 && digits <= MOST_DIGITS && !number[digits])
            return (int)strtol(number, NULL, DECIMAL);
    }
    return -1;
}

bool os_is_stream(const char *path)
{
    return os_descriptor_named(path) >= 0 || strcmp(path, "/dev/null") == 0;
}

FILE *os_stream_on(int descriptor, const char *mode)
{
    FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, mode);

    if (!stream && descriptor >= 0) {
        int error = errno;

        close(descriptor);
        errno = error;
    }
    return stream;
}

FILE *os_open(const char *path, const char *mode)
{
    if (mode[0] != 'r')
        return os_stream_on(os_open_file(path, O_WRONLY | O_CREAT | O_EXCL), "wb");
    if (os_file_facts(path).type != TYPE_PIPE_OR_DEVICE || os_is_stream(path))
        return os_stream_on(os_open_to_read(path), "rb");
    errno = ERROR_NOT_A_FILE;
    return NULL;
}

const char *os_real_path(struct arena *arena, const char *path)
{
    char resolved[PATH_SIZE];

    errno = 0;
    if (os_resolve_path(path, resolved))
        return arena_text(arena, resolved, strlen(resolved));
    if (errno == ENOMEM)
        arena_exhausted(arena);
    return NULL;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void close_held_folder(void *holder)
{
    if (*(void **)holder)
        os_close_folder(*(void **)holder);
    *(void **)holder = NULL;
}

int os_list_folder(struct arena *arena, const char *folder, struct file_names *names)
{
    void **reader = NEW(arena, void *);
    char name[PATH_SIZE];

    *names = (struct file_names){0};
    arena_defer(arena, close_held_folder, (void *)reader);
    *reader = os_open_folder(folder);
    if (!*reader && errno == ENOMEM)
        arena_exhausted(arena);
    if (!*reader)
        return errno;
    while (os_next_name(*reader, name))
        PUSH(arena, names->list, arena_text(arena, name, strlen(name)));
    close_held_folder((void *)reader);
    if (names->list.count > 1)
        qsort(names->list.items, names->list.count, sizeof(const char *), compare_names);
    return 0;
}
