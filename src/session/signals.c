#include "session/signals.h"

#include "base/common.h"

static const int stop_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

static volatile sig_atomic_t caught;

static void note_signal(int number)
{
    caught = number;
}

static void handle(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler};

    sigaction(number, &action, NULL);
}

void catch_stop_signals(void)
{
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++)
        handle(stop_signals[i], note_signal);
    /* A save that passes a limit on file size should fail like one on a full disk. */
    handle(SIGXFSZ, SIG_IGN);
}

void add_stop_signals(sigset_t *set)
{
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++)
        sigaddset(set, stop_signals[i]);
}

bool asked_to_stop(void)
{
    return caught != 0;
}

void pass_on_stop_signal(void)
{
    if (!caught)
        return;
    handle(caught, SIG_DFL);
    raise(caught);
}
