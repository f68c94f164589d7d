/* Restores one NPC. Its file has the last word on who it is, and the save on
 * what it has been through. */
#include "format/routine_words.h"
#include "save/reader.h"

static const double LARGEST_RESIDUE = 100;
static const double LARGEST_WEIGHT = 1e300;

static enum emotion emotion_named(struct reader *reader, const char *name)
{
    for (enum emotion emotion = 0; emotion <= UNDEFINED; emotion++)
        if (strcmp(name, emotion_types[emotion].name) == 0)
            return emotion;
    report_damage(reader, name);
}

/* A drawn trait stays as drawn, as far as its range still allows. */
static void read_personality(struct reader *reader, const json_t *saved, struct mind *mind)
{
    const json_t *traits = get_field(reader, saved, "personality", JSON_OBJECT);
    struct nature fixed = *mind->nature;
    const struct nature *nature = mind->nature;

    for (int i = 0; i < TRAIT_COUNT; i++)
        fixed.personality.low.trait[i] =
            clamp(get_number(reader, traits, trait_names[i], SIGNED_UNIT),
                  nature->personality.low.trait[i], nature->personality.high.trait[i]);
    fixed.personality.high = fixed.personality.low;
    mind_start(mind, &fixed, &(struct rng){0});
    mind->nature = nature;
}

static void read_mind(struct reader *reader, const json_t *saved, struct mind *mind)
{
    json_t *active = get_field(reader, saved, "active", JSON_OBJECT);
    const char *name;
    json_t *intensity;

    mind->mood = get_pad(reader, saved, "mood", 1);
    if (strcmp(get_text(reader, saved, "dynamics"), dynamics_names[mind->nature->dynamics]) != 0) {
        mind_set_mood(mind, mind->mood);
        return;
    }
    mind->steady.residue = get_pad(reader, saved, "residue", LARGEST_RESIDUE);
    mind->lifetime.weight =
        get_number(reader, saved, "center_weight", (struct bounds){0, LARGEST_WEIGHT});
    mind->lifetime.sum = get_pad(reader, saved, "center_sum", 2 * mind->lifetime.weight);
    json_object_foreach (active, name, intensity) {
        enum emotion emotion = emotion_named(reader, name);

        if (emotion == UNDEFINED)
            continue;
        mind->steady.active[emotion] = as_number(reader, intensity, name, UNIT);
        mind->steady.are_active |= 1U << emotion;
    }
}

static uint32_t event_named(const struct reader *reader, const char *name)
{
    return names_find(&reader->story->event_names, slice_of(name));
}

static struct memory read_memory(struct reader *reader, const json_t *saved)
{
    struct bounds past = {ANY_TIME.low, reader->game->minutes};

    return (struct memory){
        .event = event_named(reader, get_text(reader, saved, "event")),
        .by = get_person(reader, saved, "by"),
        .to = get_person(reader, saved, "to"),
        .is_hearsay = get_truth(reader, saved, "hearsay"),
        .teller = get_person(reader, saved, "told_by"),
        .is_long_term = get_truth(reader, saved, "long_term"),
        .times = get_count(reader, saved, "times", UINT32_MAX),
        .emotion = emotion_named(reader, get_text(reader, saved, "emotion")),
        .mood = get_pad(reader, saved, "mood", 1),
        .when = get_number(reader, saved, "when", past),
        .strength = get_number(reader, saved, "strength", UNIT),
        .fades_from = get_number(reader, saved, "fades_from", past),
        .certainty = get_number(reader, saved, "certainty", UNIT),
        .worn = get_number(reader, saved, "worn", UNIT),
        .recalled_at = get_number(reader, saved, "recalled_at", past),
    };
}

static void read_memories(struct reader *reader, const json_t *saved, uint32_t npc)
{
    const json_t *list = get_field(reader, saved, "memories", JSON_ARRAY);
    struct memories *memories = &reader->game->lives[npc].memories;

    memories->count = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        struct memory memory = read_memory(reader, json_array_get(list, i));

        if (memory.event != NO_INDEX)
            memories_restore(memories, memory, game_moment(reader->game, npc));
    }
}

static void read_ties(struct reader *reader, const json_t *saved, uint32_t npc)
{
    json_t *likes = get_field(reader, saved, "likes", JSON_OBJECT);
    const json_t *awaits = get_field(reader, saved, "awaits", JSON_ARRAY);
    const char *name;
    json_t *amount;

    json_object_foreach (likes, name, amount) {
        double *liking =
            game_changing_liking(reader->game, npc, story_person_keyed(reader->story, name));

        if (liking)
            *liking = as_number(reader, amount, "likes", SIGNED_UNIT);
    }
    for (size_t i = 0; i < json_array_size(awaits); i++) {
        uint32_t event = event_named(reader, as_text(reader, json_array_get(awaits, i), "awaits"));

        if (event != NO_INDEX)
            game_set_awaiting(reader->game, npc, event, true);
    }
}

static void read_stirring(struct reader *reader, const json_t *saved, struct stirring *stirring)
{
    const json_t *axes = get_field(reader, saved, "plutchik", JSON_ARRAY);

    stirring->is_stirred = true;
    stirring->stance = get_keyword(reader, saved, "stance", stance_names, STANCE_COUNT);
    for (size_t i = 0; i < WHEEL_AXES; i++)
        stirring->wheel.axis[i] =
            as_number(reader, json_array_get(axes, i), "plutchik", SIGNED_UNIT);
}

static void read_routine(struct reader *reader, const json_t *routine, struct villager *villager)
{
    const struct routines *routines = reader->story->routines;
    const json_t *states = get_field(reader, routine, "states", JSON_OBJECT);

    villager->sick_hours = (uint8_t)get_count(reader, routine, "sick_hours", UINT8_MAX);
    villager->action =
        json_is_null(json_object_get(routine, "doing"))
            ? NONE
            : (uint8_t)find_routine_word(routines, WORD_ACTION,
                                         slice_of(get_text(reader, routine, "doing")));
    for (uint32_t i = 0; i < routines->states.count; i++) {
        const char *name = routines->states.items[i].name;

        if (json_object_get(states, name))
            villager->states[i] = (int16_t)lround(
                get_number(reader, states, name, (struct bounds){0, 2}) * STATE_ONE);
    }
}

static void read_days(struct reader *reader, const json_t *saved, uint32_t npc)
{
    const struct routines *routines = reader->story->routines;
    struct villager *villager = &reader->game->lives[npc].villager;

    if (json_object_get(saved, "routine"))
        read_routine(reader, json_object_get(saved, "routine"), villager);
    else
        villager_begin_hour(routines, villager, game_hour(reader->game));
    /* The saved mood has it already. */
    reader->game->minds[npc].strain = villager_strain(routines, villager);
}

void read_saved_npc(struct reader *reader, const json_t *saved, uint32_t npc)
{
    read_personality(reader, saved, &reader->game->minds[npc]);
    if (reader->story->npcs[npc].lifestyle.exists)
        read_days(reader, saved, npc);
    read_mind(reader, saved, &reader->game->minds[npc]);
    read_memories(reader, saved, npc);
    read_ties(reader, saved, npc);
    if (json_object_get(saved, "plutchik"))
        read_stirring(reader, saved, &reader->game->lives[npc].stirring);
    if (!json_is_null(json_object_get(saved, "last_met")))
        reader->game->lives[npc].last_met = get_number(reader, saved, "last_met", ANY_TIME);
}
