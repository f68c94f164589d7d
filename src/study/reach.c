/* Grows the reachable part from the start until nothing more follows: more
 * nodes allow more moods, and more moods open more arms. */
#include "study/reach.h"

#include "study/shape.h"

struct walker {
    struct arena *arena;
    const emobet_story *story;
    struct reach reach;
    mood_set *moods;            /* by NPC */
    struct node_reach *entries; /* by scene */
    bool *queued;
    VECTOR(uint32_t) queue;
};

static struct node_reach with_company(struct node_reach state, const struct company *company)
{
    state.current = company->count ? npc_bit(company->npcs[0]) : 0;
    state.present = 0;
    for (uint32_t i = 0; i < company->count; i++)
        state.present |= npc_bit(company->npcs[i]);
    return state;
}

static struct node_reach joined(struct node_reach state, struct node_reach other)
{
    return (struct node_reach){MAX(state.times, other.times), state.current | other.current,
                               state.present | other.present};
}

/* Any `with` step under the node may or may not have run. */
static struct node_reach after_any_of(struct node_reach state, const struct node *root)
{
    for (const struct node *node = root; node; node = next_under(root, node))
        if (node->kind == NODE_WITH)
            state = joined(state, with_company(state, node->company));
    return state;
}

static void enqueue(struct walker *walker, uint32_t scene)
{
    if (!walker->queued[scene])
        PUSH(walker->arena, walker->queue, scene);
    walker->queued[scene] = true;
}

static void enter_scene(struct walker *walker, uint32_t scene, struct node_reach from,
                        unsigned more_times)
{
    struct node_reach before = walker->entries[scene];
    struct node_reach after = joined(before, from);

    after.times = (enum times)MIN(before.times + more_times, OFTEN);
    walker->entries[scene] = after;
    if (after.times != before.times || after.current != before.current ||
        after.present != before.present)
        enqueue(walker, scene);
}

static mood_set moods_of(const struct walker *walker, npc_set npcs)
{
    mood_set moods = 0;

    for (uint32_t npc = 0; npc < story_npc_count(walker->story); npc++)
        moods |= npcs & npc_bit(npc) ? walker->moods[npc] : 0;
    return moods;
}

/* A goto first closes the scopes around it, which may bring back whoever was there. */
static struct node_reach after_goto(const struct walker *walker, const struct node *jump,
                                    struct node_reach state)
{
    for (const struct node *above = jump->parent; above; above = above->parent)
        if (above->parent && node_is_scoped(above))
            state = joined(state,
                           after_any_of(walker->reach.nodes[above->parent->number], above->parent));
    return state;
}

static void walk(struct walker *walker, const struct node *node, struct node_reach state);

static void walk_children(struct walker *walker, const struct node *node, struct node_reach state)
{
    bool in_order = node_runs_in_order(node);
    mood_set possible = node->kind == NODE_E_SELECTOR ? moods_of(walker, state.current) : 0;

    if (node->kind == NODE_REPEAT)
        state = after_any_of((struct node_reach){OFTEN, state.current, state.present}, node);
    FOR_CHILDREN (child, node) {
        if (child->kind != NODE_ARM || moods_left_for(child) & possible)
            walk(walker, child, state);
        if (in_order && never_goes_on(child))
            return;
        if (in_order && child->kind == NODE_WITH && !may_be_skipped(child) &&
            !node_is_scoped(child))
            state = with_company(state, child->company);
        else if (in_order || node->kind == NODE_SELECTOR)
            state = after_any_of(state, child);
    }
}

static void walk(struct walker *walker, const struct node *node, struct node_reach state)
{
    struct node_reach *known = &walker->reach.nodes[node->number];

    if (node->once)
        state.times = ONCE;
    if (node->with)
        state = with_company(state, node->with);
    if (node->who != PERSON_CURRENT)
        state.current = npc_bit(node->who);
    state = joined(state, *known);

    unsigned more_times = state.times - known->times;

    *known = state;
    if (node->kind == NODE_CALL || node->kind == NODE_GOTO)
        enter_scene(walker, node->scene,
                    node->kind == NODE_GOTO ? after_goto(walker, node, state) : state, more_times);
    walk_children(walker, node, state);
}

/* True if some NPC has gained a mood. */
static bool update_moods(struct walker *walker)
{
    bool gained = false;

    bound_moods(walker->story, walker->reach.nodes, walker->reach.boxes);
    for (uint32_t npc = 0; npc < story_npc_count(walker->story); npc++) {
        mood_set moods = moods_in_box(walker->reach.boxes[npc]);

        gained = gained || moods & ~walker->moods[npc];
        walker->moods[npc] |= moods;
    }
    return gained;
}

struct reach analyse_reach(struct arena *arena, const emobet_story *story)
{
    uint32_t scenes = story_scene_count(story);
    struct walker walker = {
        .arena = arena,
        .story = story,
        .reach = {NEW_ARRAY(arena, struct node_reach, story->node_count),
                  NEW_ARRAY(arena, struct mood_box, story_npc_count(story))},
        .moods = NEW_ARRAY(arena, mood_set, story_npc_count(story)),
        .entries = NEW_ARRAY(arena, struct node_reach, scenes),
        .queued = NEW_ARRAY(arena, bool, scenes),
    };

    enter_scene(&walker, story->start, with_company((struct node_reach){0}, &story->first_company),
                ONCE);
    update_moods(&walker);
    do {
        for (uint32_t scene = 0; scene < scenes; scene++)
            if (walker.entries[scene].times != NEVER)
                enqueue(&walker, scene);
        while (walker.queue.count > 0) {
            uint32_t scene = walker.queue.items[--walker.queue.count];

            walker.queued[scene] = false;
            walk(&walker, &story->scenes[scene], walker.entries[scene]);
        }
    } while (update_moods(&walker));
    return walker.reach;
}
