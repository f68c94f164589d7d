/* Steps that are valid YAML but not what their writer meant. */
#include "format/step_reader.h"
#include "format/typed_line.h"

static bool starts_a_step(const struct compiler *compiler, struct slice key)
{
    return names_find(compiler->npcs.names, key) != NO_INDEX || slice_is_keyword(key, "you") ||
           is_step_keyword(key);
}

/* "Mira:Hi" is narration to YAML, and so is a wide colon or a no-break space. */
static bool lacks_space(struct compiler *compiler, const struct item *item)
{
    static const char *const colons[] = {":\u00a0", "\uff1a ", "\uff1a", ":"};

    for (size_t i = 0; i < COUNT_OF(colons); i++) {
        const char *colon = strstr(item->text.start, colons[i]);

        if (!colon || !starts_a_step(compiler, slice_trim(slice_between(item->text.start, colon))))
            continue;

        struct place at = place_in(item, colon);

        report_fix(compiler->loader, at, line_with(compiler->loader, at, strlen(colons[i]), ": "),
                   "a plain colon and a plain space must follow '%.*s', or the line would be "
                   "shown as narration",
                   SLICE_ARGS(slice_between(item->text.start, colon)));
        return true;
    }
    return false;
}

/* "goto dock" or "end", which no narrator would say. */
static bool lacks_colon(struct compiler *compiler, const struct item *item)
{
    struct slice rest = item->text;
    struct slice word = slice_take_word(&rest);
    const struct step_type *type = find_step_type(word);

    if (!type || !slice_equals(word, type->keyword))
        return false;
    if (rest.length > 0 && names_find(compiler->scenes.names, rest) == NO_INDEX &&
        names_find(compiler->events.names, rest) == NO_INDEX)
        return false;

    struct place at = place_in(item, slice_end(word));

    report_fix(compiler->loader, at, line_with(compiler->loader, at, 0, ":"),
               "without a colon after '%s' this would be shown as narration; if that is meant, "
               "put it in quotes",
               type->keyword);
    return true;
}

bool is_mistyped_step(struct compiler *compiler, const struct item *narration)
{
    return narration->kind == ITEM_SCALAR && narration->plain &&
           (lacks_space(compiler, narration) || lacks_colon(compiler, narration));
}

static bool is_unquoted(const struct item *item)
{
    return item->kind == ITEM_SCALAR && item->plain;
}

bool is_split_by_comma(struct loader *loader, const struct item *previous, const struct item *item)
{
    if (!item->bracketed)
        return false;

    /* In a bracketed list, "Mira: Well" is a map that has no braces. */
    if (previous->kind == ITEM_MAP && *place_text(previous->at) != '{')
        previous = previous->child;
    if (!is_unquoted(previous) || !is_unquoted(item))
        return false;
    report(loader, item->at,
           "between brackets a comma ends the step, so '%s' would be a line of its own; put each "
           "text in quotes",
           item->text.start);
    return true;
}

static bool is_mood_phrase(struct slice key)
{
    struct slice word = slice_take_word(&key);

    word.length -= word.length > 0 && slice_end(word)[-1] == ',';
    return keyword_index(word, octant_names, OCTANT_COUNT) != NO_INDEX ||
           keyword_index(word, strength_names, STRENGTH_COUNT) != NO_INDEX ||
           slice_is_keyword(word, "pleasant") || slice_is_keyword(word, "unpleasant");
}

void report_unknown_step(struct compiler *compiler, const struct item *step,
                         const struct item *value, const char *const *modifiers, size_t count)
{
    const struct item *key = value->key;
    struct guess guess = {.typed = key->text};

    guess_offer_names(&guess, compiler->npcs.names);
    guess_offer(&guess, "You");
    offer_step_keywords(&guess);
    guess_offer_all(&guess, modifiers, count);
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
