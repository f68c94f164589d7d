/* Explains the errors of libyaml's that lie in how a line stands among the others. */
#include "story/step_kinds.h"
#include "yaml/habits.h"
#include "yaml/repair.h"
#include "yaml/typed_line.h"

/* How far above a line the start of its text is looked for. */
enum { LONGEST_PARAGRAPH = 50 };
/* Of a scene, as writers name them. */
enum { LONGEST_NAME = 30 };

static struct place line_start(struct typed_line line)
{
    return place_moved(line.value_at, slice_end(line.indent));
}

/* Moves to the nearest line above that is neither blank nor a comment. */
static bool move_up(struct typed_line *line)
{
    while (line->indent.start > line->value_at.source->text) {
        *line = typed_line_at(place_moved(line->value_at, line->indent.start - 1));
        if (!is_one_of(*slice_end(line->indent), "#\n"))
            return true;
    }
    return false;
}

/* --- A missing space or dash --- */

static bool mend_tight_dash(struct loader *loader, struct draft *draft, struct typed_line line)
{
    return !draft_has(draft, line_start(line), DRAFT_BLANKED) &&
           explain_tight_dash(loader, line.value_at) &&
           draft_replace(loader, draft, line_start(line), "- x:", strlen("- "));
}

static bool mend_tight_colon(struct loader *loader, struct draft *draft, struct typed_line line)
{
    struct place colon = place_moved(line.value_at, slice_end(word_at(line.key.start)));

    return !draft_has(draft, colon, DRAFT_BLANKED) && explain_tight_colon(loader, colon) &&
           draft_replace(loader, draft, colon, ":", 1);
}

static bool explain_lost_dash(struct loader *loader, struct draft *draft, struct typed_line line)
{
    struct place at = line_start(line);

    if (!explain_habit(loader, at))
        report_fix(loader, at, line_with(loader, at, 0, "- "), "this line needs '- ' before it%s",
                   line.key.length ? "" : ", or a colon and a space after its key");
    return draft_replace(loader, draft, at, "- x:", strlen("- "));
}

/* "Ann: Hello." above a step, and in line with its dash. */
static bool mend_keyed_step(struct loader *loader, struct draft *draft, struct typed_line line,
                            struct typed_line step)
{
    bool has_text = line.value.length > 0 && !is_one_of(*line.value.start, "[{&") &&
                    !draft_has(draft, line.value_at, DRAFT_BLANKED);

    return step.is_item && !line.is_item && line.indent.length == step.indent.length &&
           line.indent.length > 0 && line.key.length > 0 &&
           draft_has(draft, line_start(line), DRAFT_AS_TYPED) &&
           (has_text || habit_starting(rest_of_line(line_start(line)))) &&
           explain_lost_dash(loader, draft, line);
}

/* YAML takes lines that lack a space or a dash for text or keys, and stumbles on a later one. */
static bool mend_above(struct loader *loader, struct draft *draft, struct typed_line line)
{
    struct typed_line below = line;
    size_t depth = line.indent.length;
    bool found = false;

    while (move_up(&line)) {
        if (line.indent.length > depth)
            continue;
        if (!mend_tight_dash(loader, draft, line) && !mend_keyed_step(loader, draft, line, below) &&
            ((line.is_item && line.indent.length == depth) ||
             !mend_tight_colon(loader, draft, line)))
            break;
        found = true;
        depth = line.indent.length;
    }
    return found;
}

static bool mend_missing_space(struct loader *loader, struct draft *draft,
                               const struct syntax_error *error)
{
    bool is_key = strstr(error->context, "simple key");
    struct typed_line line = typed_line_at(is_key ? error->context_at : error->at);

    if (is_key)
        return mend_tight_dash(loader, draft, line) || mend_tight_colon(loader, draft, line);
    return mend_above(loader, draft, line) || mend_tight_dash(loader, draft, line);
}

/* --- Text with neither a dash nor a key --- */

static bool is_loose(struct typed_line line)
{
    const char *text = line.value.start;
    const char *end = is_one_of(*text, "\"'") ? past_quotation(line.value) : NULL;

    end = end ? end : slice_end(word_at(text));
    return !line.is_item && line.key.length == 0 && line.value.length > 0 && *end != ':' &&
           !is_one_of(*text, "-#]}");
}

/* "once true" and "the cellar" may lack a colon, and not be more of the sentence. */
static bool surely_goes_on(struct typed_line above, struct typed_line line, bool is_under_key)
{
    struct slice rest = line.value;
    struct slice word = slice_take_word(&rest);
    int signs = !ends_sentence(above.value) + is_small_letter(*word.start) + is_under_key;
    bool may_lack_colon =
        is_step_keyword(word) || (!is_under_key && line.value.length < LONGEST_NAME);

    return signs >= 2 && (!may_lack_colon || ends_sentence(line.value));
}

/* Whether indenting a line under it is all that it takes to add to its text. */
static bool can_go_on(const struct draft *draft, struct typed_line owner)
{
    struct slice whole = slice_trim(place_line(owner.value_at));

    return (holds_prose(owner) || (owner.is_item && !is_step_keyword(owner.key))) &&
           owner.value.length > 0 && !slice_find(whole, " #") &&
           !is_one_of(*owner.value.start, "\"'[{") &&
           !draft_has(draft, owner.value_at, DRAFT_BLANKED);
}

static bool explain_continuation(struct loader *loader, struct draft *draft, struct typed_line line,
                                 size_t column, bool is_sure)
{
    struct place at = place_moved(line.value_at, line.indent.start);
    const char *fix = line_with(loader, at, line.indent.length,
                                arena_format(&loader->scratch, "%*s", (int)column + 2, ""));

    report_fix(loader, line.value_at, is_sure ? sure_fix(loader, at, fix) : fix,
               "to go on with the text above, this line must be indented further%s",
               is_sure ? "" : "; a step of its own starts with '- '");
    return draft_drop(loader, draft, at);
}

bool explain_loose_line(struct loader *loader, struct draft *draft, struct place place)
{
    struct typed_line line = typed_line_at(place);
    struct typed_line above = line;

    if (line.is_item || draft_has(draft, line.value_at, DRAFT_DROPPED) ||
        draft_has(draft, line.value_at, DRAFT_BLANKED))
        return false;
    if (explain_habit(loader, line_start(line))) {
        loader->may_lack_names = true;
        return draft_drop(loader, draft, place);
    }
    if (!is_loose(line) || !move_up(&above))
        return false;

    struct typed_line owner = above;

    for (int i = 0; is_loose(owner) && !draft_has(draft, owner.value_at, DRAFT_BLANKED); i++)
        if (i == LONGEST_PARAGRAPH || !move_up(&owner))
            return false;

    size_t column = owner_column(owner.value_at);
    bool is_under_key = line.indent.length > owner.indent.length;
    bool is_sure =
        above.value_at.line + 1 == place.line && surely_goes_on(above, line, is_under_key);

    if (line.indent.length > column)
        return false;
    if (can_go_on(draft, owner) && (is_sure || is_under_key || !owner.is_item))
        return explain_continuation(loader, draft, line, column, is_sure);

    bool is_first = owner.value.length == 0 && owner.indent.length > 0;

    return line.indent.length == owner.indent.length &&
           (owner.is_item || is_loose(owner) || is_first) && (is_first || !is_sure) &&
           explain_lost_dash(loader, draft, line);
}

/* --- The rest --- */

/* Narration has no key, so a modifier under it reads as more of the sentence. */
static bool explain_modified_narration(struct loader *loader, const struct draft *draft,
                                       struct typed_line line)
{
    struct typed_line above = line;

    if (line.is_item || line.key.length == 0 || !move_up(&above) || !above.is_item ||
        above.key.length > 0 || line.indent.length <= above.indent.length ||
        is_one_of(*above.value.start, "[{") || !is_step_keyword(line.key))
        return false;
    report_fix(loader, above.value_at,
               draft_has(draft, above.value_at, DRAFT_BLANKED)
                   ? NULL
                   : line_with(loader, above.value_at, 0, "narrate: "),
               "narration needs 'narrate:' before it can have '%.*s:' beside it",
               SLICE_ARGS(line.key));
    return true;
}

/* Inside a bracket of an earlier line, there is no telling where the next value starts. */
static bool explain_open_bracket(struct loader *loader, struct draft *draft,
                                 const struct syntax_error *error)
{
    struct typed_line line = typed_line_at(error->context_at);
    bool is_value = is_one_of(*line.value.start, "[{") && (line.is_item || line.key.length > 0) &&
                    (!error->bracket_line || error->bracket_line == line.value_at.line);
    bool is_prose = is_value && holds_prose(line) && !slice_find(line.value, ":");

    report_fix(loader, error->context_at, is_prose ? line_quoted_from(loader, line.value_at) : NULL,
               "this bracket is not closed properly (YAML %s on line %u); if it is text, put it "
               "in quotes",
               error->problem, error->at.line);
    if (!is_value || !draft_blank(loader, draft, line.value_at, line.value.length))
        return false;

    size_t column = owner_column(line.value_at);

    for (const char *end = slice_end(place_line(line.value_at)); *end;) {
        const char *next = end + strspn(end, " \n");

        line = typed_line_at(place_moved(line.value_at, next));
        if (line.indent.length <= column && !is_one_of(*next, "]}"))
            break;
        draft_drop(loader, draft, line.value_at);
        end = slice_end(place_line(line.value_at));
    }
    return true;
}

static void report_misplaced(struct loader *loader, const struct syntax_error *error,
                             struct typed_line line)
{
    if (strstr(error->context, "simple key"))
        report(loader, error->context_at,
               "this line needs '- ' before it, or a colon and a space after its key; to go on "
               "with a text, indent it further and inside the same quotes");
    else if (strstr(error->context, "block") || strstr(error->problem, "not allowed"))
        report(loader, line_start(line),
               "this line does not line up with those above it; check its indentation, and that "
               "each step starts with '- '");
    else
        report(loader, error->at, "this is not valid YAML: %s", error->problem);
}

/* The lines after one that was taken out, or that lost its closing colon, are out of place only
 * because of that. */
static bool follows_from_above(const struct draft *draft, struct typed_line line)
{
    return draft_follows_drop(draft, line.value_at) ||
           (move_up(&line) && draft_has(draft, line.value_at, DRAFT_BLANKED) &&
            line.value.length > 0 && slice_end(line.value)[-1] == ':');
}

bool explain_layout(struct loader *loader, struct draft *draft, const struct syntax_error *error)
{
    struct typed_line line =
        typed_line_at(strstr(error->context, "simple key") ? error->context_at : error->at);

    if (strstr(error->context, "flow"))
        return explain_open_bracket(loader, draft, error);

    bool is_known = follows_from_above(draft, line);

    if (is_known ? mend_tight_dash(loader, draft, line) : mend_missing_space(loader, draft, error))
        return true;
    if (!is_known && !explain_modified_narration(loader, draft, line))
        report_misplaced(loader, error, line);
    return !error->bracket_line && draft_drop(loader, draft, line.value_at);
}
