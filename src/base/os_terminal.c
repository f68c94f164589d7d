/* The terminal, and the signals that stop, suspend or crash the program while it has one. */
#include "base/os_private.h"

#include <langinfo.h>
#include <pthread.h>
#include <signal.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>
#include <wchar.h>

static const int stop_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static volatile sig_atomic_t caught_signal;
static sigset_t usual_signals;
static bool signals_are_held;

bool os_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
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
