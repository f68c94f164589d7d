#include "tui/input.h"

#include <curses.h>
#include <stdlib.h>

#include "base/os.h"

enum {
    AT_ONCE = -1,
    /* How long the rest may take, on a slow line. */
    AFTER_ESCAPE_MS = 50,
    WITHIN_SEQUENCE_MS = 200,
    WITHIN_UNMARKED_PASTE_MS = 100,
    WITHIN_MARKED_PASTE_MS = 2000,
    /* A hand that runs ahead of a slow line repeats a few keys, and text has more than that. */
    DIFFERENT_CHARACTERS_OF_TEXT = 5,
    /* A terminal that is always readable and never gives a key has hung up. */
    EMPTY_READS_OF_A_HANG_UP = 50,
    MOST_AHEAD = 64,
    MOST_PASTED = 2048,
    CONTROL_L = 12,
    DELETE = 127,
    WHEEL_UP_BUTTON = 64,
    NO_INPUT = -1,
};

/* In the mode that curses turns on, the number pad sends "ESC O" and a letter. */
static const char PAD_LETTERS[] = "pqrstuvwxyMjklmnoX";
static const char PAD_KEYS[] = "0123456789\n*+,-./=";
static const char PASTE_START[] = "\033[200~";
static const char PASTE_END[] = "\033[201~";

static int wake_ms;
static struct press ahead[MOST_AHEAD];
static size_t ahead_count;

void input_start(void)
{
    nodelay(stdscr, TRUE);
    keypad(stdscr, TRUE);
    /* The waiting is done here, since Esc and then a key differs from Alt only by the pause. */
    set_escdelay(0);
    mouseinterval(0);
    mousemask(BUTTON1_PRESSED | BUTTON4_PRESSED | BUTTON5_PRESSED, NULL);
    /* Terminfo has other names for some of the pad's keys, and no two terminals agree. */
    for (const char *letter = PAD_LETTERS; *letter; letter++)
        define_key((char[]){PRESS_ESCAPE, 'O', *letter, '\0'}, 0);
}

int input_wake_every(int milliseconds)
{
    int before = wake_ms;

    wake_ms = milliseconds;
    return before;
}

/* --- What curses gives: characters, and the keys that terminfo knows --- */

static struct press press_of(int key)
{
    return (struct press){.key = key};
}

static struct press mouse_press(void)
{
    MEVENT event;

    if (getmouse(&event) != OK)
        return press_of(PRESS_NOTHING);
    if (event.bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED))
        return press_of(event.bstate & BUTTON4_PRESSED ? PRESS_WHEEL_UP : PRESS_WHEEL_DOWN);
    return (struct press){.key = event.bstate & BUTTON1_PRESSED ? PRESS_CLICK : PRESS_NOTHING,
                          .x = event.x,
                          .y = event.y};
}

static int function_key(int code)
{
    static const int keys[][2] = {
        {KEY_UP, PRESS_UP},         {KEY_DOWN, PRESS_DOWN},
        {KEY_LEFT, PRESS_LEFT},     {KEY_RIGHT, PRESS_RIGHT},
        {KEY_PPAGE, PRESS_PAGE_UP}, {KEY_NPAGE, PRESS_PAGE_DOWN},
        {KEY_HOME, PRESS_HOME},     {KEY_END, PRESS_END},
        {KEY_ENTER, '\n'},          {KEY_BACKSPACE, PRESS_BACKSPACE},
    };

    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i][0] == code)
            return keys[i][1];
    return PRESS_NOTHING;
}

static int character_key(int code)
{
    if (code == DELETE || code == '\b')
        return PRESS_BACKSPACE;
    return code == '\r' ? '\n' : code;
}

/* With 0 milliseconds it waits for ever. */
static struct press read_from_curses(int milliseconds)
{
    for (int empty_reads = 0; !asked_to_stop() && empty_reads < EMPTY_READS_OF_A_HANG_UP;) {
        wint_t code;
        int result = get_wch(&code);

        if (result == KEY_CODE_YES)
            return code == KEY_MOUSE ? mouse_press() : press_of(function_key((int)code));
        if (result != ERR)
            return press_of(character_key((int)code));

        enum input_state input =
            milliseconds == AT_ONCE ? INPUT_TIMED_OUT : os_wait_for_input(milliseconds);

        if (input == INPUT_TIMED_OUT)
            return press_of(NO_INPUT);
        empty_reads += input != INPUT_INTERRUPTED;
    }
    return press_of(PRESS_STOP);
}

/* The key that `index` others come before. Those must have been peeked at. */
static int peek(size_t index, int milliseconds)
{
    if (index == ahead_count) {
        ahead[index] = read_from_curses(milliseconds);
        ahead_count += ahead[index].key != NO_INPUT;
    }
    return ahead[index].key;
}

static struct press take(int milliseconds)
{
    if (peek(0, milliseconds) == NO_INPUT)
        return press_of(NO_INPUT);

    struct press press = ahead[0];

    memmove(ahead, ahead + 1, --ahead_count * sizeof *ahead);
    return press;
}

/* --- Pastes --- */

static bool is_text(int key)
{
    return key == '\n' || key == '\t' || (key >= ' ' && key < PRESS_UP);
}

/* Up to the mark of its end, or if it has none until the terminal falls silent. */
static struct press read_paste(bool is_marked)
{
    static int pasted[MOST_PASTED + 1];
    size_t length = 0;

    for (size_t matched = 0; !is_marked || PASTE_END[matched];) {
        int key = take(is_marked ? WITHIN_MARKED_PASTE_MS : WITHIN_UNMARKED_PASTE_MS).key;

        if (key == PRESS_STOP)
            return press_of(key);
        if (key == NO_INPUT)
            break;
        matched = key == PASTE_END[matched] ? matched + 1 : key == PRESS_ESCAPE;
        matched *= is_marked;
        if (matched == 0 && is_text(key) && length < MOST_PASTED)
            pasted[length++] = key;
    }
    pasted[length] = 0;
    return (struct press){.key = PRESS_PASTE, .pasted = pasted};
}

/* For terminals that do not mark a paste. */
static bool text_is_waiting(bool is_typing)
{
    bool has_second_line = false;
    int different = 0;

    for (size_t i = 0; i < MOST_AHEAD && is_text(peek(i, AT_ONCE)); i++) {
        size_t first = 0;

        while (ahead[first].key != ahead[i].key)
            first++;
        different += first == i;
        has_second_line = has_second_line || (i > 0 && ahead[i - 1].key == '\n');
    }
    return different >= DIFFERENT_CHARACTERS_OF_TEXT && (has_second_line || !is_typing);
}

/* --- Sequences that terminfo lacks, or that came in pieces. Curses passes those on as separate
 * keys, and the 1 in Ctrl-Up's "ESC [1;5A" would give a reply. --- */

struct sequence {
    char text[32]; /* the start of a longer one */
};

/* After its ESC, in the form that ECMA-48 gives: parameters, and then one final character. */
static struct sequence read_sequence(int opener)
{
    struct sequence sequence = {{PRESS_ESCAPE, (char)opener}};

    for (size_t used = 2; is_text(peek(0, WITHIN_SEQUENCE_MS));) {
        int key = take(AT_ONCE).key;

        if (used + 1 < sizeof sequence.text)
            sequence.text[used++] = (char)key;
        /* The Linux console's F1 is "ESC [[A". */
        if (key >= '@' && !(key == '[' && used == 3))
            break;
    }
    /* The older form of a mouse report has three characters more. */
    for (int i = 0; i < 3 && strcmp(sequence.text, "\033[M") == 0; i++)
        take(WITHIN_SEQUENCE_MS);
    return sequence;
}

/* A terminal's answer to some program's question. It ends in a bell, or in "ESC \". */
static void skip_string(void)
{
    while (is_text(peek(0, WITHIN_SEQUENCE_MS)))
        take(AT_ONCE);
    if (peek(0, AT_ONCE) == '\a')
        take(AT_ONCE);
}

/* The SGR form: "button;column;row", and 'M' for a press. */
static struct press mouse_report(const char *report)
{
    char *rest;
    long button = strtol(report, &rest, 10);
    long column = *rest == ';' ? strtol(rest + 1, &rest, 10) : 0;
    long row = *rest == ';' ? strtol(rest + 1, &rest, 10) : 0;

    if (*rest == 'M' && button == 0)
        return (struct press){
            .key = PRESS_CLICK, .x = (int)MIN(column, COLS) - 1, .y = (int)MIN(row, LINES) - 1};
    if (*rest == 'M' && (button == WHEEL_UP_BUTTON || button == WHEEL_UP_BUTTON + 1))
        return press_of(button == WHEEL_UP_BUTTON ? PRESS_WHEEL_UP : PRESS_WHEEL_DOWN);
    return press_of(PRESS_NOTHING);
}

static struct press sequence_press(const char *sequence)
{
    static const char cursor_letters[] = "ABCDHF";
    static const int cursor_keys[] = {PRESS_UP,   PRESS_DOWN, PRESS_RIGHT,
                                      PRESS_LEFT, PRESS_HOME, PRESS_END};
    char letter = sequence[2];

    if (strcmp(sequence, PASTE_START) == 0)
        return read_paste(true);
    if (letter == '<')
        return mouse_report(sequence + 3);
    if (letter && sequence[1] == 'O' && strchr(PAD_LETTERS, letter))
        return press_of(PAD_KEYS[strchr(PAD_LETTERS, letter) - PAD_LETTERS]);
    if (letter && strchr(cursor_letters, letter))
        return press_of(cursor_keys[strchr(cursor_letters, letter) - cursor_letters]);
    return press_of(function_key(key_defined(sequence)));
}

/* Alt sends an ESC with no pause before its key, and means nothing here. */
static struct press escape_press(void)
{
    while (peek(0, AT_ONCE) == PRESS_ESCAPE)
        take(AT_ONCE);

    bool paused = peek(0, AT_ONCE) == NO_INPUT;
    int next = peek(0, AFTER_ESCAPE_MS);

    if (next == '[' || next == 'O')
        return sequence_press(read_sequence(take(AT_ONCE).key).text);
    if (paused || next == PRESS_STOP)
        return press_of(PRESS_ESCAPE);
    take(AT_ONCE);
    if (next == ']' || next == 'P' || next == '_' || next == '^' || next == 'X')
        skip_string();
    return press_of(PRESS_NOTHING);
}

static struct press next_press(bool is_typing)
{
    if (peek(0, wake_ms) == NO_INPUT)
        return press_of(PRESS_NOTHING);
    if (text_is_waiting(is_typing))
        return read_paste(false);

    struct press press = take(AT_ONCE);

    if (press.key == CONTROL_L)
        clearok(curscr, TRUE);
    return press.key == PRESS_ESCAPE ? escape_press() : press;
}

bool input_comes_within(int milliseconds)
{
    hold_signals(true);

    int key = peek(0, milliseconds);

    hold_signals(false);
    return key != NO_INPUT;
}

struct press input_read(bool is_typing)
{
    hold_signals(true);

    struct press press = next_press(is_typing);

    hold_signals(false);
    return press;
}
