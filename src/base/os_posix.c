/* What the library asks of a POSIX system. */
#include "base/os_private.h"

#ifndef _WIN32

#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>

#ifdef __APPLE__
#include <xlocale.h>
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

#ifdef PATH_MAX
_Static_assert(PATH_SIZE >= PATH_MAX, "realpath() needs that much room");
#endif

struct file_facts os_file_facts(const char *path)
{
    struct stat status;

    if (stat(path, &status) != 0)
        return (struct file_facts){TYPE_NO_FILE, 0, {0, 0}, 0};

    const int64_t facts[] = {(int64_t)status.st_ino, status.st_size,        status.st_mtim.tv_sec,
                             status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    enum file_type other = S_ISDIR(status.st_mode) ? TYPE_FOLDER : TYPE_PIPE_OR_DEVICE;

    return (struct file_facts){
        S_ISREG(status.st_mode) ? TYPE_PLAIN_FILE : other, (uint64_t)status.st_size, status.st_mtim,
        slice_hash(HASH_START, (struct slice){(const char *)facts, sizeof facts})};
}

int os_open_file(const char *path, int flags)
{
    return open(path, flags | O_CLOEXEC, 0666);
}

/* Opening a pipe would wait for a writer, who may have come and gone. */
int os_open_to_read(const char *path)
{
    int descriptor = os_open_file(path, O_RDONLY | O_NONBLOCK | O_NOCTTY);

    if (descriptor >= 0)
        fcntl(descriptor, F_SETFL, fcntl(descriptor, F_GETFL) & ~O_NONBLOCK);
    return descriptor;
}

bool os_resolve_path(const char *path, char *resolved)
{
    return realpath(path, resolved) != NULL;
}

void *os_open_folder(const char *path)
{
    return opendir(path);
}

bool os_next_name(void *folder, char *name)
{
    const struct dirent *entry = readdir(folder);

    return entry && snprintf(name, PATH_SIZE, "%s", entry->d_name) > 0;
}

void os_close_folder(void *folder)
{
    closedir(folder);
}

bool os_is_separator(char c)
{
    return c == '/';
}

bool os_is_absolute(const char *path)
{
    return path[0] == '/';
}

bool os_with_plain_numbers(void (*work)(void *context), void *context)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);

    if (!plain)
        return false;

    locale_t chosen = uselocale(plain);

    work(context);
    uselocale(chosen);
    freelocale(plain);
    return true;
}

/* Faulting in small pages takes a seventh of the time that a large story needs to load. */
void os_prefer_huge_pages(void *start, size_t size)
{
#ifdef MADV_HUGEPAGE
    const size_t huge = 2 << 20;
    size_t lead = -(uintptr_t)start % huge;

    if (size >= lead + huge)
        madvise((char *)start + lead, (size - lead) / huge * huge, MADV_HUGEPAGE);
#else
    (void)start, (void)size;
#endif
}

#endif
