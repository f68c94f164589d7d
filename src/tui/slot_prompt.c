#include "tui/slot_prompt.h"

#include <unistr.h>

#include "base/os.h"
#include "base/unicode.h"
#include "base/wrap.h"
#include "session/saving.h"

enum { WIDTH = 52, HEIGHT = 6, WIDEST_NAME = 30, LONGEST_CHARACTER = 4 };

void draw_slot_prompt(const struct slot_prompt *prompt, const char *dialog, struct box screen)
{
    struct arena arena = {0};
    const char *path = slot_path(&arena, dialog, prompt->name);
    struct pen pen = pen_in(draw_frame(centred(screen, WIDTH, HEIGHT), "Save as"));

    new_line(&pen);
    put_format(&pen, STYLE_PLAIN, "Name: %s", prompt->name);
    put(&pen, STYLE_BAR, " ");
    pen = (struct pen){pen.box, 0, pen.y + 2};
    if (path && file_exists(path))
        put(&pen, STYLE_PROBLEM, "Enter replaces the save of that name.");
    else
        put(&pen, STYLE_FAINT, "Enter saves.");
    put(&pen, STYLE_FAINT, " Esc cancels.");
    arena_free(&arena);
}

/* The name becomes part of a file's. */
static void type_character(char *name, int key)
{
    size_t length = strlen(name);

    if (key < ' ' || key == '/' || key >= PRESS_UP || (key == ' ' && length == 0) ||
        length + LONGEST_CHARACTER >= SLOT_NAME_SIZE || text_width(slice_of(name)) >= WIDEST_NAME)
        return;

    int size = u8_uctomb((uint8_t *)name + length, (ucs4_t)key, LONGEST_CHARACTER);

    name[length + (size_t)MAX(size, 0)] = '\0';
    if (find_control(slice_of(name)))
        name[length] = '\0';
}

bool slot_prompt_take(struct slot_prompt *prompt, struct press press)
{
    size_t length = strlen(prompt->name);
    bool confirmed = press.key == '\n' && length > 0;

    if (press.key == PRESS_BACKSPACE && length > 0) {
        while (is_continuation_byte(prompt->name[--length]))
            continue;
        prompt->name[length] = '\0';
    }
    type_character(prompt->name, press.key);
    for (const int *key = press.pasted; key && *key && (*key != '\n' || !*prompt->name); key++)
        type_character(prompt->name, *key);
    prompt->is_open = !confirmed && press.key != PRESS_ESCAPE;
    return confirmed;
}
