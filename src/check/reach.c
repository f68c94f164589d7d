/* Grows the reachable part from the start until nothing more follows: more
 * nodes allow more moods, and more moods open more arms. */
#include "check/bounds.h"
#include "check/tree_facts.h"

struct analysis {
    struct arena *arena;
    const emobet_story *story;
    struct reach reach;
    struct mood_bounds *bounds;
    mood_set moods[NPC_SET_BITS];
    npc_set *deciders;          /* by scene: those whose moods pick its arms */
    struct node_reach *entries; /* by scene */
    bool *queued;
    VECTOR(uint32_t) queue;
};

static struct node_reach with_npc_list(struct node_reach state, const struct npc_list *npc_list)
{
    state.current = npc_list->count ? npc_bit(npc_list->npcs[0]) : 0;
    state.present = 0;
    for (uint32_t i = 0; i < npc_list->count; i++)
        state.present |= npc_bit(npc_list->npcs[i]);
    return state;
}

static bool is_same(struct node_reach a, struct node_reach b)
{
    return a.times == b.times && a.current == b.current && a.present == b.present &&
           a.outlasts_once == b.outlasts_once && a.is_under_while == b.is_under_while;
}

static struct node_reach joined(struct node_reach state, struct node_reach other)
{
    return (struct node_reach){
        MAX(state.times, other.times), state.current | other.current, state.present | other.present,
        state.outlasts_once || other.outlasts_once, state.is_under_while || other.is_under_while};
}

/* Any `with` step under the node may or may not have run. */
static struct node_reach after_any_of(struct node_reach state, const struct node *root)
{
    for (const struct node *node = root; node; node = next_under(root, node))
        if (node->kind == NODE_WITH)
            state = joined(state, with_npc_list(state, node->present));
    return state;
}

static void enqueue(struct analysis *analysis, uint32_t scene)
{
    if (!analysis->queued[scene])
        PUSH(analysis->arena, analysis->queue, scene);
    analysis->queued[scene] = true;
}

static void enter_scene(struct analysis *analysis, uint32_t scene, struct node_reach from,
                        unsigned more_times)
{
    struct node_reach before = analysis->entries[scene];
    struct node_reach after = joined(before, from);

    after.times = (enum times)MIN(before.times + more_times, OFTEN);
    analysis->entries[scene] = after;
    if (!is_same(after, before))
        enqueue(analysis, scene);
}

static mood_set possible_moods(struct analysis *analysis, const struct node *selector, npc_set npcs)
{
    mood_set moods = 0;

    analysis->deciders[node_scene(selector)] |= npcs;
    FOR_NPC_BITS (bit, npcs)
        moods |= analysis->moods[bit];
    return moods;
}

/* A goto first closes the scopes around it, which may bring back whoever was there. */
static struct node_reach after_goto(const struct analysis *analysis, const struct node *jump,
                                    struct node_reach state)
{
    for (const struct node *above = jump->parent; above; above = above->parent)
        if (above->parent && node_is_scoped(above))
            state = joined(
                state, after_any_of(analysis->reach.nodes[above->parent->number], above->parent));
    return state;
}

static void walk(struct analysis *analysis, const struct node *node, struct node_reach state);

static void walk_children(struct analysis *analysis, const struct node *node,
                          struct node_reach state)
{
    bool in_order = node_is(node, STEP_IN_ORDER);
    mood_set possible =
        node->kind == NODE_E_SELECTOR ? possible_moods(analysis, node, state.current) : 0;

    FOR_CHILDREN (child, node) {
        if (child->kind != NODE_ARM || moods_left_for(child) & possible)
            walk(analysis, child, state);
        if (in_order && never_goes_on(child))
            return;
        if (in_order && child->kind == NODE_WITH && !may_be_skipped(child) &&
            !node_is_scoped(child))
            state = with_npc_list(state, child->present);
        else if (in_order || node->kind == NODE_SELECTOR)
            state = after_any_of(state, child);
    }
}

static void walk(struct analysis *analysis, const struct node *node, struct node_reach state)
{
    struct node_reach *known = &analysis->reach.nodes[node->number];

    if (node->once && !state.outlasts_once)
        state.times = ONCE;
    state.is_under_while |= node->guard != NULL;
    if (node->with)
        state = with_npc_list(state, node->with);
    if (node->who != PERSON_CURRENT)
        state.current = npc_bit(node->who);
    state = joined(state, *known);

    unsigned more_times = state.times - known->times;

    if (!is_same(state, *known))
        count_step(analysis->bounds, node, *known, state);
    *known = state;
    switch (node->kind) {
    case NODE_CALL:
        enter_scene(analysis, node->scene, state, more_times);
        break;
    case NODE_GOTO:
        enter_scene(analysis, node->scene, after_goto(analysis, node, state), more_times);
        break;
    case NODE_REPEAT:
    case NODE_PRIORITY:
        state.times = OFTEN;
        state.outlasts_once |= node->kind == NODE_PRIORITY;
        state = after_any_of(state, node);
        break;
    case NODE_E_SELECTOR:
        state = state.outlasts_once ? after_any_of(state, node) : state;
        break;
    /* These enter no scene, and run each child at most once. */
    // clang-format off
    case NODE_CHOICE: case NODE_OPTION: case NODE_ARM: case NODE_FEEL:
    case NODE_EVENT: case NODE_RECALL: case NODE_FORGET: case NODE_TELL: case NODE_LINE:
    case NODE_SELECTOR: case NODE_INVERT: case NODE_TRY: case NODE_CYCLE: case NODE_SHUFFLE:
    case NODE_REQUIRE: case NODE_SET: case NODE_WAIT: case NODE_SIGNAL: case NODE_LEAVE:
    case NODE_END: case NODE_WITH: case NODE_SEQUENCE: case NODE_IF_ELSE: case NODE_SCENE:
    case NODE_BEST: case NODE_ASK: case NODE_DO: case NODE_PARALLEL:
        // clang-format on
        break;
    }
    walk_children(analysis, node, state);
}

/* Queues the scenes in which an NPC that has gained a mood picks an arm. */
static void update_moods(struct analysis *analysis)
{
    mood_set before[NPC_SET_BITS];
    npc_set gainers = 0;

    memcpy(before, analysis->moods, sizeof before);
    update_boxes(analysis->bounds, analysis->reach.boxes, analysis->moods);
    for (uint32_t bit = 0; bit < NPC_SET_BITS; bit++)
        gainers |= analysis->moods[bit] == before[bit] ? 0 : npc_bit(bit);
    for (uint32_t scene = 0; scene < story_scene_count(analysis->story); scene++)
        if (analysis->deciders[scene] & gainers)
            enqueue(analysis, scene);
}

/* A host may start these any number of times, with anyone present. */
static void enter_entries(struct analysis *analysis)
{
    const emobet_story *story = analysis->story;
    npc_set cast = 0;

    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        cast |= npc_bit(npc);
    for (uint32_t i = 0; i < story->entries.count; i++)
        enter_scene(analysis, story->entries.items[i],
                    (struct node_reach){.current = cast, .present = cast}, OFTEN);
}

static void enter_behaviours(struct analysis *analysis)
{
    for (uint32_t npc = 0; npc < story_npc_count(analysis->story); npc++) {
        uint32_t scene = analysis->story->npcs[npc].behaviour;
        struct node_reach alone = {OFTEN, npc_bit(npc), npc_bit(npc), .outlasts_once = true};

        if (scene != NO_INDEX)
            enter_scene(analysis, scene, alone, OFTEN);
    }
}

struct reach analyse_reach(struct arena *arena, const emobet_story *story)
{
    uint32_t scenes = story_scene_count(story);
    struct analysis analysis = {
        .arena = arena,
        .story = story,
        .reach = {NEW_ARRAY(arena, struct node_reach, story->node_count),
                  NEW_ARRAY(arena, struct mood_box, story_npc_count(story))},
        .bounds = mood_bounds_new(arena, story),
        .deciders = NEW_ARRAY(arena, npc_set, scenes),
        .entries = NEW_ARRAY(arena, struct node_reach, scenes),
        .queued = NEW_ARRAY(arena, bool, scenes),
    };

    enter_scene(&analysis, story->start,
                with_npc_list((struct node_reach){0}, &story->first_present), ONCE);
    enter_entries(&analysis);
    enter_behaviours(&analysis);
    update_moods(&analysis);
    while (analysis.queue.count > 0) {
        while (analysis.queue.count > 0) {
            uint32_t scene = analysis.queue.items[--analysis.queue.count];

            analysis.queued[scene] = false;
            walk(&analysis, &story->scenes[scene], analysis.entries[scene]);
        }
        update_moods(&analysis);
    }
    return analysis.reach;
}
