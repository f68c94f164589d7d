/* Writes and reads where one strand stands in its tree. landmarks.h says how a step is found
 * again after an edit. */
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
    const emobet_game *game = writer->game;
    const char *current = game_person_key(game, presence.npc);
    struct npc_list present = game_present(game, presence);
    json_t *with = add_field(writer, object, "with", json_array());

    for (uint32_t i = 0; i < present.count; i++)
        add_item(writer, with, json_string(game_person_key(game, present.npcs[i])));
    add_field(writer, object, "who", current ? json_string(current) : json_null());
}

/* Where play goes on from a step, in its own list. */
static const char *next_label(const struct scene_index *nodes, const struct node *node)
{
    while (!node->next && node->parent && node->parent->kind == NODE_REPEAT)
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
    const double *values = writer->game->parameters + depth * writer->game->layout->parameter_slots;
    json_t *parameters =
        scene->argument_count ? add_field(writer, level, "parameters", json_object()) : NULL;

    for (uint32_t i = 0; i < scene->argument_count; i++) {
        uint32_t index = scene->arguments[i].variable;
        const struct variable *parameter = &story->variables.items[index];

        add_field(writer, parameters, parameter->name,
                  value_to_json(writer, index, values[parameter->slot]));
    }
}

/* One running scene: its scopes, then its call or, last of all, the strand's own step.
 * Returns the first frame of the next. */
static uint32_t write_level(struct writer *writer, json_t *levels, uint32_t frame)
{
    const emobet_game *game = writer->game;
    json_t *level = add_item(writer, levels, json_object());
    json_t *scopes = add_field(writer, level, "scopes", json_array());

    for (; frame < game->strand->frame_count && !game->strand->frames[frame].is_call; frame++)
        write_presence(writer, add_item(writer, scopes, json_object()),
                       game->strand->frames[frame].outside);

    bool is_last = frame == game->strand->frame_count;
    const struct node *node = is_last ? game->strand->node : game->strand->frames[frame].node;

    write_presence(writer, level,
                   is_last ? game->strand->presence : game->strand->frames[frame].outside);
    write_node(writer, level, node);
    write_parameters(writer, level, node, json_array_size(levels) - 1);
    return frame + 1;
}

void write_place(struct writer *writer, json_t *levels)
{
    const struct strand *strand = writer->game->strand;

    for (uint32_t frame = 0; strand->phase != PHASE_OVER && frame <= strand->frame_count;)
        frame = write_level(writer, levels, frame);
}

/* --- Reading --- */

static uint32_t scene_named(const struct reader *reader, const char *name)
{
    return index_now(&reader->renames, NAME_SCENE, name);
}

/* A list with one that a host has added is the company that its run began with. */
static const struct npc_list *kept_list(struct reader *reader, struct npc_list list)
{
    emobet_game *game = reader->game;
    bool has_added = false;

    for (uint32_t i = 0; i < list.count; i++)
        has_added |= list.npcs[i] >= story_npc_count(reader->story);
    if (!has_added) {
        list.npcs =
            arena_duplicate(reader->loader->kept, list.npcs, list.count * sizeof *list.npcs);
        return arena_duplicate(reader->loader->kept, &list, sizeof list);
    }
    if (game->behaving == PERSON_NOBODY) {
        game->talk->company_count = MIN(list.count, MOST_IN_COMPANY);
        memcpy(game->talk->company, list.npcs, game->talk->company_count * sizeof *list.npcs);
    }
    return NULL;
}

static struct presence read_presence(struct reader *reader, const json_t *saved)
{
    const json_t *with = get_field(reader, saved, "with", JSON_ARRAY);
    uint32_t *npcs = NEW_ARRAY(&reader->loader->scratch, uint32_t, json_array_size(with));
    struct npc_list list = {npcs, 0};
    uint32_t who = get_person(reader, saved, "who");

    for (size_t i = 0; i < json_array_size(with); i++) {
        const char *name = as_text(reader, json_array_get(with, i), "with");
        uint32_t npc = person_saved_as(reader, name);

        if (npc < reader->game->npc_count)
            npcs[list.count++] = npc;
        else
            lose(reader, LOST_PRESENCE, name);
    }
    /* If everyone has left the cast, the story's default takes their place. */
    if (list.count == 0 && json_array_size(with) > 0)
        list = reader->story->first_present;
    return (struct presence){kept_list(reader, list),
                             who < reader->game->npc_count ? who : presence_of(&list).npc};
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

static bool can_stand_at(const struct node *node, enum phase phase)
{
    switch (phase) {
    case PHASE_MENU:
    case PHASE_ASK:
        return node->kind == NODE_CHOICE || node->kind == NODE_ASK;
    case PHASE_CHOSEN:
        return node->kind == NODE_OPTION;
    case PHASE_RUNNING:
    case PHASE_ENDING:
        return node->kind == NODE_DO || node->kind == NODE_WAIT;
    case PHASE_JOINING:
        return node->kind == NODE_PARALLEL;
    default:
        return true;
    }
}

static const struct node *find_node(struct reader *reader, const json_t *level, bool is_last)
{
    uint32_t scene = scene_named(reader, get_text(reader, level, "scene"));
    const struct node *node = get_node_by_id(reader, level);

    if (!node && scene != NO_INDEX)
        node = strcmp(get_text(reader, level, "label"), step_kinds[NODE_SCENE].word) == 0
                   ? &reader->story->scenes[scene]
                   : find_by_landmarks(reader, level, scene);
    if (!node ||
        (reader->game->behaving != PERSON_NOBODY && !reader->story->in_behaviour[node_scene(node)]))
        return NULL;
    return (is_last ? can_stand_at(node, reader->game->strand->phase) : node->kind == NODE_CALL)
               ? node
               : NULL;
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

    start_parameters(reader->game, reader->game->strand->call_depth, scene);
    json_object_foreach (json_object_get(level, "parameters"), name, value) {
        uint32_t variable = parameter_now(reader->story, scene, name);

        if (variable == NO_INDEX)
            lose(reader, LOST_VARIABLE, name);
        else
            read_value(reader, value, variable);
    }
}

/* False if the strand has no room for it. */
static bool enter_level(struct reader *reader, const json_t *level, const struct node *node,
                        bool is_last)
{
    const struct run_layout *layout = reader->game->layout;
    struct strand *strand = reader->game->strand;
    const json_t *scopes = get_field(reader, level, "scopes", JSON_ARRAY);
    const struct node *inmost = is_last && !is_inside_node(strand) ? node->parent : node;
    uint32_t scope = scopes_around(inmost);
    bool as_saved = scope == json_array_size(scopes);
    struct frame *frames = strand->frames + strand->frame_count;

    if (strand->frame_count + scope + !is_last > layout->frames ||
        strand->call_depth + (uint32_t)!is_last > layout->calls)
        return false;
    strand->frame_count += scope;
    for (const struct node *above = inmost; above; above = above->parent) {
        if (!node_is_scoped(above))
            continue;
        scope--;
        frames[scope] =
            (struct frame){above, false,
                           as_saved ? read_presence(reader, json_array_get(scopes, scope))
                                    : presence_outside_scopes(reader, level)};
    }
    strand->presence = read_presence(reader, level);
    strand->node = node;
    read_saved_parameters(reader, level, node_scene(node));
    if (!is_last) {
        strand->frames[strand->frame_count++] = (struct frame){node, true, strand->presence};
        strand->call_depth++;
    }
    return true;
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
void restart_level(struct reader *reader, const json_t *level)
{
    emobet_game *game = reader->game;
    uint32_t scene = scene_named(reader, get_text(reader, level, "scene"));

    if (scene == NO_INDEX)
        scene = game->strand->call_depth
                    ? game->strand->frames[game->strand->frame_count - 1].node->scene
                    : game->run->first_scene;
    reopen_unfinished(reader, level, scene);
    read_saved_parameters(reader, level, scene);
    game->strand->presence = presence_outside_scopes(reader, level);
    move_to(game, &reader->story->scenes[scene], PHASE_RUN);
    reader->losses.restarted = reader->story->scene_names.list.items[scene];
}

static uint32_t count_parallels(const struct node *node)
{
    uint32_t count = 0;

    for (; node; node = node->parent)
        count += node->kind == NODE_PARALLEL;
    return count;
}

/* The trunk itself never goes under a `parallel`, so a step that has been put there is not the
 * same. */
const json_t *read_place(struct reader *reader, const json_t *levels, uint32_t *parallels)
{
    size_t count = json_array_size(levels);
    bool is_trunk = reader->game->run->current == reader->game->run->trunk;

    *parallels = 0;
    for (size_t i = 0; i < count; i++) {
        const json_t *level = json_array_get(levels, i);
        const struct node *node = find_node(reader, level, i + 1 == count);

        *parallels += node ? count_parallels(node->parent) : 0;
        if (!node || (is_trunk && *parallels > 0) ||
            !enter_level(reader, level, node, i + 1 == count))
            return level;
    }
    return NULL;
}
