/* What the os_*.c files share. Each includes this first, to be given more than ISO C. */
#ifndef BASE_OS_PRIVATE_H
#define BASE_OS_PRIVATE_H

/* For glibc and musl. macOS and FreeBSD declare everything, unless _XOPEN_SOURCE is set. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#endif

#include "base/os.h"

enum { NS_PER_MS = 1000000, MS_PER_SECOND = 1000 };

/* The descriptor that a path names, or -1. */
int os_descriptor_named(const char *path);
/* Takes over the descriptor, which may be -1 with errno set. */
FILE *os_stream_on(int descriptor, const char *mode);

/* --- From os_posix.c or os_windows.c. Each sets errno if it fails. --- */

/* As open(), but binary, and not inherited by other programs. */
int os_open_file(const char *path, int flags);
/* It does not wait for a pipe's writer. */
int os_open_to_read(const char *path);
/* `resolved` has room for PATH_SIZE bytes, and so has `name` below. */
bool os_resolve_path(const char *path, char *resolved);

void *os_open_folder(const char *path);
/* False after the last. */
bool os_next_name(void *folder, char *name);
void os_close_folder(void *folder);

#endif
