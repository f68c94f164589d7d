#include "routine/tables.h"

const struct routines *routines_as_printed(struct arena *arena, const struct routines *routines)
{
    struct routines *printed = NEW(arena, struct routines);

    *printed = *routines;
    printed->states.items = arena_duplicate(arena, routines->states.items,
                                            routines->states.count * sizeof(struct state_type));
    printed->actions.items = arena_duplicate(arena, routines->actions.items,
                                             routines->actions.count * sizeof(struct action_type));
    printed->effects.items = NEW_ARRAY(arena, struct effect, routines->effects.count);
    for (uint32_t i = 0; i < printed->states.count; i++)
        printed->states.items[i].decay = 0;
    for (uint32_t i = 0; i < printed->actions.count; i++)
        printed->actions.items[i].habit = 0;
    for (uint32_t i = 0; i < printed->effects.count; i++) {
        printed->effects.items[i] = routines->effects.items[i];
        printed->effects.items[i].habit = 0;
    }
    printed->weathers.count = 0;
    printed->sickness = (struct sickness){0};
    return printed;
}

static const char *past_gaps(const char *at, const char *end)
{
    while (at < end && keyword_fold(*at) == '_')
        at++;
    return at;
}

bool names_agree(struct slice typed, const char *name)
{
    const char *at = typed.start;

    if (!name)
        return false;
    for (const char *end = name + strlen(name);; at++, name++) {
        at = past_gaps(at, slice_end(typed));
        name = past_gaps(name, end);
        if (at == slice_end(typed) || name == end)
            return at == slice_end(typed) && name == end;
        if (keyword_fold(*at) != keyword_fold(*name))
            return false;
    }
}

const char *trait_word(const struct routines *routines, uint32_t word)
{
    const struct routine_trait *trait = &routines->traits.items[word / 2];

    return word % 2 ? trait->opposite : trait->name;
}

enum { MOST_WORDS = 2 * MOST_TRAITS };

/* NULL where there is none. */
static const char *word_numbered(const struct routines *routines, enum word_kind kind, uint32_t i)
{
    switch (kind) {
    case WORD_STATE:
        return i < routines->states.count ? routines->states.items[i].name : NULL;
    case WORD_ACTION:
        return i < routines->actions.count ? routines->actions.items[i].name : NULL;
    case WORD_JOB:
        return i < routines->actions.count ? routines->actions.items[i].worker : NULL;
    case WORD_TRAIT:
        return i < 2 * routines->traits.count ? trait_word(routines, i) : NULL;
    case WORD_WEATHER:
        return i < routines->weathers.count ? routines->weathers.items[i].name : NULL;
    case WORD_NEED:
        break;
    }
    if (i == routines->states.count)
        return routines->sickness.name;
    return i < routines->states.count ? routines->states.items[i].low : NULL;
}

uint32_t find_routine_word(const struct routines *routines, enum word_kind kind, struct slice typed)
{
    for (uint32_t i = 0; i < MOST_WORDS; i++) {
        const char *word = word_numbered(routines, kind, i);

        if (names_agree(typed, word) ||
            (word && kind == WORD_JOB && names_agree(typed, routines->actions.items[i].name)))
            return i;
    }
    return NO_INDEX;
}

void offer_routine_words(struct guess *guess, const struct routines *routines, enum word_kind kind)
{
    for (uint32_t i = 0; i < MOST_WORDS; i++)
        if (word_numbered(routines, kind, i))
            guess_offer(guess, word_numbered(routines, kind, i));
}

uint32_t read_routine_word(struct loader *loader, const struct routines *routines,
                           enum word_kind kind, struct place at, struct slice typed)
{
    static const char *const messages[] = {"unknown state", "unknown action",  "unknown job",
                                           "unknown trait", "unknown weather", "unknown condition"};
    uint32_t found = find_routine_word(routines, kind, typed);
    struct guess guess = {.typed = typed};
    const char *words[MOST_WORDS];
    size_t count = 0;

    if (found != NO_INDEX)
        return found;
    for (uint32_t i = 0; i < MOST_WORDS; i++)
        if (word_numbered(routines, kind, i))
            words[count++] = word_numbered(routines, kind, i);
    guess_offer_all(&guess, words, count);
    report_unknown(
        loader, at, messages[kind], &guess,
        count ? arena_format(&loader->scratch, "expected %s", list_in_words(loader, words, count))
              : "the routine tables have none");
    return NO_INDEX;
}
