/* Turns what the terminal sends into presses: keys, clicks and pastes. */
#ifndef TUI_INPUT_H
#define TUI_INPUT_H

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
    PRESS_PASTE,
    PRESS_NUMBER,  /* a menu makes it out of digits */
    PRESS_NOTHING, /* only draw again, as after a resize */
    PRESS_STOP,    /* a signal or a hang-up: leave at once */
};

struct press {
    int key;
    int x, y;          /* of a click */
    const int *pasted; /* the start of a paste, ended by 0; it lasts until the next read */
};

/* After curses has started. */
void input_start(void);
/* From now on, a read gives PRESS_NOTHING after this long without a key; with 0, never.
 * Returns what it was before. */
int input_wake_every(int milliseconds);
/* Waits at most this long for something to read. */
bool input_comes_within(int milliseconds);
/* Where the player is typing text, a line that comes all at once is as good as typed. */
struct press input_read(bool is_typing);

#endif
