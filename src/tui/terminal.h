/* Takes the terminal over, and always gives it back. */
#ifndef TUI_TERMINAL_H
#define TUI_TERMINAL_H

#include <stdbool.h>

/* False, with nothing changed, if the terminal cannot show a screen. Call
 * catch_stop_signals() first. */
bool terminal_open(void);
void terminal_close(void);

#endif
