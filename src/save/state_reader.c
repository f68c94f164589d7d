/* Makes a game from a save. What the story has gained starts fresh, and what it
 * has lost is passed over. */
#include "save/reader.h"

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
    /* They may be of people and events as the story no longer pairs them, and be passed on. */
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

static void read_world(struct reader *reader, const json_t *save)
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

struct request {
    struct reader reader;
    const json_t *save;
    struct keepsakes *keepsakes;
};

static void read_request(struct loader *loader, void *subject)
{
    struct request *request = subject;
    struct reader *reader = &request->reader;
    const json_t *save = request->save;

    reader->loader = loader;

    struct game_extras extras = extras_for(reader, save);

    extras.keepsakes = request->keepsakes;
    extras.keepsakes->has_lists = true;
    reader->game = game_new(reader->story, get_word(reader, save, "seed"), extras);
    if (!reader->game)
        arena_exhausted(loader->kept);
    reader->game->rng.state = get_word(reader, save, "random");
    reader->game->minutes = get_number(reader, save, "minutes", (struct bounds){0, ANY_TIME.high});
    reader->game->turns = (uint64_t)get_number(reader, save, "turns", (struct bounds){0, 0x1p53});
    read_visits(reader, save);
    read_world(reader, save);
    read_marks(reader, save);
    read_place(reader, save);
}

emobet_status game_from_json(const emobet_story *story, const json_t *save, const char *path,
                             emobet_problems *problems, emobet_game **out)
{
    struct source source = {path, "", 0};
    struct request request = {.reader = {.file = {&source, 0, 0}, .story = story},
                              .save = save,
                              .keepsakes = keepsakes_hold(calloc(1, sizeof(struct keepsakes)))};

    *out = NULL;
    if (!request.keepsakes)
        return EMOBET_NO_MEMORY;

    emobet_status status = loader_run(&request.keepsakes->arena, problems, read_request, &request);

    keepsakes_release(request.keepsakes);
    if (status == EMOBET_OK)
        *out = request.reader.game;
    else
        emobet_game_free(request.reader.game);
    return status;
}
