#include "yaml/typed_line.h"

#include "affect/mood.h"
#include "story/step_kinds.h"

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
    enum node_kind kind;

    return (find_step_kind(key, &kind) && step_kinds[kind].properties & STEP_TAKES_STEPS) ||
           slice_is_keyword(key, "then") || slice_is_keyword(key, "else") || is_mood_phrase(key);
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
