#include "tui/terminal.h"

#include <curses.h>
#include <locale.h>
#include <stdlib.h>

#include "base/os.h"
#include "tui/theme.h"

enum {
    ESCAPE_DELAY_MS = 25,
    /* A terminal that is always readable and never gives a key has hung up. */
    EMPTY_READS_OF_A_HANG_UP = 50,
    CONTROL_L = 12,
    DELETE = 127,
    WHEEL_UP_BUTTON = 64,
};

static SCREEN *screen;
static int wake_ms; /* 0 for never */

/* In the C locale curses garbles text, and one typed accent swallows the keys
 * after it. Such a terminal nearly always speaks UTF-8, so the story's text is
 * sent that way, but the frame is kept to ASCII in case it does not. */
static bool choose_locale(void)
{
    const char *chosen = setlocale(LC_CTYPE, "");

    if (os_locale_is_utf8())
        return true;
    if (!chosen || strcmp(chosen, "C") == 0 || strcmp(chosen, "POSIX") == 0)
        setlocale(LC_CTYPE, "C.UTF-8");
    return false;
}

bool terminal_open(void)
{
    bool unicode = choose_locale();

    screen = newterm(NULL, stdout, stdin);
    if (!screen || !tigetstr("cup")) {
        terminal_close();
        return false;
    }
    atexit(terminal_close);
    os_before_failing(terminal_close);
    cbreak();
    noecho();
    nodelay(stdscr, TRUE);
    keypad(stdscr, TRUE);
    set_escdelay(ESCAPE_DELAY_MS);
    curs_set(0);
    mouseinterval(0);
    mousemask(BUTTON1_PRESSED | BUTTON4_PRESSED | BUTTON5_PRESSED, NULL);
    theme_start(unicode);
    return true;
}

void terminal_close(void)
{
    if (screen) {
        endwin();
        delscreen(screen);
        screen = NULL;
    }
}

static struct press mouse_press(void)
{
    MEVENT event;

    if (getmouse(&event) != OK)
        return (struct press){.key = PRESS_NOTHING};
    if (event.bstate & BUTTON4_PRESSED)
        return (struct press){.key = PRESS_WHEEL_UP};
    if (event.bstate & BUTTON5_PRESSED)
        return (struct press){.key = PRESS_WHEEL_DOWN};
    return (struct press){event.bstate & BUTTON1_PRESSED ? PRESS_CLICK : PRESS_NOTHING, event.x,
                          event.y};
}

static struct press function_press(wint_t code)
{
    static const struct {
        wint_t code;
        int key;
    } keys[] = {
        {KEY_UP, PRESS_UP},         {KEY_DOWN, PRESS_DOWN},
        {KEY_LEFT, PRESS_LEFT},     {KEY_RIGHT, PRESS_RIGHT},
        {KEY_PPAGE, PRESS_PAGE_UP}, {KEY_NPAGE, PRESS_PAGE_DOWN},
        {KEY_HOME, PRESS_HOME},     {KEY_END, PRESS_END},
        {KEY_ENTER, '\n'},          {KEY_BACKSPACE, PRESS_BACKSPACE},
    };

    if (code == KEY_MOUSE)
        return mouse_press();
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i].code == code)
            return (struct press){.key = keys[i].key};
    return (struct press){.key = PRESS_NOTHING};
}

/* A mouse report in the SGR form: "<button;column;row" and 'M' for a press. */
static struct press mouse_report(const char *report)
{
    char *rest;
    long button = strtol(report + 1, &rest, 10);
    long column = *rest == ';' ? strtol(rest + 1, &rest, 10) : 0;
    long row = *rest == ';' ? strtol(rest + 1, &rest, 10) : 0;

    if (*rest == 'M' && button == 0)
        return (struct press){PRESS_CLICK, (int)column - 1, (int)row - 1};
    if (*rest == 'M' && (button == WHEEL_UP_BUTTON || button == WHEEL_UP_BUTTON + 1))
        return (struct press){.key = button == WHEEL_UP_BUTTON ? PRESS_WHEEL_UP : PRESS_WHEEL_DOWN};
    return (struct press){.key = PRESS_NOTHING};
}

/* Curses passes on a sequence that terminfo lacks as separate keys, and the 1
 * in Ctrl-Up's "ESC [1;5A" would give a reply. */
static struct press escape_press(void)
{
    char sequence[32] = "";
    wint_t code;
    int result = get_wch(&code);

    if (result != OK || code != '[') {
        if (result == OK)
            unget_wch((wchar_t)code);
        else if (result == KEY_CODE_YES)
            ungetch((int)code);
        return (struct press){.key = PRESS_ESCAPE};
    }
    for (size_t used = 0; used + 1 < sizeof sequence && get_wch(&code) == OK;) {
        sequence[used++] = (char)code;
        if (code >= '@')
            break;
    }
    if (sequence[0] == 'A' || sequence[0] == 'B')
        return (struct press){.key = sequence[0] == 'A' ? PRESS_UP : PRESS_DOWN};
    return sequence[0] == '<' ? mouse_report(sequence) : (struct press){.key = PRESS_NOTHING};
}

static struct press character_press(wint_t code)
{
    if (code == PRESS_ESCAPE)
        return escape_press();
    if (code == CONTROL_L)
        clearok(curscr, TRUE);
    if (code == DELETE || code == '\b')
        return (struct press){.key = PRESS_BACKSPACE};
    return (struct press){.key = code == '\r' ? '\n' : (int)code};
}

void terminal_wake_every(int milliseconds)
{
    wake_ms = milliseconds;
}

static struct press wait_for_press(void)
{
    for (int empty_reads = 0; !asked_to_stop() && empty_reads < EMPTY_READS_OF_A_HANG_UP;) {
        wint_t code;
        int result = get_wch(&code);

        if (result != ERR)
            return result == KEY_CODE_YES ? function_press(code) : character_press(code);

        enum input_state input = os_wait_for_input(wake_ms);

        if (input == INPUT_TIMED_OUT)
            return (struct press){.key = PRESS_NOTHING};
        empty_reads += input != INPUT_INTERRUPTED;
    }
    return (struct press){.key = PRESS_STOP};
}

struct press terminal_read(void)
{
    hold_signals(true);

    struct press press = wait_for_press();

    hold_signals(false);
    return press;
}
