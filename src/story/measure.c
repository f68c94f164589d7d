/* Sizes a game from its story. */
#include "base/decimal.h"
#include "story/story.h"

struct measurement {
    emobet_story *story;
    uint64_t widest_placeholder;
};

static size_t widest_placeholder(const emobet_story *story)
{
    size_t widest = DECIMAL_SIZE;

    for (uint32_t i = 0; i < story->variables.count; i++)
        widest = is_textual(story->variables.items[i].type) ? LONGEST_HOST_TEXT : widest;
    if (story->needs.name_templates > 0)
        widest = LONGEST_NAME;

    for (uint32_t i = 0; i < story->strings.list.count; i++)
        widest = MAX(widest, strlen(story->strings.list.items[i]));
    for (uint32_t i = 0; i < story->translated_strings.count; i++)
        if (story_translated(story, i))
            widest = MAX(widest, strlen(story_translated(story, i)));
    return widest;
}

static void add_text(const struct measurement *measurement, const struct text *text,
                     struct game_needs *room)
{
    uint64_t placeholders = text && text->contents ? text->contents->expressions.count : 1;

    room->placeholders += placeholders;
    room->text_bytes += (text && text->contents ? text->contents->word_bytes : 0) +
                        placeholders * measurement->widest_placeholder + 1;
}

static void add_line(const struct measurement *measurement, const struct node *node,
                     struct game_needs *room)
{
    if (node_is(node, STEP_HAS_TEXT) && node->line.text->contents)
        add_text(measurement, node->line.text, room);
}

static void add_values(const struct measurement *measurement, const struct node *node,
                       struct game_needs *room)
{
    if (node->kind == NODE_ASK) {
        room->values = 1;
        add_text(measurement, NULL, room);
    }
    if ((node->kind != NODE_SIGNAL && node->kind != NODE_DO) || !node->args)
        return;
    for (; room->values < node->args->list.count; room->values++)
        add_text(measurement, node->args->list.items[room->values].text, room);
}

static void measure_text_and_options(struct measurement *measurement, const struct node *node)
{
    struct game_needs *needs = &measurement->story->needs;
    struct game_needs room = {0};

    add_line(measurement, node, &room);
    add_values(measurement, node, &room);
    if (node->kind == NODE_CHOICE || node->kind == NODE_SHUFFLE) {
        FOR_CHILDREN (child, node) {
            room.options++;
            add_line(measurement, child, &room);
        }
    }
    needs->values = MAX(needs->values, room.values);
    needs->options = MAX(needs->options, room.options);
    needs->placeholders = MAX(needs->placeholders, room.placeholders);
    needs->text_bytes = MAX(needs->text_bytes, room.text_bytes);
}

static void add_doer(emobet_story *story, uint32_t person)
{
    if (person < story_npc_count(story) && story->npcs[person].doer == NO_INDEX)
        story->npcs[person].doer = story->needs.doers++;
}

/* Memories of one event differ only by their target, which hearsay keeps. */
static uint32_t most_memories(const emobet_story *story)
{
    uint64_t most = 0;

    for (uint32_t i = 0; i < story->events.count; i++)
        most += story->events.items[i].to == PERSON_CURRENT ? story_npc_count(story) + 1 : 1;
    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        most += story->npcs[npc].past.count;
    return (uint32_t)MIN(most, MEMORY_SIZE);
}

static void measure_npcs(emobet_story *story)
{
    story->needs.memories = most_memories(story);
    story->needs.doers = 1;
    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        story->npcs[npc].doer = NO_INDEX;
    for (uint32_t i = 0; i < story->events.count; i++)
        add_doer(story, story->events.items[i].by);
    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        for (uint32_t i = 0; i < story->npcs[npc].past.count; i++)
            add_doer(story, story->npcs[npc].past.items[i].by);
}

/* A host can make a set long, even if the story never does. */
static void measure_variables(emobet_story *story)
{
    struct game_needs *needs = &story->needs;
    bool has_text_parameters = false;

    needs->made_text_bytes = needs->text_variables = 0;
    for (uint32_t i = 0; i < story->variables.count; i++) {
        const struct variable *variable = &story->variables.items[i];

        if (!is_textual(variable->type))
            continue;
        has_text_parameters |= is_parameter(story, i);
        story->makes_texts |= variable->type == TYPE_SET;
        needs->text_variables++;
        needs->made_text_bytes += 1 + (uint64_t)(variable->type == TYPE_SET ? LONGEST_SET
                                                 : story->joins_texts       ? LONGEST_JOINED_TEXT
                                                                            : LONGEST_HOST_TEXT);
    }
    needs->made_text_bytes += has_text_parameters ? MADE_TEXT_AT_ONCE : 0;
    needs->text_bytes += story->makes_texts ? MADE_TEXT_AT_ONCE : 0;
}

static bool is_watched(const struct node *node)
{
    return node->guard || node_is_scoped(node) || node->kind == NODE_ARM ||
           node->kind == NODE_PARALLEL || (node->parent && node->parent->kind == NODE_PRIORITY);
}

void story_measure(emobet_story *story, struct arena *scratch)
{
    uint32_t count = story_scene_count(story);
    struct measurement measurement = {story, widest_placeholder(story)};

    measure_runs(story, scratch);
    story->node_count = 0;
    story->needs.text_bytes = 0;
    story->marked_nodes = NEW_ARRAY(&story->arena, const struct node *, story->marked_count);
    for (uint32_t scene = 0; scene < count; scene++) {
        for (struct node *node = &story->scenes[scene]; node; node = node_after(node)) {
            node->number = story->node_count++;
            node->is_watched = is_watched(node);
            if (node->parent)
                node->watched_above =
                    node->parent->is_watched ? node->parent : node->parent->watched_above;
            if (node->marks != NO_INDEX)
                story->marked_nodes[node->marks] = node;
            measure_text_and_options(&measurement, node);
        }
    }

    measure_npcs(story);
    measure_variables(story);
}
