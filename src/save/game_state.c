/* Writes and reads a whole save: the clock, the variables and the visits here, and the rest
 * through npc_state.c, place.c and marks.c. What the story has gained since starts fresh, and what
 * it has lost is warned of. */
#include "game/texts.h"
#include "save/old_scenes.h"

/* One that still has its first value has nothing to lose, so the others are listed. */
static void write_variables(struct writer *writer, json_t *save)
{
    const emobet_game *game = writer->game;
    const struct names *names = &game->story->variable_names;
    json_t *variables = add_field(writer, save, "vars", json_object());
    json_t *changed = add_field(writer, save, "changed", json_object());

    for (uint32_t i = 0; i < names->list.count; i++) {
        add_field(writer, variables, names->list.items[i],
                  value_to_json(writer, i, game->variables[i]));
        if (!is_first_value(game, i, game->variables[i]))
            add_field(writer, changed, names->list.items[i], json_true());
    }
}

/* Every scene and event is named, so that a later load can tell which are new. */
static void write_names(struct writer *writer, json_t *save)
{
    const emobet_story *story = writer->game->story;
    json_t *scenes = add_field(writer, save, "visits", json_object());
    json_t *events = add_field(writer, save, "events", json_array());
    json_t *renamed = add_field(writer, save, "renamed", json_object());

    for (uint32_t i = 0; i < story_scene_count(story); i++)
        add_field(writer, scenes, story->scene_names.list.items[i],
                  json_integer(writer->game->visits[i]));
    for (uint32_t i = 0; i < story->event_names.list.count; i++)
        add_item(writer, events, json_string(story->event_names.list.items[i]));
    for (uint32_t i = 0; i < story->old_names.list.count; i++)
        add_field(writer, renamed, story->old_names.list.items[i],
                  json_string(story->new_names[i]));
}

struct save_request {
    emobet_game *game;
    json_t *save;
};

static void write_request(struct loader *loader, void *subject)
{
    const struct save_request *request = subject;
    emobet_game *game = request->game;
    struct writer writer = {
        &loader->scratch, game,
        .indexes = NEW_ARRAY(&loader->scratch, struct scene_index, story_scene_count(game->story))};
    json_t *save = request->save;

    add_field(&writer, save, SAVE_FORMAT_KEY, json_integer(SAVE_FORMAT));
    add_field(&writer, save, "seed", word_to_json(game->seed));
    add_field(&writer, save, "random", word_to_json(game->rng.state));
    add_field(&writer, save, "minutes", json_real(game->minutes));
    add_field(&writer, save, "turns", json_integer((json_int_t)game->turns));
    write_names(&writer, save);
    write_variables(&writer, save);
    writer.outlines = add_field(&writer, save, "outlines", json_object());
    write_saved_cast(&writer, save);
    write_conversations(&writer, save);
    write_marks(&writer, save);
}

bool game_can_be_saved(const emobet_game *game)
{
    return !game->fault;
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
    struct game_extras extras = {.longest_string =
                                     longest_text_in(get_field(reader, save, "vars", JSON_OBJECT))};
    const char *name;
    json_t *value;

    get_field(reader, save, "place", JSON_ARRAY);
    make_room_for_runs(reader, save, &extras);
    extras.npcs = (uint32_t)json_array_size(json_object_get(save, "added"));
    extras.is_open = json_object_get(save, "added") != NULL;
    /* Saved memories may pair events and people in ways that the story no longer does, and gossip
     * can copy them to any NPC. */
    json_object_foreach (get_field(reader, save, "cast", JSON_OBJECT), name, value)
        extras.memories = (uint32_t)MIN(
            extras.memories + json_array_size(json_object_get(value, "memories")), MEMORY_SIZE);
    return extras;
}

/* The visits of a scene that is gone are lost only if it may live on under a new name. */
static void read_visits(struct reader *reader, const json_t *save)
{
    const json_t *visits = get_field(reader, save, "visits", JSON_OBJECT);
    const struct name_pairs *scenes = &reader->renames.of[NAME_SCENE];
    uint32_t written = story_scene_count(reader->story) - reader->story->has_built_in_scene;
    bool shares_a_scene = false;
    bool any_is_new = false;

    for (uint32_t i = 0; i < story_scene_count(reader->story); i++)
        any_is_new = any_is_new || !scenes->was[i];
    for (uint32_t i = 0; i < scenes->saved.list.count; i++) {
        uint32_t count = get_count(reader, visits, scenes->saved.list.items[i], UINT32_MAX);

        if (scenes->now[i] != NO_INDEX) {
            reader->game->visits[scenes->now[i]] = count;
            shares_a_scene |= scenes->now[i] < written;
        } else if (count > 0 && any_is_new) {
            lose(reader, LOST_SCENE, scenes->saved.list.items[i]);
        }
    }
    if (shares_a_scene)
        return;
    report(reader->loader, reader->file,
           "this save is of another story: the two share no scene; if scenes were renamed, say so "
           "under 'renamed:'");
    loader_give_up(reader->loader);
}

static void read_variables(struct reader *reader, const json_t *save)
{
    json_t *variables = get_field(reader, save, "vars", JSON_OBJECT);
    const json_t *changed = json_object_get(save, "changed");
    const char *name;
    json_t *value;

    json_object_foreach (variables, name, value) {
        uint32_t index = index_now(&reader->renames, NAME_VARIABLE, name);

        if (index != NO_INDEX)
            read_value(reader, value, index);
        else if (!changed || json_object_get(changed, name))
            lose(reader, LOST_VARIABLE, name);
    }
}

struct load_request {
    struct reader reader;
    const json_t *save;
    struct saved_lists *saved_lists;
};

static void read_request(struct loader *loader, void *subject)
{
    struct load_request *request = subject;
    struct reader *reader = &request->reader;
    const json_t *save = request->save;

    reader->loader = loader;

    struct game_extras extras = extras_for(reader, save);

    extras.saved_lists = request->saved_lists;

    reader->game = game_new(reader->story, get_word(reader, save, "seed"), extras);
    if (!reader->game)
        arena_exhausted(loader->kept);
    reader->game->rng.state = get_word(reader, save, "random");
    game_set_clock(reader->game,
                   get_number(reader, save, "minutes", (struct bounds){0, ANY_TIME.high}));
    reader->game->turns = (uint64_t)get_number(reader, save, "turns", (struct bounds){0, 0x1p53});
    reader->renames = find_renames(&loader->scratch, reader->story, save);
    read_old_scenes(reader, save);
    read_visits(reader, save);
    read_variables(reader, save);
    read_saved_cast(reader, save);
    read_marks(reader, save);
    read_conversations(reader, save);
    tidy_texts(reader->game);
    report_losses(loader, reader->file, &reader->losses, &reader->renames);
}

emobet_status game_from_json(const emobet_story *story, const json_t *save, const char *path,
                             emobet_problems *problems, emobet_game **out)
{
    struct source source = {path, "", 0};
    struct load_request request = {.reader = {.file = {&source, 0, 0}, .story = story},
                                   .save = save,
                                   .saved_lists =
                                       saved_lists_hold(calloc(1, sizeof(struct saved_lists)))};

    *out = NULL;
    if (!request.saved_lists)
        return EMOBET_NO_MEMORY;

    emobet_status status =
        loader_run(&request.saved_lists->arena, problems, read_request, &request);

    saved_lists_release(request.saved_lists);
    if (status == EMOBET_OK)
        *out = request.reader.game;
    else
        emobet_game_free(request.reader.game);
    return status;
}
