#include "base/wrap.h"

#include <stdlib.h>
#include <unigbrk.h>
#include <unilbrk.h>
#include <uniwidth.h>

#include "base/os.h"
#include "base/unicode.h"

static const char SOFT_HYPHEN_TEXT[] = "\u00ad";

/* Curses and Unicode's tables differ on some characters, and it is curses that draws. It knows
 * only ASCII until a screen has chosen the locale. Many terminals widen a symbol that is marked as
 * an emoji, so the mark is given the cell for that. */
int character_cells(uint32_t code, bool is_last)
{
    if (code == SOFT_HYPHEN)
        return is_last;
    if (code <= '~' || code == AS_EMOJI)
        return 1;

    int cells = os_character_cells(code);

    return cells >= 0 ? cells : abs(uc_width(code, "UTF-8"));
}

static int count_cells(struct slice text, bool ends_line)
{
    int width = 0;

    for (const char *at = text.start; at < slice_end(text);) {
        struct character character = first_character(slice_between(at, slice_end(text)));

        at += character.size;
        width += character_cells(character.code, ends_line && at == slice_end(text));
    }
    return width;
}

int text_width(struct slice text)
{
    return count_cells(text, true);
}

struct slice text_fitting(struct slice text, int width)
{
    const char *end = text.start;
    uint32_t before = 0;

    for (const char *at = text.start; at < slice_end(text) && width >= 0;) {
        struct character character = first_character(slice_between(at, slice_end(text)));

        if (before != SOFT_HYPHEN && before != JOINER &&
            uc_is_grapheme_break(before, character.code))
            end = at;
        at += character.size;
        width -= character_cells(character.code, at == slice_end(text));
        before = character.code;
    }
    return width >= 0 ? text : slice_between(text.start, end);
}

static bool ends_in_soft_hyphen(struct slice text)
{
    size_t size = strlen(SOFT_HYPHEN_TEXT);

    return text.length >= size && memcmp(slice_end(text) - size, SOFT_HYPHEN_TEXT, size) == 0;
}

struct breaks {
    struct slice text;
    char *line, *grapheme; /* for each byte: whether one may start there */
};

static size_t grapheme_end(const struct breaks *breaks, size_t at)
{
    do
        at++;
    while (at < breaks->text.length && !breaks->grapheme[at]);
    return at;
}

/* Where the line that starts at `start` ends. Spaces may hang past the edge. */
static size_t line_end(const struct breaks *breaks, size_t start, int width)
{
    const char *text = breaks->text.start;
    size_t last_chance = start;

    for (size_t at = start, next; at < breaks->text.length; at = next) {
        next = grapheme_end(breaks, at);
        if (text[at] == '\n')
            return next;
        if (breaks->line[at] == UC_BREAK_POSSIBLE &&
            (width > 0 || !ends_in_soft_hyphen((struct slice){text, at})))
            last_chance = at;
        width -= count_cells((struct slice){text + at, next - at}, false);
        if (width < 0 && text[at] != ' ' && at > start)
            return last_chance > start ? last_chance : at;
    }
    return breaks->text.length;
}

static struct slice trimmed(struct slice line, int width, bool is_last)
{
    if (ends_in_soft_hyphen(line) && !is_last && text_width(line) <= width)
        return line;
    while (line.length > 0 && (is_blank(slice_end(line)[-1]) || ends_in_soft_hyphen(line)))
        line.length -= ends_in_soft_hyphen(line) ? strlen(SOFT_HYPHEN_TEXT) : 1;
    return line;
}

struct wrapped wrap(struct arena *arena, struct slice text, int first_width, int width)
{
    struct breaks breaks = {text, arena_alloc(arena, text.length), arena_alloc(arena, text.length)};
    struct wrapped wrapped = {0};
    size_t start = 0;

    u8_possible_linebreaks((const uint8_t *)text.start, text.length, "UTF-8", breaks.line);
    u8_grapheme_breaks((const uint8_t *)text.start, text.length, breaks.grapheme);
    do {
        int room = start == 0 ? first_width : width;
        size_t end = line_end(&breaks, start, room);
        struct slice line = {text.start + start, end - start};

        PUSH(arena, wrapped.lines, trimmed(line, room, end == text.length));
        start = end;
    } while (start < text.length);
    return wrapped;
}
