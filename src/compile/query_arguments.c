#include "compile/compiler.h"
#include "compile/parser.h"
#include "routine/tables.h"

_Static_assert(TAKES_NEED - TAKES_STATE == WORD_NEED - WORD_STATE, "the two are in one order");

uint32_t resolve_subject(struct compiler *compiler, const struct item *item, enum query_takes takes,
                         struct slice name)
{
    switch (takes) {
    case TAKES_SCENE:
        return resolve(compiler, &compiler->scenes, item, name);
    case TAKES_ID:
        return count_id(compiler, item, name);
    case TAKES_EVENT:
        return resolve(compiler, &compiler->events, item, name);
    case TAKES_EMOTION:
        return resolve_emotion(compiler->loader, item, name);
    case TAKES_PERSON:
        return resolve_person(compiler, item, name);
    case TAKES_MOODS:
        return resolve_moods(compiler->loader, item, name);
    case TAKES_BASIC_EMOTION:
        return resolve_basic_emotion(compiler->loader, item, name);
    case TAKES_STANCE:
        return resolve_stance(compiler->loader, item, name);
    default:
        return read_routine_word(compiler->loader, need_routines(compiler),
                                 (enum word_kind)(takes - TAKES_STATE), place_in(item, name.start),
                                 name);
    }
}

/* NULL past the last. */
static const char *listed_word(struct compiler *compiler, enum word_list list, uint32_t i)
{
    if (list == STANCE_WORDS)
        return i < STANCE_COUNT ? stance_names[i] : NULL;
    if (list == WHEEL_WORDS)
        return i < WHEEL_WORD_COUNT ? wheel_word(i) : NULL;

    const struct routines *routines = need_routines(compiler);

    if (list == WEATHER_WORDS)
        return i < routines->weathers.count ? routines->weathers.items[i].name : NULL;
    if (i >= routines->actions.count)
        return NULL;
    if (list == ACTION_WORDS)
        return routines->actions.items[i].name;
    return routines->actions.items[i].worker ? routines->actions.items[i].worker : "";
}

static void keep_words(struct compiler *compiler, enum word_list list)
{
    emobet_story *story = compiler->story;

    for (const char *word; (word = listed_word(compiler, list, story->words[list].count));)
        PUSH(compiler->loader->kept, story->words[list],
             keep_string(compiler, slice_of(spaced(&compiler->loader->scratch, word))));
}

void provide_for_query(struct compiler *compiler, const struct query *query, struct place at)
{
    bool gives_word = query_gives_word(query);
    bool is_of_routines = gives_word ? query->subject >= ACTION_WORDS : query->takes >= TAKES_STATE;

    if (gives_word)
        keep_words(compiler, (enum word_list)query->subject);
    if (is_of_routines && query->asks_npc && !compiler->has_routines &&
        compiler->npcs.items.count > 0)
        report_warning(compiler->loader, at,
                       "'%s' asks about a daily routine, but nobody in the cast has a 'job', "
                       "'traits' or 'states'",
                       query->name);
}
