/* Writes minds, variables and clocks. */
#include <inttypes.h>

#include "format/loader.h"
#include "save/writer.h"

json_t *add_field(struct writer *writer, json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) != 0)
        arena_exhausted(writer->arena);
    return value;
}

json_t *add_item(struct writer *writer, json_t *array, json_t *value)
{
    if (json_array_append_new(array, value) != 0)
        arena_exhausted(writer->arena);
    return value;
}

static json_t *json_pad(struct pad pad)
{
    return json_pack("[fff]", pad.axis[PLEASURE], pad.axis[AROUSAL], pad.axis[DOMINANCE]);
}

/* As text, because many JSON readers round numbers this large. */
static json_t *json_word(uint64_t word)
{
    return json_sprintf("%" PRIu64, word);
}

static json_t *json_memory(const emobet_story *story, const struct memory *memory)
{
    // clang-format off
    return json_pack("{ss ss? ss? sb ss? sb sI ss so sf sf sf sf sf sf}",
                     "event", story->event_names.list.items[memory->event],
                     "by", story_person_key(story, memory->by),
                     "to", story_person_key(story, memory->to),
                     "hearsay", memory->is_hearsay,
                     "told_by", story_person_key(story, memory->teller),
                     "long_term", memory->is_long_term,
                     "times", (json_int_t)memory->times,
                     "emotion", emotion_types[memory->emotion].name,
                     "mood", json_pad(memory->mood),
                     "when", memory->when,
                     "strength", memory->strength,
                     "fades_from", memory->fades_from,
                     "certainty", memory->certainty,
                     "worn", memory->worn,
                     "recalled_at", memory->recalled_at);
    // clang-format on
}

static void write_mind(struct writer *writer, json_t *npc, const struct mind *mind)
{
    json_t *traits = add_field(writer, npc, "personality", json_object());

    for (int i = 0; i < TRAIT_COUNT; i++)
        add_field(writer, traits, trait_names[i], json_real(mind->personality.trait[i]));
    add_field(writer, npc, "dynamics", json_string(dynamics_names[mind->nature->dynamics]));
    add_field(writer, npc, "mood", json_pad(mind->mood));
    add_field(writer, npc, "residue", json_pad(mind->steady.residue));
    add_field(writer, npc, "center_sum", json_pad(mind->lifetime.sum));
    add_field(writer, npc, "center_weight", json_real(mind->lifetime.weight));

    json_t *active = add_field(writer, npc, "active", json_object());

    for (int i = 0; i < DEFINED_EMOTION_COUNT; i++)
        if (mind->steady.active[i] > 0)
            add_field(writer, active, emotion_types[i].name, json_real(mind->steady.active[i]));
}

/* A liking that has not moved is left out, so that the writer can still edit it. */
static void write_liking(struct writer *writer, json_t *likes, uint32_t npc, uint32_t person)
{
    const double *liking = game_changing_liking(writer->game, npc, person);

    if (liking && *liking != story_liking(writer->game->story, npc, person))
        add_field(writer, likes, story_person_key(writer->game->story, person), json_real(*liking));
}

static void write_life(struct writer *writer, json_t *object, uint32_t npc)
{
    const emobet_story *story = writer->game->story;
    const struct life *life = &writer->game->lives[npc];
    json_t *likes = add_field(writer, object, "likes", json_object());
    json_t *awaits = add_field(writer, object, "awaits", json_array());
    json_t *memories = add_field(writer, object, "memories", json_array());

    add_field(writer, object, "last_met",
              isinf(life->last_met) ? json_null() : json_real(life->last_met));
    write_liking(writer, likes, npc, PERSON_YOU);
    for (uint32_t person = 0; person < story_npc_count(story); person++)
        write_liking(writer, likes, npc, person);
    for (uint32_t event = 0; event < story->events.count; event++)
        if (game_awaits(writer->game, npc, event))
            add_item(writer, awaits, json_string(story->event_names.list.items[event]));
    for (uint32_t i = 0; i < life->memories.count; i++)
        add_item(writer, memories, json_memory(story, &life->memories.items[i]));
}

static void write_stirring(struct writer *writer, json_t *npc, const struct stirring *stirring)
{
    const double *axis = stirring->wheel.axis;

    add_field(writer, npc, "plutchik", json_pack("[ffff]", axis[0], axis[1], axis[2], axis[3]));
    add_field(writer, npc, "stance", json_string(stance_names[stirring->stance]));
}

static json_t *json_action(const struct routines *routines, uint8_t action)
{
    return action == NONE ? json_null() : json_string(routines->actions.items[action].name);
}

/* Its job and traits follow from its file and the seed. */
static void write_routine(struct writer *writer, json_t *npc, const struct villager *villager)
{
    const struct routines *routines = writer->game->story->routines;
    json_t *routine = add_field(writer, npc, "routine", json_object());
    json_t *states = add_field(writer, routine, "states", json_object());

    add_field(writer, routine, "doing", json_action(routines, villager->action));
    add_field(writer, routine, "sick_hours", json_integer(villager->sick_hours));
    for (uint32_t i = 0; i < routines->states.count; i++)
        add_field(writer, states, routines->states.items[i].name,
                  json_real((double)villager->states[i] / STATE_ONE));
}

static json_t *json_value(const emobet_game *game, uint32_t variable)
{
    double value = game->variables[variable];
    enum value_type type = game->story->variables[variable].type;

    if (type == TYPE_STRING)
        return json_string(game_string(game, value));
    if (type == TYPE_TRUTH)
        return json_boolean(value != 0);
    return isinf(value) ? json_pack("{si}", "infinity", value > 0 ? 1 : -1) : json_real(value);
}

static void write_world(struct writer *writer, json_t *save)
{
    const emobet_game *game = writer->game;
    const emobet_story *story = game->story;
    json_t *scenes = add_field(writer, save, "visits", json_object());
    json_t *variables = add_field(writer, save, "vars", json_object());
    json_t *cast = add_field(writer, save, "cast", json_object());

    for (uint32_t i = 0; i < story_scene_count(story); i++)
        add_field(writer, scenes, story->scene_names.list.items[i], json_integer(game->visits[i]));
    for (uint32_t i = 0; i < story->variable_names.list.count; i++)
        add_field(writer, variables, story->variable_names.list.items[i], json_value(game, i));
    for (uint32_t i = 0; i < story_npc_count(story); i++) {
        json_t *npc = add_field(writer, cast, story_person_key(story, i), json_object());

        write_mind(writer, npc, &game->minds[i]);
        write_life(writer, npc, i);
        write_stirring(writer, npc, &game->lives[i].stirring);
        if (story->npcs[i].lifestyle.exists)
            write_routine(writer, npc, &game->lives[i].villager);
    }
}

struct request {
    const emobet_game *game;
    json_t *save;
};

static void write_request(struct loader *loader, void *subject)
{
    const struct request *request = subject;
    const emobet_game *game = request->game;
    struct writer writer = {&loader->scratch, game};
    json_t *save = request->save;

    add_field(&writer, save, SAVE_FORMAT_KEY, json_integer(SAVE_FORMAT));
    add_field(&writer, save, "seed", json_word(game->seed));
    add_field(&writer, save, "random",
              json_word((game->phase == PHASE_MENU ? game->rng_before_menu : game->rng).state));
    add_field(&writer, save, "minutes", json_real(game->minutes));
    add_field(&writer, save, "turns", json_integer((json_int_t)game->turns));
    write_world(&writer, save);
    write_place(&writer, save);
    write_marks(&writer, save);
}

bool game_can_be_saved(const emobet_game *game)
{
    /* As a game is when it has just been loaded. */
    bool opens_menu = game->phase == PHASE_CONTINUE && game->node->kind == NODE_CHOICE;

    return !game->fault && (opens_menu || game->phase == PHASE_MENU || game->phase == PHASE_OVER);
}

json_t *game_to_json(const emobet_game *game)
{
    struct request request = {game, json_object()};
    struct arena unused = {0};

    if (loader_run(&unused, NULL, write_request, &request) == EMOBET_OK)
        return request.save;
    json_decref(request.save);
    return NULL;
}
