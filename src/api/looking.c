/* What a host may read of a game. Bringing an NPC up to date changes nothing: see game/time.c. */
#include "game/game.h"

static const char *name_at(const struct names *names, size_t index)
{
    return index < names->list.count ? names->list.items[index] : NULL;
}

const char *emobet_game_list(const emobet_game *game, emobet_list list, size_t index)
{
    if (list == EMOBET_SCENES)
        return name_at(&game->story->scene_names, index);
    if (list == EMOBET_VARIABLES)
        return name_at(&game->story->variable_names, index);
    if (list != EMOBET_CAST || index >= game->npc_count)
        return NULL;
    return game->npc_states[index].standing == GONE ? "" : game_person_key(game, (uint32_t)index);
}

double emobet_game_minutes(const emobet_game *game)
{
    return game->minutes;
}

static uint32_t find_person(const emobet_game *game, const char *key)
{
    return strcmp(key, "You") == 0 ? PERSON_YOU : game_find_npc(game, key);
}

const char *emobet_game_name(emobet_game *game, const char *who)
{
    return game_person_name(game, find_person(game, who));
}

double emobet_game_liking(const emobet_game *game, const char *who, const char *whom)
{
    uint32_t npc = game_find_npc(game, who);
    uint32_t person = find_person(game, whom);

    return npc == PERSON_NOBODY || person == PERSON_NOBODY ? (double)NAN
                                                           : game_liking(game, npc, person);
}

static uint32_t updated_npc(emobet_game *game, const char *key)
{
    uint32_t npc = game_find_npc(game, key);

    if (npc != PERSON_NOBODY)
        game_update_npc(game, npc);
    return npc;
}

const emobet_mood *emobet_game_mood(emobet_game *game, const char *who)
{
    uint32_t npc = updated_npc(game, who);

    if (npc == NO_INDEX)
        return NULL;

    struct pad mood = game->minds[npc].mood;
    struct plutchik_state reaction = game_reaction(game, npc);

    game->mood = (emobet_mood){
        public_pad(mood), mood_name(named_mood(mood)), mood_strength(named_mood(mood)),
        wheel_word(named_wheel(reaction.wheel)), stance_names[reaction.stance]};
    return &game->mood;
}

/* Which of them has `rank` others before it, strongest first and then in order; or `count`. */
static uint32_t ranked(const double *strengths, uint32_t count, size_t rank)
{
    for (uint32_t i = 0; i < count; i++) {
        size_t before = 0;

        for (uint32_t j = 0; j < count; j++)
            before += strengths[j] > strengths[i] || (strengths[j] == strengths[i] && j < i);
        if (before == rank)
            return i;
    }
    return count;
}

const emobet_emotion *emobet_game_emotion(emobet_game *game, const char *who, size_t index)
{
    uint32_t npc = updated_npc(game, who);
    double intensities[DEFINED_EMOTION_COUNT];

    if (npc == PERSON_NOBODY)
        return NULL;
    for (enum emotion emotion = 0; emotion < UNDEFINED; emotion++)
        intensities[emotion] = mind_intensity(&game->minds[npc], emotion);

    uint32_t found = ranked(intensities, DEFINED_EMOTION_COUNT, index);

    if (found == DEFINED_EMOTION_COUNT || intensities[found] <= 0)
        return NULL;
    game->emotion = (emobet_emotion){emotion_names[found], intensities[found]};
    return &game->emotion;
}

static const char *key_or_nobody(const emobet_game *game, uint32_t person)
{
    return person == PERSON_NOBODY ? "nobody" : game_person_key(game, person);
}

static emobet_memory public_memory(const emobet_game *game, const struct memory *memory,
                                   double strength)
{
    return (emobet_memory){
        .event = game->story->event_names.list.items[memory->event],
        .about = game->story->events.items[memory->event].about,
        .by = key_or_nobody(game, memory->by),
        .to = key_or_nobody(game, memory->to),
        .told_by = memory->is_hearsay ? key_or_nobody(game, memory->teller) : NULL,
        .times = memory->times,
        .when = memory->when,
        .strength = strength,
        .emotion = memory->emotion == UNDEFINED ? NULL : emotion_names[memory->emotion]};
}

const emobet_memory *emobet_game_memory(emobet_game *game, const char *who, size_t index)
{
    uint32_t npc = updated_npc(game, who);
    double strengths[MEMORY_SIZE];

    if (npc == PERSON_NOBODY)
        return NULL;

    const struct memories *memories = &game->npc_states[npc].memories;

    for (uint32_t i = 0; i < memories->count; i++)
        strengths[i] = memory_strength(&memories->items[i], game_moment(game, npc));

    uint32_t found = ranked(strengths, memories->count, index);

    if (found == memories->count)
        return NULL;
    game->memory = public_memory(game, &memories->items[found], strengths[found]);
    return &game->memory;
}
