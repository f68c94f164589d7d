#include "tui/terminal.h"

#include <curses.h>
#include <locale.h>
#include <stdlib.h>

#include "base/os.h"
#include "tui/input.h"
#include "tui/theme.h"

static const char MARK_PASTES[] = "\033[?2004h";
static const char STOP_MARKING_PASTES[] = "\033[?2004l";
static const char STOP_REPORTING_MOUSE[] = "\033[?1006l\033[?1000l";

static SCREEN *screen;
static struct terminal_codes codes;
static char after_crash[256];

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

static void add_code(const char *code)
{
    size_t used = strlen(after_crash);

    /* What follows "$<" is a delay for terminals of the 1980s. */
    if (code)
        snprintf(after_crash + used, sizeof after_crash - used, "%.*s", (int)strcspn(code, "$"),
                 code);
}

/* Many a terminal that marks pastes lacks that entry in terminfo, and any that takes ANSI's codes
 * passes over those that it does not know. */
static void choose_codes(void)
{
    bool is_ansi = starts_with(tigetstr("cup"), "\033[");

    codes = (struct terminal_codes){is_ansi ? MARK_PASTES : "", is_ansi ? STOP_MARKING_PASTES : "",
                                    after_crash};
    add_code(codes.stop);
    add_code(is_ansi ? STOP_REPORTING_MOUSE : NULL);
    add_code(tigetstr("sgr0"));
    add_code(tigetstr("cnorm"));
    add_code(tigetstr("rmkx"));
    add_code(tigetstr("rmcup") ? tigetstr("rmcup") : tigetstr("clear"));
}

bool terminal_open(void)
{
    bool unicode = choose_locale();

    os_note_terminal();
    screen = newterm(NULL, stdout, stdin);
    if (!screen || !tigetstr("cup")) {
        terminal_close();
        return false;
    }
    atexit(terminal_close);
    os_before_failing(terminal_close);
    choose_codes();
    os_guard_terminal(&codes);
    cbreak();
    noecho();
    curs_set(0);
    input_start();
    theme_start(unicode);
    return true;
}

void terminal_close(void)
{
    if (screen) {
        endwin();
        os_guard_terminal(NULL);
        delscreen(screen);
        screen = NULL;
    }
}
