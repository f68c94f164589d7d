/* Whether a step is still in the branch where it was saved, though the options, arms and
 * conditions that lead to it read differently. One of them may have been reworded, and conditions
 * may have been put around it or taken away. It has gone to another branch if its old one still
 * stands beside the new, or if the new one was there already. */
#include "save/old_scenes.h"

struct comparison {
    const struct scene_index *nodes;
    struct old_scene *old;
    VECTOR(struct slice) then;       /* outermost first, each with its line end */
    VECTOR(const struct node *) now; /* innermost first */
};

static bool is_condition(const char *step)
{
    return starts_with(step, "if:") || starts_with(step, "unless:");
}

static bool has_step(const struct comparison *comparison, const struct node *node,
                     struct slice step)
{
    return slice_equals(step, branch_step(&comparison->nodes->labeller, node));
}

static bool stands_beside(const struct comparison *comparison, const struct node *node,
                          struct slice step)
{
    if (node->parent->kind == NODE_IF_ELSE)
        node = node->parent;
    FOR_CHILDREN (sibling, node->parent)
        if (has_step(comparison, sibling->kind == NODE_IF_ELSE ? sibling->child : sibling, step) ||
            (sibling->kind == NODE_IF_ELSE && has_step(comparison, sibling->child->next, step)))
            return true;
    return false;
}

static bool was_there_already(const struct comparison *comparison, const struct node *node)
{
    const struct scene_index *nodes = comparison->nodes;
    const struct landmark *landmark = &nodes->landmarks[position_in(nodes, node)];

    return (node->kind == NODE_OPTION || node->kind == NODE_ARM) &&
           steps_then(comparison->old, CLUE_WORDED_STEP, landmark->hash) >=
               nodes->twins.items[landmark->twins].at.count;
}

static bool is_reworded(const struct comparison *comparison, struct slice then,
                        const struct node *node)
{
    const char *now = branch_step(&comparison->nodes->labeller, node);

    return strncmp(now, then.start, strcspn(now, ":") + 1) == 0 &&
           !stands_beside(comparison, node, then) && !was_there_already(comparison, node);
}

static enum branch_change compare_steps(const struct comparison *comparison)
{
    const struct slice *then = comparison->then.items;
    uint32_t old_left = comparison->then.count;
    uint32_t new_left = comparison->now.count;
    enum branch_change change = BRANCH_WRAPPED;

    while (old_left > 0 || new_left > 0) {
        const struct node *node = new_left ? comparison->now.items[new_left - 1] : NULL;
        bool is_same = node && old_left && has_step(comparison, node, *then);

        if (!is_same && new_left > old_left &&
            is_condition(branch_step(&comparison->nodes->labeller, node))) {
            new_left--;
            continue;
        }
        if (!is_same && old_left > new_left && is_condition(then->start)) {
            then++, old_left--;
            continue;
        }
        if (!is_same && !(node && old_left && is_reworded(comparison, *then, node)))
            return BRANCH_OTHER;
        change = is_same ? change : BRANCH_REWORDED;
        then++, old_left--, new_left--;
    }
    return change;
}

enum branch_change compare_branches(struct reader *reader, const char *saved,
                                    const struct node *node)
{
    struct arena *arena = &reader->loader->scratch;
    struct comparison comparison = {.nodes = scene_today(reader, node_scene(node)),
                                    .old = old_scene(reader, node_scene(node))};

    if (strcmp(saved, branch_path(&comparison.nodes->labeller, node)) == 0)
        return BRANCH_SAME;
    for (const char *end; (end = strchr(saved, '\n')); saved = end + 1)
        PUSH(arena, comparison.then, slice_between(saved, end + 1));
    for (node = branch_end(node); node; node = node->parent)
        if (*branch_step(&comparison.nodes->labeller, node))
            PUSH(arena, comparison.now, node);
    return compare_steps(&comparison);
}
