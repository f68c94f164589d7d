#include "format/routine_words.h"

enum { MOST_WORDS = 2 * MOST_HABITS };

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
    case WORD_HABIT:
        return i < 2 * routines->habits.count ? habit_word(routines, i) : NULL;
    case WORD_WEATHER:
        return i < routines->weathers.count ? routines->weathers.items[i].name : NULL;
    case WORD_WANT:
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
    static const char *const complaints[] = {"unknown state",   "unknown action",
                                             "unknown job",     "unknown trait",
                                             "unknown weather", "unknown condition"};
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
        loader, at, complaints[kind], &guess,
        count ? arena_format(&loader->scratch, "expected %s", list_in_words(loader, words, count))
              : "the routine tables have none");
    return NO_INDEX;
}
