#include "tui/slot_prompt.h"

#include "base/os.h"
#include "base/wrap.h"
#include "session/saving.h"

enum { WIDTH = 52, HEIGHT = 6, WIDEST_NAME = 30, LONGEST_NAME_BYTES = 63 };

void draw_slot_prompt(const struct slot_prompt *prompt, const char *dialog, struct box screen)
{
    struct arena arena = {0};
    const char *path = slot_path(&arena, dialog, prompt->name.text);
    struct pen pen = pen_in(draw_frame(centred(screen, WIDTH, HEIGHT), "Save as"));

    new_line(&pen);
    put(&pen, STYLE_PLAIN, "Name: ");
    draw_text_field(&pen, &prompt->name, true);
    pen = (struct pen){pen.box, 0, pen.y + 2};
    if (path && file_exists(path))
        put(&pen, STYLE_PROBLEM, "Enter replaces the save of that name.");
    else
        put(&pen, STYLE_FAINT, "Enter saves.");
    put(&pen, STYLE_FAINT, " Esc cancels.");
    arena_free(&arena);
}

/* The name becomes part of a file's. */
static bool suits_a_file(const char *name)
{
    return !strchr(name, '/') && strlen(name) <= LONGEST_NAME_BYTES &&
           text_width(slice_of(name)) <= WIDEST_NAME;
}

bool slot_prompt_take(struct slot_prompt *prompt, struct press press)
{
    bool confirmed = press.key == '\n' && *prompt->name.text;

    text_field_take(&prompt->name, press, suits_a_file);
    prompt->is_open = !confirmed && press.key != PRESS_ESCAPE;
    return confirmed;
}
