#include "format/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LEFTOVERS = 1000 };

/* Closes the descriptor too. */
static int write_out(int descriptor, struct slice content, bool to_disk)
{
    int error = 0;

    for (size_t done = 0; done < content.length && !error;) {
        ssize_t written = write(descriptor, content.start + done, content.length - done);

        error = written < 0 && errno != EINTR ? errno : 0;
        done += (size_t)MAX(written, 0);
    }
    if (!error && to_disk && fsync(descriptor) != 0)
        error = errno;
    return close(descriptor) != 0 && !error ? errno : error;
}

/* Not mkstemp, whose files ignore the umask. */
static int open_temporary(const char *path, char *temporary)
{
    for (int attempt = 0; attempt < MOST_LEFTOVERS; attempt++) {
        if (snprintf(temporary, PATH_MAX, "%s.%ld-%d.tmp", path, (long)getpid(), attempt) >=
            PATH_MAX) {
            errno = ENAMETOOLONG;
            return -1;
        }

        int descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);

        if (descriptor >= 0 || errno != EEXIST)
            return descriptor;
    }
    return -1;
}

/* Makes the rename last. Not every file system can, and the file is whole either way. */
static void sync_folder_of(char *path)
{
    char *slash = strrchr(path, '/');

    if (slash)
        slash[1] = '\0';

    int descriptor = open(slash ? path : ".", O_RDONLY | O_CLOEXEC);

    if (descriptor < 0)
        return;
    fsync(descriptor);
    close(descriptor);
}

static int replace_regular(const char *path, struct slice content, const struct stat *old)
{
    char temporary[PATH_MAX];
    int descriptor = open_temporary(path, temporary);

    if (descriptor < 0)
        return errno;
    if (old)
        fchmod(descriptor, old->st_mode & 0777);

    int error = write_out(descriptor, content, true);

    if (!error && rename(temporary, path) != 0)
        error = errno;
    if (error)
        unlink(temporary);
    else
        sync_folder_of(temporary);
    return error;
}

int replace_file(const char *path, struct slice content)
{
    char target[PATH_MAX];
    struct stat old;

    if (stat(path, &old) != 0)
        return replace_regular(path, content, NULL);
    if (S_ISREG(old.st_mode))
        return realpath(path, target) ? replace_regular(target, content, &old) : errno;

    /* A pipe or a device is written to, never replaced. */
    int descriptor = open(path, O_WRONLY | O_CLOEXEC);

    return descriptor < 0 ? errno : write_out(descriptor, content, false);
}

void make_folders(struct arena *arena, const char *folder, unsigned mode)
{
    for (const char *end = folder; *end;) {
        end += 1 + strcspn(end + 1, "/");
        mkdir(arena_text(arena, folder, (size_t)(end - folder)), (mode_t)mode);
    }
}
