/* Writes and reads the marks that a game has left on steps: what `once`, `cycle` and `shuffle`
 * have used up. landmarks.h says how a step is found again after an edit. A step that is not
 * found has lost nothing if it was deleted, so it is warned of only if it may still be there. */
#include "save/old_scenes.h"
#include "save/rewording.h"
#include "save/twins.h"

static const char *const mark_names[MARK_COUNT] = {"spent", "dealt", "dealt_last", "setback",
                                                   "tallied"};

static bool is_marked(const emobet_game *game, const struct node *node)
{
    return node->marks != NO_INDEX && game->marks[node->marks] != 0;
}

static bool is_unused(const emobet_game *game, const struct node *node)
{
    return can_be_used_up(node) && (game->marks[node->marks] & ~(1U << MARK_TALLIED)) == 0;
}

static void write_marked_twin(struct writer *writer, json_t *object,
                              const struct scene_index *nodes, uint32_t at)
{
    const struct landmark *landmark = &nodes->landmarks[at];

    add_field(writer, object, "position", json_integer(at));
    if (landmark->node->id)
        add_field(writer, object, "id", json_string(landmark->node->id));
    if (!label_words(landmark->label) && can_be_used_up(landmark->node))
        add_field(writer, object, "words", json_string(first_words(nodes, at)));
    for (enum mark mark = 0; mark < MARK_COUNT; mark++)
        if (game_has_mark(writer->game, landmark->node, mark))
            add_field(writer, object, mark_names[mark], json_true());
    if (game_has_mark(writer->game, landmark->node, MARK_TALLIED)) {
        struct tally tally = writer->game->tallies[landmark->node->tally];

        add_field(writer, object, "runs", json_integer(tally.runs));
        add_field(writer, object, "lately", json_integer(tally.lately));
    }
}

static void write_marked_twins(struct writer *writer, json_t *groups,
                               const struct scene_index *nodes, struct positions twins)
{
    json_t *marked = NULL;

    for (uint32_t i = 0; i < twins.at.count; i++) {
        const struct landmark *landmark = &nodes->landmarks[twins.at.items[i]];

        if (!is_marked(writer->game, landmark->node))
            continue;
        if (!marked) {
            json_t *group = add_item(writer, groups, json_object());

            add_twins(writer, group, nodes, twins);
            marked = add_field(writer, group, "marked", json_array());
        }

        json_t *object = add_item(writer, marked, json_object());

        add_field(writer, object, "twin", json_integer(i));
        write_marked_twin(writer, object, nodes, twins.at.items[i]);
    }
}

/* Of a story's steps, those that can be used up and are not. */
static uint32_t count_unused(const emobet_game *game)
{
    uint32_t count = 0;

    for (uint32_t i = 0; i < game->story->marked_count; i++)
        count += is_unused(game, game->story->marked_nodes[i]);
    return count;
}

void write_marks(struct writer *writer, json_t *save)
{
    const emobet_story *story = writer->game->story;
    json_t *scenes = add_field(writer, save, "marks", json_object());

    add_field(writer, save, "unused", json_integer(count_unused(writer->game)));
    for (uint32_t i = 0; i < story->marked_count; i++) {
        if (!writer->game->marks[i])
            continue;

        uint32_t scene = node_scene(story->marked_nodes[i]);
        const char *name = story->scene_names.list.items[scene];

        if (json_object_get(scenes, name))
            continue;

        struct scene_index nodes = outline_scene(writer, scene);
        json_t *groups = add_field(writer, scenes, name, json_array());

        for (uint32_t label = 0; label < nodes.twins.count; label++)
            write_marked_twins(writer, groups, &nodes, nodes.twins.items[label]);
    }
}

/* --- Reading --- */

/* What the save says of one of today's steps. */
enum history { UNMENTIONED, PAIRED, UNPAIRED };

struct mark_reader {
    struct reader *reader;
    struct arena *arena;
    uint8_t *history; /* by node */
    struct loose_steps lost;
    VECTOR(const json_t *) lost_marks; /* beside `lost` */
};

static bool has_saved_mark(const json_t *saved, enum mark mark)
{
    return json_is_true(json_object_get(saved, mark_names[mark]));
}

static bool can_bear(const struct node *node, enum mark mark)
{
    if (mark == MARK_SETBACK)
        return node_is(node, STEP_MARKED);
    if (mark == MARK_TALLIED)
        return node->tally != NO_INDEX;
    return mark == MARK_SPENT ? node->once : is_dealt(node);
}

/* Whether it only puts a condition or a `once` around its first step. */
static bool is_wrapper(const struct node *node)
{
    return node && node->child &&
           (node->kind == NODE_IF_ELSE || (node->kind == NODE_SEQUENCE && !node->child->next));
}

/* Wrapping a step can move its `once`, or its turn in a cycle, a few nodes out or in. */
static const struct node *bearer_of(const struct node *node, enum mark mark)
{
    if (can_bear(node, mark))
        return node;
    while (is_wrapper(node->parent) && node == node->parent->child)
        node = node->parent;
    while (!can_bear(node, mark) && is_wrapper(node))
        node = node->child;
    return can_bear(node, mark) ? node : NULL;
}

/* A step that was not counted when the game was saved has run once if it is spent. */
static void restore_tally(struct reader *reader, const json_t *saved, const struct node *node)
{
    const struct node *bearer = bearer_of(node, MARK_TALLIED);
    struct tally tally = {.runs = has_saved_mark(saved, MARK_SPENT)};

    if (has_saved_mark(saved, MARK_TALLIED))
        tally = (struct tally){get_count(reader, saved, "runs", UINT32_MAX),
                               get_count(reader, saved, "lately", UINT32_MAX)};
    if (!bearer || (tally.runs == 0 && tally.lately == 0))
        return;
    reader->game->tallies[bearer->tally] = tally;
    game_mark(reader->game, bearer, MARK_TALLIED, true);
}

/* False if the step can no longer be used up as it was. */
static bool restore_marks(struct mark_reader *marks, const json_t *saved, const char *clues,
                          const struct node *node)
{
    bool is_whole = true;

    restore_tally(marks->reader, saved, node);
    for (enum mark mark = 0; mark < MARK_TALLIED; mark++) {
        if (!has_saved_mark(saved, mark))
            continue;

        const struct node *bearer = bearer_of(node, mark);

        if (bearer)
            game_mark(marks->reader->game, bearer, mark, true);
        is_whole = is_whole && (bearer || mark == MARK_SETBACK);
    }
    if (node->kind == NODE_OPTION && node->once)
        PUSH(marks->arena, marks->reader->spent_options, (struct spent_option){node, clues});
    return is_whole;
}

static void lose_step(struct reader *reader, const struct loose_step *step)
{
    lose(reader, step->is_spent ? LOST_ONCE : LOST_TURN, step->words ? step->words : step->label);
}

/* The twins of one label, then and now. */
struct group {
    const char *label;
    uint32_t scene;
    struct clue_list then;
    const struct node **nodes; /* by old twin; NULL if it is not found */
    const struct twin_match *matches;
};

/* A bare keyword such as "then" says nothing, so that block must also hold what it held. */
static bool is_another_block(const char *label, const char *then, const char *now)
{
    double contents = shared_contents(then, now);

    return !label_words(label) && contents >= 0 && contents < 0.5;
}

static void pair_group(struct mark_reader *marks, struct group *group)
{
    group->nodes = NEW_ARRAY(marks->arena, const struct node *, group->then.strings.count);
    if (group->scene == NO_INDEX)
        return;

    const struct scene_index *nodes = scene_today(marks->reader, group->scene);
    struct positions twins = twins_labelled(nodes, group->label);
    struct clue_list now = clues_of(nodes, twins);

    group->matches = match_twins(&group->then, &now);
    for (uint32_t i = 0; i < twins.at.count; i++)
        marks->history[nodes->landmarks[twins.at.items[i]].node->number] = UNPAIRED;
    for (uint32_t i = 0; i < group->then.strings.count; i++) {
        uint32_t match = group->matches[i].now;

        if (match >= twins.at.count ||
            is_another_block(group->label, group->then.strings.items[i], now.strings.items[match]))
            continue;
        group->nodes[i] = nodes->landmarks[twins.at.items[match]].node;
        marks->history[group->nodes[i]->number] = PAIRED;
    }
}

static struct loose_step describe_saved(struct reader *reader, const struct group *group,
                                        const json_t *saved, uint32_t twin)
{
    const struct old_scene *old = group->scene == NO_INDEX ? NULL : old_scene(reader, group->scene);
    struct loose_step step = {group->label, group->then.strings.items[twin], .scene = group->scene,
                              .position = NO_INDEX, .is_spent = has_saved_mark(saved, MARK_SPENT)};

    if (label_words(group->label))
        step.words = group->label;
    else if (json_object_get(saved, "words"))
        step.words = get_text(reader, saved, "words");
    if (old && old->is_whole && old->step_count == scene_today(reader, group->scene)->count)
        step.position = get_count(reader, saved, "position", UINT32_MAX);
    return step;
}

static void read_marked_twin(struct mark_reader *marks, const struct group *group,
                             const json_t *saved)
{
    uint32_t twin = get_twin(marks->reader, saved, &group->then);
    struct loose_step step = describe_saved(marks->reader, group, saved, twin);
    const struct node *named = get_node_by_id(marks->reader, saved);
    const struct node *node = named ? named : group->nodes[twin];
    bool is_found = node && restore_marks(marks, saved, step.clues, node);

    if (!step.is_spent && !has_saved_mark(saved, MARK_DEALT) &&
        !has_saved_mark(saved, MARK_DEALT_LAST))
        return;
    if (is_found && !named && group->matches[twin].is_guess)
        lose_step(marks->reader, &step);
    if (is_found)
        return;
    step.is_there = node != NULL;
    PUSH(marks->arena, marks->lost.list, step);
    PUSH(marks->arena, marks->lost_marks, saved);
}

static void read_group(struct mark_reader *marks, const json_t *saved, uint32_t scene)
{
    const json_t *marked = get_field(marks->reader, saved, "marked", JSON_ARRAY);
    struct group group = {get_text(marks->reader, saved, "label"), scene,
                          .then = get_twins(marks->reader, saved)};

    pair_group(marks, &group);
    for (size_t i = 0; i < json_array_size(marked); i++)
        read_marked_twin(marks, &group, json_array_get(marked, i));
}

static uint32_t count_usable(const struct scene_index *nodes, struct positions twins)
{
    uint32_t count = 0;

    for (uint32_t i = 0; i < twins.at.count; i++)
        count += can_be_used_up(nodes->landmarks[twins.at.items[i]].node);
    return count;
}

/* Adds those of the twins that are unused, and may not have been when the game was saved.
 * Returns how many of the old steps with this label are still there. */
static uint32_t add_new_twins(struct mark_reader *marks, struct loose_steps *new_steps,
                              uint32_t scene, struct positions twins)
{
    const struct scene_index *nodes = scene_today(marks->reader, scene);
    struct old_scene *old = old_scene(marks->reader, scene);
    uint64_t hash = nodes->landmarks[twins.at.items[0]].hash;
    uint32_t now = count_usable(nodes, twins);
    uint32_t then =
        old ? steps_then(old, old->is_whole ? CLUE_USED_UP : CLUE_WORDED_STEP, hash) : 0;

    for (uint32_t i = 0; i < twins.at.count; i++) {
        uint32_t at = twins.at.items[i];
        const struct landmark *each = &nodes->landmarks[at];
        enum history history = marks->history[each->node->number];

        if (is_unused(marks->reader->game, each->node) &&
            (history == UNPAIRED || (history == UNMENTIONED && now > then)))
            PUSH(marks->arena, new_steps->list,
                 (struct loose_step){each->label, clues_at(nodes, at), first_words(nodes, at),
                                     scene, at, .node = each->node});
    }
    return MIN(now, then);
}

/* Returns how many steps that could be used up are gone from the scene. */
static uint32_t add_new_steps(struct mark_reader *marks, struct loose_steps *new_steps,
                              uint32_t scene)
{
    const struct old_scene *old = old_scene(marks->reader, scene);
    uint32_t kept = 0;

    if (old && old->outline.strings.count == 0)
        return 0;

    const struct scene_index *nodes = scene_today(marks->reader, scene);

    for (uint32_t i = 0; i < nodes->twins.count; i++)
        kept += add_new_twins(marks, new_steps, scene, nodes->twins.items[i]);
    if (!old || !old->is_whole)
        return 0;
    return (uint32_t)(strlen(old->outline.strings.items[0]) / CLUE_SIZE) - old->step_count - kept;
}

static struct loose_steps find_new_steps(struct mark_reader *marks)
{
    uint32_t scenes = story_scene_count(marks->reader->story);
    int64_t *unused_gone = NEW_ARRAY(marks->arena, int64_t, scenes);
    struct loose_step *lost = marks->lost.list.items;
    struct loose_steps new_steps = {0};

    for (uint32_t scene = 0; scene < scenes; scene++)
        unused_gone[scene] = add_new_steps(marks, &new_steps, scene);
    for (uint32_t i = 0; i < marks->lost.list.count; i++)
        if (lost[i].scene != NO_INDEX)
            unused_gone[lost[i].scene]--;
    /* Without an outline, only steps with none inside them are sure to be among the clues. */
    for (uint32_t i = 0; i < marks->lost.list.count; i++)
        lost[i].has_rival =
            lost[i].scene != NO_INDEX && old_scene(marks->reader, lost[i].scene)->is_whole
                ? unused_gone[lost[i].scene] > 0
                : lost[i].words && shared_contents(lost[i].clues, lost[i].clues) > 0;
    return new_steps;
}

/* The first words of the unused steps in scenes of which the save says nothing. */
static struct names words_elsewhere(struct mark_reader *marks)
{
    struct reader *reader = marks->reader;
    struct names words = {0};

    for (uint32_t i = 0; i < reader->story->marked_count; i++) {
        const struct node *node = reader->story->marked_nodes[i];
        const struct old_scene *old = old_scene(reader, node_scene(node));

        if (!old || old->is_whole || !is_unused(reader->game, node))
            continue;

        const struct scene_index *nodes = scene_today(reader, node_scene(node));

        names_intern(marks->arena, &words, slice_of(first_words(nodes, position_in(nodes, node))));
    }
    return words;
}

/* An option cannot have become another kind of step, nor a once-only step a turn in a cycle. */
static unsigned sort_of(const char *label, bool is_once)
{
    return 1U << (2 * starts_with(label, "option: ") + is_once);
}

/* `unused_then` is how many unused steps the story had. */
static void warn_of_lost_steps(struct mark_reader *marks, const uint32_t *matches,
                               const struct loose_steps *new_steps, uint32_t unused_then)
{
    const emobet_game *game = marks->reader->game;
    struct names elsewhere = words_elsewhere(marks);
    uint32_t unused = count_unused(game);
    unsigned new_sorts = 0;

    for (uint32_t i = 0; i < new_steps->list.count; i++) {
        const struct loose_step *step = &new_steps->list.items[i];

        if (!is_unused(game, step->node))
            continue;
        unused--;
        new_sorts |= sort_of(step->label, step->node->once);
        new_sorts |= sort_of(step->label, !is_dealt(step->node));
    }
    for (uint32_t i = 0; i < marks->lost.list.count; i++) {
        const struct loose_step *step = &marks->lost.list.items[i];

        if (matches[i] == NO_INDEX &&
            (unused > unused_then || new_sorts & sort_of(step->label, step->is_spent) ||
             (step->words && names_find(&elsewhere, slice_of(step->words)) != NO_INDEX)))
            lose_step(marks->reader, step);
    }
}

static void follow_lost_steps(struct mark_reader *marks, uint32_t unused_then)
{
    struct loose_steps new_steps = find_new_steps(marks);
    uint32_t *matches = match_reworded(marks->arena, &marks->lost, &new_steps);

    for (uint32_t i = 0; i < marks->lost.list.count; i++)
        if (matches[i] < new_steps.list.count &&
            !restore_marks(marks, marks->lost_marks.items[i], marks->lost.list.items[i].clues,
                           new_steps.list.items[matches[i]].node))
            matches[i] = NO_INDEX;
    warn_of_lost_steps(marks, matches, &new_steps, unused_then);
}

void read_marks(struct reader *reader, const json_t *save)
{
    struct arena *arena = &reader->loader->scratch;
    struct mark_reader marks = {reader, arena,
                                .history = NEW_ARRAY(arena, uint8_t, reader->story->node_count)};
    json_t *scenes = get_field(reader, save, "marks", JSON_OBJECT);
    uint32_t unused =
        json_object_get(save, "unused") ? get_count(reader, save, "unused", UINT32_MAX) : 0;
    const char *name;
    json_t *groups;

    json_object_foreach (scenes, name, groups) {
        if (!json_is_array(groups))
            report_damage(reader, "marks");
        for (size_t i = 0; i < json_array_size(groups); i++)
            read_group(&marks, json_array_get(groups, i),
                       index_now(&reader->renames, NAME_SCENE, name));
    }
    if (marks.lost.list.count > 0)
        follow_lost_steps(&marks, unused);
}
