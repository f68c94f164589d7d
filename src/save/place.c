/* Writes and reads where a game stands in its tree. landmarks.h says how a step is found again
 * after an edit. */
#include "game/walker.h"
#include "save/old_scenes.h"
#include "save/rewording.h"
#include "save/twins.h"

static const char *scene_name(const struct writer *writer, uint32_t scene)
{
    return writer->game->story->scene_names.list.items[scene];
}

static void write_presence(struct writer *writer, json_t *object, struct presence presence)
{
    const emobet_story *story = writer->game->story;
    const char *current = story_person_key(story, presence.npc);
    json_t *with = add_field(writer, object, "with", json_array());

    for (uint32_t i = 0; i < presence.present->count; i++)
        add_item(writer, with, json_string(story_person_key(story, presence.present->npcs[i])));
    add_field(writer, object, "who", current ? json_string(current) : json_null());
}

/* Where play goes on from a step, in its own list. */
static const char *next_label(const struct scene_index *nodes, const struct node *node)
{
    while (!node->next && node->parent->kind == NODE_REPEAT)
        node = node->parent;
    return node->next && node_is(node->parent, STEP_IN_ORDER)
               ? nodes->landmarks[position_in(nodes, node->next)].label
               : "";
}

static void write_options(struct writer *writer, json_t *object, const struct scene_index *nodes,
                          const struct node *menu)
{
    json_t *options = add_field(writer, object, "options", json_array());

    FOR_CHILDREN (option, menu)
        add_item(writer, options, json_string(nodes->landmarks[position_in(nodes, option)].label));
}

static void write_node(struct writer *writer, json_t *object, const struct node *node)
{
    struct scene_index nodes = outline_scene(writer, node_scene(node));
    uint32_t at = position_in(&nodes, node);
    struct positions twins = nodes.twins.items[nodes.landmarks[at].twins];

    add_field(writer, object, "scene", json_string(scene_name(writer, node_scene(node))));
    add_field(writer, object, "branch", json_string(branch_path(&nodes.labeller, node)));
    add_field(writer, object, "next", json_string(next_label(&nodes, node)));
    if (node->id)
        add_field(writer, object, "id", json_string(node->id));
    if (node->kind == NODE_CHOICE)
        write_options(writer, object, &nodes, node);
    add_twins(writer, object, &nodes, twins);
    for (uint32_t i = 0; i < twins.at.count; i++)
        if (twins.at.items[i] == at)
            add_field(writer, object, "twin", json_integer(i));
}

static void write_parameters(struct writer *writer, json_t *level, const struct node *node,
                             size_t depth)
{
    const emobet_story *story = writer->game->story;
    const struct node *scene = &story->scenes[node_scene(node)];
    const double *values = writer->game->parameters + depth * story->needs.parameter_slots;
    json_t *parameters =
        scene->argument_count ? add_field(writer, level, "parameters", json_object()) : NULL;

    for (uint32_t i = 0; i < scene->argument_count; i++) {
        uint32_t index = scene->arguments[i].variable;
        const struct variable *parameter = &story->variables.items[index];

        add_field(writer, parameters, parameter->name,
                  value_to_json(writer, index, values[parameter->slot]));
    }
}

/* One running scene: its scopes, then its call or, last of all, its menu.
 * Returns the first frame of the next. */
static uint32_t write_level(struct writer *writer, json_t *levels, uint32_t frame)
{
    const emobet_game *game = writer->game;
    json_t *level = add_item(writer, levels, json_object());
    json_t *scopes = add_field(writer, level, "scopes", json_array());

    for (; frame < game->frame_count && !game->frames[frame].is_call; frame++)
        write_presence(writer, add_item(writer, scopes, json_object()),
                       game->frames[frame].outside);

    bool is_last = frame == game->frame_count;
    const struct node *node = is_last ? game->node : game->frames[frame].node;

    write_presence(writer, level, is_last ? game->presence : game->frames[frame].outside);
    write_node(writer, level, node);
    write_parameters(writer, level, node, json_array_size(levels) - 1);
    return frame + 1;
}

void write_place(struct writer *writer, json_t *save)
{
    const emobet_game *game = writer->game;
    json_t *levels = add_field(writer, save, "place", json_array());

    add_field(writer, save, "first_scene", json_string(scene_name(writer, game->first_scene)));
    if (game->ending != NO_INDEX)
        add_field(writer, save, "ending", json_string(game_string(game, game->ending)));
    for (uint32_t frame = 0; game->phase != PHASE_OVER && frame <= game->frame_count;)
        frame = write_level(writer, levels, frame);
}

/* --- Reading --- */

static uint32_t scene_named(const struct reader *reader, const char *name)
{
    return index_now(&reader->renames, NAME_SCENE, name);
}

static struct presence read_presence(struct reader *reader, const json_t *saved)
{
    const json_t *with = get_field(reader, saved, "with", JSON_ARRAY);
    uint32_t *npcs = NEW_ARRAY(reader->loader->kept, uint32_t, json_array_size(with));
    struct npc_list *npc_list = NEW(reader->loader->kept, struct npc_list);
    uint32_t who = get_person(reader, saved, "who");

    npc_list->npcs = npcs;
    for (size_t i = 0; i < json_array_size(with); i++) {
        const char *name = as_text(reader, json_array_get(with, i), "with");
        uint32_t npc = person_now(&reader->renames, name);

        if (npc < story_npc_count(reader->story))
            npcs[npc_list->count++] = npc;
        else
            lose(reader, LOST_PRESENCE, name);
    }
    /* If everyone has left the cast, the story's default takes their place. */
    if (npc_list->count == 0 && json_array_size(with) > 0)
        *npc_list = reader->story->first_present;
    return who < story_npc_count(reader->story) ? (struct presence){npc_list, who}
                                                : presence_of(npc_list);
}

static bool has_reworded_options(struct reader *reader, const json_t *level,
                                 const struct node *menu)
{
    const struct scene_index *nodes = scene_today(reader, node_scene(menu));
    const json_t *options = json_object_get(level, "options");
    size_t count = 0;

    FOR_CHILDREN (option, menu)
        if (count == json_array_size(options) ||
            !read_alike(&reader->loader->scratch,
                        as_text(reader, json_array_get(options, count++), "options"),
                        nodes->landmarks[position_in(nodes, option)].label))
            return false;
    return count > 0 && count == json_array_size(options);
}

/* A branch that reads differently is the same only if all around the step is as it was. */
static bool is_in_its_branch(struct reader *reader, const json_t *level, const struct node *node,
                             bool keeps_spot)
{
    enum branch_change change = compare_branches(reader, get_text(reader, level, "branch"), node);

    if (change == BRANCH_REWORDED && json_object_get(level, "next") &&
        strcmp(get_text(reader, level, "next"),
               next_label(scene_today(reader, node_scene(node)), node)) != 0)
        return false;
    return change == BRANCH_SAME || (change != BRANCH_OTHER && keeps_spot);
}

static const struct node *find_by_landmarks(struct reader *reader, const json_t *level,
                                            uint32_t scene)
{
    const struct scene_index *nodes = scene_today(reader, scene);
    struct positions twins = twins_labelled(nodes, get_text(reader, level, "label"));
    struct clue_list then = get_twins(reader, level);
    struct clue_list now = clues_of(nodes, twins);
    uint32_t which = get_twin(reader, level, &then);
    struct twin_match match = match_twins(&then, &now)[which];

    if (match.is_guess || match.now >= twins.at.count || which >= then.strings.count)
        return NULL;

    const struct node *node = nodes->landmarks[twins.at.items[match.now]].node;
    const char *clues = then.strings.items[which];
    /* With a new twin about, the step may have been copied into two branches. */
    bool keeps_spot = now.strings.count <= then.strings.count &&
                      keeps_its_spot(clues, now.strings.items[match.now]);

    if (node->kind == NODE_CHOICE && !is_the_same_menu(clues, &now, match.now) &&
        !(keeps_spot && has_reworded_options(reader, level, node)))
        return NULL;
    return is_in_its_branch(reader, level, node, keeps_spot) ? node : NULL;
}

static const struct node *find_node(struct reader *reader, const json_t *level, uint32_t scene,
                                    bool is_last)
{
    const struct node *node = get_node_by_id(reader, level);

    if (!node && scene != NO_INDEX)
        node = find_by_landmarks(reader, level, scene);
    if (!node)
        return NULL;
    return (is_last ? node->kind == NODE_CHOICE || node->kind == NODE_ASK : node->kind == NODE_CALL)
               ? node
               : NULL;
}

static uint32_t count_scopes(const struct node *node)
{
    uint32_t count = 0;

    for (; node; node = node->parent)
        count += node_is_scoped(node);
    return count;
}

/* Who was there before any `who` or `with` beside a step took effect. */
static struct presence presence_outside_scopes(struct reader *reader, const json_t *level)
{
    const json_t *outermost = json_array_get(get_field(reader, level, "scopes", JSON_ARRAY), 0);

    return read_presence(reader, outermost ? outermost : level);
}

static uint32_t parameter_now(const emobet_story *story, uint32_t scene, const char *name)
{
    uint32_t variable = NO_INDEX;

    for (; name && variable == NO_INDEX; name = story_new_name(story, name))
        variable = find_parameter(story, &story->scenes[scene], slice_of(name));
    return variable;
}

static void read_saved_parameters(struct reader *reader, const json_t *level, uint32_t scene)
{
    const char *name;
    json_t *value;

    start_parameters(reader->game, reader->game->call_depth, scene);
    json_object_foreach (json_object_get(level, "parameters"), name, value) {
        uint32_t variable = parameter_now(reader->story, scene, name);

        if (variable == NO_INDEX)
            lose(reader, LOST_VARIABLE, name);
        else
            read_value(reader, value, variable);
    }
}

static void enter_level(struct reader *reader, const json_t *level, const struct node *node)
{
    emobet_game *game = reader->game;
    const json_t *scopes = get_field(reader, level, "scopes", JSON_ARRAY);
    uint32_t scope = count_scopes(node);
    bool as_saved = scope == json_array_size(scopes);
    struct frame *frames = game->frames + game->frame_count;

    game->frame_count += scope;
    for (const struct node *above = node; above; above = above->parent) {
        if (!node_is_scoped(above))
            continue;
        scope--;
        frames[scope] =
            (struct frame){above, false,
                           as_saved ? read_presence(reader, json_array_get(scopes, scope))
                                    : presence_outside_scopes(reader, level)};
    }
    game->presence = read_presence(reader, level);
    read_saved_parameters(reader, level, node_scene(node));
    if (node->kind == NODE_CALL) {
        game->frames[game->frame_count++] = (struct frame){node, true, game->presence};
        game->call_depth++;
    }
    move_to(game, node, PHASE_CONTINUE);
}

/* A once-only option that was cut off half way must not lock the player out. Its branch, as it
 * was saved, is the start of the level's. */
static void reopen_unfinished(struct reader *reader, const json_t *level, uint32_t scene)
{
    const char *branch = get_text(reader, level, "branch");
    uint64_t hash = HASH_START;

    for (const char *end; (end = strchr(branch, '\n')); branch = end + 1) {
        hash = slice_hash(hash, slice_between(branch, end + 1));
        for (uint32_t i = 0; i < reader->spent_options.count; i++) {
            struct spent_option option = reader->spent_options.items[i];

            if (node_scene(option.node) == scene &&
                has_clue(option.clues, clue_of_hash(CLUE_BRANCH, hash).text))
                game_mark(reader->game, option.node, MARK_SPENT, false);
        }
    }
}

/* If the scene is gone too, it restarts the one that was called, or else the first. */
static void restart_scene(struct reader *reader, const json_t *level, uint32_t scene)
{
    emobet_game *game = reader->game;

    if (scene == NO_INDEX)
        scene =
            game->call_depth ? game->frames[game->frame_count - 1].node->scene : game->first_scene;
    reopen_unfinished(reader, level, scene);
    read_saved_parameters(reader, level, scene);
    game->presence = presence_outside_scopes(reader, level);
    move_to(game, &reader->story->scenes[scene], PHASE_RUN);
    reader->losses.restarted = reader->story->scene_names.list.items[scene];
}

static void read_ending(struct reader *reader, const json_t *save)
{
    if (json_object_get(save, "ending"))
        reader->game->ending = game_string_for(reader, get_text(reader, save, "ending"));
    reader->game->phase = PHASE_OVER;
}

void read_place(struct reader *reader, const json_t *save)
{
    const json_t *levels = get_field(reader, save, "place", JSON_ARRAY);
    size_t count = json_array_size(levels);
    uint32_t first = scene_named(reader, get_text(reader, save, "first_scene"));

    game_start_at(reader->game, first == NO_INDEX ? reader->story->start : first);
    if (count == 0)
        read_ending(reader, save);
    for (size_t i = 0; i < count; i++) {
        const json_t *level = json_array_get(levels, i);
        uint32_t scene = scene_named(reader, get_text(reader, level, "scene"));
        const struct node *node = find_node(reader, level, scene, i + 1 == count);

        if (!node) {
            restart_scene(reader, level, scene);
            return;
        }
        enter_level(reader, level, node);
    }
}
