/* Sizes a conversation and a behaviour: how deep their calls go, and how many steps can run at
 * once. */
#include <assert.h>

#include "story/story.h"

struct survey {
    const emobet_story *story;
    struct arena *scratch;
    const bool *counts; /* by scene; NULL for all */
    uint32_t *widths;   /* by scene */
    bool has_grown;
};

static bool counts(const struct survey *survey, uint32_t scene)
{
    return !survey->counts || survey->counts[scene];
}

void find_behaviour_scenes(emobet_story *story, struct arena *scratch)
{
    VECTOR(uint32_t) found = {0};

    story->in_behaviour = NEW_ARRAY(&story->arena, bool, story_scene_count(story));
    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        if (story->npcs[npc].behaviour != NO_INDEX)
            PUSH(scratch, found, story->npcs[npc].behaviour);
    while (found.count > 0) {
        uint32_t scene = found.items[--found.count];

        for (const struct node *node = &story->scenes[scene]; node && !story->in_behaviour[scene];
             node = node_after(node))
            if (node_is(node, STEP_JUMPS) && node->scene != NO_INDEX)
                PUSH(scratch, found, node->scene);
        story->in_behaviour[scene] = true;
    }
}

struct jump {
    uint32_t to;
    bool is_call;
    const struct jump *next;
};

/* How deep calls can go from any scene. A scene is queued again only when its
 * depth grows, and depths stop at the limit, so recursion settles too. */
static uint32_t deepest_call(const struct survey *survey, const struct jump *const *jumps)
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
        for (const struct jump *jump = jumps[scene]; jump; jump = jump->next) {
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

/* How many strands run at once under the node. A goto leaves every `parallel` of its scene. */
static uint32_t width_of(struct survey *survey, const struct node *node, uint32_t *after_goto)
{
    assert(node);

    uint32_t width = node->kind == NODE_CALL ? MAX(survey->widths[node->scene], 1) : 1;

    if (node->kind == NODE_GOTO)
        *after_goto = MAX(*after_goto, survey->widths[node->scene]);
    FOR_CHILDREN (child, node) {
        uint32_t own = width_of(survey, child, after_goto);

        width = MIN(node->kind == NODE_PARALLEL ? width + own : MAX(width, own), MOST_STRANDS - 1);
    }
    return width;
}

/* Scenes mostly lead to later ones, so the last is looked at first. */
static uint32_t widest_scene(struct survey *survey)
{
    uint32_t widest = 1;

    survey->widths = NEW_ARRAY(survey->scratch, uint32_t, story_scene_count(survey->story));
    do {
        survey->has_grown = false;
        for (uint32_t scene = story_scene_count(survey->story); scene-- > 0;) {
            uint32_t after_goto = 0;
            uint32_t width = counts(survey, scene)
                                 ? width_of(survey, &survey->story->scenes[scene], &after_goto)
                                 : 0;

            width = MAX(width, after_goto);
            survey->has_grown |= width > survey->widths[scene];
            survey->widths[scene] = width;
            widest = MAX(widest, width);
        }
    } while (survey->has_grown);
    return widest;
}

static struct run_needs measure(struct survey survey)
{
    const emobet_story *story = survey.story;
    const struct jump **jumps =
        NEW_ARRAY(survey.scratch, const struct jump *, story_scene_count(story));
    struct run_needs needs = {0};

    for (uint32_t scene = 0; scene < story_scene_count(story); scene++) {
        for (const struct node *node = &story->scenes[scene]; node && counts(&survey, scene);
             node = node_after(node)) {
            if (node_is_scoped(node))
                needs.scopes = MAX(needs.scopes, scopes_around(node));
            if (node_is(node, STEP_JUMPS))
                jumps[scene] = arena_duplicate(
                    survey.scratch,
                    &(struct jump){node->scene, node->kind == NODE_CALL, jumps[scene]},
                    sizeof(struct jump));
            if (node->kind == NODE_SCENE)
                needs.parameter_slots = MAX(needs.parameter_slots, 2 * node->argument_count);
        }
    }
    needs.calls = deepest_call(&survey, jumps);
    needs.frames = needs.calls + (needs.calls + 1) * needs.scopes;
    /* One more is for what interrupts the others. */
    needs.strands = story->has_ticks ? widest_scene(&survey) + 1 : 1;
    return needs;
}

/* Each NPC keeps marks and tallies of its own on the steps of behaviours, so those come first. */
static void renumber(emobet_story *story, bool in_behaviour, struct run_needs *numbered)
{
    for (uint32_t scene = 0; scene < story_scene_count(story); scene++) {
        for (struct node *node = &story->scenes[scene];
             node && story->in_behaviour[scene] == in_behaviour; node = node_after(node)) {
            node->marks = node->marks == NO_INDEX ? NO_INDEX : numbered->marks++;
            node->tally = node->tally == NO_INDEX ? NO_INDEX : numbered->tallies++;
        }
    }
}

void measure_runs(emobet_story *story, struct arena *scratch)
{
    bool has_behaviours = false;

    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        has_behaviours |= story->npcs[npc].behaviour != NO_INDEX;
    story->needs.conversation = measure((struct survey){.story = story, scratch});
    if (!has_behaviours)
        return;
    story->needs.behaviour = measure((struct survey){.story = story, scratch, story->in_behaviour});
    renumber(story, true, &story->needs.behaviour);
    renumber(
        story, false,
        &(struct run_needs){.marks = story->needs.behaviour.marks, story->needs.behaviour.tallies});
}
