/* Warnings that depend on all that can run under a step, in its own scene and in those that it
 * enters. */
#include "check/bounds.h"
#include "check/check.h"
#include "check/tree_facts.h"

enum { MOST_NAMED = 6 };

struct edge {
    uint32_t from;
    const struct edge *next;
};

struct survey {
    struct loader *loader;
    const emobet_story *story;
    const struct node_reach *reach; /* by node */
};

/* A kind of step, and by scene whether it has one or leads to one. */
struct sought {
    bool (*fits)(const struct survey *survey, const struct node *node);
    bool *in_scene;
};

/* Where trees tick, something else may interrupt a `wait`, or end the story. */
static bool is_way_out(const struct survey *survey, const struct node *node)
{
    const struct node_reach *reach = &survey->reach[node->number];

    return node_is(node, STEP_BREAKS_LOOPS) ||
           (reach->times == NEVER ? survey->story->has_whiles : reach->is_under_while) ||
           (node->kind == NODE_WAIT && survey->story->has_ticks) ||
           (node->kind == NODE_E_SELECTOR && moods_covered(node) != MOODS_ALL);
}

static bool takes_time(const struct survey *survey, const struct node *node)
{
    (void)survey;
    if (node->kind == NODE_WAIT)
        return node->wait.until || node->wait.minutes > 0;
    return node->kind == NODE_DO && node->takes > 0;
}

/* Whether it can bring a loop nearer to its end. */
static bool makes_progress(const struct survey *survey, const struct node *node)
{
    (void)survey;
    return node->kind == NODE_SET || node->kind == NODE_FEEL || node->kind == NODE_EVENT ||
           node->kind == NODE_FORGET || node->once || node_is(node, STEP_MARKS_CHILDREN);
}

/* Marks each scene that holds such a step, or jumps to one that does. Given those as `for_calls`,
 * it also counts running out of steps, which ends a chain of gotos but not a loop around a call. */
static struct sought seek(const struct survey *survey, struct sought sought, const bool *for_calls)
{
    struct arena *arena = &survey->loader->scratch;
    uint32_t count = story_scene_count(survey->story);
    bool *out = sought.in_scene = NEW_ARRAY(arena, bool, count);
    const struct edge **into = NEW_ARRAY(arena, const struct edge *, count);
    VECTOR(uint32_t) found = {0};

    FOR_NODES (node, survey->story) {
        uint32_t scene = node_scene(node);
        bool leads_on = node->kind == NODE_GOTO || (node->kind == NODE_CALL && !for_calls);
        bool ends = for_calls && ((node->kind == NODE_CALL && for_calls[node->scene]) ||
                                  (node->kind == NODE_SCENE && !never_goes_on(node)));

        if (leads_on)
            into[node->scene] = arena_duplicate(arena, &(struct edge){scene, into[node->scene]},
                                                sizeof(struct edge));
        if (!out[scene] && (ends || sought.fits(survey, node))) {
            PUSH(arena, found, scene);
            out[scene] = true;
        }
    }
    while (found.count > 0) {
        for (const struct edge *edge = into[found.items[--found.count]]; edge; edge = edge->next) {
            if (!out[edge->from])
                PUSH(arena, found, edge->from);
            out[edge->from] = true;
        }
    }
    return sought;
}

static bool is_under(const struct survey *survey, struct sought sought, const struct node *root)
{
    for (const struct node *node = root; node; node = next_under(root, node))
        if (sought.fits(survey, node) || (node->kind == NODE_CALL && sought.in_scene[node->scene]))
            return true;
    return false;
}

static bool has_way_out(const struct survey *survey, struct sought way_out,
                        const struct node *repeat)
{
    for (const struct node *node = repeat; node; node = next_under(repeat, node))
        if (node->kind == NODE_GOTO)
            return true;
    return !repeat->child || is_under(survey, way_out, repeat);
}

/* A conversation gets neither warning, since a host may tick between two of its lines. */
static void check_behaviour_steps(const struct survey *survey, struct sought way_out)
{
    struct sought time = seek(survey, (struct sought){.fits = takes_time}, NULL);
    struct sought progress = seek(survey, (struct sought){.fits = makes_progress}, NULL);

    FOR_NODES (node, survey->story) {
        if ((node->kind != NODE_REPEAT && node->kind != NODE_PRIORITY) || !node->child ||
            !survey->story->in_behaviour[node_scene(node)] || is_under(survey, time, node))
            continue;
        if (node->kind == NODE_PRIORITY)
            report_warning(survey->loader, node->at,
                           "nothing under this 'priority' takes time, so it never interrupts; add "
                           "a 'do' or a 'wait', or write 'first'");
        else if (!has_way_out(survey, way_out, node) || !is_under(survey, progress, node))
            report_warning(survey->loader, node->at,
                           "nothing under this 'repeat' takes time, so the behaviour can spin; add "
                           "a 'do' or a 'wait'");
    }
}

static void check_while(struct loader *loader, const struct node *node)
{
    if (!node->child && node->kind != NODE_CALL && !node_is(node, STEP_RESTS))
        report_warning(loader, node->guard->at,
                       "this step takes no time, so its 'while' is asked only once; write 'if' to "
                       "skip the step, or put a 'require' before it");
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

void check_loops(struct loader *loader, const emobet_story *story, const struct node_reach *reach)
{
    struct survey survey = {loader, story, reach};
    struct sought way_out = seek(&survey, (struct sought){.fits = is_way_out}, NULL);

    FOR_NODES (node, story) {
        if (node->kind == NODE_REPEAT && !story->in_behaviour[node_scene(node)] &&
            !has_way_out(&survey, way_out, node))
            report_warning(loader, node->at, "this is a loop with no menu and no way out");
        if (node->guard)
            check_while(loader, node);
    }
    if (story->has_ticks)
        check_behaviour_steps(&survey, way_out);
    check_circles(loader, story, seek(&survey, way_out, way_out.in_scene).in_scene);
}
