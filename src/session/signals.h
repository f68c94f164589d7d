/* Ctrl-C, a hang-up and the like only ask the program to stop, so that it can
 * save and give the terminal back first. */
#ifndef SESSION_SIGNALS_H
#define SESSION_SIGNALS_H

#include <signal.h>
#include <stdbool.h>

/* They then interrupt a wait for input. */
void catch_stop_signals(void);
void add_stop_signals(sigset_t *set);
bool asked_to_stop(void);
/* If one came, dies of it, so that the shell sees why. */
void pass_on_stop_signal(void);

#endif
