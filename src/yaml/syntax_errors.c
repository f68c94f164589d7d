/* Explains the errors of libyaml's that lie in a line's own text, and blanks that text. */
#include "base/pasted.h"
#include "story/step_kinds.h"
#include "yaml/habits.h"
#include "yaml/repair.h"
#include "yaml/typed_line.h"

static bool blank_rest(struct loader *loader, struct draft *draft, struct place at)
{
    return draft_blank(loader, draft, at, rest_of_line(at).length);
}

static bool ask_for_quotes(struct loader *loader, struct draft *draft, struct place at)
{
    if (!blank_rest(loader, draft, at))
        return false;
    if (!explain_habit(loader, at))
        report_fix(
            loader, at, line_as_prose(loader, at),
            "text that starts with '%c' means something else in YAML; put all of it in quotes",
            *place_text(at));
    return true;
}

static bool holds_a_condition(struct typed_line line)
{
    return slice_is_keyword(line.key, "if") || slice_is_keyword(line.key, "require");
}

bool explain_markup(struct loader *loader, struct draft *draft, struct place at, bool bracketed)
{
    const char *text = place_text(at);

    if (*text == '!' && (bracketed || holds_a_condition(typed_line_at(at)))) {
        report_fix(loader, at, line_with(loader, at, 1, text[1] == ' ' ? "not" : "not "),
                   "YAML would drop this '!'; write 'not' to negate, or put text in quotes");
        return !bracketed && blank_rest(loader, draft, at);
    }
    if (bracketed) {
        report(loader, at,
               "text that starts with '%c' means something else in YAML; put it in quotes", *text);
        return false;
    }
    return explain_loose_line(loader, draft, at) || ask_for_quotes(loader, draft, at);
}

static const char *line_with_closing_quote(struct loader *loader, struct place at)
{
    static const char curly[] = "”";
    struct slice rest = rest_of_line(at);
    struct slice text = rest;

    if (rest.length == 1 || slice_end(rest)[-1] == '\\')
        return line_quoted_from(loader, at);
    if (slice_end(rest)[-1] == '"' && holds_windows_path(rest))
        return line_with_backslashes(loader, at);
    if (rest.length > strlen(curly) && starts_with(slice_end(rest) - strlen(curly), curly))
        text.length -= strlen(curly);
    return line_with(loader, at, rest.length,
                     arena_format(&loader->scratch, "%.*s\"", SLICE_ARGS(text)));
}

bool explain_open_quote(struct loader *loader, struct draft *draft, struct place at)
{
    const char *quote = place_text(at);

    if (*quote == '"')
        report_fix(loader, at, line_with_closing_quote(loader, at),
                   "this quote opens a quotation that its line does not close");
    else
        report_fix(loader, at, (is_elision(quote) ? line_as_prose : line_quoted_from)(loader, at),
                   "this apostrophe opens a quotation that its line does not close");
    return blank_rest(loader, draft, at);
}

/* Just past the bracket that closes the one at the start, or NULL. */
static const char *past_brackets(struct slice text)
{
    int depth = 0;

    for (const char *c = text.start; c < slice_end(text); c++) {
        depth += is_one_of(*c, "[{") - is_one_of(*c, "]}");
        if (depth == 0)
            return c + 1;
    }
    return NULL;
}

static bool starts_as_syntax(struct typed_line line)
{
    struct slice value = line.value;
    const char *past;

    if (is_one_of(*value.start, "\"'[{")) {
        past = is_one_of(*value.start, "[{") ? past_brackets(value) : past_quotation(value);
        return past && past < slice_end(value) && (*past != ':' || line.key.length > 0);
    }
    if (is_one_of(*value.start, "|>"))
        return strspn(value.start + 1, "+-123456789") + 1 < value.length;
    if (is_one_of(*value.start, "-?:"))
        return value.length == 1 || value.start[1] == ' ';
    return is_one_of(*value.start, "@`%,]}");
}

static const char *second_colon(struct typed_line line)
{
    const char *colon = slice_find(line.value, ": ");

    if (line.key.length == 0 || is_one_of(*line.value.start, "\"'[{"))
        return NULL;
    return colon || slice_end(line.value)[-1] != ':' ? colon : slice_end(line.value) - 1;
}

/* "Chapter 1: The Inn:", with steps under it. */
static bool is_heading(struct typed_line line)
{
    const char *end = slice_end(place_line(line.value_at));
    struct typed_line below = typed_line_at(place_moved(line.value_at, end + strspn(end, " \n")));

    return !line.is_item && line.indent.length > 0 && slice_end(line.value)[-1] == ':' &&
           !is_step_keyword(line.key) && below.indent.length + below.is_item > line.indent.length;
}

static bool explain_heading(struct loader *loader, struct draft *draft, struct typed_line line)
{
    struct place at = place_moved(line.value_at, line.key.start);
    struct slice name = slice_between(line.key.start, slice_end(line.value) - 1);
    char *copy = draft_edit(loader, draft, at);

    if (!memchr(copy, ':', name.length))
        return false;
    report_fix(loader, place_moved(at, slice_end(line.key)),
               line_with(loader, at, name.length, in_quotes(loader, name)),
               "YAML ends the name at this colon; put the whole name in quotes");
    for (char *colon; (colon = memchr(copy, ':', name.length));)
        *colon = 'x';
    loader->may_lack_names = true;
    return true;
}

/* False if the line's own text is not at fault. */
static bool explain_prose(struct loader *loader, struct draft *draft, struct place place)
{
    struct typed_line line = typed_line_at(place);
    struct place at = line.value_at;

    if (line.value.length == 0 || draft_has(draft, at, DRAFT_BLANKED) ||
        draft_has(draft, at, DRAFT_DROPPED))
        return false;
    if (is_one_of(*line.value.start, "!&*"))
        return explain_markup(loader, draft, at, false);
    if (starts_as_syntax(line))
        return ask_for_quotes(loader, draft, at);

    const char *colon = second_colon(line);
    bool starts_step =
        colon && is_heading(line) && is_step_keyword(slice_between(line.value.start, colon));

    if (colon && !starts_step && !key_holds_steps(line.key) && is_heading(line))
        return explain_heading(loader, draft, line);
    if (colon && (starts_step || key_holds_steps(line.key)))
        report(loader, at,
               "a step cannot share the line of '%.*s:'; start it on the next line, after '- '",
               SLICE_ARGS(line.key));
    else if (colon && colon + 1 == slice_end(line.value) && holds_a_condition(line))
        report_fix(loader, place_moved(at, colon), line_with(loader, place_moved(at, colon), 1, ""),
                   "no colon follows a condition; its steps go under 'then:'");
    else if (colon)
        report_fix(loader, place_moved(at, colon), line_as_prose(loader, at),
                   "YAML takes this second colon for the start of another key; put the text in "
                   "quotes");
    return colon && blank_rest(loader, draft, at);
}

static bool explain_fence(struct loader *loader, struct place place)
{
    struct slice line = place_line(place);

    if (!is_fence(line))
        return false;
    report(loader, place_moved(place, line.start),
           "a Markdown fence can only stand around the whole file; delete it, and any text "
           "outside it");
    return true;
}

static bool explain_quotation(struct loader *loader, struct draft *draft,
                              const struct syntax_error *error)
{
    struct place at = error->context_at;
    struct slice rest = rest_of_line(at);
    const char *end = past_quotation(rest);
    bool is_whole_value = typed_line_at(at).value_at.offset == at.offset;

    if (strstr(error->problem, "unexpected") ||
        (at.line < error->at.line && !end && swallows_steps(at, place_text(error->at))))
        return explain_open_quote(loader, draft, at);
    if (is_whole_value && end && end < slice_end(rest) && *end != ':')
        return ask_for_quotes(loader, draft, at);

    const char *fix = line_with_backslashes(loader, at);

    report_fix(loader, error->at, holds_windows_path(rest) ? sure_fix(loader, at, fix) : fix,
               "between double quotes a backslash starts an escape, and YAML does not know this "
               "one; write '\\\\' for a backslash");
    return at.line == error->at.line &&
           draft_blank(loader, draft, at, end ? (size_t)(end - rest.start) : rest.length);
}

bool explain_syntax_error(struct loader *loader, struct draft *draft,
                          const struct syntax_error *error)
{
    bool in_brackets = strstr(error->context, "flow") || error->bracket_line;
    bool noticed_late = strstr(error->context, "simple key") || strstr(error->context, "flow");
    struct place place = noticed_late ? error->context_at : error->at;

    if (allow_valid_yaml(loader, draft, error))
        return true;
    if (strstr(error->context, "quoted scalar"))
        return explain_quotation(loader, draft, error);
    if (!error->bracket_line && has_tab_in_margin(error->at))
        return explain_tab(loader, draft, error->at);
    if (explain_fence(loader, error->at))
        return false;
    return (!in_brackets && explain_loose_line(loader, draft, place)) ||
           explain_prose(loader, draft, place) || explain_layout(loader, draft, error);
}
