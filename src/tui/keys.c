#include "tui/keys.h"

#include "base/wrap.h"

enum { HELP_WIDTH = 66, LABEL_WIDTH = 17, HINT_GAP = 2 };

static const struct binding story_bindings[] = {
    {ACT_NONE, {0}, "1 2 3, click", "give the reply of that number"},
    {ACT_CLICK, {PRESS_CLICK}, NULL, NULL},
    {ACT_PREVIOUS, {PRESS_UP, 'k'}, "Up Down, k j", "move among the replies"},
    {ACT_NEXT, {PRESS_DOWN, 'j'}, NULL, NULL},
    {ACT_LEFT, {PRESS_LEFT}, NULL, NULL},
    {ACT_RIGHT, {PRESS_RIGHT}, NULL, NULL},
    {ACT_ACCEPT, {'\n'}, "Enter", "read on, then give the marked reply"},
    {ACT_PAGE_UP, {PRESS_PAGE_UP, 'b'}, "PgUp, b", "scroll back"},
    {ACT_PAGE_DOWN, {PRESS_PAGE_DOWN, ' '}, "PgDn, Space", "scroll on; the wheel scrolls too"},
    {ACT_SCROLL_UP, {PRESS_WHEEL_UP}, NULL, NULL},
    {ACT_SCROLL_DOWN, {PRESS_WHEEL_DOWN}, NULL, NULL},
    {ACT_TOP, {PRESS_HOME, 'g'}, "Home End, g G", "go to the first or the latest line"},
    {ACT_BOTTOM, {PRESS_END, 'G'}, NULL, NULL},
    {ACT_UNDO, {'u', PRESS_BACKSPACE}, "u", "undo, and try another reply"},
    {ACT_WHY, {'w'}, "w", "why this reply? Or click any line"},
    {ACT_EXPLAIN_ALL, {'W'}, "W", "test bed: explain every reply as it comes"},
    {ACT_NPC, {'i'}, "i", "the people; on the test bed, their minds"},
    {ACT_TREES, {'v'}, "v", "test bed: view their behaviour trees"},
    {ACT_NEXT_MIND, {'\t'}, "Tab", "test bed: look into the next mind"},
    {ACT_VIEW, {'m'}, "m", "next view: player's, test bed, story only"},
    {ACT_SAVE, {'s'}, "s", "save under a name; it autosaves anyway"},
    {ACT_LOAD, {'l'}, "l", "load a saved game"},
    {ACT_EXPORT, {'e'}, "e", "export the transcript as text"},
    {ACT_RESTART, {'r'}, "r", "play again, once the story has ended"},
    {ACT_HELP, {'?'}, "?", "show these keys"},
    {ACT_BACK, {PRESS_ESCAPE}, "Esc", "go back, or leave a text field"},
    {ACT_QUIT, {'q', PRESS_STOP}, "q, Ctrl-C", "quit"},
};

static const struct binding *bindings = story_bindings;
static size_t binding_count = COUNT_OF(story_bindings);
static bool showing_help;
static const char *help_note = "";

void use_bindings(const struct binding *table, size_t count)
{
    bindings = table ? table : story_bindings;
    binding_count = table ? count : COUNT_OF(story_bindings);
}

enum action action_for(struct press press)
{
    for (size_t i = 0; i < binding_count; i++)
        for (const int *key = bindings[i].keys; *key; key++)
            if (*key == press.key)
                return bindings[i].action;
    return ACT_NONE;
}

int rows_moved_by(enum action action, int page)
{
    return (action == ACT_NEXT || action == ACT_SCROLL_DOWN) -
           (action == ACT_PREVIOUS || action == ACT_SCROLL_UP) +
           page * ((action == ACT_PAGE_DOWN) - (action == ACT_PAGE_UP));
}

static void draw_help(struct box screen)
{
    int rows = 0;

    for (size_t i = 0; i < binding_count; i++)
        rows += bindings[i].label != NULL;

    struct pen pen = pen_in(draw_frame(centred(screen, HELP_WIDTH, rows + 4), "Keys"));

    for (size_t i = 0; i < binding_count; i++) {
        if (!bindings[i].label)
            continue;
        put(&pen, STYLE_KEY, bindings[i].label);
        pen.x = LABEL_WIDTH;
        put(&pen, STYLE_PLAIN, bindings[i].help);
        new_line(&pen);
    }
    new_line(&pen);
    put(&pen, STYLE_FAINT, "Any key closes this.");
    put_right(&pen, STYLE_FAINT, help_note);
}

void set_help_note(const char *note)
{
    help_note = note;
}

void show_screen(void)
{
    draw_notice(canvas_box());
    if (showing_help)
        draw_help(canvas_box());
    canvas_show();
}

static struct press show_and_read(bool is_typing)
{
    show_screen();

    struct press press = input_read(is_typing);
    enum action action = action_for(press);

    if (press.key == PRESS_NOTHING || press.key == PRESS_STOP)
        return press;
    if (notice_takes_key(rows_moved_by(action, 1) < 0))
        press.key = PRESS_NOTHING;
    return press;
}

struct press await_typing(void)
{
    return show_and_read(true);
}

/* What a key gives under a layout or an input method for another script. */
static bool is_of_another_script(int key)
{
    enum { GREEK = 0x370, MORE_LATIN = 0x1e00, PAST_MORE_LATIN = 0x1f00 };
    enum { SYMBOLS = 0x2000, PAST_SYMBOLS = 0x2c00, EMOJI = 0x1f000 };

    return key >= GREEK && key < EMOJI && !(key >= MORE_LATIN && key < PAST_MORE_LATIN) &&
           !(key >= SYMBOLS && key < PAST_SYMBOLS);
}

struct press await_press(void)
{
    struct press press = show_and_read(false);

    if (press.key == PRESS_NOTHING || press.key == PRESS_STOP)
        return press;
    if (showing_help || action_for(press) == ACT_HELP)
        showing_help = !showing_help;
    else if (press.key == PRESS_PASTE)
        notify("Pasted text is ignored here.");
    else if (is_of_another_script(press.key))
        notify("The keys are Latin letters and digits: switch your layout or input method.");
    else
        return press;
    return (struct press){.key = PRESS_NOTHING};
}

static int hint_width(struct hint hint)
{
    return text_width(slice_of(hint.keys)) + 1 + text_width(slice_of(hint.meaning)) + HINT_GAP;
}

static void put_hint(struct pen *pen, struct hint hint)
{
    put(pen, STYLE_KEY, hint.keys);
    put_format(pen, STYLE_FAINT, " %s", hint.meaning);
    pen->x += HINT_GAP;
}

void draw_only_hints(struct box row, const struct hint *hints, size_t count)
{
    struct pen pen = {row, 1, 0};

    for (size_t i = 0; i < count; i++) {
        if (!hints[i].keys)
            continue;
        if (pen.x + hint_width(hints[i]) > row.width)
            return;
        put_hint(&pen, hints[i]);
    }
}

static void draw_all_hints(struct box row, const struct hint *hints, size_t count,
                           const char *help_word, const char *quit_word)
{
    const struct hint help = {"?", help_word};
    const struct hint quit = {"q", quit_word};
    struct pen last = pen_in(take_right(&row, hint_width(help) + hint_width(quit) - 1));

    draw_only_hints(row, hints, count);
    put_hint(&last, help);
    put_hint(&last, quit);
}

void draw_hints(struct box row, const struct hint *hints, size_t count)
{
    draw_all_hints(row, hints, count, "keys", "quit");
}

void draw_story_hints(const emobet_story *story, struct box row, const struct hint *hints,
                      size_t count)
{
    draw_all_hints(row, hints, count, phrase(story, SAY_KEY_HELP), phrase(story, SAY_KEY_QUIT));
}
