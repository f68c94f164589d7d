/* Steps that are valid YAML but not what their writer meant. */
#include "compile/step_reader.h"
#include "yaml/typed_line.h"

static bool starts_a_step(const struct compiler *compiler, struct slice key)
{
    return names_find(compiler->npcs.names, key) != NO_INDEX || slice_is_keyword(key, "you") ||
           is_step_keyword(key);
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

    if (word.length == 0 || *word.start != keyword_fold(*word.start) || !is_step_keyword(word) ||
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

    if (stray && !explain_tight_dash(compiler->loader, scene->key->at))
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

bool is_split_by_comma(struct loader *loader, const struct node *list, const struct item *previous,
                       const struct item *item)
{
    if (!item->bracketed)
        return false;

    /* In a bracketed list, "Mira: Well" is a map that has no braces. */
    if (previous->kind == ITEM_MAP && *place_text(previous->at) != '{')
        previous = previous->child;
    if (!is_unquoted(previous) || !is_unquoted(item) ||
        (previous->text.length > 0 && is_one_of(slice_end(previous->text)[-1], ".!?")))
        return false;

    /* Among variants the comma is likely meant, so there it is only a warning. */
    bool likely_meant = !previous->key && (list->kind == NODE_CYCLE || list->kind == NODE_SHUFFLE);

    (likely_meant ? report_warning : report)(loader, item->at,
                                             "between brackets a comma ends the step, so '%s' is a "
                                             "line of its own; put each text in quotes",
                                             item->text.start);
    return !likely_meant;
}

void report_unknown_step(struct compiler *compiler, const struct item *step,
                         const struct item *value)
{
    const struct item *key = value->key;
    struct guess guess = {.typed = key->text};

    if ((*key->text.start == '-' && explain_tight_dash(compiler->loader, key->at)) ||
        (key->plain && lacks_space(compiler, key)))
        return;
    guess_offer_names(&guess, compiler->npcs.names);
    guess_offer(&guess, "You");
    offer_step_keywords(&guess);

    if (value->kind != ITEM_SCALAR && is_mood_phrase(key->text))
        report(compiler->loader, key->at, "the arm '%s' must be indented under a 'mood:'",
               key->text.start);
    else if (compiler->definitions_lost)
        return;
    else if (guess.best || step->count > 1 || step->bracketed || value->kind != ITEM_SCALAR)
        report_unknown(compiler->loader, key->at, "there is no cast member or keyword", &guess,
                       NULL);
    else
        report_fix(compiler->loader, key->at, line_quoted_from(compiler->loader, key->at),
                   "the colon makes '%s' a speaker, who is not in the cast; add them to 'cast:', "
                   "or put narration in quotes",
                   key->text.start);
}
