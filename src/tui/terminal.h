/* Takes the terminal over, reads from it, and always gives it back. */
#ifndef TUI_TERMINAL_H
#define TUI_TERMINAL_H

#include <stdbool.h>

/* Keys that are not characters lie past the end of Unicode. */
enum {
    PRESS_ESCAPE = 27,
    PRESS_UP = 0x110000,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_BACKSPACE,
    PRESS_WHEEL_UP,
    PRESS_WHEEL_DOWN,
    PRESS_CLICK,
    PRESS_NOTHING, /* only draw again, as after a resize */
    PRESS_STOP,    /* a signal or a hang-up: leave at once */
};

struct press {
    int key;
    int x, y; /* of a click */
};

/* False, with nothing changed, if the terminal cannot show a screen. Call
 * catch_stop_signals() first. */
bool terminal_open(void);
void terminal_close(void);
/* From now on, a read gives PRESS_NOTHING after this long without a key. */
void terminal_wake_every(int milliseconds);
struct press terminal_read(void);

#endif
