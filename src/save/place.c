/* Writes and reads where a game stands in its tree, and the marks that it has left on steps.
 * landmarks.h says how a step is found again after an edit. */
#include "game/walker.h"
#include "save/fields.h"
#include "save/labels.h"
#include "save/landmarks.h"

static const char *const mark_names[MARK_COUNT] = {"spent", "dealt", "dealt_last", "setback"};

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

static void write_clues(struct writer *writer, json_t *object, const struct scene_index *nodes,
                        struct twins twins)
{
    struct clue_list clues = clues_of(nodes, twins);
    json_t *list = add_field(writer, object, "twins", json_array());

    for (uint32_t i = 0; i < clues.of_twin.count; i++)
        add_item(writer, list, json_string(clues.of_twin.items[i]));
}

static void write_node(struct writer *writer, json_t *object, const struct node *node)
{
    const emobet_story *story = writer->game->story;
    const char *label = node_label(writer->arena, story, node);
    const char *branch = branch_path(writer->arena, story, node);
    struct scene_index nodes = index_scene(writer->arena, story, node_scene(node));
    struct twins twins = twins_labelled(&nodes, label);

    add_field(writer, object, "scene", json_string(scene_name(writer, node_scene(node))));
    add_field(writer, object, "branch", json_string(branch));
    add_field(writer, object, "label", json_string(label));
    if (node->id)
        add_field(writer, object, "id", json_string(node->id));
    write_clues(writer, object, &nodes, twins);
    for (uint32_t i = 0; i < twins.at.count; i++)
        if (nodes.landmarks.items[twins.at.items[i]].node == node)
            add_field(writer, object, "twin", json_integer(i));
}

/* One running scene: its scopes, then its call or, last of all, its menu.
 * Returns the first frame of the next. */
static uint32_t write_level(struct writer *writer, json_t *level, uint32_t frame)
{
    const emobet_game *game = writer->game;
    json_t *scopes = add_field(writer, level, "scopes", json_array());

    for (; frame < game->frame_count && !game->frames[frame].is_call; frame++)
        write_presence(writer, add_item(writer, scopes, json_object()),
                       game->frames[frame].outside);

    bool is_last = frame == game->frame_count;

    write_presence(writer, level, is_last ? game->presence : game->frames[frame].outside);
    write_node(writer, level, is_last ? game->node : game->frames[frame].node);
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
        frame = write_level(writer, add_item(writer, levels, json_object()), frame);
}

static bool is_marked(const emobet_game *game, const struct node *node)
{
    return node->marks != NO_INDEX && game->marks[node->marks] != 0;
}

static void write_marked_twin(struct writer *writer, json_t *object, const struct node *node,
                              uint32_t twin)
{
    add_field(writer, object, "twin", json_integer(twin));
    if (node->id)
        add_field(writer, object, "id", json_string(node->id));
    for (enum mark mark = 0; mark < MARK_COUNT; mark++)
        if (game_has_mark(writer->game, node, mark))
            add_field(writer, object, mark_names[mark], json_true());
}

static void write_marked_twins(struct writer *writer, json_t *groups,
                               const struct scene_index *nodes, struct twins twins)
{
    json_t *marked = NULL;

    for (uint32_t i = 0; i < twins.at.count; i++) {
        const struct landmark *landmark = &nodes->landmarks.items[twins.at.items[i]];

        if (!is_marked(writer->game, landmark->node))
            continue;
        if (!marked) {
            json_t *group = add_item(writer, groups, json_object());

            add_field(writer, group, "label", json_string(landmark->label));
            write_clues(writer, group, nodes, twins);
            marked = add_field(writer, group, "marked", json_array());
        }
        write_marked_twin(writer, add_item(writer, marked, json_object()), landmark->node, i);
    }
}

void write_marks(struct writer *writer, json_t *save)
{
    const emobet_story *story = writer->game->story;
    json_t *scenes = add_field(writer, save, "marks", json_object());

    for (uint32_t scene = 0; scene < story_scene_count(story); scene++) {
        const struct node *node = &story->scenes[scene];

        while (node && !is_marked(writer->game, node))
            node = node_after(node);
        if (!node)
            continue;

        struct scene_index nodes = index_scene(writer->arena, story, scene);
        json_t *groups = add_field(writer, scenes, scene_name(writer, scene), json_array());

        for (uint32_t label = 0; label < nodes.twins.count; label++)
            write_marked_twins(writer, groups, &nodes, nodes.twins.items[label]);
    }
}

/* --- Reading --- */

static uint32_t scene_named(const struct reader *reader, const char *name)
{
    return names_find(&reader->story->scene_names, slice_of(name));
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
        uint32_t npc = story_person_keyed(reader->story, name);

        if (npc < story_npc_count(reader->story))
            npcs[npc_list->count++] = npc;
        else
            report_warning(reader->loader, reader->file,
                           "'%s' was present when this game was saved, but has left the cast",
                           name);
    }
    /* If everyone has left the cast, the story's default takes their place. */
    if (npc_list->count == 0 && json_array_size(with) > 0)
        *npc_list = reader->story->first_present;
    return who < story_npc_count(reader->story) ? (struct presence){npc_list, who}
                                                : presence_of(npc_list);
}

static struct clue_list read_clues(struct reader *reader, const json_t *saved)
{
    const json_t *twins = get_field(reader, saved, "twins", JSON_ARRAY);
    struct clue_list clues = {0};

    for (size_t i = 0; i < json_array_size(twins); i++)
        PUSH(&reader->loader->scratch, clues.of_twin,
             as_text(reader, json_array_get(twins, i), "twins"));
    return clues;
}

static uint32_t read_twin(struct reader *reader, const json_t *saved, const struct clue_list *clues)
{
    return get_count(reader, saved, "twin", (double)clues->of_twin.count - 1);
}

static const struct node *node_by_id(const struct reader *reader, const json_t *saved)
{
    return node_with_id(reader->story, json_string_value(json_object_get(saved, "id")));
}

/* Only within the same options, arms and conditions: never in another branch. */
static const struct node *find_by_landmarks(struct reader *reader, const json_t *level,
                                            uint32_t scene)
{
    struct scene_index nodes = index_scene(&reader->loader->scratch, reader->story, scene);
    struct twins twins = twins_labelled(&nodes, get_text(reader, level, "label"));
    struct clue_list then = read_clues(reader, level);
    struct clue_list now = clues_of(&nodes, twins);
    uint32_t which = read_twin(reader, level, &then);
    uint32_t match = match_twin(&then, which, &now);

    if (match >= twins.at.count || which >= then.of_twin.count || match >= now.of_twin.count)
        return NULL;

    const struct node *node = nodes.landmarks.items[twins.at.items[match]].node;

    if (strcmp(branch_path(nodes.arena, reader->story, node), get_text(reader, level, "branch")) !=
            0 ||
        (node->kind == NODE_CHOICE && !is_the_same_menu(then.of_twin.items[which], &now, match)))
        return NULL;
    return node;
}

static const struct node *find_node(struct reader *reader, const json_t *level, uint32_t scene,
                                    enum node_kind kind)
{
    const struct node *node = node_by_id(reader, level);

    if (!node && scene != NO_INDEX)
        node = find_by_landmarks(reader, level, scene);
    return node && node->kind == kind ? node : NULL;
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
    if (node->kind == NODE_CALL) {
        game->frames[game->frame_count++] = (struct frame){node, true, game->presence};
        game->call_depth++;
    }
    move_to(game, node, PHASE_CONTINUE);
}

/* A once-only option that was cut off half way must not lock the player out. */
static void reopen_unfinished(struct reader *reader, const json_t *level, uint32_t scene)
{
    const char *branch = get_text(reader, level, "branch");

    for (const struct node *node = &reader->story->scenes[scene]; node; node = node_after(node))
        if (node->once && node->kind == NODE_OPTION &&
            starts_with(branch, branch_path(&reader->loader->scratch, reader->story, node)))
            game_mark(reader->game, node, MARK_SPENT, false);
}

/* If the scene is gone too, it restarts the one that was called, or else the first. */
static void restart_scene(struct reader *reader, const json_t *level, uint32_t scene)
{
    emobet_game *game = reader->game;

    if (scene == NO_INDEX)
        scene =
            game->call_depth ? game->frames[game->frame_count - 1].node->scene : game->first_scene;
    reopen_unfinished(reader, level, scene);
    game->presence = presence_outside_scopes(reader, level);
    move_to(game, &reader->story->scenes[scene], PHASE_RUN);
    report_warning(reader->loader, reader->file,
                   "the story has changed, and the place where this game was saved is gone; "
                   "minds and variables are kept, and the scene '%s' starts again",
                   reader->story->scene_names.list.items[scene]);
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
        const struct node *node =
            find_node(reader, level, scene, i + 1 < count ? NODE_CALL : NODE_CHOICE);

        if (!node) {
            restart_scene(reader, level, scene);
            return;
        }
        enter_level(reader, level, node);
    }
}

static void restore_marks(emobet_game *game, const json_t *saved, const struct node *node)
{
    for (enum mark mark = 0; node && node->marks != NO_INDEX && mark < MARK_COUNT; mark++)
        game_mark(game, node, mark, json_is_true(json_object_get(saved, mark_names[mark])));
}

static void read_marked_twins(struct reader *reader, const json_t *group,
                              const struct scene_index *nodes)
{
    const json_t *marked = get_field(reader, group, "marked", JSON_ARRAY);
    struct twins twins = twins_labelled(nodes, get_text(reader, group, "label"));
    struct clue_list then = read_clues(reader, group);
    struct clue_list now = clues_of(nodes, twins);

    for (size_t i = 0; i < json_array_size(marked); i++) {
        const json_t *saved = json_array_get(marked, i);
        const struct node *node = node_by_id(reader, saved);
        uint32_t match = match_twin(&then, read_twin(reader, saved, &then), &now);

        if (!node && match < twins.at.count)
            node = nodes->landmarks.items[twins.at.items[match]].node;
        restore_marks(reader->game, saved, node);
    }
}

void read_marks(struct reader *reader, const json_t *save)
{
    json_t *scenes = get_field(reader, save, "marks", JSON_OBJECT);
    const char *name;
    json_t *groups;

    json_object_foreach (scenes, name, groups) {
        uint32_t scene = scene_named(reader, name);
        struct scene_index nodes = {0};

        if (!json_is_array(groups))
            report_damage(reader, "marks");
        if (scene != NO_INDEX)
            nodes = index_scene(&reader->loader->scratch, reader->story, scene);
        for (size_t i = 0; i < json_array_size(groups); i++)
            read_marked_twins(reader, json_array_get(groups, i), &nodes);
    }
}
