/* Sizes a game from its story. */
#include "base/decimal.h"
#include "story/story.h"

struct jump {
    uint32_t to;
    bool is_call;
    const struct jump *next;
};

struct survey {
    emobet_story *story;
    struct arena *scratch;
    size_t widest_hole;
    const struct jump **jumps; /* by the scene they leave */
};

static size_t widest_hole(const emobet_story *story)
{
    size_t widest = DECIMAL_SIZE;

    for (uint32_t i = 0; i < story->variable_names.list.count; i++)
        widest = story->variables[i].type == TYPE_STRING ? LONGEST_HOST_TEXT : widest;

    for (uint32_t i = 0; i < story->strings.list.count; i++)
        widest = MAX(widest, strlen(story->strings.list.items[i]));
    for (uint32_t i = 0; i < story->translated_strings.count; i++)
        if (story_translated(story, i))
            widest = MAX(widest, strlen(story_translated(story, i)));
    return widest;
}

static const struct text *text_with_holes(const struct node *node)
{
    bool has_text = node->kind == NODE_LINE || node->kind == NODE_OPTION;

    return has_text && node->line.text->hole_count ? node->line.text : NULL;
}

static void add_text(const struct survey *survey, const struct node *node, struct game_needs *room)
{
    const struct text *text = text_with_holes(node);

    if (!text)
        return;
    room->holes += text->hole_count;
    room->text_bytes += text->word_bytes + text->hole_count * survey->widest_hole + 1;
}

static void survey_room(struct survey *survey, const struct node *node)
{
    struct game_needs *needs = &survey->story->needs;
    struct game_needs room = {0};

    add_text(survey, node, &room);
    if (node->kind == NODE_CHOICE || node->kind == NODE_SHUFFLE) {
        FOR_CHILDREN (child, node) {
            room.options++;
            add_text(survey, child, &room);
        }
    }
    needs->options = MAX(needs->options, room.options);
    needs->holes = MAX(needs->holes, room.holes);
    needs->text_bytes = MAX(needs->text_bytes, room.text_bytes);
}

static void survey_node(struct survey *survey, uint32_t scene, const struct node *node)
{
    survey_room(survey, node);
    if (node_is_scoped(node)) {
        uint32_t scopes = 0;

        for (const struct node *above = node; above; above = above->parent)
            scopes += node_is_scoped(above);
        survey->story->needs.scopes = MAX(survey->story->needs.scopes, scopes);
    }
    if (node->kind == NODE_CALL || node->kind == NODE_GOTO) {
        struct jump *jump = NEW(survey->scratch, struct jump);

        *jump = (struct jump){node->scene, node->kind == NODE_CALL, survey->jumps[scene]};
        survey->jumps[scene] = jump;
    }
}

/* How deep calls can go from any scene. A scene is queued again only when its
 * depth grows, and depths stop at the limit, so recursion settles too. */
static uint32_t deepest_call(const struct survey *survey)
{
    uint32_t count = story_scene_count(survey->story);
    uint32_t *depths = NEW_ARRAY(survey->scratch, uint32_t, count);
    uint32_t *pending = NEW_ARRAY(survey->scratch, uint32_t, count);
    bool *settled = NEW_ARRAY(survey->scratch, bool, count);
    uint32_t deepest = 0;

    for (uint32_t i = 0; i < count; i++)
        pending[i] = count - 1 - i;
    while (count > 0 && deepest < MAX_CALL_DEPTH) {
        uint32_t scene = pending[--count];

        settled[scene] = true;
        for (const struct jump *jump = survey->jumps[scene]; jump; jump = jump->next) {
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

static void enlist_doer(emobet_story *story, uint32_t person)
{
    if (person < story_npc_count(story) && story->npcs[person].doer == NO_INDEX)
        story->npcs[person].doer = story->needs.doers++;
}

/* Memories of one event differ only by whom it befell, and hearsay keeps that. */
static uint32_t most_memories(const emobet_story *story)
{
    uint64_t most = 0;

    for (uint32_t i = 0; i < story->events.count; i++)
        most += story->events.items[i].to == PERSON_CURRENT ? story_npc_count(story) + 1 : 1;
    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        most += story->npcs[npc].past.count;
    return (uint32_t)MIN(most, MEMORY_SIZE);
}

static void survey_lives(emobet_story *story)
{
    story->needs.memories = most_memories(story);
    story->needs.doers = 1;
    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        story->npcs[npc].doer = NO_INDEX;
    for (uint32_t i = 0; i < story->events.count; i++)
        enlist_doer(story, story->events.items[i].by);
    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        for (uint32_t i = 0; i < story->npcs[npc].past.count; i++)
            enlist_doer(story, story->npcs[npc].past.items[i].by);
}

void story_measure(emobet_story *story, struct arena *scratch)
{
    uint32_t count = story_scene_count(story);
    struct survey survey = {.story = story,
                            .scratch = scratch,
                            .widest_hole = widest_hole(story),
                            .jumps = NEW_ARRAY(scratch, const struct jump *, count)};

    story->node_count = 0;
    for (uint32_t scene = 0; scene < count; scene++) {
        for (struct node *node = &story->scenes[scene]; node; node = node_after(node)) {
            node->number = story->node_count++;
            survey_node(&survey, scene, node);
        }
    }

    survey_lives(story);

    uint32_t calls = deepest_call(&survey);

    story->needs.frames = calls + (calls + 1) * story->needs.scopes;
}
