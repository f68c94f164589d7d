#include "base/wrap.h"

#include <unigbrk.h>
#include <unilbrk.h>
#include <uniwidth.h>

#include "base/unicode.h"

/* A tab is drawn as one space. */
static int cells_of(uint32_t code)
{
    return code == '\t' ? 1 : MAX(uc_width(code, "UTF-8"), 0);
}

int text_width(struct slice text)
{
    int width = 0;

    for (const char *at = text.start; at < slice_end(text);) {
        struct character character = first_character(slice_between(at, slice_end(text)));

        width += cells_of(character.code);
        at += character.size;
    }
    return width;
}

/* Accents take no cells, so they always stay with their letter. */
struct slice text_fitting(struct slice text, int width)
{
    const char *at = text.start;

    while (at < slice_end(text)) {
        struct character character = first_character(slice_between(at, slice_end(text)));

        width -= cells_of(character.code);
        if (width < 0)
            break;
        at += character.size;
    }
    return slice_between(text.start, at);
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
        if (breaks->line[at] == UC_BREAK_POSSIBLE)
            last_chance = at;
        width -= text_width((struct slice){text + at, next - at});
        if (width < 0 && text[at] != ' ' && at > start)
            return last_chance > start ? last_chance : at;
    }
    return breaks->text.length;
}

struct wrapped wrap(struct arena *arena, struct slice text, int first_width, int width)
{
    struct breaks breaks = {text, arena_alloc(arena, text.length), arena_alloc(arena, text.length)};
    struct wrapped wrapped = {0};
    size_t start = 0;

    u8_possible_linebreaks((const uint8_t *)text.start, text.length, "UTF-8", breaks.line);
    u8_grapheme_breaks((const uint8_t *)text.start, text.length, breaks.grapheme);
    do {
        size_t end = line_end(&breaks, start, start == 0 ? first_width : width);
        struct slice line = {text.start + start, end - start};

        while (line.length > 0 && is_blank(slice_end(line)[-1]))
            line.length--;
        PUSH(arena, wrapped.lines, line);
        start = end;
    } while (start < text.length);
    return wrapped;
}
