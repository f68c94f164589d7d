#include "check/check.h"
#include "check/tree_facts.h"

enum { MOST_NAMED = 6 };

struct edge {
    uint32_t from;
    const struct edge *next;
};

static bool is_way_out(const struct node *node)
{
    return node_is(node, STEP_BREAKS_LOOPS) ||
           (node->kind == NODE_E_SELECTOR && moods_covered(node) != MOODS_ALL);
}

/* Marks each scene that holds a way out, or jumps to one that does. Given
 * those as `for_calls`, it also counts running out of steps, which ends a chain
 * of gotos but not a loop around a call. */
static bool *scenes_with_a_way_out(struct arena *arena, const emobet_story *story,
                                   const bool *for_calls)
{
    uint32_t count = story_scene_count(story);
    bool *out = NEW_ARRAY(arena, bool, count);
    const struct edge **into = NEW_ARRAY(arena, const struct edge *, count);
    VECTOR(uint32_t) found = {0};

    FOR_NODES (node, story) {
        uint32_t scene = node_scene(node);
        bool leads_on = node->kind == NODE_GOTO || (node->kind == NODE_CALL && !for_calls);
        bool ends = for_calls && ((node->kind == NODE_CALL && for_calls[node->scene]) ||
                                  (node->kind == NODE_SCENE && !never_goes_on(node)));

        if (leads_on)
            into[node->scene] = arena_duplicate(arena, &(struct edge){scene, into[node->scene]},
                                                sizeof(struct edge));
        if ((ends || is_way_out(node)) && !out[scene])
            PUSH(arena, found, scene);
        out[scene] = out[scene] || ends || is_way_out(node);
    }
    while (found.count > 0) {
        for (const struct edge *edge = into[found.items[--found.count]]; edge; edge = edge->next) {
            if (!out[edge->from])
                PUSH(arena, found, edge->from);
            out[edge->from] = true;
        }
    }
    return out;
}

static void check_repeat(struct loader *loader, const struct node *repeat, const bool *interrupts)
{
    for (const struct node *node = repeat; node; node = next_under(repeat, node))
        if (is_way_out(node) || node->kind == NODE_GOTO ||
            (node->kind == NODE_CALL && interrupts[node->scene]))
            return;
    if (repeat->child)
        report_warning(loader, repeat->at, "this is a loop with no menu and no way out");
}

static const struct node *first_goto(const struct node *scene)
{
    while (scene->kind != NODE_GOTO)
        scene = node_after(scene);
    return scene;
}

static void report_circle(struct loader *loader, const emobet_story *story, uint32_t first)
{
    const char *names = "";
    uint32_t scene = first;

    for (int named = 0; named == 0 || (scene != first && named < MOST_NAMED); named++) {
        names = arena_format(&loader->scratch, "%s%s'%s'", names, named ? ", " : "",
                             story->scene_names.list.items[scene]);
        scene = first_goto(&story->scenes[scene])->scene;
    }
    report_warning(loader, first_goto(&story->scenes[first])->at,
                   "this is a loop with no menu and no way out, through %s", names);
}

/* A scene with no way out always has a goto, and only to other such scenes. So following the gotos
 * finds a circle. */
static void check_circles(struct loader *loader, const emobet_story *story, const bool *escapes)
{
    uint32_t *walked_from = NEW_ARRAY(&loader->scratch, uint32_t, story_scene_count(story));

    for (uint32_t start = 0; start < story_scene_count(story); start++) {
        uint32_t scene = start;

        for (; !escapes[scene] && !walked_from[scene];
             scene = first_goto(&story->scenes[scene])->scene)
            walked_from[scene] = start + 1;
        if (walked_from[scene] == start + 1)
            report_circle(loader, story, scene);
    }
}

void check_loops(struct loader *loader, const emobet_story *story)
{
    const bool *interrupts = scenes_with_a_way_out(&loader->scratch, story, NULL);

    FOR_NODES (node, story)
        if (node->kind == NODE_REPEAT)
            check_repeat(loader, node, interrupts);
    check_circles(loader, story, scenes_with_a_way_out(&loader->scratch, story, interrupts));
}
