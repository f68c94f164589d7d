#include "base/pasted.h"

#include "base/source.h"
#include "base/unicode.h"

static struct slice normalized(struct arena *arena, enum normal_form form, struct slice text)
{
    char *result = arena_alloc(arena, text.length + 1);
    size_t length = normalize(form, text, result, text.length);

    if (length > text.length) {
        result = arena_alloc(arena, length + 1);
        normalize(form, text, result, length);
    }
    return (struct slice){result, length};
}

struct slice decomposed(struct arena *arena, struct slice text)
{
    return normalized(arena, FORM_DECOMPOSED, text);
}

/* Nothing below U+0300 combines, and neither do U+2010 to U+203F, the curly quotes and dashes. */
static bool may_compose(struct slice text)
{
    for (const uint8_t *at = (const uint8_t *)text.start; at < (const uint8_t *)slice_end(text);
         at++)
        if (*at >= 0xcc && !(at[0] == 0xe2 && at[1] == 0x80 && at[2] >= 0x90))
            return true;
    return false;
}

bool is_fence(struct slice line)
{
    static const char language[] = " abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    if (!starts_with(line.start, "```") && !starts_with(line.start, "~~~"))
        return false;

    const char *after = line.start + strspn(line.start, "`~");

    return after + strspn(after, language) >= slice_end(line);
}

static struct slice line_around(struct slice text, const char *inside)
{
    struct source source = {"", text.start, text.length};

    return place_line((struct place){&source, (uint32_t)(inside - text.start), 0});
}

struct slice without_fence(struct arena *arena, struct slice text)
{
    struct slice body = slice_trim(text);
    struct slice ends[] = {line_around(text, body.start), line_around(text, slice_end(body))};

    if (!is_fence(ends[0]))
        return text;

    char *copy = arena_text(arena, text.start, text.length);

    for (size_t i = 0; i < COUNT_OF(ends); i++)
        if (is_fence(ends[i]))
            memset(copy + (ends[i].start - text.start), ' ', ends[i].length);

    /* Blanks after a block of text would become part of it. */
    size_t length = is_fence(ends[1]) ? (size_t)(ends[1].start - text.start) : text.length;

    copy[length] = '\0';
    return (struct slice){copy, length};
}

struct slice composed(struct arena *arena, struct slice text)
{
    return !is_ascii(text) && may_compose(text) ? normalized(arena, FORM_COMPOSED, text) : text;
}

struct slice without_no_break_spaces(struct arena *arena, struct slice text)
{
    char *plain = arena_alloc(arena, text.length + 1);
    char *out = plain;

    for (const char *at = text.start; at < slice_end(text); at += MAX(no_break_size(at), 1))
        *out++ = (char)(no_break_size(at) ? ' ' : *at);
    return slice_between(plain, out);
}

size_t curly_quote_size(const char *at)
{
    const uint8_t *bytes = (const uint8_t *)at;

    if (starts_with(at, "«") || starts_with(at, "»"))
        return 2;

    /* U+2018 to U+201F: four single quotes, then four double ones. */
    return bytes[0] == 0xe2 && bytes[1] == 0x80 && bytes[2] >= 0x98 && bytes[2] <= 0x9f ? 3 : 0;
}

struct slice inside_curly_quotes(struct slice text)
{
    size_t size = text.length ? curly_quote_size(text.start) : 0;

    if (size == 0 || text.length < 2 * size || curly_quote_size(slice_end(text) - size) != size)
        return text;
    return slice_between(text.start + size, slice_end(text) - size);
}

struct slice with_straight_quotes(struct arena *arena, struct slice text)
{
    char *straight = arena_alloc(arena, text.length + 1);
    char *out = straight;

    for (const char *at = text.start; at < slice_end(text); at += MAX(curly_quote_size(at), 1)) {
        size_t size = curly_quote_size(at);
        bool is_single = size == 3 && (uint8_t)at[2] < 0x9c;

        *out++ = (char)(size == 0 ? *at : "\"'"[is_single]);
    }
    return slice_between(straight, out);
}
