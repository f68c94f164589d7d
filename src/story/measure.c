/* Sizes a game from its story. */
#include "base/decimal.h"
#include "story/story.h"

struct jump {
    uint32_t to;
    bool is_call;
    const struct jump *next;
};

struct measurement {
    emobet_story *story;
    struct arena *scratch;
    uint64_t widest_placeholder;
    const struct jump **jumps; /* by the scene they leave */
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
    if (node->kind != NODE_SIGNAL || !node->args)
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

static void measure_node(struct measurement *measurement, uint32_t scene, const struct node *node)
{
    measure_text_and_options(measurement, node);
    if (node_is_scoped(node)) {
        uint32_t scopes = 0;

        for (const struct node *above = node; above; above = above->parent)
            scopes += node_is_scoped(above);
        measurement->story->needs.scopes = MAX(measurement->story->needs.scopes, scopes);
    }
    if (node_is(node, STEP_JUMPS)) {
        struct jump *jump = NEW(measurement->scratch, struct jump);

        *jump = (struct jump){node->scene, node->kind == NODE_CALL, measurement->jumps[scene]};
        measurement->jumps[scene] = jump;
    }
}

/* How deep calls can go from any scene. A scene is queued again only when its
 * depth grows, and depths stop at the limit, so recursion settles too. */
static uint32_t deepest_call(const struct measurement *measurement)
{
    uint32_t count = story_scene_count(measurement->story);
    uint32_t *depths = NEW_ARRAY(measurement->scratch, uint32_t, count);
    uint32_t *pending = NEW_ARRAY(measurement->scratch, uint32_t, count);
    bool *settled = NEW_ARRAY(measurement->scratch, bool, count);
    uint32_t deepest = 0;

    for (uint32_t i = 0; i < count; i++)
        pending[i] = count - 1 - i;
    while (count > 0 && deepest < MAX_CALL_DEPTH) {
        uint32_t scene = pending[--count];

        settled[scene] = true;
        for (const struct jump *jump = measurement->jumps[scene]; jump; jump = jump->next) {
            uint32_t depth = depths[scene] + jump->is_call;

            if (depth <= depths[jump->to])
                continue;
            depths[jump->to] = depth;
            deepest = MAX(deepest, depth);
            if (settled[jump->to])
                pending[count++] = jump->to;
            settled[jump->to] = false;
        }
    }
    return MIN(deepest, MAX_CALL_DEPTH);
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

        if (is_parameter(story, i))
            needs->parameter_slots = MAX(needs->parameter_slots, (variable->slot | 1) + 1);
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

void story_measure(emobet_story *story, struct arena *scratch)
{
    uint32_t count = story_scene_count(story);
    struct measurement measurement = {.story = story,
                                      .scratch = scratch,
                                      .widest_placeholder = widest_placeholder(story),
                                      .jumps = NEW_ARRAY(scratch, const struct jump *, count)};

    story->node_count = 0;
    story->needs.text_bytes = 0;
    story->marked_nodes = NEW_ARRAY(&story->arena, const struct node *, story->marked_count);
    for (uint32_t scene = 0; scene < count; scene++) {
        for (struct node *node = &story->scenes[scene]; node; node = node_after(node)) {
            node->number = story->node_count++;
            if (node->marks != NO_INDEX)
                story->marked_nodes[node->marks] = node;
            measure_node(&measurement, scene, node);
        }
    }

    measure_npcs(story);
    measure_variables(story);
    story->needs.calls = deepest_call(&measurement);
    story->needs.frames = story->needs.calls + (story->needs.calls + 1) * story->needs.scopes;
}
