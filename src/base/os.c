/* The system's own calls, for POSIX and for Windows (mingw).
 *
 * The first part of each system's section gives the same few primitives. What follows the two is
 * written once, on those. The library is built with EMOBET_LIBRARY, which leaves out all that
 * writes, waits, exits or has state. */

/* For glibc and musl. macOS and FreeBSD declare everything, unless _XOPEN_SOURCE is set. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#endif

#include "base/os.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NS_PER_MS = 1000000, MS_PER_SECOND = 1000 };

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <direct.h>
#include <shellapi.h>

typedef struct _stat64 file_status;
typedef _WDIR folder_reader;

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

static char *narrow(const wchar_t *text, char *out, int size)
{
    return WideCharToMultiByte(CP_UTF8, 0, text, -1, out, size, NULL, NULL) ? out : NULL;
}

static int open_file(const char *path, int flags)
{
    return _wopen(wide(path).text, flags | O_BINARY | O_NOINHERIT, S_IREAD | S_IWRITE);
}

static int open_to_read(const char *path)
{
    return open_file(path, O_RDONLY);
}

static bool get_status(const char *path, file_status *status, struct timespec *times)
{
    if (_wstat64(wide(path).text, status) != 0)
        return false;
    times[0] = times[1] = (struct timespec){status->st_mtime, 0};
    return true;
}

static bool resolve_path(const char *path, char *resolved)
{
    struct wide_path whole;

    if (!file_exists(path) || !_wfullpath(whole.text, wide(path).text, PATH_SIZE) ||
        !narrow(whole.text, resolved, PATH_SIZE))
        return false;
    for (char *c = resolved; (c = strchr(c, '\\'));)
        *c = '/';
    return true;
}

static folder_reader *open_folder(const char *path)
{
    return _wopendir(wide(path).text);
}

static bool next_name(folder_reader *folder, char *name)
{
    const struct _wdirent *entry = _wreaddir(folder);

    return entry && narrow(entry->d_name, name, PATH_SIZE);
}

static void close_folder(void *folder)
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

#ifndef EMOBET_LIBRARY

static const int stop_signals[] = {SIGINT, SIGTERM, SIGBREAK};

char **os_start(int count, char **arguments)
{
    enum { MOST_BYTES_PER_UNIT = 3 };
    wchar_t **given = CommandLineToArgvW(GetCommandLineW(), &(int){0});

    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdout), O_BINARY);
    for (int i = 0; given && i < count; i++) {
        size_t size = MOST_BYTES_PER_UNIT * wcslen(given[i]) + 1;

        arguments[i] = or_exit(narrow(given[i], or_exit(malloc(size)), (int)size));
    }
    return arguments;
}

static const char *own_path(struct arena *arena)
{
    struct wide_path path;

    return GetModuleFileNameW(NULL, path.text, PATH_SIZE)
               ? narrow(path.text, arena_alloc(arena, PATH_SIZE), PATH_SIZE)
               : NULL;
}

static const char *default_state_folder(struct arena *arena)
{
    const wchar_t *folder = _wgetenv(L"LOCALAPPDATA");

    return folder ? narrow(folder, arena_alloc(arena, PATH_SIZE), PATH_SIZE) : NULL;
}

static int sync_file(int descriptor)
{
    return _commit(descriptor);
}

static int copy_rights(int descriptor, const file_status *old)
{
    /* A new file gets those of its folder. */
    (void)descriptor, (void)old;
    return 0;
}

static int follow_links(const char *path, char *target)
{
    DWORD attributes = GetFileAttributesW(wide(path).text);

    if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_REPARSE_POINT))
        return snprintf(target, PATH_SIZE, "%s", path) < PATH_SIZE ? 0 : ENAMETOOLONG;

    struct wide_path final;
    HANDLE file = CreateFileW(wide(path).text, 0, 0, NULL, OPEN_EXISTING, 0, NULL);

    if (file == INVALID_HANDLE_VALUE)
        return ENOENT;

    DWORD length = GetFinalPathNameByHandleW(file, final.text, PATH_SIZE, 0);

    CloseHandle(file);
    return length > 0 && length < PATH_SIZE && narrow(final.text, target, PATH_SIZE) ? 0 : ENOENT;
}

/* Windows neither removes nor renames a file that is open, which is lock enough. */
static int lock_temporary(int descriptor, struct replacement *replacement)
{
    (void)descriptor;
    replacement->lock = -1;
    return 0;
}

static void remove_if_abandoned(const char *temporary)
{
    os_remove(temporary);
}

static bool still_holds(const struct replacement *replacement)
{
    (void)replacement;
    return true;
}

static void make_folder(const char *path, unsigned mode)
{
    (void)mode;
    _wmkdir(wide(path).text);
}

static void handle_signal(int number, void (*handler)(int))
{
    signal(number, handler);
}

static bool is_ignored(int number)
{
    void (*handler)(int) = signal(number, SIG_IGN);

    signal(number, handler);
    return handler == SIG_IGN;
}

/* False if another process has it. */
static bool set_lock(int descriptor, uint32_t number)
{
    HANDLE file = (HANDLE)_get_osfhandle(descriptor); // NOLINT(performance-no-int-to-ptr)

    return LockFile(file, number, 0, 1, 0) || GetLastError() != ERROR_LOCK_VIOLATION;
}

static int check_writable(const char *path)
{
    return _waccess(wide(path).text, W_OK) == 0 ? 0 : errno;
}

int os_rename(const char *from, const char *to)
{
    DWORD how = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;

    return MoveFileExW(wide(from).text, wide(to).text, how) ? 0 : EACCES;
}

int os_remove(const char *path)
{
    return _wunlink(wide(path).text) == 0 ? 0 : errno;
}

static long count_cores(void)
{
    return pthread_num_processors_np();
}

bool os_locale_is_utf8(void)
{
    return GetConsoleOutputCP() == CP_UTF8;
}

int os_character_cells(uint32_t code)
{
    return code < ' ' ? -1 : 1;
}

enum input_state os_wait_for_input(int milliseconds)
{
    DWORD result = WaitForSingleObject(GetStdHandle(STD_INPUT_HANDLE),
                                       milliseconds ? (DWORD)milliseconds : INFINITE);

    if (result == WAIT_TIMEOUT)
        return INPUT_TIMED_OUT;
    return result == WAIT_OBJECT_0 ? INPUT_READY : INPUT_FAILED;
}

void os_discard_input(void)
{
    FlushConsoleInputBuffer(GetStdHandle(STD_INPUT_HANDLE));
}

void os_note_terminal(void)
{
}

/* A console has no Ctrl-Z, and after a crash it is left as it is. */
void os_guard_terminal(const struct terminal_codes *codes)
{
    (void)codes;
}

void hold_signals(bool held)
{
    /* Windows delivers them on a thread of their own. */
    (void)held;
}

#endif
#else /* POSIX */

#include <langinfo.h>
#include <limits.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/select.h>
#include <termios.h>
#include <wchar.h>

#ifdef __APPLE__
#include <xlocale.h>
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

#ifdef PATH_MAX
_Static_assert(PATH_SIZE >= PATH_MAX, "realpath() needs that much room");
#endif

typedef struct stat file_status;
typedef DIR folder_reader;

static int open_file(const char *path, int flags)
{
    return open(path, flags | O_CLOEXEC, 0666);
}

/* Opening a pipe would wait for a writer, who may have come and gone. */
static int open_to_read(const char *path)
{
    int descriptor = open_file(path, O_RDONLY | O_NONBLOCK | O_NOCTTY);

    if (descriptor >= 0)
        fcntl(descriptor, F_SETFL, fcntl(descriptor, F_GETFL) & ~O_NONBLOCK);
    return descriptor;
}

/* `times` gets when the file was written, and when it last changed in any way. */
static bool get_status(const char *path, file_status *status, struct timespec *times)
{
    if (stat(path, status) != 0)
        return false;
    times[0] = status->st_mtim;
    times[1] = status->st_ctim;
    return true;
}

static bool resolve_path(const char *path, char *resolved)
{
    return realpath(path, resolved) != NULL;
}

static folder_reader *open_folder(const char *path)
{
    return opendir(path);
}

static bool next_name(folder_reader *folder, char *name)
{
    const struct dirent *entry = readdir(folder);

    return entry && snprintf(name, PATH_SIZE, "%s", entry->d_name) > 0;
}

static void close_folder(void *folder)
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

#ifndef EMOBET_LIBRARY

static const int stop_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static const char *started_as;
static sigset_t usual_signals;
static bool signals_are_held;

char **os_start(int count, char **arguments)
{
    started_as = count > 0 ? arguments[0] : NULL;
    /* A write that passes a limit on file size should fail like one on a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    return arguments;
}

/* Only Linux has the first. The second serves unless the program was found through PATH. */
static const char *own_path(struct arena *arena)
{
    (void)arena;
    if (file_exists("/proc/self/exe"))
        return "/proc/self/exe";
    return started_as && strchr(started_as, '/') ? started_as : NULL;
}

static const char *default_state_folder(struct arena *arena)
{
    const char *home = getenv("HOME");

    return home && *home ? arena_format(arena, "%s/.local/state", home) : NULL;
}

static int sync_file(int descriptor)
{
    return fsync(descriptor);
}

static int copy_rights(int descriptor, const file_status *old)
{
    file_status made;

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
    file_status opened;
    file_status named;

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
        is_plain_file(temporary) ? open_file(temporary, O_WRONLY | O_NONBLOCK | O_NOFOLLOW) : -1;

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

static void make_folder(const char *path, unsigned mode)
{
    mkdir(path, (mode_t)mode);
}

/* Without SA_RESTART, so that the signal interrupts a wait for input. */
static void handle_signal(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler};

    sigaction(number, &action, NULL);
}

static bool is_ignored(int number)
{
    struct sigaction action;

    return sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

/* False if another process has it. */
static bool set_lock(int descriptor, uint32_t number)
{
    struct flock lock = {
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = (off_t)number, .l_len = 1};

    return fcntl(descriptor, F_SETLK, &lock) == 0 || (errno != EACCES && errno != EAGAIN);
}

static int check_writable(const char *path)
{
    return access(path, W_OK) == 0 ? 0 : errno;
}

int os_rename(const char *from, const char *to)
{
    return rename(from, to) == 0 ? 0 : errno;
}

int os_remove(const char *path)
{
    return unlink(path) == 0 ? 0 : errno;
}

static long count_cores(void)
{
    return sysconf(_SC_NPROCESSORS_ONLN);
}

bool os_locale_is_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

int os_character_cells(uint32_t code)
{
    return wcwidth((wchar_t)code);
}

enum input_state os_wait_for_input(int milliseconds)
{
    struct timespec limit = {milliseconds / MS_PER_SECOND,
                             (long)(milliseconds % MS_PER_SECOND) * NS_PER_MS};
    fd_set input;

    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);

    int ready = pselect(STDIN_FILENO + 1, &input, NULL, NULL, milliseconds ? &limit : NULL,
                        signals_are_held ? &usual_signals : NULL);

    if (ready >= 0)
        return ready ? INPUT_READY : INPUT_TIMED_OUT;
    return errno == EINTR ? INPUT_INTERRUPTED : INPUT_FAILED;
}

void os_discard_input(void)
{
    tcflush(STDIN_FILENO, TCIFLUSH);
}

static const int crash_signals[] = {SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGSYS};

static struct {
    const struct terminal_codes *codes; /* NULL while the terminal is the shell's */
    struct termios modes;
    struct sigaction crash_actions[COUNT_OF(crash_signals)], suspend_action; /* as they were */
} guard;

/* It is safe in a signal handler, as is all that the two handlers below call of their own. */
static void send_code(const char *code)
{
    while (write(STDOUT_FILENO, code, strlen(code)) < 0 && errno == EINTR)
        continue;
}

static void stop_guarding(void)
{
    for (size_t i = 0; i < COUNT_OF(crash_signals); i++)
        sigaction(crash_signals[i], &guard.crash_actions[i], NULL);
    sigaction(SIGTSTP, &guard.suspend_action, NULL);
}

/* The signal arrives again on return, so a core dump or a sanitizer sees the place of the crash. */
static void give_terminal_back(int number)
{
    send_code(guard.codes->after_crash);
    tcsetattr(STDOUT_FILENO, TCSAFLUSH, &guard.modes);
    stop_guarding();
    if (is_ignored(number))
        handle_signal(number, SIG_DFL);
    raise(number);
}

/* The handler that curses has set returns once the program is in the foreground again. */
static void suspend(int number)
{
    int error = errno;

    send_code(guard.codes->stop);
    guard.suspend_action.sa_handler(number);
    send_code(guard.codes->start);
    errno = error;
}

static void guard_against_crashes(void)
{
    /* A stack that has overflowed has no room for the handler. */
    static char spare_stack[1 << 16];
    struct sigaction action = {.sa_handler = give_terminal_back, .sa_flags = SA_ONSTACK};
    stack_t stack;

    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(crash_signals); i++)
        sigaction(crash_signals[i], &action, &guard.crash_actions[i]);
}

static void guard_against_suspending(void)
{
    sigaction(SIGTSTP, NULL, &guard.suspend_action);

    struct sigaction action = guard.suspend_action;

    if (action.sa_handler == SIG_DFL || action.sa_handler == SIG_IGN)
        return;
    action.sa_handler = suspend;
    sigaction(SIGTSTP, &action, NULL);
}

void os_note_terminal(void)
{
    tcgetattr(STDOUT_FILENO, &guard.modes);
}

void os_guard_terminal(const struct terminal_codes *codes)
{
    if (guard.codes) {
        stop_guarding();
        send_code(guard.codes->stop);
    }
    guard.codes = codes;
    if (codes) {
        guard_against_crashes();
        guard_against_suspending();
        send_code(codes->start);
    }
}

void hold_signals(bool held)
{
    sigset_t signals;

    sigemptyset(&signals);
    sigaddset(&signals, SIGWINCH);
    sigaddset(&signals, SIGTSTP);
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++)
        sigaddset(&signals, stop_signals[i]);
    if (held)
        pthread_sigmask(SIG_BLOCK, &signals, &usual_signals);
    else
        pthread_sigmask(SIG_SETMASK, &usual_signals, NULL);
    signals_are_held = held;
}

#endif
#endif

/* --- On every system --- */

struct file_facts os_file_facts(const char *path)
{
    struct timespec times[2];
    file_status status;

    if (!get_status(path, &status, times))
        return (struct file_facts){TYPE_NO_FILE, 0, {0, 0}, 0};

    const int64_t facts[] = {(int64_t)status.st_ino, status.st_size,  times[0].tv_sec,
                             times[0].tv_nsec,       times[1].tv_sec, times[1].tv_nsec};
    enum file_type other = S_ISDIR(status.st_mode) ? TYPE_FOLDER : TYPE_PIPE_OR_DEVICE;

    return (struct file_facts){
        S_ISREG(status.st_mode) ? TYPE_PLAIN_FILE : other, (uint64_t)status.st_size, times[0],
        slice_hash(HASH_START, (struct slice){(const char *)facts, sizeof facts})};
}

/* The descriptor that a path names, or -1. */
static int descriptor_named(const char *path)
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
    return descriptor_named(path) >= 0 || strcmp(path, "/dev/null") == 0;
}

/* Takes over the descriptor, which may be -1 with errno set. */
static FILE *stream_on(int descriptor, const char *mode)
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
        return stream_on(open_file(path, O_WRONLY | O_CREAT | O_EXCL), "wb");
    if (os_file_facts(path).type != TYPE_PIPE_OR_DEVICE || os_is_stream(path))
        return stream_on(open_to_read(path), "rb");
    errno = ERROR_NOT_A_FILE;
    return NULL;
}

const char *os_real_path(struct arena *arena, const char *path)
{
    char resolved[PATH_SIZE];

    errno = 0;
    if (resolve_path(path, resolved))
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
        close_folder(*(void **)holder);
    *(void **)holder = NULL;
}

int os_list_folder(struct arena *arena, const char *folder, struct file_names *names)
{
    void **reader = NEW(arena, void *);
    char name[PATH_SIZE];

    *names = (struct file_names){0};
    arena_defer(arena, close_held_folder, (void *)reader);
    *reader = open_folder(folder);
    if (!*reader && errno == ENOMEM)
        arena_exhausted(arena);
    if (!*reader)
        return errno;
    while (next_name(*reader, name))
        PUSH(arena, names->list, arena_text(arena, name, strlen(name)));
    close_held_folder((void *)reader);
    if (names->list.count > 1)
        qsort(names->list.items, names->list.count, sizeof(const char *), compare_names);
    return 0;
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

#ifdef EMOBET_LIBRARY

_Noreturn void os_out_of_memory(void)
{
    abort();
}

#else

enum { MOST_TEMPORARY_NAMES = 1000 };

static void (*before_failing)(void);
static volatile sig_atomic_t caught_signal;

void os_before_failing(void (*restore)(void))
{
    before_failing = restore;
}

/* Other threads may still be running, so it calls no exit handlers. If several run out at once,
 * the later ones wait for the first to end the program. */
_Noreturn void os_out_of_memory(void)
{
    static atomic_flag is_failing = ATOMIC_FLAG_INIT;

    while (atomic_flag_test_and_set(&is_failing))
        os_sleep(MS_PER_SECOND);
    if (before_failing)
        before_failing();
    fflush(stdout);
    fputs("emobet: error: out of memory\n", stderr);
    _Exit(1);
}

const char *os_program_path(struct arena *arena)
{
    const char *path = own_path(arena);

    return path ? os_real_path(arena, path) : NULL;
}

const char *os_state_folder(struct arena *arena)
{
    const char *chosen = getenv("XDG_STATE_HOME");

    return chosen && os_is_absolute(chosen) ? chosen : default_state_folder(arena);
}

static int check_replaceable(const char *path, const file_status *old)
{
    if (!S_ISREG(old->st_mode))
        return S_ISDIR(old->st_mode) ? EISDIR : ERROR_NOT_A_FILE;
    /* A rename would get round that, and so would root. */
    if (!(old->st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)))
        return ERROR_READ_ONLY;
    return old->st_nlink > 1 ? ERROR_HARD_LINKS : check_writable(path);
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

        int descriptor = open_file(replacement->temporary, O_WRONLY | O_CREAT | O_EXCL);

        error = descriptor < 0 ? errno : lock_temporary(descriptor, replacement);
        if (!error) {
            replacement->stream = stream_on(descriptor, "wb");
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

    int descriptor = open_file(folder, O_RDONLY);

    if (descriptor < 0)
        return;
    sync_file(descriptor);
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
    struct timespec times[2];
    file_status old;
    bool exists = get_status(path, &old, times);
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
    if (fflush(replacement->stream) != 0 || sync_file(fileno(replacement->stream)) != 0)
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

/* Through the descriptor itself, so that it comes after what has been written there. */
static int write_to_stream(const char *path, struct slice content)
{
    int named = descriptor_named(path);

    fflush(stdout);

    FILE *stream = stream_on(named < 0 ? open_file(path, O_WRONLY) : dup(named), "wb");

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
            make_folder(arena_text(arena, folder, (size_t)(end - folder)), mode);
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
    descriptor = open_file(path, O_RDWR | O_CREAT);
    stamp = os_file_facts(path).stamp;
    taken = number;
    if (descriptor < 0 || set_lock(descriptor, number))
        return true;
    close(descriptor);
    descriptor = -1;
    return false;
}

struct timespec os_time_of_day(void)
{
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    return now;
}

int64_t os_milliseconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * MS_PER_SECOND + now.tv_nsec / NS_PER_MS;
}

void os_sleep(int milliseconds)
{
    nanosleep(&(struct timespec){milliseconds / MS_PER_SECOND,
                                 (long)(milliseconds % MS_PER_SECOND) * NS_PER_MS},
              NULL);
}

unsigned os_core_count(void)
{
    long cores = count_cores();

    return (unsigned)MAX(MIN(cores, MOST_JOBS), 1);
}

struct thread {
    void (*work)(void *context, unsigned number);
    void *context;
    unsigned number;
    pthread_t handle;
};

static void *run_thread(void *subject)
{
    const struct thread *thread = subject;

    thread->work(thread->context, thread->number);
    return NULL;
}

void os_run_threads(unsigned count, void (*work)(void *context, unsigned number), void *context)
{
    /* The same on every system; musl's default has too little room for the crowd's kernel. */
    enum { STACK_SIZE = 2 << 20 };
    struct thread threads[MOST_JOBS];
    pthread_attr_t attributes;
    unsigned started = 1;

    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    for (; started < MIN(count, MOST_JOBS); started++) {
        struct thread *thread = &threads[started];

        *thread = (struct thread){.work = work, .context = context, .number = started};
        if (pthread_create(&thread->handle, &attributes, run_thread, thread) != 0)
            break;
    }
    pthread_attr_destroy(&attributes);
    work(context, 0);
    for (unsigned i = 1; i < started; i++)
        pthread_join(threads[i].handle, NULL);
}

struct task {
    void (*work)(void *context);
    void *context;
    pthread_t handle;
    bool has_thread;
    atomic_bool is_done;
};

static void *run_task(void *subject)
{
    struct task *task = subject;

    task->work(task->context);
    task->is_done = true;
    return NULL;
}

struct task *os_start_task(void (*work)(void *context), void *context)
{
    struct task *task = or_exit(calloc(1, sizeof *task));

    task->work = work;
    task->context = context;
    hold_signals(true);
    task->has_thread = pthread_create(&task->handle, NULL, run_task, task) == 0;
    hold_signals(false);
    if (!task->has_thread)
        run_task(task);
    return task;
}

bool os_task_is_done(struct task *task)
{
    return task->is_done;
}

void os_end_task(struct task *task)
{
    if (task->has_thread)
        pthread_join(task->handle, NULL);
    free(task);
}

bool os_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

static void note_signal(int number)
{
    caught_signal = number;
}

void catch_stop_signals(void)
{
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++)
        if (!is_ignored(stop_signals[i]))
            handle_signal(stop_signals[i], note_signal);
}

bool asked_to_stop(void)
{
    return caught_signal != 0;
}

void pass_on_stop_signal(void)
{
    if (!caught_signal)
        return;
    handle_signal(caught_signal, SIG_DFL);
    raise(caught_signal);
}

#endif
