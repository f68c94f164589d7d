/* The program's start, its end when memory runs out, and its folders. */
#include "base/os_private.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

static const char *started_as;
static void (*before_failing)(void);

void os_start(int count, char **arguments)
{
    started_as = count > 0 ? arguments[0] : NULL;
    /* A write that passes a limit on file size should fail like one on a full disk. */
    signal(SIGXFSZ, SIG_IGN);
}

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

/* Only Linux has the first. The second serves unless the program was found through PATH. */
static const char *own_path(struct arena *arena)
{
    (void)arena;
    if (file_exists("/proc/self/exe"))
        return "/proc/self/exe";
    return started_as && strchr(started_as, '/') ? started_as : NULL;
}

const char *os_program_path(struct arena *arena)
{
    const char *path = own_path(arena);

    return path ? os_real_path(arena, path) : NULL;
}

static const char *default_state_folder(struct arena *arena)
{
    const char *home = getenv("HOME");

    return home && *home ? arena_format(arena, "%s/.local/state", home) : NULL;
}

const char *os_state_folder(struct arena *arena)
{
    const char *chosen = getenv("XDG_STATE_HOME");

    return chosen && os_is_absolute(chosen) ? chosen : default_state_folder(arena);
}
