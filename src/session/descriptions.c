#include "session/descriptions.h"

#include "api/why.h"
#include "base/spelling.h"
#include "base/unicode.h"

const char *how_to_answer(struct arena *arena, const emobet_game *game)
{
    emobet_value value = variable_as_shown(game, game->strand->node->set.variable);

    if (value.text && !*value.text)
        return "Type your answer.";
    return arena_format(arena, "Type %s. Enter alone keeps %s.",
                        value.text ? "your answer" : "a number", value_in_words(arena, value));
}

const char *no_such_scene(struct arena *arena, const emobet_story *story, const char *name)
{
    struct guess guess = {.typed = slice_of(name)};
    const char *message = arena_format(arena, "there is no scene '%s'", name);

    guess_offer_names(&guess, &story->scene_names);
    return guess.best ? arena_format(arena, "%s; did you mean '%s'?", message, guess.best)
                      : message;
}

const char *no_such_npc(struct arena *arena, const emobet_story *story, const char *name)
{
    struct guess guess = {.typed = slice_of(name)};

    guess_offer_names(&guess, &story->npc_names);
    return guess.best
               ? arena_format(arena, "the cast has no '%s'; did you mean '%s'?", name, guess.best)
               : arena_format(arena, "the cast has no '%s'", name);
}

static const char *listed(struct arena *arena, const char *list, const char *name)
{
    return list_with(arena, list, ", ", spaced(arena, name));
}

const char *list_unmet_needs(struct arena *arena, const struct routines *routines,
                             const struct villager *villager)
{
    const char *list = villager->sick_hours && routines->sickness.name
                           ? spaced(arena, routines->sickness.name)
                           : "";

    for (uint32_t i = 0; i < routines->states.count; i++)
        if (routines->states.items[i].low && state_lack(routines, villager, i) > 0)
            list = listed(arena, list, routines->states.items[i].low);
    return list;
}

const char *list_traits(struct arena *arena, const struct routines *routines,
                        const struct villager *villager)
{
    const char *list = "";

    for (uint32_t word = 0; word < 2 * routines->traits.count; word++)
        if (has_trait_word(villager, word))
            list = listed(arena, list, trait_word(routines, word));
    return list;
}

const char *list_big_five(struct arena *arena, const struct personality *personality)
{
    static const double NOTABLE = 0.3;
    static const char *const words[TRAIT_COUNT][2] = {{"incurious", "curious"},
                                                      {"careless", "careful"},
                                                      {"shy", "bold"},
                                                      {"sour", "kindly"},
                                                      {"steady", "jumpy"}};
    const char *list = "";

    for (int i = 0; i < TRAIT_COUNT; i++)
        if (fabs(personality->trait[i]) > NOTABLE)
            list = listed(arena, list, words[i][personality->trait[i] > 0]);
    return list;
}
