/* What the library asks of Windows, through mingw-w64. */
#include "base/os_private.h"

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <dirent.h>
#include <fcntl.h>
#include <io.h>
#include <locale.h>
#include <sys/stat.h>

struct wide_path {
    wchar_t text[PATH_SIZE];
};

/* A path that is too long or not UTF-8 becomes empty, and so names no file. */
static struct wide_path wide(const char *path)
{
    struct wide_path result;

    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, result.text, PATH_SIZE))
        result.text[0] = 0;
    return result;
}

static bool narrow(const wchar_t *text, char *out)
{
    return WideCharToMultiByte(CP_UTF8, 0, text, -1, out, PATH_SIZE, NULL, NULL) > 0;
}

static struct timespec since_1970(FILETIME time)
{
    const int64_t ticks_per_second = 10000000, ns_per_tick = 100, seconds_from_1601 = 11644473600;
    int64_t ticks = (int64_t)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime);

    return (struct timespec){ticks / ticks_per_second - seconds_from_1601,
                             (long)(ticks % ticks_per_second * ns_per_tick)};
}

/* It gives no right to read or write, and so disturbs nobody. A folder can be opened too. */
static HANDLE open_to_ask(const char *path)
{
    return CreateFileW(wide(path).text, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                       NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

/* Opening a pipe would connect to it. CON and its like, in any folder, also resolve to \\.\ */
static bool is_device(const char *path)
{
    struct wide_path whole;
    DWORD length = GetFullPathNameW(wide(path).text, PATH_SIZE, whole.text, NULL);

    return length > 0 && length < PATH_SIZE && wcsncmp(whole.text, L"\\\\.\\", 4) == 0;
}

struct file_facts os_file_facts(const char *path)
{
    if (is_device(path))
        return (struct file_facts){TYPE_PIPE_OR_DEVICE, 0, {0, 0}, 0};

    HANDLE file = open_to_ask(path);
    BY_HANDLE_FILE_INFORMATION about;
    bool is_known = file != INVALID_HANDLE_VALUE && GetFileInformationByHandle(file, &about);

    if (file != INVALID_HANDLE_VALUE)
        CloseHandle(file);
    if (!is_known)
        return (struct file_facts){TYPE_NO_FILE, 0, {0, 0}, 0};
    about.ftLastAccessTime = (FILETIME){0, 0};
    return (struct file_facts){
        about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? TYPE_FOLDER : TYPE_PLAIN_FILE,
        (uint64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow, since_1970(about.ftLastWriteTime),
        slice_hash(HASH_START, (struct slice){(const char *)&about, sizeof about})};
}

int os_open_file(const char *path, int flags)
{
    return _wopen(wide(path).text, flags | O_BINARY | O_NOINHERIT, S_IREAD | S_IWRITE);
}

int os_open_to_read(const char *path)
{
    if (os_file_facts(path).type != TYPE_FOLDER)
        return os_open_file(path, O_RDONLY);
    /* Windows would say "Permission denied". */
    errno = EISDIR;
    return -1;
}

/* The name is the disk's, so paths that differ in letter case give the same. It starts //?/ */
bool os_resolve_path(const char *path, char *resolved)
{
    struct wide_path final;
    HANDLE file = is_device(path) ? INVALID_HANDLE_VALUE : open_to_ask(path);

    errno = ENOENT;
    if (file == INVALID_HANDLE_VALUE)
        return false;

    DWORD length = GetFinalPathNameByHandleW(file, final.text, PATH_SIZE, 0);

    CloseHandle(file);
    if (length == 0 || length >= PATH_SIZE || !narrow(final.text, resolved))
        return false;
    for (char *c = resolved; (c = strchr(c, '\\'));)
        *c = '/';
    return true;
}

void *os_open_folder(const char *path)
{
    return _wopendir(wide(path).text);
}

bool os_next_name(void *folder, char *name)
{
    const struct _wdirent *entry = _wreaddir(folder);

    return entry && narrow(entry->d_name, name);
}

void os_close_folder(void *folder)
{
    _wclosedir(folder);
}

bool os_is_separator(char c)
{
    return c == '/' || c == '\\';
}

bool os_is_absolute(const char *path)
{
    return os_is_separator(path[0]) || (path[0] && path[1] == ':');
}

bool os_with_plain_numbers(void (*work)(void *context), void *context)
{
    int sharing = _configthreadlocale(_ENABLE_PER_THREAD_LOCALE);
    char chosen[PATH_SIZE];

    /* The oldest C runtime has one locale for all threads, which is not ours to change. */
    if (sharing == -1) {
        work(context);
        return true;
    }
    snprintf(chosen, sizeof chosen, "%s", setlocale(LC_NUMERIC, NULL));
    setlocale(LC_NUMERIC, "C");
    work(context);
    setlocale(LC_NUMERIC, chosen);
    _configthreadlocale(sharing);
    return true;
}

void os_prefer_huge_pages(void *start, size_t size)
{
    (void)start, (void)size;
}

#endif
