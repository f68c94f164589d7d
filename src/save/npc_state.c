/* Writes and reads the cast. An NPC's file decides who it is, and the save what it has been
 * through. */
#include "affect/ties.h"
#include "routine/tables.h"
#include "save/fields.h"

static const double LARGEST_RESIDUE = 100;
static const double LARGEST_WEIGHT = 1e300;
static const char *const standing_names[] = {"in the game", "leaving", "gone"};

static json_t *json_bare_memory(const emobet_game *game, const struct memory *memory)
{
    // clang-format off
    return json_pack("{ss ss? ss? sb ss? sb sI ss so sf sf sf sf sf sf}",
                     "event", game->story->event_names.list.items[memory->event],
                     "by", game_person_key(game, memory->by),
                     "to", game_person_key(game, memory->to),
                     "hearsay", memory->is_hearsay,
                     "told_by", game_person_key(game, memory->teller),
                     "long_term", memory->is_long_term,
                     "times", (json_int_t)memory->times,
                     "emotion", emotion_names[memory->emotion],
                     "mood", pad_to_json(memory->mood),
                     "when", memory->when,
                     "strength", memory->strength,
                     "fades_from", memory->fades_from,
                     "certainty", memory->certainty,
                     "worn", memory->worn,
                     "recalled_at", memory->recalled_at);
    // clang-format on
}

static json_t *json_memory(struct writer *writer, const struct memory *memory)
{
    json_t *object = json_bare_memory(writer->game, memory);
    const struct offence *offence = &memory->offence;
    json_t *weight = json_pack("[ffffffII]", memory->worth, memory->gravity, memory->repeats,
                               offence->hurt, offence->liking_lost, offence->mended,
                               (json_int_t)offence->unanswered, (json_int_t)offence->apologies);

    if (json_object_set_new(object, "weight", weight) == 0)
        return object;
    json_decref(object);
    return NULL;
}

/* By emotion, without those at 0. */
static void write_layer(struct writer *writer, json_t *npc, const char *key, const double *amounts)
{
    json_t *layer = add_field(writer, npc, key, json_object());

    for (int i = 0; i < DEFINED_EMOTION_COUNT; i++)
        if (amounts[i] > 0)
            add_field(writer, layer, emotion_names[i], json_real(amounts[i]));
}

static void write_mind(struct writer *writer, json_t *npc, const struct mind *mind)
{
    json_t *traits = add_field(writer, npc, "personality", json_object());

    for (int i = 0; i < TRAIT_COUNT; i++)
        add_field(writer, traits, trait_names[i], json_real(mind->personality.trait[i]));
    add_field(writer, npc, "dynamics", json_string(dynamics_names[mind->config->dynamics]));
    add_field(writer, npc, "mood", pad_to_json(mind->mood));
    add_field(writer, npc, "residue", pad_to_json(mind->steady.residue));
    add_field(writer, npc, "center_sum", pad_to_json(mind->lifetime.sum));
    add_field(writer, npc, "center_weight", json_real(mind->lifetime.weight));
    write_layer(writer, npc, "active", mind->steady.active);
    if (mind->steady.are_lasting) {
        write_layer(writer, npc, "traces", mind->steady.traces);
        write_layer(writer, npc, "lingering", mind->steady.lingering);
    }
}

/* A liking that has not moved is left out, so that the writer can still edit it. */
static void write_liking(struct writer *writer, json_t *likes, uint32_t npc, uint32_t person)
{
    double liking = game_liking(writer->game, npc, person);

    if (liking != game_first_liking(writer->game, npc, person))
        add_field(writer, likes, game_person_key(writer->game, person), json_real(liking));
}

/* A stake is 1 unless it is listed. */
static void write_prospects(struct writer *writer, json_t *object, uint32_t npc)
{
    json_t *awaits = add_field(writer, object, "awaits", json_array());
    json_t *stakes = NULL;

    for (uint32_t i = 0; i < writer->prospects.at.count; i++) {
        uint32_t event = writer->prospects.at.items[i];
        const char *name = writer->game->story->event_names.list.items[event];
        double stake = game_stake(writer->game, npc, event);

        if (stake > 0)
            add_item(writer, awaits, json_string(name));
        if (stake > 0 && stake < 1) {
            stakes = stakes ? stakes : add_field(writer, object, "stakes", json_object());
            add_field(writer, stakes, name, json_real(stake));
        }
    }
}

static void write_ties(struct writer *writer, json_t *object, uint32_t npc)
{
    const struct npc_state *npc_state = &writer->game->npc_states[npc];
    json_t *likes = add_field(writer, object, "likes", json_object());

    json_t *memories = add_field(writer, object, "memories", json_array());

    add_field(writer, object, "last_met",
              isinf(npc_state->last_met) ? json_null() : json_real(npc_state->last_met));
    write_liking(writer, likes, npc, PERSON_YOU);
    for (uint32_t i = 0; i < writer->doers.at.count; i++)
        write_liking(writer, likes, npc, writer->doers.at.items[i]);
    for (size_t i = 0; writer->game->extras.is_open && i < MOST_TIES; i++)
        if (writer->game->ties[(size_t)npc * MOST_TIES + i].person)
            write_liking(writer, likes, npc,
                         writer->game->ties[(size_t)npc * MOST_TIES + i].person - 1);
    write_prospects(writer, object, npc);
    for (uint32_t i = 0; i < npc_state->memories.count; i++)
        add_item(writer, memories, json_memory(writer, &npc_state->memories.items[i]));
}

static void write_plutchik(struct writer *writer, json_t *npc,
                           const struct plutchik_state *plutchik)
{
    const double *axis = plutchik->wheel.axis;

    add_field(writer, npc, "plutchik", json_pack("[ffff]", axis[0], axis[1], axis[2], axis[3]));
    add_field(writer, npc, "stance", json_string(stance_names[plutchik->stance]));
}

static json_t *json_action(const struct routines *routines, uint8_t action)
{
    return action == NONE ? json_null() : json_string(routines->actions.items[action].name);
}

/* Its job and traits follow from its file, the seed and its first name, which the stream shows. */
static void write_routine(struct writer *writer, json_t *npc, const struct villager *villager)
{
    const struct routines *routines = writer->game->story->routines;
    json_t *routine = add_field(writer, npc, "routine", json_object());
    json_t *states = add_field(writer, routine, "states", json_object());

    add_field(writer, routine, "doing", json_action(routines, villager->action));
    add_field(writer, routine, "stream", json_integer(villager->stream));
    add_field(writer, routine, "sick_hours", json_integer(villager->sick_hours));
    for (uint32_t i = 0; i < routines->states.count; i++)
        add_field(writer, states, routines->states.items[i].name,
                  json_real((double)villager->states[i] / STATE_ONE));
}

static void write_npc(struct writer *writer, json_t *saved, uint32_t npc)
{
    const emobet_game *game = writer->game;

    write_mind(writer, saved, &game->minds[npc]);
    write_ties(writer, saved, npc);
    write_plutchik(writer, saved, &game->npc_states[npc].plutchik);
    if (game_npc(game, npc)->routine_config.exists)
        write_routine(writer, saved, &game->npc_states[npc].villager);
    if (game->npc_states[npc].standing != IN_THE_GAME)
        add_field(writer, saved, "standing",
                  json_string(standing_names[game->npc_states[npc].standing]));
    write_behaviour(writer, saved, npc);
}

/* Each keeps its place, since behaviours tick in this order. A free place is null. */
static void write_added(struct writer *writer, json_t *added)
{
    const emobet_game *game = writer->game;

    for (uint32_t npc = story_npc_count(game->story); npc < game->npc_count; npc++) {
        json_t *saved = add_item(
            writer, added, game->npc_states[npc].standing == GONE ? json_null() : json_object());

        if (json_is_null(saved))
            continue;
        add_field(writer, saved, "key", json_string(game_person_key(game, npc)));
        add_field(writer, saved, "like", json_string(game_person_key(game, game_like(game, npc))));
        write_npc(writer, saved, npc);
    }
}

void write_saved_cast(struct writer *writer, json_t *save)
{
    const emobet_story *story = writer->game->story;
    json_t *cast = add_field(writer, save, "cast", json_object());

    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        if (story->npcs[npc].doer != NO_INDEX)
            PUSH(writer->arena, writer->doers.at, npc);
    for (uint32_t event = 0; event < story->events.count; event++)
        if (story->events.items[event].prospect != NO_INDEX)
            PUSH(writer->arena, writer->prospects.at, event);
    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        write_npc(writer, add_field(writer, cast, story_person_key(story, npc), json_object()),
                  npc);
    if (writer->game->extras.is_open)
        write_added(writer, add_field(writer, save, "added", json_array()));
}

/* --- Reading --- */

/* A drawn trait stays as drawn, as far as its range still allows. */
static void read_personality(struct reader *reader, const json_t *saved, struct mind *mind)
{
    const json_t *traits = get_field(reader, saved, "personality", JSON_OBJECT);
    struct mind_config fixed = *mind->config;
    const struct mind_config *mind_config = mind->config;

    for (int i = 0; i < TRAIT_COUNT; i++)
        fixed.personality.low.trait[i] =
            clamp(get_number(reader, traits, trait_names[i], SIGNED_UNIT),
                  mind_config->personality.low.trait[i], mind_config->personality.high.trait[i]);
    fixed.personality.high = fixed.personality.low;
    mind_start(mind, &fixed, &(struct rng){0});
    mind->config = mind_config;
}

/* Returns a bit for each emotion that it has. */
static uint32_t read_layer(struct reader *reader, const json_t *saved, const char *key,
                           struct bounds bounds, double *amounts)
{
    json_t *layer = get_field(reader, saved, key, JSON_OBJECT);
    uint32_t present = 0;
    const char *name;
    json_t *amount;

    json_object_foreach (layer, name, amount) {
        enum emotion emotion = as_keyword(reader, name, name, emotion_names, EMOTION_COUNT);

        if (emotion == UNDEFINED)
            continue;
        amounts[emotion] = as_number(reader, amount, name, bounds);
        present |= 1U << emotion;
    }
    return present;
}

static void read_mind(struct reader *reader, const json_t *saved, struct mind *mind)
{
    struct steady *steady = &mind->steady;

    mind->mood = get_pad(reader, saved, "mood", 1);
    if (strcmp(get_text(reader, saved, "dynamics"), dynamics_names[mind->config->dynamics]) != 0) {
        mind_set_mood(mind, mind->mood);
        return;
    }
    mind->steady.residue = get_pad(reader, saved, "residue", LARGEST_RESIDUE);
    mind->lifetime.weight =
        get_number(reader, saved, "center_weight", (struct bounds){0, LARGEST_WEIGHT});
    mind->lifetime.sum = get_pad(reader, saved, "center_sum", 2 * mind->lifetime.weight);
    steady->are_active = read_layer(reader, saved, "active", UNIT, steady->active);
    if (json_object_get(saved, "traces"))
        steady->are_lasting = read_layer(reader, saved, "traces",
                                         (struct bounds){0, LARGEST_RESIDUE}, steady->traces) |
                              read_layer(reader, saved, "lingering", UNIT, steady->lingering);
    if (mind->config->model->lacks[PART_MOOD])
        mind->mood = mind->resting;
}

static uint32_t event_named(struct reader *reader, const char *name)
{
    uint32_t event = index_now(&reader->renames, NAME_EVENT, name);

    if (event == NO_INDEX)
        lose(reader, LOST_MEMORY, name);
    return event;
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
        .emotion = get_keyword(reader, saved, "emotion", emotion_names, EMOTION_COUNT),
        .mood = get_pad(reader, saved, "mood", 1),
        .when = get_number(reader, saved, "when", past),
        .strength = get_number(reader, saved, "strength", UNIT),
        .fades_from = get_number(reader, saved, "fades_from", past),
        .certainty = get_number(reader, saved, "certainty", UNIT),
        .worn = get_number(reader, saved, "worn", UNIT),
        .recalled_at = get_number(reader, saved, "recalled_at", past),
    };
}

/* A save of release 1 has none. */
static void read_weight(struct reader *reader, const json_t *saved, struct memory *memory)
{
    static const struct bounds COUNT = {0, UINT32_MAX};
    const json_t *weight = json_object_get(saved, "weight");
    double numbers[8];
    const struct bounds bounds[COUNT_OF(numbers)] = {UNIT,   UNIT, COUNT, UNIT,
                                                     {0, 2}, UNIT, COUNT, COUNT};

    memory->is_permanent = reader->story->events.items[memory->event].is_permanent;
    memory->offence = presumed_offence(reader->story->model, memory);
    if (!weight)
        return;
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        numbers[i] = as_number(reader, json_array_get(weight, i), "weight", bounds[i]);
    memory->worth = numbers[0];
    memory->gravity = numbers[1];
    memory->repeats = numbers[2];
    memory->offence = (struct offence){numbers[3], numbers[4], numbers[5], (uint32_t)numbers[6],
                                       (uint32_t)numbers[7]};
}

static void read_memories(struct reader *reader, const json_t *saved, uint32_t npc)
{
    const json_t *list = get_field(reader, saved, "memories", JSON_ARRAY);
    struct memories *memories = &reader->game->npc_states[npc].memories;

    memories->count = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        struct memory memory = read_memory(reader, json_array_get(list, i));

        if (memory.event == NO_INDEX)
            continue;
        read_weight(reader, json_array_get(list, i), &memory);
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
        double *liking = game_changing_liking(reader->game, npc, person_named(reader, name));

        if (liking)
            *liking = as_number(reader, amount, "likes", SIGNED_UNIT);
    }
    for (size_t i = 0; i < json_array_size(awaits); i++) {
        const char *awaited = as_text(reader, json_array_get(awaits, i), "awaits");
        const json_t *stake = json_object_get(json_object_get(saved, "stakes"), awaited);

        game_set_stake(reader->game, npc, event_named(reader, awaited),
                       stake ? as_number(reader, stake, "stakes", UNIT) : 1);
    }
}

static void read_plutchik(struct reader *reader, const json_t *saved,
                          struct plutchik_state *plutchik)
{
    const json_t *axes = get_field(reader, saved, "plutchik", JSON_ARRAY);

    plutchik->is_off_bias = true;
    plutchik->stance = get_keyword(reader, saved, "stance", stance_names, STANCE_COUNT);
    for (size_t i = 0; i < WHEEL_AXES; i++)
        plutchik->wheel.axis[i] =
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

/* A routine is drawn by its NPC's name, so it is drawn again by the name that it began under. */
static void redraw_routine(struct reader *reader, const json_t *routine, uint32_t npc)
{
    const struct names *old_names = &reader->story->old_names;
    struct villager drawn =
        game_draw_villager(reader->game, npc, reader->renames.of[NAME_NPC].was[npc]);
    uint32_t stream = json_object_get(routine, "stream")
                          ? get_count(reader, routine, "stream", UINT32_MAX)
                          : drawn.stream;

    for (uint32_t i = 0; i < old_names->list.count && drawn.stream != stream; i++)
        drawn = game_draw_villager(reader->game, npc, old_names->list.items[i]);
    if (drawn.stream == stream)
        reader->game->npc_states[npc].villager = drawn;
}

static void read_routine_or_start(struct reader *reader, const json_t *saved, uint32_t npc)
{
    const struct routines *routines = reader->story->routines;
    struct villager *villager = &reader->game->npc_states[npc].villager;

    if (json_object_get(saved, "routine")) {
        if (npc < story_npc_count(reader->story))
            redraw_routine(reader, json_object_get(saved, "routine"), npc);
        read_routine(reader, json_object_get(saved, "routine"), villager);
    } else {
        villager_begin_hour(routines, villager, game_hour(reader->game));
    }
    /* The saved mood has it already. */
    reader->game->minds[npc].strain = villager_strain(routines, villager);
}

static void read_npc(struct reader *reader, const json_t *saved, uint32_t npc)
{
    read_personality(reader, saved, &reader->game->minds[npc]);
    if (game_npc(reader->game, npc)->routine_config.exists)
        read_routine_or_start(reader, saved, npc);
    read_mind(reader, saved, &reader->game->minds[npc]);
    read_memories(reader, saved, npc);
    read_ties(reader, saved, npc);
    if (json_object_get(saved, "plutchik"))
        read_plutchik(reader, saved, &reader->game->npc_states[npc].plutchik);
    if (!json_is_null(json_object_get(saved, "last_met")))
        reader->game->npc_states[npc].last_met = get_number(reader, saved, "last_met", ANY_TIME);
    if (json_object_get(saved, "standing"))
        reader->game->npc_states[npc].standing =
            get_keyword(reader, saved, "standing", standing_names,
                        npc < story_npc_count(reader->story) ? COUNT_OF(standing_names) : GONE);
    read_behaviour(reader, saved, npc);
}

/* Whether anything has happened to it, so that it has something to lose. */
static bool has_lived(struct reader *reader, const json_t *saved)
{
    return !json_is_null(json_object_get(saved, "last_met")) || json_object_get(saved, "routine") ||
           json_array_size(json_object_get(saved, "memories")) > 0 ||
           json_object_size(json_object_get(saved, "likes")) > 0 ||
           json_object_size(json_object_get(saved, "active")) > 0 ||
           json_object_get(saved, "traces") ||
           pad_reach(get_pad(reader, saved, "residue", LARGEST_RESIDUE)) > 0;
}

/* Events that are gone too are named at once, so that one `renamed:` line can mend it all. */
static void lose_npc(struct reader *reader, const json_t *saved, const char *name)
{
    const json_t *memories = json_object_get(saved, "memories");

    lose(reader, LOST_NPC, name);
    for (size_t i = 0; i < json_array_size(memories); i++)
        event_named(reader, get_text(reader, json_array_get(memories, i), "event"));
}

/* All must be there before any memory of them is read. One whose original has left the cast is
 * lost. */
static void make_added(struct reader *reader, const json_t *added)
{
    emobet_game *game = reader->game;
    uint32_t cast = story_npc_count(reader->story);

    for (uint32_t i = 0; i < json_array_size(added); i++) {
        const json_t *saved = json_array_get(added, i);
        uint32_t like = json_is_null(saved) ? NO_INDEX
                                            : index_now(&reader->renames, NAME_NPC,
                                                        get_text(reader, saved, "like"));
        const char *key = like == NO_INDEX ? NULL : get_text(reader, saved, "key");

        if (key && (!is_usable_key(key) || (game_find_npc(game, key) != PERSON_NOBODY &&
                                            game_find_npc(game, key) >= cast)))
            report_damage(reader, "key");
        if (!key && !json_is_null(saved))
            lose(reader, LOST_NPC, get_text(reader, saved, "like"));
        if (cast > 0)
            game_add_npc(game, cast + i, key, key ? like : 0);
    }
}

void read_saved_cast(struct reader *reader, const json_t *save)
{
    json_t *cast = get_field(reader, save, "cast", JSON_OBJECT);
    const char *name;
    const json_t *added = json_object_get(save, "added");
    json_t *saved;

    make_added(reader, added);
    for (uint32_t npc = story_npc_count(reader->story); npc < reader->game->npc_count; npc++)
        if (reader->game->npc_states[npc].standing != GONE)
            read_npc(reader, json_array_get(added, npc - story_npc_count(reader->story)), npc);
    json_object_foreach (cast, name, saved) {
        uint32_t npc = index_now(&reader->renames, NAME_NPC, name);

        if (npc != NO_INDEX)
            read_npc(reader, saved, npc);
        else if (has_lived(reader, saved))
            lose_npc(reader, saved, name);
    }
}
