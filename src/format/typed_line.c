#include "format/typed_line.h"

#include "affect/mood.h"
#include "format/fields.h"

bool hash_is_text(const char *hash)
{
    if (hash[1] == ' ')
        return is_digit(hash[2]) && hash[-2] != ' ';
    return hash[1] != '\0' && hash[1] != '#' && !is_blank(hash[1]);
}

struct slice rest_of_line(struct place at)
{
    const char *start = place_text(at);
    const char *end = slice_end(place_line(at));

    for (const char *c = start + 2; c < end; c++)
        if (*c == '#' && is_blank(c[-1]) && !hash_is_text(c))
            return slice_trim(slice_between(start, c));
    return slice_trim(slice_between(start, end));
}

static const char *skip_spaces(const char *at)
{
    return at + strspn(at, " \t");
}

static const char *colon_after_key(struct slice text)
{
    if (is_one_of(*text.start, "[{\"'*&!@`%|>#"))
        return NULL;
    for (const char *c = text.start; c < slice_end(text); c++)
        if (*c == ':' && (c + 1 == slice_end(text) || is_blank(c[1])))
            return c;
    return NULL;
}

struct typed_line typed_line_at(struct place place)
{
    struct slice whole = place_line(place);
    const char *at = skip_spaces(whole.start);
    struct typed_line line = {.indent = slice_between(whole.start, at), .key = {at, 0}};

    for (; starts_with(at, "- "); at = skip_spaces(at + 1))
        line.is_item = true;

    const char *colon = colon_after_key(slice_between(at, slice_end(whole)));

    if (colon) {
        line.key = slice_trim(slice_between(at, colon));
        at = skip_spaces(colon + 1);
    }
    line.value_at = place_moved(place, at);
    line.value = rest_of_line(line.value_at);
    return line;
}

static const char *quoted(struct loader *loader, struct slice text)
{
    bool needs_escapes = slice_find(text, "\"") || slice_find(text, "\\");

    if (needs_escapes && !slice_find(text, "'"))
        return arena_format(&loader->scratch, "'%.*s'", SLICE_ARGS(text));

    char *result = arena_alloc(&loader->scratch, 2 * text.length + 3);
    char *out = result;

    *out++ = '"';
    for (size_t i = 0; i < text.length; i++) {
        if (is_one_of(text.start[i], "\"\\"))
            *out++ = '\\';
        *out++ = text.start[i];
    }
    *out = '"';
    return result;
}

const char *line_quoted_from(struct loader *loader, struct place at)
{
    struct slice text = rest_of_line(at);

    return line_with(loader, at, text.length, quoted(loader, text));
}

bool is_mood_phrase(struct slice key)
{
    struct slice word = slice_take_word(&key);

    word.length -= word.length > 0 && slice_end(word)[-1] == ',';
    return keyword_index(word, octant_names, OCTANT_COUNT) != NO_INDEX ||
           keyword_index(word, strength_names, STRENGTH_COUNT) != NO_INDEX ||
           slice_is_keyword(word, "pleasant") || slice_is_keyword(word, "unpleasant") ||
           slice_is_keyword(word, "neutral");
}

bool key_holds_steps(struct slice key)
{
    static const char *const holders[] = {"then",   "else", "first", "repeat",
                                          "invert", "try",  "cycle", "shuffle"};

    return keyword_index(key, holders, COUNT_OF(holders)) != NO_INDEX || is_mood_phrase(key);
}

void report_decimal_comma(struct loader *loader, struct place at)
{
    const char *comma = place_text(at);
    bool may_be_thousands = *comma == ',' && strspn(comma + 1, "0123456789") == 3 &&
                            (comma[-1] != '0' || is_digit(comma[-2]));

    if (may_be_thousands)
        report(loader, at,
               "a number has no commas: write 1000 for a thousand, or a decimal point "
               "for a decimal comma");
    else
        report_fix(loader, at, *comma == ',' ? line_with(loader, at, 1, ".") : NULL,
                   "this looks like a decimal comma; write a decimal point");
}
