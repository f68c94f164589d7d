#include "save/old_scenes.h"

static const double BEYOND_DOUBT = 0.8;
static const double IN_THE_RUNNING = 0.5;

static struct labeller labeller_of(struct reader *reader)
{
    return (struct labeller){&reader->loader->scratch, reader->story, &reader->renames};
}

const struct scene_index *scene_today(struct reader *reader, uint32_t scene)
{
    if (!reader->indexes[scene]) {
        reader->indexes[scene] = NEW(&reader->loader->scratch, struct scene_index);
        *reader->indexes[scene] = index_scene(labeller_of(reader), scene);
    }
    return reader->indexes[scene];
}

/* NULL if the save does not list it. */
static struct old_scene *old_scene_named(const struct reader *reader, const char *name)
{
    uint32_t index = names_find(&reader->renames.of[NAME_SCENE].saved, slice_of(name));

    return index == NO_INDEX ? NULL : &reader->old_scenes[index];
}

struct old_scene *old_scene(const struct reader *reader, uint32_t scene)
{
    const char *name = reader->renames.of[NAME_SCENE].was[scene];

    return name ? old_scene_named(reader, name) : NULL;
}

uint32_t steps_then(struct old_scene *old, enum clue_kind kind, uint64_t hash)
{
    return holders_of(&old->outline, clue_of_hash(kind, hash).text).at.count;
}

static void read_outline(struct reader *reader, struct old_scene *old, const json_t *saved)
{
    const char *outline = as_text(reader, saved, "outlines");

    if (!old)
        report_damage(reader, "outlines");
    PUSH(old->outline.arena, old->outline.strings, outline);
    old->is_whole = true;
    FOR_CLUES (clue, outline)
        old->step_count += *clue != CLUE_USED_UP;
}

static void add_mention(struct old_scene *old, struct clue clue)
{
    if (holders_of(&old->outline, clue.text).at.count == 0)
        PUSH(old->outline.arena, old->outline.strings,
             arena_text(old->outline.arena, clue.text, CLUE_SIZE));
}

static void add_mentions(struct reader *reader, struct old_scene *old, const json_t *step)
{
    if (!old || old->is_whole)
        return;

    struct clue_list twins = get_twins(reader, step);
    const char *label = get_text(reader, step, "label");

    if (label_words(label))
        add_mention(old, clue_of_text(CLUE_WORDED_STEP, label));
    for (uint32_t i = 0; i < twins.strings.count; i++)
        FOR_CLUES (clue, twins.strings.items[i])
            if (*clue != CLUE_BRANCH)
                add_mention(old, clue_as(CLUE_WORDED_STEP, clue));
}

static void read_outlines(struct reader *reader, const json_t *save)
{
    const json_t *levels = get_field(reader, save, "place", JSON_ARRAY);
    json_t *marks = get_field(reader, save, "marks", JSON_OBJECT);
    json_t *outlines = json_object_get(save, "outlines");
    const char *name;
    json_t *value;

    json_object_foreach (outlines, name, value)
        read_outline(reader, old_scene_named(reader, name), value);
    json_object_foreach (marks, name, value)
        for (size_t i = 0; i < json_array_size(value); i++)
            add_mentions(reader, old_scene_named(reader, name), json_array_get(value, i));
    for (size_t i = 0; i < json_array_size(levels); i++) {
        const json_t *level = json_array_get(levels, i);

        add_mentions(reader, old_scene_named(reader, get_text(reader, level, "scene")), level);
    }
}

/* --- Scenes that were renamed without a word --- */

static unsigned worded_steps(const char *outline)
{
    unsigned count = 0;

    FOR_CLUES (clue, outline)
        count += *clue == CLUE_WORDED_STEP;
    return count;
}

/* From 0 to 1. One step in common is no likeness. */
static double likeness(struct old_scene *old, const struct scene_index *nodes)
{
    unsigned had =
        old->is_whole ? worded_steps(old->outline.strings.items[0]) : old->outline.strings.count;
    unsigned has = old->is_whole ? worded_steps(outline_of(nodes)) : had;
    unsigned shared = 0;

    for (uint32_t i = 0; i < nodes->twins.count; i++) {
        struct positions twins = nodes->twins.items[i];
        uint32_t then = steps_then(old, CLUE_WORDED_STEP, nodes->landmarks[twins.at.items[0]].hash);

        shared += MIN(then, twins.at.count);
    }
    return shared > 1 ? 2.0 * shared / (had + has) : 0;
}

struct new_scenes {
    VECTOR(struct scene_index) indexes;
    struct clue_list outlines;
    uint32_t *claims; /* how many old scenes are somewhat like each */
};

static struct new_scenes list_new_scenes(struct reader *reader)
{
    struct arena *arena = &reader->loader->scratch;
    struct new_scenes scenes = {.outlines.arena = arena};

    for (uint32_t scene = 0; scene < story_scene_count(reader->story); scene++) {
        if (old_scene(reader, scene))
            continue;

        struct scene_index nodes = index_scene(labeller_of(reader), scene);

        PUSH(arena, scenes.indexes, nodes);
        PUSH(arena, scenes.outlines.strings, outline_of(&nodes));
    }
    scenes.claims = NEW_ARRAY(arena, uint32_t, scenes.indexes.count);
    return scenes;
}

static const char *all_clues(const struct clue_list *list)
{
    if (list->strings.count == 1)
        return list->strings.items[0];

    char *clues = arena_array(list->arena, list->strings.count + 1, CLUE_SIZE);

    for (size_t i = 0; i < list->strings.count; i++)
        memcpy(clues + i * CLUE_SIZE, list->strings.items[i], CLUE_SIZE);
    return clues;
}

/* The one new scene that is like the old one, or NO_INDEX. */
static uint32_t claim_new_scene(struct old_scene *old, struct new_scenes *scenes)
{
    struct positions likely = likely_matches(&scenes->outlines, all_clues(&old->outline));
    uint32_t found = NO_INDEX;
    uint32_t claimed = 0;

    for (uint32_t i = 0; i < likely.at.count; i++) {
        double share = likeness(old, &scenes->indexes.items[likely.at.items[i]]);

        claimed += share >= IN_THE_RUNNING;
        scenes->claims[likely.at.items[i]] += share >= IN_THE_RUNNING;
        found = share >= BEYOND_DOUBT ? likely.at.items[i] : found;
    }
    return claimed == 1 ? found : NO_INDEX;
}

static void recognise_scenes(struct reader *reader)
{
    const struct name_pairs *pairs = &reader->renames.of[NAME_SCENE];
    struct positions gone = {0};

    for (uint32_t i = 0; i < pairs->saved.list.count; i++)
        if (pairs->now[i] == NO_INDEX && reader->old_scenes[i].outline.strings.count > 0)
            PUSH(&reader->loader->scratch, gone.at, i);
    if (gone.at.count == 0)
        return;

    struct new_scenes scenes = list_new_scenes(reader);
    uint32_t *found = NEW_ARRAY(&reader->loader->scratch, uint32_t, gone.at.count);

    for (uint32_t i = 0; i < gone.at.count; i++)
        found[i] = claim_new_scene(&reader->old_scenes[gone.at.items[i]], &scenes);
    for (uint32_t i = 0; i < gone.at.count; i++)
        if (found[i] < scenes.indexes.count && scenes.claims[found[i]] == 1)
            pair_names(&reader->renames, NAME_SCENE, gone.at.items[i],
                       scenes.indexes.items[found[i]].landmarks[0].node->scene);
}

void read_old_scenes(struct reader *reader, const json_t *save)
{
    struct arena *arena = &reader->loader->scratch;
    uint32_t count = reader->renames.of[NAME_SCENE].saved.list.count;

    reader->indexes = NEW_ARRAY(arena, struct scene_index *, story_scene_count(reader->story));
    reader->old_scenes = NEW_ARRAY(arena, struct old_scene, count);
    for (uint32_t i = 0; i < count; i++)
        reader->old_scenes[i].outline.arena = arena;
    read_outlines(reader, save);
    recognise_scenes(reader);
}
