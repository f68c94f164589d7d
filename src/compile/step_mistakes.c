/* Steps that are valid YAML but not what their writer meant. */
#include "compile/step_reader.h"
#include "yaml/habits.h"
#include "yaml/typed_line.h"

static bool starts_a_step(const struct compiler *compiler, struct slice key)
{
    return names_find(compiler->npcs.names, key) != NO_INDEX || slice_is_keyword(key, "you") ||
           is_first_keyword(key);
}

/* "Mira:Hi" is narration to YAML, and so is a wide colon. */
bool lacks_space(struct compiler *compiler, const struct item *item)
{
    static const char *const colons[] = {"\uff1a ", "\uff1a", ":"};

    for (size_t i = 0; i < COUNT_OF(colons); i++) {
        const char *colon = strstr(item->text.start, colons[i]);

        if (!colon || !starts_a_step(compiler, slice_trim(slice_between(item->text.start, colon))))
            continue;

        /* "Wait:what" may be narration after all. */
        bool may_be_a_word = *item->text.start != keyword_fold(*item->text.start) &&
                             is_step_keyword(slice_between(item->text.start, colon));
        struct place at = place_in(item, colon);
        const char *fix = starts_with(place_text(at), colons[i])
                              ? line_with(compiler->loader, at, strlen(colons[i]), ": ")
                              : NULL;

        report_fix(compiler->loader, at, may_be_a_word ? fix : sure_fix(compiler->loader, at, fix),
                   "a plain colon and a plain space must follow '%.*s', or the line would be "
                   "misread",
                   SLICE_ARGS(slice_between(item->text.start, colon)));
        return true;
    }
    return false;
}

static bool reads_as_argument(const struct compiler *compiler, enum node_kind kind,
                              struct slice rest)
{
    struct slice whole = rest;
    struct slice word = slice_take_word(&rest);

    if (whole.length == 0)
        return step_kinds[kind].properties & STEP_NEEDS_NO_VALUE;
    if (kind == NODE_WAIT)
        return is_digit(*word.start);
    if (kind == NODE_FEEL || kind == NODE_END || kind == NODE_SIGNAL)
        return !is_one_of(slice_end(whole)[-1], ".!?") &&
               (rest.length == 0 || is_digit(*rest.start));
    if (kind == NODE_ASK)
        return names_find(compiler->variables.names, whole) != NO_INDEX;
    return names_find(compiler->scenes.names, whole) != NO_INDEX ||
           names_find(compiler->events.names, whole) != NO_INDEX ||
           names_find(compiler->npcs.names, whole) != NO_INDEX ||
           names_find(compiler->variables.names, word) != NO_INDEX;
}

/* "goto dock" could be narration, so it is shown as typed, with a warning. */
static void warn_of_missing_colon(struct compiler *compiler, const struct item *item)
{
    struct slice rest = item->text;
    struct slice word = slice_take_word(&rest);
    enum node_kind kind;

    if (word.length == 0 || *word.start != keyword_fold(*word.start) ||
        !(is_first_keyword(word) || slice_equals(word, "ask")) ||
        !reads_as_argument(compiler, find_step_kind(word, &kind) ? kind : NODE_WITH, rest))
        return;
    report_warning(
        compiler->loader, place_in(item, slice_end(word)),
        "without a colon after '%.*s' this is narration; if that is meant, put it in quotes",
        SLICE_ARGS(word));
}

bool is_mistyped_step(struct compiler *compiler, const struct item *narration)
{
    if (narration->kind != ITEM_SCALAR || !narration->plain)
        return false;
    if (narration->key && strspn(narration->text.start, "0123456789") == narration->text.length) {
        report(compiler->loader, narration->at, "'%s' takes a list of steps, not a count",
               label_of(narration));
        return true;
    }
    warn_of_missing_colon(compiler, narration);
    return lacks_space(compiler, narration);
}

bool is_stray_step(struct compiler *compiler, const struct item *scene)
{
    struct slice name = scene->key->text;
    bool stray = *name.start == '-' || slice_is_keyword(name, "then") ||
                 slice_is_keyword(name, "else") ||
                 (scene->kind == ITEM_SCALAR && starts_a_step(compiler, name));

    if (stray && !explain_habit(compiler->loader, scene->key->at) &&
        !explain_tight_dash(compiler->loader, scene->key->at))
        report(compiler->loader, scene->key->at,
               "this would start a scene named '%s'; a step starts with a dash and a space, and "
               "its keys are indented under it",
               name.start);
    return stray;
}

static bool is_unquoted(const struct item *item)
{
    return item->kind == ITEM_SCALAR && item->plain;
}

/* In "[feel: joy, pride]" and "[with: Ann, Odo]", the second word belongs to the first step. */
static bool may_end_value(const struct compiler *compiler, const struct item *item)
{
    return !is_capital(*item->text.start) ||
           names_find(compiler->npcs.names, item->text) != NO_INDEX;
}

bool is_split_by_comma(struct compiler *compiler, const struct node *last,
                       const struct item *previous, const struct item *item)
{
    if (!item->bracketed)
        return false;

    /* In a bracketed list, "Mira: Well" is a map that has no braces. */
    if (previous->kind == ITEM_MAP && *place_text(previous->at) != '{')
        previous = previous->child;
    if (!is_unquoted(previous) || !is_unquoted(item) || item_is_empty(previous) ||
        is_one_of(slice_end(previous->text)[-1], ".!?") ||
        (last->kind != NODE_LINE && !may_end_value(compiler, item)))
        return false;

    /* Tools write lists of bare lines like this, but they put braces around a key. */
    (previous->key ? report : report_warning)(compiler->loader, item->at,
                                              "between brackets a comma ends the step, so '%s' is "
                                              "a line of its own; put each text in quotes",
                                              item->text.start);
    return previous->key != NULL;
}

/* "- - Bonjour" loses the dash that marks speech in some languages. */
static void warn_of_second_dash(struct loader *loader, const struct node *parent,
                                const struct item *list)
{
    if (loader->is_checking && list->count == 1 && is_unquoted(list->child) &&
        list->child->text.length > 0 && node_is(parent, STEP_IN_ORDER) &&
        slice_end(typed_line_at(list->at).indent) < place_text(list->at))
        report_warning_fix(loader, list->at, line_quoted_from(loader, list->at),
                           "this second dash starts a list, and is not shown; to show it, put the "
                           "text in quotes");
}

/* Otherwise it stands in a list in brackets. */
static bool follows_dash(const struct item *step)
{
    const char *at = place_text(step->at);

    while (is_blank(at[-1]))
        at--;
    return at[-1] == '-';
}

/* "- [laughs]" is a stage direction. "- [Hello., Bye.]" is how tools write a list in a list. */
bool is_bracketed_prose(struct loader *loader, const struct node *parent, const struct item *list)
{
    const struct item *first = list->child;

    if (!list->bracketed) {
        warn_of_second_dash(loader, parent, list);
        return false;
    }
    if (list->count == 1 && first->kind == ITEM_LIST && first->count == 1 &&
        is_unquoted(first->child))
        return follows_dash(list);
    if (!first || !is_unquoted(first) || list->count > 1)
        return false;
    if (follows_dash(list))
        return true;
    report_warning(loader, list->at,
                   "these brackets make a list, and are not shown; to show them, put the text in "
                   "quotes");
    return false;
}

/* The step that a habit stands for, if its scene or variable exists. */
static const char *line_as_step(struct compiler *compiler, const struct habit *habit,
                                const struct item *text)
{
    struct slice argument = habit_argument(habit, text->text);
    struct slice name = word_at(argument.start);
    const char *sign = slice_end(name) + strspn(slice_end(name), " +-");
    enum node_kind kind;

    if (!habit->step || !find_step_kind(slice_of(habit->step), &kind))
        return line_as_comment(compiler->loader, habit, text->at);
    if (kind == NODE_SET
            ? names_find(compiler->variables.names, name) == NO_INDEX || *sign != '='
            : argument.length > 0 && names_find(compiler->scenes.names, argument) == NO_INDEX)
        return NULL;
    if (text->key || (argument.length == 0 && !(step_kinds[kind].properties & STEP_NEEDS_NO_VALUE)))
        return NULL;
    return line_with(compiler->loader, text->at, text->end - text->at.offset,
                     arena_format(&compiler->loader->scratch, "%s:%s%.*s", habit->step,
                                  argument.length ? " " : "", SLICE_ARGS(argument)));
}

void warn_of_habit(struct compiler *compiler, const struct item *text)
{
    if (!is_unquoted(text))
        return;

    const char *where = text->text.start;
    const struct habit *whole = habit_starting(text->text);
    const struct habit *habit = whole ? whole : habit_inside(text->text, &where);

    if (habit)
        report_warning_fix(compiler->loader, place_in(text, where),
                           whole ? line_as_step(compiler, habit, text) : NULL,
                           "'%.*s' is another tool's syntax, and the player would see it; here, "
                           "%s. If it is meant, put the text in quotes",
                           SLICE_ARGS(slice_trim(slice_of(habit->opening))), habit->advice);
}

static bool reads_as_sentence(const struct item *value)
{
    return is_unquoted(value) && (slice_find(value->text, " ") || ends_sentence(value->text));
}

/* Writers type keywords in small letters, and start a sentence with a capital. */
static bool may_be_prose(const struct node *node, const struct item *value, bool has_error)
{
    bool has_capital = is_capital(*value->key->text.start);
    bool goes_on = is_small_letter(*value->text.start);

    if (node->kind == NODE_DO)
        return has_capital;
    if (node->kind == NODE_END || node->kind == NODE_SIGNAL)
        return has_capital ? goes_on || ends_sentence(value->text) || node->kind == NODE_SIGNAL
                           : goes_on && ends_sentence(value->text);
    if (node->kind == NODE_LINE)
        return has_capital && goes_on && node->line.speaker == PERSON_CURRENT;
    return has_capital && (has_error || node->child);
}

void warn_of_prose_as_keyword(struct compiler *compiler, const struct node *node,
                              const struct item *value, bool has_error)
{
    const struct item *key = value->key;

    if (key->plain && !value->bracketed && reads_as_sentence(value) &&
        may_be_prose(node, value, has_error))
        report_warning_fix(
            compiler->loader, key->at,
            typed_line_at(key->at).is_item ? line_quoted_from(compiler->loader, key->at) : NULL,
            "'%s' is a keyword, so this line is a step and is not shown as typed; if it is "
            "narration, put all of it in quotes",
            key->text.start);
}

/* "Mrata (whispering): Hush." */
static bool explain_direction(struct compiler *compiler, const struct item *key)
{
    const char *bracket = slice_find(key->text, "(");
    struct guess guess = {
        .typed = slice_trim(slice_between(key->text.start, bracket ? bracket : key->text.start))};

    if (!bracket || slice_end(key->text)[-1] != ')' || compiler->definitions_lost)
        return false;
    guess_offer_names(&guess, compiler->npcs.names);
    guess_offer(&guess, "You");
    if (guess.best)
        report_unknown(compiler->loader, key->at, "there is no cast member", &guess, NULL);
    return guess.best != NULL;
}

/* No speaker has "said" in their name, and none says nothing. */
static bool is_surely_narration(const struct item *value)
{
    static const char *const verbs[] = {"said", "says", "read", "reads"};
    struct slice rest = value->key->text;
    struct slice last = slice_take_word(&rest);
    bool is_phrase = rest.length > 0 && is_capital(*last.start);

    while (rest.length > 0)
        last = slice_take_word(&rest);
    return is_phrase && is_small_letter(*last.start) &&
           (item_is_empty(value) || keyword_index(last, verbs, COUNT_OF(verbs)) != NO_INDEX);
}

static void report_unknown_speaker(struct loader *loader, const struct item *value)
{
    const struct item *key = value->key;
    struct typed_line line = typed_line_at(key->at);
    const char *fix = line_quoted_from(loader, key->at);

    if (line.is_item && value->kind == ITEM_SCALAR && is_surely_narration(value) &&
        !slice_find(place_line(key->at), "#") && !may_run_on(key->at))
        sure_fix(loader, key->at, fix);
    report_fix(loader, key->at, fix,
               "the colon makes '%s' a speaker, who is not in the cast; add them to 'cast:', or "
               "put narration in quotes",
               key->text.start);
}

/* In ink's "{met: a | b}" and C's "{met ? a : b}", YAML takes all before the colon for a key. */
static bool explain_colon_in_braces(struct loader *loader, const struct item *key)
{
    const char *brace = strrchr(key->text.start, '{');

    if (!brace || strchr(brace, '}'))
        return false;
    report(loader, place_in(key, brace),
           "a variation is written '{condition ? one | other}', without a colon; if this one is "
           "meant, put all of the text in quotes");
    return true;
}

static bool explain_else_if(struct loader *loader, const struct item *key)
{
    static const char *const words[] = {"elseif", "else if", "elif", "elsif"};

    if (keyword_index(key->text, words, COUNT_OF(words)) == NO_INDEX)
        return false;
    report(loader, key->at,
           "there is no '%s'; list the cases under 'first:', each with its 'if' and 'then'",
           key->text.start);
    return true;
}

void report_unknown_step(struct compiler *compiler, const struct item *step,
                         const struct item *value)
{
    struct loader *loader = compiler->loader;
    const struct item *key = value->key;
    struct guess guess = {.typed = key->text};
    bool may_be_narration = step->count == 1 && !step->bracketed &&
                            (value->kind == ITEM_SCALAR || value->kind == ITEM_BROKEN);

    if (key->plain && (explain_habit(loader, key->at) || lacks_space(compiler, key) ||
                       (*key->text.start == '-' && explain_tight_dash(loader, key->at)) ||
                       explain_direction(compiler, key) || explain_colon_in_braces(loader, key) ||
                       explain_else_if(loader, key)))
        return;
    guess_offer_names(&guess, compiler->npcs.names);
    guess_offer(&guess, "You");

    /* To make "Signal" of "Sign: no dogs." would hide the line. */
    if (!may_be_narration || !is_capital(*key->text.start) || !reads_as_sentence(value))
        offer_step_keywords(&guess);
    if (value->kind != ITEM_SCALAR && is_mood_phrase(key->text))
        report(loader, key->at, "the arm '%s' must be indented under a 'mood:'", key->text.start);
    else if (compiler->definitions_lost)
        return;
    else if (guess.best || !may_be_narration)
        report_unknown(loader, key->at, "there is no cast member or keyword", &guess, NULL);
    else
        report_unknown_speaker(loader, value);
}
