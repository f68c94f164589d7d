#include "yaml/typed_line.h"

#include "affect/mood.h"
#include "story/step_kinds.h"
#include "yaml/habits.h"

bool hash_is_text(const char *hash)
{
    if (hash[1] == ' ')
        return is_digit(hash[2]) && hash[-2] != ' ';
    return hash[1] != '\0' && hash[1] != '#' && !is_blank(hash[1]);
}

static bool ends_with(struct slice text, const char *end)
{
    return text.length >= strlen(end) && starts_with(slice_end(text) - strlen(end), end);
}

bool ends_sentence(struct slice text)
{
    static const char *const ends[] = {".", "!", "?", "\"", ")",  "]",  "*",  "…",
                                       "”", "“", "»", "«",  "。", "！", "？", "」"};

    for (size_t i = 0; i < COUNT_OF(ends); i++)
        if (ends_with(text, ends[i]))
            return true;
    return false;
}

/* A sure comment follows two spaces, or the end of a sentence. */
bool hash_may_be_text(struct slice before)
{
    struct slice text = slice_trim(before);

    return text.length > 0 && slice_end(text) + 1 == slice_end(before) && !ends_sentence(text) &&
           !is_one_of(slice_end(text)[-1], ":'}|>");
}

bool is_elision(const char *at)
{
    static const char *const words[] = {"tis",   "twas", "twere", "twill", "twould", "tisn",
                                        "twasn", "em",   "til",   "cause", "cos",    "bout",
                                        "ere",   "ello", "scuse", "fraid", "neath",  "tween"};

    return *at == '\'' && keyword_index(word_at(at + 1), words, COUNT_OF(words)) != NO_INDEX;
}

const char *past_quotation(struct slice text)
{
    char quote = *text.start;

    for (const char *c = text.start + 1; c < slice_end(text); c++) {
        if (quote == '"' ? *c == '\\' : starts_with(c, "''"))
            c++;
        else if (*c == quote)
            return c + 1;
    }
    return NULL;
}

struct slice rest_of_line(struct place at)
{
    const char *start = place_text(at);
    const char *end = slice_end(place_line(at));

    for (const char *c = start + 2; c < end; c++)
        if (*c == '#' && is_blank(c[-1]) && !hash_is_text(c) &&
            !hash_may_be_text(slice_between(start, c)))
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
    struct typed_line line = {.indent = slice_between(whole.start, at)};

    for (; starts_with(at, "- "); at = skip_spaces(at + 1))
        line.is_item = true;
    line.key.start = at;

    const char *colon = colon_after_key(slice_between(at, slice_end(whole)));

    if (colon) {
        line.key = slice_trim(slice_between(at, colon));
        at = skip_spaces(colon + 1);
    }
    line.value_at = place_moved(place, at);
    line.value = rest_of_line(line.value_at);
    return line;
}

const char *in_quotes(struct loader *loader, struct slice text)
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

size_t owner_column(struct place place)
{
    struct typed_line line = typed_line_at(place);
    const char *start = line.key.start;
    bool has_key = line.key.length > 0 || (is_one_of(*start, "\"'") && start < place_text(place));

    while (line.is_item && !has_key && *--start != '-')
        continue;
    return (size_t)(start - line.indent.start);
}

/* The next line that is not blank. */
static struct typed_line line_below(struct place place)
{
    const char *end = slice_end(place_line(place));

    return typed_line_at(place_moved(place, end + strspn(end, " \t\n")));
}

static bool runs_on(struct place at)
{
    struct typed_line below = line_below(at);

    return below.indent.length > owner_column(at) && !below.is_item && below.key.length == 0 &&
           below.value.length > 0 && *below.value.start != '#';
}

bool may_run_on(struct place at)
{
    struct typed_line below = line_below(at);
    char first = *slice_end(below.indent);

    if (first == '\0' || first == '#')
        return false;
    return below.indent.length > owner_column(at) ||
           (below.key.length == 0 && is_word_letter(first) &&
            *slice_end(word_at(below.value.start)) != ':');
}

const char *line_quoted_from(struct loader *loader, struct place at)
{
    struct slice text = rest_of_line(at);

    return runs_on(at) ? NULL : line_with(loader, at, text.length, in_quotes(loader, text));
}

/* "C:\new", or "notes\tom.txt" */
bool holds_windows_path(struct slice quotation)
{
    for (const char *c = quotation.start + 1; c < slice_end(quotation); c++) {
        if (*c != '\\' || *++c == '\\')
            continue;

        const char *dot = slice_end(word_at(c));
        bool after_drive = c - quotation.start >= 4 && c[-2] == ':' && is_capital(c[-3]) &&
                           !is_word_letter(c[-4]) && !is_digit(c[-4]);

        if (after_drive || (dot > c && *dot == '.' && is_small_letter(dot[1])))
            return true;
    }
    return false;
}

const char *line_with_backslashes(struct loader *loader, struct place at)
{
    struct slice rest = rest_of_line(at);
    const char *end = past_quotation(rest);

    if (!end && !ends_with(rest, "\\\""))
        return NULL;
    end = end ? end : slice_end(rest);

    char *doubled = arena_alloc(&loader->scratch, 2 * (size_t)(end - rest.start) + 1);
    char *out = doubled;

    for (const char *c = rest.start; c < end; c++) {
        *out++ = *c;
        if (*c == '\\')
            *out++ = (char)(is_one_of(c[1], "\\\"") && c + 2 < end ? *++c : '\\');
    }

    return line_with(loader, at, (size_t)(end - rest.start), doubled);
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

bool holds_prose(struct typed_line line)
{
    static const char *const keys[] = {"say", "narrate", "option", "you", "title", "about", "name"};

    if (keyword_index(line.key, keys, COUNT_OF(keys)) != NO_INDEX)
        return true;
    return line.is_item && (line.key.length == 0 || may_be_speaker(line.key));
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
    return (first == '&' && !slice_find(rest, " ") && word_at(rest.start).length == rest.length) ||
           slice_find(text, " if: ") ||
           (first == '!' && word_at(text.start + strspn(text.start, "!")).length > 0);
}

const char *line_as_prose(struct loader *loader, struct place at)
{
    struct typed_line line = typed_line_at(at);
    const char *fix = line_quoted_from(loader, at);

    if (line.value_at.offset != at.offset || line.value.length == 0 || !holds_prose(line) ||
        may_run_on(at) || may_hold_comment(line.value) || may_be_syntax(line.value) ||
        habit_starting(line.value))
        return fix;
    return sure_fix(loader, at, fix);
}

const char *line_with_item_as_prose(struct loader *loader, const struct item *item)
{
    struct slice typed = slice_between(place_text(item->at), item->at.source->text + item->end);

    if (typed_line_at(item->at).value_at.offset == item->at.offset)
        return line_as_prose(loader, item->at);
    return line_with(loader, item->at, typed.length, in_quotes(loader, typed));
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
