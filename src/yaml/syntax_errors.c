/* Explains each error of libyaml's, and overwrites its line in the draft. */
#include "base/pasted.h"
#include "base/unicode.h"
#include "yaml/repair.h"
#include "yaml/typed_line.h"

static void overwrite(struct loader *loader, struct draft *draft, struct place at, size_t length)
{
    if (!draft->copy)
        draft->text = draft->copy =
            arena_text(&loader->scratch, draft->source->text, draft->source->length);
    memset(draft->copy + at.offset, 'x', length);
}

struct draft draft_of(struct loader *loader, const struct source *source)
{
    struct slice rest = {source->text, source->length};
    struct draft draft = {.source = source, .text = source->text, .is_ascii = is_ascii(rest)};
    struct place at = source_start(source);

    for (const char *control; (control = find_control(rest));) {
        struct character character = first_character(slice_between(control, slice_end(rest)));

        at = place_moved(at, control);
        report_fix(loader, at, line_with(loader, at, character.size, ""),
                   "there is an invisible control character here (U+%04X); delete it",
                   character.code);
        overwrite(loader, &draft, at, character.size);
        rest = slice_between(control + character.size, slice_end(rest));
    }
    return draft;
}

bool draft_blank(struct loader *loader, struct draft *draft, struct place at, size_t length)
{
    if (draft_is_blanked(draft, at))
        return false;
    overwrite(loader, draft, at, length);
    PUSH(&loader->scratch, draft->blanked, at.offset);
    return true;
}

bool draft_is_blanked(const struct draft *draft, struct place at)
{
    for (uint32_t i = 0; i < draft->blanked.count; i++)
        if (draft->blanked.items[i] == at.offset)
            return true;
    return false;
}

static bool blank_rest(struct loader *loader, struct draft *draft, struct place at)
{
    return draft_blank(loader, draft, at, rest_of_line(at).length);
}

static bool ask_for_quotes(struct loader *loader, struct draft *draft, struct place at)
{
    if (!blank_rest(loader, draft, at))
        return false;
    report_fix(loader, at, line_as_prose(loader, at),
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
    struct slice rest = rest_of_line(at);

    if (*text == '!' && (bracketed || holds_a_condition(typed_line_at(at)))) {
        report_fix(loader, at, line_with(loader, at, 1, text[1] == ' ' ? "not" : "not "),
                   "YAML would drop this '!'; write 'not' to negate, or put text in quotes");
        return !bracketed && blank_rest(loader, draft, at);
    }
    if (bracketed || (*text == '&' && !slice_find(rest, " "))) {
        report(loader, at,
               "'%c' starts a YAML anchor or alias, which stories do not use; share steps with "
               "'call:', or put text in quotes",
               *text);
        return false;
    }
    return ask_for_quotes(loader, draft, at);
}

bool explain_open_quote(struct loader *loader, struct draft *draft, struct place at)
{
    struct slice rest = rest_of_line(at);
    const char *fix = line_quoted_from(loader, at);

    if (*rest.start == '"')
        fix = line_with(loader, at, rest.length,
                        arena_format(&loader->scratch, "%.*s\"", SLICE_ARGS(rest)));
    report_fix(loader, at, fix, "this %s opens a quotation that its line does not close",
               *rest.start == '"' ? "quote" : "apostrophe");
    return blank_rest(loader, draft, at);
}

/* Just past the quote that closes the one at the start, or NULL. */
static const char *past_quotation(struct slice text)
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

/* False if the line's own text is not at fault. */
static bool explain_prose(struct loader *loader, struct draft *draft, struct place place)
{
    struct typed_line line = typed_line_at(place);
    struct place at = line.value_at;

    if (line.value.length == 0 || draft_is_blanked(draft, at))
        return false;
    if (is_one_of(*line.value.start, "!&*"))
        return explain_markup(loader, draft, at, false);
    if (starts_as_syntax(line))
        return ask_for_quotes(loader, draft, at);

    const char *colon = second_colon(line);

    if (colon && key_holds_steps(line.key))
        report(loader, at,
               "a step cannot share the line of '%.*s:'; start it on the next line, after '- '",
               SLICE_ARGS(line.key));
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

static bool explain_tight_line(struct loader *loader, struct place place)
{
    return explain_tight_dash(loader, place) || explain_tight_colon(loader, place);
}

/* YAML takes a line that lacks a space for text or a key, and stumbles on a later one. */
static bool explain_tight_above(struct loader *loader, struct place place)
{
    struct typed_line line = typed_line_at(place);
    size_t depth = line.indent.length;

    while (line.indent.start > place.source->text) {
        place = place_moved(place, line.indent.start - 1);
        line = typed_line_at(place);
        if (line.indent.length <= depth && !is_one_of(*slice_end(line.indent), "#\n"))
            return explain_tight_dash(loader, place) ||
                   ((!line.is_item || line.indent.length < depth) &&
                    explain_tight_colon(loader, place));
    }
    return false;
}

static bool explain_missing_space(struct loader *loader, const struct syntax_error *error)
{
    if (strstr(error->context, "flow"))
        return false;
    if (strstr(error->context, "simple key"))
        return explain_tight_line(loader, error->context_at);
    return explain_tight_above(loader, error->at) || explain_tight_dash(loader, error->at);
}

/* Narration has no key, so a modifier under it reads as more of the sentence. */
static bool explain_modified_narration(struct loader *loader, struct place place)
{
    struct typed_line line = typed_line_at(place);

    if (place.line == 1 || line.is_item || line.key.length == 0)
        return false;

    struct typed_line above = typed_line_at(place_moved(place, line.indent.start - 1));

    if (!above.is_item || above.key.length > 0 || line.indent.length <= above.indent.length ||
        is_one_of(*above.value.start, "[{"))
        return false;
    report_fix(loader, above.value_at, line_with(loader, above.value_at, 0, "narrate: "),
               "narration needs 'narrate:' before it can have '%.*s:' beside it",
               SLICE_ARGS(line.key));
    return true;
}

static void explain_layout(struct loader *loader, const struct syntax_error *error)
{
    struct typed_line line = typed_line_at(error->at);
    struct place start = place_moved(error->at, slice_end(line.indent));

    if (strstr(error->context, "simple key"))
        report(loader, error->context_at,
               "this line needs '- ' before it, or a colon and a space after its key");
    else if (strstr(error->context, "flow"))
        report(loader, error->context_at,
               "this bracket is not closed properly (YAML %s on line %u); if it is text, put it "
               "in quotes",
               error->problem, error->at.line);
    else if (strstr(error->context, "block") || strstr(error->problem, "not allowed"))
        report(loader, start,
               "this line does not line up with those above it; check its indentation, and that "
               "each step starts with '- '");
    else
        report(loader, error->at, "this is not valid YAML: %s", error->problem);
}

static bool explain_quotation(struct loader *loader, struct draft *draft,
                              const struct syntax_error *error)
{
    struct place at = error->context_at;

    if (strstr(error->problem, "unexpected"))
        return explain_open_quote(loader, draft, at);
    report(loader, error->at,
           "between double quotes a backslash starts an escape, and YAML does not know this one; "
           "write '\\\\' for a backslash");
    return at.line == error->at.line && blank_rest(loader, draft, at);
}

bool explain_syntax_error(struct loader *loader, struct draft *draft,
                          const struct syntax_error *error)
{
    bool noticed_late = strstr(error->context, "simple key") || strstr(error->context, "flow");

    if (strstr(error->context, "quoted scalar"))
        return explain_quotation(loader, draft, error);
    if (explain_tab(loader, error->at) || explain_fence(loader, error->at))
        return false;
    if (explain_prose(loader, draft, noticed_late ? error->context_at : error->at))
        return true;
    if (!explain_missing_space(loader, error) && !explain_modified_narration(loader, error->at))
        explain_layout(loader, error);
    return false;
}
