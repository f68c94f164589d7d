#include "tui/text_field.h"

#include "base/unicode.h"
#include "base/wrap.h"

enum { CONTROL_U = 21 };

void draw_text_field(struct pen *pen, const struct text_field *field, bool has_cursor)
{
    struct slice text = slice_of(field->text);

    if (text_width(text) >= pen->box.width - pen->x)
        put(pen, STYLE_FAINT, glyph(GLYPH_ELLIPSIS));
    while (text.length > 0 && text_width(text) >= pen->box.width - pen->x)
        text = slice_between(text.start + first_character(text).size, slice_end(text));
    put_slice(pen, STYLE_PLAIN, text);
    if (has_cursor)
        put(pen, STYLE_BAR, " ");
}

static bool is_character(int key)
{
    return key >= ' ' && key < PRESS_UP;
}

static void type_character(char *text, int key, bool (*allows)(const char *text))
{
    size_t length = strlen(text);

    if (!is_character(key) || (key == ' ' && length == 0) ||
        length + LONGEST_CHARACTER >= TEXT_FIELD_SIZE)
        return;

    text[length + put_character(text + length, (uint32_t)key)] = '\0';
    if (find_bad_utf8(slice_of(text)) || find_control(slice_of(text)) || (allows && !allows(text)))
        text[length] = '\0';
}

static void erase_character(char *text)
{
    size_t length = strlen(text);

    while (length > 0 && is_continuation_byte(text[--length]))
        continue;
    text[length] = '\0';
}

bool text_field_take(struct text_field *field, struct press press, bool (*allows)(const char *text))
{
    if (press.key == PRESS_BACKSPACE)
        erase_character(field->text);
    else if (press.key == CONTROL_U)
        *field->text = '\0';
    else if (is_character(press.key))
        type_character(field->text, press.key, allows);
    else if (press.key != PRESS_PASTE)
        return false;
    for (const int *key = press.pasted; key && *key && (*key != '\n' || !*field->text); key++)
        type_character(field->text, *key, allows);
    return true;
}
