#include "format/line_walk.h"

#include "base/unicode.h"

size_t no_break_size(const char *at)
{
    if (*at == '\xc2')
        return at[1] == '\xa0' ? 2 : 0;
    return *at == '\xe2' && (starts_with(at, "\u202f") || starts_with(at, "\u2007")) ? 3 : 0;
}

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
