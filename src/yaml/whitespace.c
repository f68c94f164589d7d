#include "yaml/whitespace.h"

#include "base/unicode.h"

static size_t blank_size(const char *at)
{
    return *at == ' ' || *at == '\t' ? 1 : no_break_size(at);
}

const char *past_gap(const char *at)
{
    while (blank_size(at))
        at += blank_size(at);
    return at;
}

static bool opens_block(struct slice line)
{
    for (const char *at = line.start; at < slice_end(line) && *at != '#'; at++) {
        if ((*at != ':' && *at != '-') || !blank_size(at + 1))
            continue;

        const char *sign = past_gap(at + 1);

        if (!is_one_of(*sign, "|>"))
            continue;

        const char *after = past_gap(sign + 1 + strspn(sign + 1, "+-123456789"));

        return after == slice_end(line) || *after == '#';
    }
    return false;
}

static struct slice first_blanks(const char *start, size_t count)
{
    const char *at = start;

    while (count-- > 0)
        at += blank_size(at);
    return slice_between(start, at);
}

/* A block's first line says how much of each later line is indentation. */
static void follow_block(struct line_walk *walk)
{
    size_t depth = count_characters(walk->indent);

    if (walk->opens_block) {
        walk->in_block = depth > walk->opener_depth;
        walk->block_depth = depth;
    }
    walk->in_block = walk->in_block && depth >= walk->block_depth;
    if (walk->in_block)
        walk->indent = first_blanks(walk->line.start, walk->block_depth);
    walk->opens_block = !walk->in_block && opens_block(walk->line);
    walk->opener_depth = depth;
}

bool next_line(struct line_walk *walk)
{
    const char *start = walk->rest.start;

    if (!start)
        return false;

    const char *end = slice_end(walk->rest);
    const char *cut = memchr(start, '\n', walk->rest.length);

    walk->number++;
    walk->line = slice_between(start, cut ? cut : end);
    walk->rest = cut ? slice_between(cut + 1, end) : (struct slice){0};
    walk->indent = slice_between(start, past_gap(start));
    if (walk->indent.length < walk->line.length)
        follow_block(walk);
    return true;
}

struct copy {
    const char *at;
    char *start, *out;
};

static bool has_no_break(struct slice text)
{
    if (is_ascii(text))
        return false;
    for (size_t i = 0; i < text.length; i++)
        if ((uint8_t)text.start[i] >= 0xc2 && no_break_size(text.start + i))
            return true;
    return false;
}

static struct copy copy_of(struct arena *arena, struct slice text)
{
    char *start = arena_alloc(arena, text.length + 1);

    return (struct copy){text.start, start, start};
}

static void keep_to(struct copy *copy, const char *end)
{
    while (copy->at < end)
        *copy->out++ = *copy->at++;
}

static void make_plain_to(struct copy *copy, const char *end)
{
    while (copy->at < end) {
        size_t size = no_break_size(copy->at);

        *copy->out++ = (char)(size ? ' ' : *copy->at);
        copy->at += MAX(size, 1);
    }
}

/* What was last copied, blanks aside; a line end at the start. */
static char last_sign(const struct copy *copy)
{
    const char *at = copy->out;

    while (at > copy->start && is_one_of(at[-1], " \t"))
        at--;
    return (char)(at > copy->start ? at[-1] : '\n');
}

static void keep_quotation(struct copy *copy, const char *end)
{
    char quote = *copy->at;
    const char *at = copy->at + 1;

    while (at < end && (*at != quote || (quote == '\'' && at[1] == quote)))
        at += *at == (quote == '"' ? '\\' : quote) ? 2 : 1;
    keep_to(copy, at < end ? at + 1 : end);
}

struct layout {
    size_t brackets; /* still open */
    bool in_text;    /* an unquoted key or value has begun */
    bool past_key;
};

static bool ends_word(const char *at, const char *end)
{
    return at == end || past_gap(at) > at;
}

static bool at_key_colon(const struct layout *layout, const char *at, const char *end)
{
    return *at == ':' && (layout->brackets || !layout->past_key) && ends_word(at + 1, end);
}

static void copy_gap(struct copy *copy, const struct layout *layout, const char *end)
{
    const char *next = past_gap(copy->at);

    if (!layout->in_text || next == end || (*next == '#' && ends_word(next + 1, end)) ||
        at_key_colon(layout, next, end) || (layout->brackets && is_one_of(*next, ",]}")))
        make_plain_to(copy, next);
    else
        keep_to(copy, next);
}

static void copy_sign(struct copy *copy, struct layout *layout, const char *end)
{
    char sign = *copy->at;
    bool is_syntax = true;

    if (at_key_colon(layout, copy->at, end))
        layout->past_key = true;
    else if (is_one_of(sign, "[{") && (layout->brackets || !layout->in_text))
        layout->brackets++;
    else if (layout->brackets && is_one_of(sign, ",]}"))
        layout->brackets -= sign != ',';
    else
        is_syntax = sign == '-' && !layout->in_text && ends_word(copy->at + 1, end);
    layout->in_text = !is_syntax;
    keep_to(copy, copy->at + 1);
}

static void copy_line(struct copy *copy, struct layout *layout, const char *end)
{
    layout->in_text = layout->past_key = false;
    while (copy->at < end) {
        if (past_gap(copy->at) > copy->at)
            copy_gap(copy, layout, end);
        else if (*copy->at == '#' && (!layout->in_text || copy->out[-1] == ' '))
            keep_to(copy, end);
        else if (is_one_of(*copy->at, "\"'") && !layout->in_text)
            keep_quotation(copy, end);
        else
            copy_sign(copy, layout, end);
    }
}

struct slice with_plain_layout(struct arena *arena, struct slice text)
{
    if (!has_no_break(text))
        return text;

    struct copy copy = copy_of(arena, text);
    struct layout layout = {0};

    for (struct line_walk walk = {.rest = text}; next_line(&walk);) {
        keep_to(&copy, walk.line.start);
        make_plain_to(&copy, slice_end(walk.indent));
        if (!walk.in_block)
            copy_line(&copy, &layout, slice_end(walk.line));
    }
    keep_to(&copy, slice_end(text));
    return slice_between(copy.start, copy.out);
}

/* The apostrophe in a name opens no quotation. */
static void copy_expression(struct copy *copy, const char *end)
{
    while (copy->at < end) {
        const char *closing = NULL;

        if (is_one_of(*copy->at, "\"'") && is_one_of(last_sign(copy), "\n{=+<>,[-"))
            closing = memchr(copy->at + 1, *copy->at, (size_t)(end - copy->at - 1));
        if (closing)
            keep_to(copy, closing + 1);
        else
            make_plain_to(copy, copy->at + 1);
    }
}

struct slice with_plain_spaces(struct arena *arena, struct slice text)
{
    if (!has_no_break(text))
        return text;

    struct copy copy = copy_of(arena, text);

    copy_expression(&copy, slice_end(text));
    return slice_between(copy.start, copy.out);
}

struct slice with_plain_placeholders(struct arena *arena, struct slice text)
{
    if (!has_no_break(text))
        return text;

    struct copy copy = copy_of(arena, text);

    for (struct slice code; (code = next_placeholder(copy.at)).start;) {
        keep_to(&copy, code.start);
        copy_expression(&copy, slice_end(code));
    }
    keep_to(&copy, slice_end(text));
    return slice_between(copy.start, copy.out);
}
