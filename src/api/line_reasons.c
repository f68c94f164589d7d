/* Puts into words what made a line read as it does: its variants, a `best` above it, and its
 * scene's parameters. */
#include "api/why.h"
#include "game/queries.h"
#include "game/walker.h"

struct reading {
    struct arena *arena;
    emobet_game *game;
    uint32_t npc;      /* the current one */
    uint64_t variants; /* a bit for each that was shown */
    const char *text;
};

static void add_line(struct reading *reading, const char *line)
{
    reading->text = join_lines(reading->arena, reading->text, line);
}

static bool asks_mood(const struct query *query)
{
    static const char *const names[] = {"mood", "pleasure", "arousal", "dominance"};

    return keyword_index(slice_of(query->name), names, COUNT_OF(names)) != NO_INDEX;
}

const char *mood_behind(struct arena *arena, emobet_game *game, const struct expression *test,
                        uint32_t npc)
{
    for (const struct operation *each = test->operations; each < test->operations + test->count;
         each++) {
        uint32_t asked = each->npc == PERSON_CURRENT ? npc : each->npc;

        if (each->code == OP_QUERY && asks_mood(each->query) && asked != PERSON_NOBODY)
            return arena_format(arena, ": %s", describe_npc(arena, game, asked));
    }
    return "";
}

/* The game does not keep the number, so a copy works it out again, unless it was drawn. */
static const char *number_behind(const struct reading *reading, const struct expression *test)
{
    emobet_game *copy = emobet_game_clone(reading->game);

    if (!copy)
        arena_exhausted(reading->arena);

    double number = evaluate(copy, test, reading->npc);
    bool was_drawn = memcmp(&copy->rng, &reading->game->rng, sizeof copy->rng) != 0;

    emobet_game_free(copy);
    return was_drawn ? "random" : value_in_words(reading->arena, (emobet_value){.number = number});
}

/* `picked` is past the last variant if none was shown. */
static const char *cause_of(const struct reading *reading, const struct variation *variation,
                            uint32_t picked)
{
    const struct expression *test = variation->test;

    switch (variation->picker) {
    case PICK_IF:
        return arena_format(reading->arena, "'%s' is %s%s", test->written,
                            picked == 0 ? "true" : "false",
                            mood_behind(reading->arena, reading->game, test, reading->npc));
    case PICK_PLURAL:
        return arena_format(reading->arena, "the number in '%s' is %s", test->written,
                            number_behind(reading, test));
    case PICK_ONCE:
        return picked == 0 ? "this is the first time" : "the earlier words are used up";
    case PICK_CYCLE:
        return "it is next in a cycle";
    case PICK_SHUFFLE:
        break;
    }
    return "it was drawn at random";
}

static void add_variations(struct reading *reading, const struct text_part *part);

static void add_variation(struct reading *reading, const struct variation *variation)
{
    const struct variant *const *variants = variation->variants.items;
    uint32_t picked = 0;

    while (picked < variation->variants.count &&
           !(reading->variants >> variants[picked]->number & 1))
        picked++;

    bool is_shown = picked < variation->variants.count;
    const char *words = variants[is_shown ? picked : 0]->written;

    add_line(reading, arena_format(reading->arena, "%s is %s, because %s",
                                   *words ? arena_format(reading->arena, "'%s'", words) : "nothing",
                                   is_shown || !*words ? "shown" : "left out",
                                   cause_of(reading, variation, picked)));
    if (is_shown)
        add_variations(reading, &variants[picked]->first);
}

static void add_variations(struct reading *reading, const struct text_part *part)
{
    for (; part; part = part->next)
        if (part->variation)
            add_variation(reading, part->variation);
}

/* Which of the others were open is no longer known, so this says only what must be true. */
static const char *why_best(struct arena *arena, const struct node *step)
{
    uint32_t count = conditions_of(step);
    bool has_equal = false;

    FOR_CHILDREN (other, step->parent)
        has_equal |= other != step && conditions_of(other) == count;
    if (count == 0)
        return has_equal ? "'best' took the least lately used step, as no open one has a condition"
                         : "'best' took the only open step";
    return arena_format(arena, "'best' took the %sopen step with the most conditions (%u)",
                        has_equal ? "least lately used " : "", count);
}

static void add_parameters(struct reading *reading, const struct node *scene)
{
    const emobet_story *story = reading->game->story;
    emobet_value *values = NEW_ARRAY(reading->arena, emobet_value, scene->argument_count);

    for (uint32_t i = 0; i < scene->argument_count; i++)
        values[i] = variable_as_shown(reading->game, scene->arguments[i].variable);
    if (scene->argument_count > 0)
        add_line(reading, arena_format(reading->arena, "the scene is %s%s",
                                       story->scene_names.list.items[scene->scene],
                                       list_values(reading->arena, values, scene->argument_count)));
}

static void add_tags(struct reading *reading, const emobet_details *details)
{
    const char *list = "tags:";

    for (size_t i = 0; i < details->tag_count; i++)
        list = arena_format(reading->arena, "%s%s %s", list, i ? "," : "", details->tags[i]);
    if (details->tag_count > 0)
        add_line(reading, list);
}

struct way way_up(struct way way)
{
    const struct frame *frames = way.strand->frames;

    if (way.frame > 0 && frames[way.frame - 1].node == way.node && !frames[way.frame - 1].is_call)
        way.npc = frames[--way.frame].outside.npc;
    way.node = way.node->parent;
    while (!way.node && way.frame > 0) {
        way.npc = frames[--way.frame].outside.npc;
        way.node = frames[way.frame].is_call ? frames[way.frame].node : NULL;
    }
    return way;
}

struct way way_up_to_choice(struct way way)
{
    return way.node->kind == NODE_OPTION ? (struct way){0} : way_up(way);
}

const char *explain_line(struct arena *arena, emobet_game *game, const struct node *line,
                         uint64_t variants)
{
    /* A step's own `who` is in force by now, and an option's is not. */
    uint32_t npc =
        line->kind == NODE_OPTION ? presence_inside(game, line).npc : game->strand->presence.npc;
    struct reading reading = {arena, game, npc, variants, ""};
    struct way way = way_of(game->strand);

    if (line->kind != NODE_DO)
        add_variations(&reading, &line->line.text->first);
    for (way.node = line; way.node; way = way_up_to_choice(way))
        if (way.node->parent && way.node->parent->kind == NODE_BEST)
            add_line(&reading, why_best(arena, way.node));
    add_parameters(&reading, &game->story->scenes[node_scene(line)]);
    if (line->kind != NODE_DO)
        add_tags(&reading, line->line.details);
    return reading.text;
}
