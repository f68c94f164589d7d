/* All that emobet asks of the operating system. Only the os_*.c files include a POSIX or a Windows
 * header; the rest is ISO C. Paths are UTF-8 everywhere. */
#ifndef BASE_OS_H
#define BASE_OS_H

#include <errno.h>
#include <stdio.h>
#include <time.h>

#include "base/arena.h"
#include "base/slice.h"

/* --- For the library and the program: os_reading.c, with os_posix.c or os_windows.c --- */

enum file_type { TYPE_NO_FILE, TYPE_PLAIN_FILE, TYPE_FOLDER, TYPE_PIPE_OR_DEVICE };

enum { PATH_SIZE = 4096 };

/* Reasons to refuse a file that the system has no errno for. They are passed as one. */
enum { ERROR_NOT_A_FILE = -1, ERROR_READ_ONLY = -2, ERROR_HARD_LINKS = -3, ERROR_OWNER = -4 };

struct file_facts {
    enum file_type type;
    uint64_t size;
    struct timespec written;
    uint64_t stamp; /* changes whenever the file is written or replaced */
};

struct file_names {
    VECTOR(const char *) list;
};

/* Of the file that a link leads to. */
struct file_facts os_file_facts(const char *path);
/* Whether the path is /dev/null, or names what the program was started with: /dev/stdin and its
 * like, or the /dev/fd/63 of a shell's <(...). No other pipe or device is ever opened. */
bool os_is_stream(const char *path);
/* As fopen() with "r" or "wx", but always binary, and not inherited by other programs. */
FILE *os_open(const char *path, const char *mode);
/* Absolute, with '/' between its parts and links followed; NULL if there is no such file. */
const char *os_real_path(struct arena *arena, const char *path);
/* The names in a folder, sorted. Returns an errno. */
int os_list_folder(struct arena *arena, const char *folder, struct file_names *names);
bool os_is_separator(char c);
bool os_is_absolute(const char *path);
void os_prefer_huge_pages(void *start, size_t size);
/* Runs `work`, which must return, with this thread's numbers as in the "C" locale, whatever the
 * host has chosen. False, and nothing is run, without memory. */
bool os_with_plain_numbers(void (*work)(void *context), void *context);
/* The program says so and exits with status 1. The library never gets here, since all its arenas
 * have an `escape`. */
_Noreturn void os_out_of_memory(void);

/* NULL for a real errno. */
static inline const char *refusal_text(int error)
{
    static const char *const texts[] = {
        [-ERROR_NOT_A_FILE] = "it is a pipe or a device, not a file",
        [-ERROR_READ_ONLY] = "the file is read-only",
        [-ERROR_HARD_LINKS] =
            "replacing it would break its hard links; use a copy or a symbolic link",
        [-ERROR_OWNER] = "replacing it would change its owner or group; use a copy of your own",
    };

    return error < 0 ? texts[-error] : NULL;
}

static inline bool file_exists(const char *path)
{
    return os_file_facts(path).type != TYPE_NO_FILE;
}

static inline bool is_plain_file(const char *path)
{
    return os_file_facts(path).type == TYPE_PLAIN_FILE;
}

/* --- The rest is for the program only, and needs POSIX. First, os_process.c --- */

/* Call it first. */
void os_start(int count, char **arguments);
/* `restore` runs before os_out_of_memory() prints, so that a screen does not hide the message. */
void os_before_failing(void (*restore)(void));

__attribute__((returns_nonnull)) static inline void *or_exit(void *allocated)
{
    if (!allocated)
        os_out_of_memory();
    return allocated;
}

/* As strerror(), but a lack of memory ends the program as it does everywhere else. */
static inline const char *error_text(int error)
{
    if (error == ENOMEM)
        os_out_of_memory();
    return error < 0 ? refusal_text(error) : strerror(error);
}

/* Each is NULL if it cannot be found. */
const char *os_program_path(struct arena *arena);
const char *os_state_folder(struct arena *arena);

/* --- os_writing.c --- */

/* Writes a file so that a crash or a full disk leaves the old one whole: by a temporary file,
 * fsync and rename. It keeps its symbolic links, owner and permissions, or is refused. The next
 * writer removes a temporary file that a kill has left. A stream is simply written to. */
int os_replace_file(const char *path, struct slice content);

/* The same in steps. Once it has begun, it must be finished or abandoned. */
struct replacement {
    FILE *stream;
    int lock; /* tells other writers that the temporary file is in use */
    char target[PATH_SIZE], temporary[PATH_SIZE];
};

int os_begin_replacing(const char *path, struct replacement *replacement);
/* Optional: once this has succeeded, finishing needs no more room on the disk. */
int os_flush_replacement(const struct replacement *replacement);
int os_finish_replacing(const struct replacement *replacement);
void os_abandon_replacing(const struct replacement *replacement);

/* Like those, these return an errno. */

/* Adds to the end of a file that exists, and returns once that is on the disk. */
int os_append_to_file(const char *path, struct slice content);
int os_rename(const char *from, const char *to);
int os_remove(const char *path);
/* Makes those above it too. A failure shows when a file is written there. */
void os_make_folders(struct arena *arena, const char *folder, unsigned mode);
/* Takes one of the numbered locks of a file, which is made if need be. A process has one lock at a
 * time, until it takes another or ends in any way. False only if another process has this one. */
bool os_take_lock(const char *path, uint32_t number);

/* --- os_threads.c --- */

struct timespec os_time_of_day(void);
/* From some fixed moment. It never goes back. */
int64_t os_milliseconds(void);
void os_sleep(int milliseconds);

enum { MOST_JOBS = 256 };

/* From 1 to MOST_JOBS. */
unsigned os_core_count(void);
/* Runs `work` on up to `count` threads, numbered from 0, and waits for them. Number 0 is the
 * caller's own, and is the only one that is sure to start. */
void os_run_threads(unsigned count, void (*work)(void *context, unsigned number), void *context);

/* Runs `work` beside the caller, or at once if no thread can be had. Signals are left to the
 * caller. os_end_task() waits for it and frees it. */
struct task *os_start_task(void (*work)(void *context), void *context);
bool os_task_is_done(struct task *task);
void os_end_task(struct task *task);

/* --- os_terminal.c --- */

enum input_state { INPUT_READY, INPUT_TIMED_OUT, INPUT_INTERRUPTED, INPUT_FAILED };

bool os_is_terminal(FILE *stream);
/* Of the locale that setlocale() has chosen. */
bool os_locale_is_utf8(void);
/* The cells that curses gives a character in that locale; -1 if it cannot show it. */
int os_character_cells(uint32_t code);
/* Waits for standard input; with 0 milliseconds, for ever. */
enum input_state os_wait_for_input(int milliseconds);
/* Drops what has been typed and not yet read. */
void os_discard_input(void);

/* What is sent to the terminal, besides what curses sends. */
struct terminal_codes {
    const char *start, *stop; /* also around a Ctrl-Z */
    const char *after_crash;  /* all that endwin() would have sent, and `stop` */
};

/* Before curses starts: notes the modes that a crash must bring back. */
void os_note_terminal(void);
/* Once it has: sends `start`, and from then on a crash gives the terminal back before the program
 * dies of it. The codes must last until a call with NULL, which sends `stop`. */
void os_guard_terminal(const struct terminal_codes *codes);

/* After this, Ctrl-C, a hang-up and the like only interrupt a wait for input and ask the program
 * to stop, so that it can save and give the terminal back first. One that is ignored, as
 * under nohup, stays so. */
void catch_stop_signals(void);
bool asked_to_stop(void);
/* If one came, dies of it, so that the shell sees why. */
void pass_on_stop_signal(void);
/* While they are held, stop signals, Ctrl-Z and resizes arrive only inside os_wait_for_input(). So
 * none can come between a check of asked_to_stop() and the wait. */
void hold_signals(bool held);

#endif
