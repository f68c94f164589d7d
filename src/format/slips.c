#include "format/slips.h"

#include "format/fields.h"
#include "format/parser.h"
#include "format/step_reader.h"
#include "format/typed_line.h"

static bool is_small_letter(char c)
{
    return c >= 'a' && c <= 'z';
}

/* "Old Tom" may be a speaker, but "The sign says" is likelier the start of narration. */
static bool may_be_speaker(struct slice key)
{
    if (is_step_keyword(key) || is_mood_phrase(key) || slice_find(key, ":"))
        return false;
    for (size_t i = 1; i < key.length; i++)
        if (key.start[i - 1] == ' ' && is_small_letter(key.start[i]))
            return false;
    return true;
}

static bool holds_prose(struct typed_line line)
{
    static const char *const keys[] = {"say", "narrate", "option", "you", "title", "about", "name"};

    if (keyword_index(line.key, keys, COUNT_OF(keys)) != NO_INDEX)
        return true;
    return line.is_item && (line.key.length == 0 || may_be_speaker(line.key));
}

static bool runs_on(struct typed_line line)
{
    struct slice whole = place_line(line.value_at);
    const char *next = slice_end(whole) + strspn(slice_end(whole), " \t\n");
    const char *owner = line.key.length ? line.key.start : slice_end(line.indent);
    struct typed_line below = typed_line_at(place_moved(line.value_at, next));

    return *next && *next != '#' && below.indent.length > (size_t)(owner - whole.start);
}

/* "#9" is part of the sentence, but "#todo" may be a comment. */
static bool may_hold_comment(struct slice text)
{
    for (const char *at = text.start; at < slice_end(text); at++)
        if (*at == '#' && is_blank(at[-1]) && !is_digit(at[1 + (at[1] == ' ')]))
            return true;
    return false;
}

/* Whether its writer may have meant the YAML, and got that wrong. */
static bool may_be_syntax(struct slice text)
{
    char first = *text.start;
    struct slice rest = {text.start + 1, text.length - 1};
    const char *twin = memchr(rest.start, first, rest.length);

    if (first == '*')
        return !twin && !slice_find(rest, " ");
    if (is_one_of(first, "[{"))
        return slice_find(rest, ":") || (slice_find(rest, ",") && slice_end(text)[-1] == ']');
    if (is_one_of(first, "\"'"))
        return slice_end(text)[-1] == first && twin && word_at(twin + 1).length > 0;
    return is_one_of(first, "&|>") || slice_find(text, " if: ") ||
           (first == '!' && word_at(text.start + strspn(text.start, "!")).length > 0);
}

const char *line_as_prose(struct loader *loader, struct place at)
{
    struct typed_line line = typed_line_at(at);
    const char *fix = line_quoted_from(loader, at);

    if (line.value_at.offset != at.offset || line.value.length == 0 || !holds_prose(line) ||
        runs_on(line) || may_hold_comment(line.value) || may_be_syntax(line.value))
        return fix;
    return sure_fix(loader, at, fix);
}

bool explain_tight_dash(struct loader *loader, struct place place)
{
    const char *dash = slice_end(typed_line_at(place).indent);

    if (*dash != '-' || (word_at(dash + 1).length == 0 && !is_one_of(dash[1], "\"'{*")))
        return false;

    struct place at = place_moved(place, dash);

    report_fix(loader, at, sure_fix(loader, at, line_with(loader, at, 1, "- ")),
               "a space must follow the dash that starts a step");
    return true;
}

void report_tight_colon(struct loader *loader, struct place colon, bool sure)
{
    const char *fix = line_with(loader, colon, 1, ": ");

    report_fix(loader, colon, sure ? sure_fix(loader, colon, fix) : fix,
               "a space must follow the colon after a key");
}

bool explain_tight_colon(struct loader *loader, struct place place)
{
    struct typed_line line = typed_line_at(place);
    struct slice key = word_at(line.key.length ? line.key.start : line.value.start);
    const char *colon = slice_end(key);

    if (key.length == 0 || *colon != ':' || !colon[1] || is_one_of(colon[1], " \t\n/"))
        return false;

    /* Without a dash, "Note:this" may be narration that has lost it. */
    report_tight_colon(loader, place_moved(place, colon),
                       line.is_item || is_small_letter(*key.start) || line.indent.length == 0 ||
                           colon[1] == '{');
    return true;
}

bool explain_slip(struct loader *loader, const struct item *item)
{
    if (item->bracketed || item->kind == ITEM_LIST || item_is_empty(item) ||
        place_text(item->at) != slice_end(typed_line_at(item->at).indent))
        return false;
    return explain_tight_dash(loader, item->at) ||
           (item->kind == ITEM_SCALAR && explain_tight_colon(loader, item->at));
}
