/* What cannot stand in a behaviour, or under `parallel`: the player answers one conversation at
 * a time. */
#include "compile/compiler.h"

static void refuse_menus(struct compiler *compiler, const struct node *root, const char *reason)
{
    for (const struct node *node = root; node; node = next_under(root, node))
        if (node->kind == NODE_CHOICE || node->kind == NODE_ASK)
            report(compiler->loader, node->at, "'%s' waits for the player, so it cannot stand %s",
                   step_kinds[node->kind].word, reason);
}

/* A goto of the `parallel`'s own scene leaves it, so only calls lead on from there. */
static void check_parallel(struct compiler *compiler, const struct node *parallel, bool *is_checked)
{
    VECTOR(const struct node *) roots = {0};
    uint32_t count = 0;

    FOR_CHILDREN (child, parallel)
        if (++count == MOST_STRANDS - 1)
            report(compiler->loader, child->at, "at most %d steps can run at once",
                   MOST_STRANDS - 2);
    PUSH(&compiler->loader->scratch, roots, parallel);
    while (roots.count > 0) {
        const struct node *root = roots.items[--roots.count];

        refuse_menus(compiler, root, "under 'parallel', or in a scene that is called from there");
        for (const struct node *node = root; node; node = next_under(root, node)) {
            if (!node_is(node, STEP_JUMPS) || (node->kind == NODE_GOTO && root == parallel) ||
                node->scene == NO_INDEX || is_checked[node->scene])
                continue;
            is_checked[node->scene] = true;
            PUSH(&compiler->loader->scratch, roots, &compiler->story->scenes[node->scene]);
        }
    }
}

void check_behaviours(struct compiler *compiler)
{
    emobet_story *story = compiler->story;
    bool *is_checked = NEW_ARRAY(&compiler->loader->scratch, bool, story_scene_count(story));

    find_behaviour_scenes(story, &compiler->loader->scratch);
    if (!story->has_ticks || story_scene_count(story) == 0)
        return;
    FOR_NODES (node, story) {
        if (node->kind == NODE_SCENE && story->in_behaviour[node->scene])
            refuse_menus(compiler, node,
                         "in a behaviour, or in a scene that one leads to; set a variable, or send "
                         "a 'signal'");
        else if (node->kind == NODE_PARALLEL && !story->in_behaviour[node_scene(node)])
            check_parallel(compiler, node, is_checked);
    }
}
