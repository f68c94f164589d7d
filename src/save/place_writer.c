/* Writes where a game stands in its tree, and the marks it has left there. */
#include "save/labels.h"
#include "save/landmarks.h"
#include "save/writer.h"

const char *const mark_names[MARK_COUNT] = {"spent", "dealt", "dealt_last", "setback"};

static const char *scene_name(const struct writer *writer, uint32_t scene)
{
    return writer->game->story->scene_names.list.items[scene];
}

static void write_stage(struct writer *writer, json_t *object, struct stage stage)
{
    const emobet_story *story = writer->game->story;
    const char *current = story_person_key(story, stage.npc);
    json_t *with = add_field(writer, object, "with", json_array());

    for (uint32_t i = 0; i < stage.company->count; i++)
        add_item(writer, with, json_string(story_person_key(story, stage.company->npcs[i])));
    add_field(writer, object, "who", current ? json_string(current) : json_null());
}

static void write_clues(struct writer *writer, json_t *object, const struct survey *survey,
                        struct twins twins)
{
    struct clue_list clues = clues_of(survey, twins);
    json_t *list = add_field(writer, object, "twins", json_array());

    for (uint32_t i = 0; i < clues.of_twin.count; i++)
        add_item(writer, list, json_string(clues.of_twin.items[i]));
}

static void write_node(struct writer *writer, json_t *object, const struct node *node)
{
    const emobet_story *story = writer->game->story;
    const char *label = node_label(writer->arena, story, node);
    const char *branch = branch_path(writer->arena, story, node);
    struct survey survey = survey_scene(writer->arena, story, node_scene(node));
    struct twins twins = twins_labelled(&survey, label);

    add_field(writer, object, "scene", json_string(scene_name(writer, node_scene(node))));
    add_field(writer, object, "branch", json_string(branch));
    add_field(writer, object, "label", json_string(label));
    if (node->id)
        add_field(writer, object, "id", json_string(node->id));
    write_clues(writer, object, &survey, twins);
    for (uint32_t i = 0; i < twins.at.count; i++)
        if (survey.landmarks.items[twins.at.items[i]].node == node)
            add_field(writer, object, "twin", json_integer(i));
}

/* One running scene: its scopes, then its call or, last of all, its menu.
 * Returns the first frame of the next. */
static uint32_t write_level(struct writer *writer, json_t *level, uint32_t frame)
{
    const emobet_game *game = writer->game;
    json_t *scopes = add_field(writer, level, "scopes", json_array());

    for (; frame < game->frame_count && !game->frames[frame].is_call; frame++)
        write_stage(writer, add_item(writer, scopes, json_object()), game->frames[frame].outside);

    bool is_last = frame == game->frame_count;

    write_stage(writer, level, is_last ? game->stage : game->frames[frame].outside);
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

static void write_marked_twins(struct writer *writer, json_t *groups, const struct survey *survey,
                               struct twins twins)
{
    json_t *marked = NULL;

    for (uint32_t i = 0; i < twins.at.count; i++) {
        const struct landmark *landmark = &survey->landmarks.items[twins.at.items[i]];

        if (!is_marked(writer->game, landmark->node))
            continue;
        if (!marked) {
            json_t *group = add_item(writer, groups, json_object());

            add_field(writer, group, "label", json_string(landmark->label));
            write_clues(writer, group, survey, twins);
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

        struct survey survey = survey_scene(writer->arena, story, scene);
        json_t *groups = add_field(writer, scenes, scene_name(writer, scene), json_array());

        for (uint32_t label = 0; label < survey.twins.count; label++)
            write_marked_twins(writer, groups, &survey, survey.twins.items[label]);
    }
}
