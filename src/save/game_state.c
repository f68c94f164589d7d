/* Writes and reads a whole save: the clock, the variables and the visits here, and the rest
 * through npc_state.c and place.c. What the story has gained since starts fresh, and what it has
 * lost is passed over. */
#include <inttypes.h>

#include "base/loader.h"
#include "save/fields.h"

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

static void write_story_state(struct writer *writer, json_t *save)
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
    for (uint32_t i = 0; i < story_npc_count(story); i++)
        write_saved_npc(writer, add_field(writer, cast, story_person_key(story, i), json_object()),
                        i);
}

struct save_request {
    const emobet_game *game;
    json_t *save;
};

static void write_request(struct loader *loader, void *subject)
{
    const struct save_request *request = subject;
    const emobet_game *game = request->game;
    struct writer writer = {&loader->scratch, game};
    json_t *save = request->save;

    add_field(&writer, save, SAVE_FORMAT_KEY, json_integer(SAVE_FORMAT));
    add_field(&writer, save, "seed", word_to_json(game->seed));
    add_field(&writer, save, "random",
              word_to_json((game->phase == PHASE_MENU ? game->rng_before_menu : game->rng).state));
    add_field(&writer, save, "minutes", json_real(game->minutes));
    add_field(&writer, save, "turns", json_integer((json_int_t)game->turns));
    write_story_state(&writer, save);
    write_place(&writer, save);
    write_marks(&writer, save);
}

bool game_can_be_saved(const emobet_game *game)
{
    /* As a game is when it has just been loaded. */
    bool opens_menu = game->phase == PHASE_CONTINUE && game->node->kind == NODE_CHOICE;

    return !game->fault && (opens_menu || game->phase == PHASE_MENU || game->phase == PHASE_OVER);
}

/* It writes a copy, since bringing the cast up to date changes a game that other threads may be
 * reading. */
json_t *game_to_json(const emobet_game *game)
{
    emobet_game *copy = emobet_game_clone(game);
    struct save_request request = {copy, json_object()};
    struct arena unused = {0};

    if (copy)
        game_update_cast(copy);
    if (!copy || loader_run(&unused, NULL, write_request, &request) != EMOBET_OK) {
        json_decref(request.save);
        request.save = NULL;
    }
    emobet_game_free(copy);
    return request.save;
}

/* --- Reading --- */

static struct game_extras extras_for(struct reader *reader, const json_t *save)
{
    size_t levels = json_array_size(get_field(reader, save, "place", JSON_ARRAY));
    json_t *variables = get_field(reader, save, "vars", JSON_OBJECT);
    json_t *cast = get_field(reader, save, "cast", JSON_OBJECT);
    struct game_extras extras = {0};
    const char *name;
    json_t *value;

    if (levels > MAX_CALL_DEPTH + 1)
        report_damage(reader, "place");
    extras.frames = (uint32_t)levels * (reader->story->needs.scopes + 1);
    json_object_foreach (variables, name, value)
        extras.longest_string = MAX(extras.longest_string, json_string_length(value));
    /* Saved memories may pair events and people in ways that the story no longer does, and gossip
     * can copy them to any NPC. */
    json_object_foreach (cast, name, value)
        extras.memories = (uint32_t)MIN(
            extras.memories + json_array_size(json_object_get(value, "memories")), MEMORY_SIZE);
    return extras;
}

static void read_visits(struct reader *reader, const json_t *save)
{
    const json_t *visits = get_field(reader, save, "visits", JSON_OBJECT);
    bool shares_a_scene = false;

    for (uint32_t i = 0; i < story_scene_count(reader->story); i++) {
        const char *name = reader->story->scene_names.list.items[i];

        if (!json_object_get(visits, name))
            continue;
        reader->game->visits[i] = get_count(reader, visits, name, UINT32_MAX);
        shares_a_scene = true;
    }
    if (shares_a_scene)
        return;
    report(reader->loader, reader->file, "this save is of another story: the two share no scene");
    loader_give_up(reader->loader);
}

static void read_variable(struct reader *reader, const json_t *value, uint32_t index)
{
    const char *name = reader->story->variable_names.list.items[index];
    enum value_type type = reader->story->variables[index].type;
    double *variable = &reader->game->variables[index];

    if (type == TYPE_STRING && json_is_string(value))
        *variable = game_string_for(reader, as_text(reader, value, name));
    else if (type == TYPE_TRUTH && json_is_boolean(value))
        *variable = json_is_true(value);
    else if (type == TYPE_NUMBER && json_is_number(value))
        *variable = json_number_value(value);
    else if (type == TYPE_NUMBER && json_is_object(value))
        *variable = copysign(HUGE_VAL, get_number(reader, value, "infinity", SIGNED_UNIT));
    else
        report_warning(reader->loader, reader->file,
                       "the variable '%s' has another type now, so it has its first value again",
                       name);
}

static void read_story_state(struct reader *reader, const json_t *save)
{
    const emobet_story *story = reader->story;
    const json_t *variables = get_field(reader, save, "vars", JSON_OBJECT);
    const json_t *cast = get_field(reader, save, "cast", JSON_OBJECT);

    for (uint32_t i = 0; i < story->variable_names.list.count; i++) {
        const json_t *value = json_object_get(variables, story->variable_names.list.items[i]);

        if (value)
            read_variable(reader, value, i);
    }
    for (uint32_t i = 0; i < story_npc_count(story); i++) {
        const json_t *saved = json_object_get(cast, story_person_key(story, i));

        if (saved)
            read_saved_npc(reader, saved, i);
    }
}

struct load_request {
    struct reader reader;
    const json_t *save;
    struct string_pool *string_pool;
};

static void read_request(struct loader *loader, void *subject)
{
    struct load_request *request = subject;
    struct reader *reader = &request->reader;
    const json_t *save = request->save;

    reader->loader = loader;

    struct game_extras extras = extras_for(reader, save);

    extras.string_pool = request->string_pool;
    extras.string_pool->has_npc_lists = true;
    reader->game = game_new(reader->story, get_word(reader, save, "seed"), extras);
    if (!reader->game)
        arena_exhausted(loader->kept);
    reader->game->rng.state = get_word(reader, save, "random");
    game_set_clock(reader->game,
                   get_number(reader, save, "minutes", (struct bounds){0, ANY_TIME.high}));
    reader->game->turns = (uint64_t)get_number(reader, save, "turns", (struct bounds){0, 0x1p53});
    read_visits(reader, save);
    read_story_state(reader, save);
    read_marks(reader, save);
    read_place(reader, save);
}

emobet_status game_from_json(const emobet_story *story, const json_t *save, const char *path,
                             emobet_problems *problems, emobet_game **out)
{
    struct source source = {path, "", 0};
    struct load_request request = {.reader = {.file = {&source, 0, 0}, .story = story},
                                   .save = save,
                                   .string_pool =
                                       string_pool_hold(calloc(1, sizeof(struct string_pool)))};

    *out = NULL;
    if (!request.string_pool)
        return EMOBET_NO_MEMORY;

    emobet_status status =
        loader_run(&request.string_pool->arena, problems, read_request, &request);

    string_pool_release(request.string_pool);
    if (status == EMOBET_OK)
        *out = request.reader.game;
    else
        emobet_game_free(request.reader.game);
    return status;
}
