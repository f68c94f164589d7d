/* Replacing a file safely, and the program's other changes to the disk. */
#include "base/os_private.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_TEMPORARY_NAMES = 1000 };

int os_rename(const char *from, const char *to)
{
    return rename(from, to) == 0 ? 0 : errno;
}

int os_remove(const char *path)
{
    return unlink(path) == 0 ? 0 : errno;
}

static int copy_rights(int descriptor, const struct stat *old)
{
    struct stat made;

    if (fstat(descriptor, &made) != 0)
        return errno;
    if ((made.st_uid != old->st_uid || made.st_gid != old->st_gid) &&
        fchown(descriptor, old->st_uid, old->st_gid) != 0)
        return ERROR_OWNER;
    /* This fails only where files have no permissions of their own, as on FAT. */
    fchmod(descriptor, old->st_mode & 07777);
    return 0;
}

/* Not realpath(), since a link may lead to a file that is yet to be made. */
static int follow_links(const char *path, char *target)
{
    enum { MOST_LINKS = 40 };
    char link[PATH_SIZE];
    size_t kept = 0;

    for (int followed = 0; followed <= MOST_LINKS; followed++) {
        if (kept + strlen(path) >= PATH_SIZE - 1)
            return ENAMETOOLONG;
        copy_text(target + kept, path);

        ssize_t length = readlink(target, link, PATH_SIZE - 1);
        const char *slash = strrchr(target, '/');

        if (length < 0)
            return 0;
        link[length] = '\0';
        path = link;
        kept = slash && !os_is_absolute(link) ? (size_t)(slash + 1 - target) : 0;
    }
    return ELOOP;
}

static bool has_name(int descriptor, const char *path)
{
    struct stat opened;
    struct stat named;

    return fstat(descriptor, &opened) == 0 && lstat(path, &named) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

/* EEXIST if another writer has just taken the file for abandoned. The lock has a descriptor of its
 * own, to last through the rename. */
static int lock_temporary(int descriptor, struct replacement *replacement)
{
    if ((flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) ||
        !has_name(descriptor, replacement->temporary))
        return EEXIST;
    replacement->lock = fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
    return replacement->lock < 0 ? errno : 0;
}

/* A lock ends with its process, however that dies. */
static void remove_if_abandoned(const char *temporary)
{
    int descriptor =
        is_plain_file(temporary) ? os_open_file(temporary, O_WRONLY | O_NONBLOCK | O_NOFOLLOW) : -1;

    if (descriptor < 0)
        return;
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 && has_name(descriptor, temporary))
        os_remove(temporary);
    close(descriptor);
}

/* On a cluster, one machine may not see another's locks. */
static bool still_holds(const struct replacement *replacement)
{
    return has_name(replacement->lock, replacement->temporary);
}

static int check_replaceable(const char *path, const struct stat *old)
{
    if (!S_ISREG(old->st_mode))
        return S_ISDIR(old->st_mode) ? EISDIR : ERROR_NOT_A_FILE;
    /* A rename would get round that, and so would root. */
    if (!(old->st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)))
        return ERROR_READ_ONLY;
    if (old->st_nlink > 1)
        return ERROR_HARD_LINKS;
    return access(path, W_OK) == 0 ? 0 : errno;
}

/* Each writer takes the first free name, so it comes upon what a killed one has left. Not mkstemp,
 * whose names differ and whose files ignore the umask. */
static int open_temporary(struct replacement *replacement)
{
    int error = EEXIST;

    for (int number = 0; number < MOST_TEMPORARY_NAMES && error == EEXIST; number++) {
        if (snprintf(replacement->temporary, PATH_SIZE, "%s.emobet-%d.tmp", replacement->target,
                     number) >= PATH_SIZE)
            return ENAMETOOLONG;
        remove_if_abandoned(replacement->temporary);

        int descriptor = os_open_file(replacement->temporary, O_WRONLY | O_CREAT | O_EXCL);

        error = descriptor < 0 ? errno : lock_temporary(descriptor, replacement);
        if (!error) {
            replacement->stream = os_stream_on(descriptor, "wb");
            return replacement->stream ? 0 : errno;
        }
        if (descriptor >= 0)
            close(descriptor);
    }
    return error;
}

/* Makes the rename last. Not every file system can, and the file is whole either way. */
static void sync_folder_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    char folder[PATH_SIZE] = ".";

    if (slash)
        snprintf(folder, PATH_SIZE, "%.*s", SLICE_ARGS(slice_between(path, slash + 1)));

    int descriptor = os_open_file(folder, O_RDONLY);

    if (descriptor < 0)
        return;
    fsync(descriptor);
    close(descriptor);
}

/* Puts the new file in place, unless there has been an error. */
static int end_replacing(const struct replacement *replacement, int error)
{
    if (replacement->stream && fclose(replacement->stream) != 0 && !error)
        error = errno;
    if (!error)
        error = still_holds(replacement) ? os_rename(replacement->temporary, replacement->target)
                                         : ENOENT;
    if (!error)
        sync_folder_of(replacement->target);
    else if (still_holds(replacement))
        os_remove(replacement->temporary);
    if (replacement->lock >= 0)
        close(replacement->lock);
    return error;
}

int os_begin_replacing(const char *path, struct replacement *replacement)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    int error = exists ? check_replaceable(path, &old) : 0;

    *replacement = (struct replacement){.lock = -1};
    if (!error)
        error = follow_links(path, replacement->target);
    if (!error)
        error = open_temporary(replacement);
    if (!error && exists)
        error = copy_rights(fileno(replacement->stream), &old);
    return error ? end_replacing(replacement, error) : 0;
}

int os_flush_replacement(const struct replacement *replacement)
{
    if (fflush(replacement->stream) != 0 || fsync(fileno(replacement->stream)) != 0)
        return errno;
    return ferror(replacement->stream) ? EIO : 0;
}

int os_finish_replacing(const struct replacement *replacement)
{
    return end_replacing(replacement, os_flush_replacement(replacement));
}

void os_abandon_replacing(const struct replacement *replacement)
{
    end_replacing(replacement, ECANCELED);
}

static int write_all(FILE *stream, struct slice content)
{
    return fwrite(content.start, 1, content.length, stream) == content.length ? 0 : errno;
}

int os_append_to_file(const char *path, struct slice content)
{
    FILE *stream = os_stream_on(os_open_file(path, O_WRONLY | O_APPEND), "ab");

    if (!stream)
        return errno;

    int error = write_all(stream, content);

    if (!error && (fflush(stream) != 0 || fsync(fileno(stream)) != 0))
        error = errno;
    return fclose(stream) != 0 && !error ? errno : error;
}

/* Through the descriptor itself, so that it comes after what has been written there. */
static int write_to_stream(const char *path, struct slice content)
{
    int named = os_descriptor_named(path);

    fflush(stdout);

    FILE *stream = os_stream_on(named < 0 ? os_open_file(path, O_WRONLY) : dup(named), "wb");

    if (!stream)
        return errno;

    int error = write_all(stream, content);

    return fclose(stream) != 0 && !error ? errno : error;
}

int os_replace_file(const char *path, struct slice content)
{
    struct replacement replacement;

    if (os_is_stream(path))
        return write_to_stream(path, content);

    int error = os_begin_replacing(path, &replacement);

    if (error)
        return error;
    error = write_all(replacement.stream, content);
    return error ? end_replacing(&replacement, error) : os_finish_replacing(&replacement);
}

void os_make_folders(struct arena *arena, const char *folder, unsigned mode)
{
    for (const char *end = folder; *end++;)
        if (!*end || os_is_separator(*end))
            mkdir(arena_text(arena, folder, (size_t)(end - folder)), (mode_t)mode);
}

/* False if another process has it. */
static bool set_lock(int descriptor, uint32_t number)
{
    struct flock lock = {
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = (off_t)number, .l_len = 1};

    return fcntl(descriptor, F_SETLK, &lock) == 0 || (errno != EACCES && errno != EAGAIN);
}

/* Where there can be no locks, nobody else has one either. */
bool os_take_lock(const char *path, uint32_t number)
{
    static int descriptor = -1;
    static uint64_t stamp;
    static uint32_t taken;

    if (descriptor >= 0 && taken == number && stamp == os_file_facts(path).stamp)
        return true;
    /* Closing the file gives up the lock. */
    if (descriptor >= 0)
        close(descriptor);
    descriptor = os_open_file(path, O_RDWR | O_CREAT);
    stamp = os_file_facts(path).stamp;
    taken = number;
    if (descriptor < 0 || set_lock(descriptor, number))
        return true;
    close(descriptor);
    descriptor = -1;
    return false;
}
