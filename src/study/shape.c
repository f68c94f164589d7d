#include "study/shape.h"

#include "story/queries.h"

const struct node *next_in_story(const emobet_story *story, const struct node *node)
{
    const struct node *next = node_after(node);
    uint32_t scene = next ? 0 : node_scene(node) + 1;

    return next || scene == story_scene_count(story) ? next : &story->scenes[scene];
}

const struct node *next_under(const struct node *root, const struct node *node)
{
    if (node->child)
        return node->child;
    while (node != root && !node->next)
        node = node->parent;
    return node == root ? NULL : node->next;
}

mood_set moods_left_for(const struct node *arm)
{
    mood_set left = arm->arm.moods;

    for (const struct node *earlier = arm->parent->child; earlier != arm; earlier = earlier->next)
        left &= ~earlier->arm.moods;
    return left;
}

mood_set moods_covered(const struct node *selector)
{
    mood_set covered = 0;

    FOR_CHILDREN (arm, selector)
        covered |= arm->arm.moods;
    return covered;
}

/* A failure on the way is no exception: it stops the enclosing list too. */
bool never_goes_on(const struct node *node)
{
    bool any = false;
    bool all = true;

    if (may_be_skipped(node))
        return false;
    if (KIND(node->kind) & (KIND(NODE_GOTO) | KIND(NODE_END) | KIND(NODE_LEAVE)))
        return true;
    FOR_CHILDREN (child, node) {
        bool stops = never_goes_on(child);

        any = any || stops;
        all = all && stops;
    }
    if (node->kind == NODE_IF_ELSE || node->kind == NODE_E_SELECTOR)
        return all;
    return any && KIND(node->kind) & (KIND(NODE_SCENE) | KIND(NODE_SEQUENCE) | KIND(NODE_ARM));
}

void visit_operations(const struct node *node,
                      void (*visit)(const struct node *, const struct operation *, void *),
                      void *context)
{
    const struct expression *own[] = {
        node->condition,
        node->kind == NODE_REQUIRE || node->kind == NODE_IF_ELSE ? node->test : NULL,
        node->kind == NODE_SET ? node->set.value : NULL,
    };

    for (size_t i = 0; i < COUNT_OF(own); i++)
        for (uint32_t j = 0; own[i] && j < own[i]->count; j++)
            visit(node, &own[i]->operations[j], context);
    if (node->kind != NODE_LINE && node->kind != NODE_OPTION)
        return;
    for (const struct text_part *part = &node->line.text->first; part; part = part->next)
        for (uint32_t j = 0; part->hole && j < part->hole->count; j++)
            visit(node, &part->hole->operations[j], context);
}

static void note_draw(const struct node *node, const struct operation *operation, void *found)
{
    (void)node;
    if (operation->code == OP_QUERY && query_draws(operation->query))
        *(bool *)found = true;
}

/* Speech counts as taking part, which can prompt a recall, so all must have one speaker. */
static bool shuffles_only_words(const struct node *shuffle)
{
    FOR_CHILDREN (child, shuffle)
        if (child->kind != NODE_LINE || child->once || node_is_scoped(child) ||
            child->line.speaker != shuffle->child->line.speaker || child->line.text->hole_count > 0)
            return false;
    return true;
}

bool story_has_luck(const emobet_story *story)
{
    bool found = story->routines != NULL;

    for (uint32_t npc = 0; npc < story_npc_count(story); npc++) {
        const struct personality_range *range = &story->npcs[npc].nature.personality;

        for (int i = 0; i < TRAIT_COUNT; i++)
            found = found || range->low.trait[i] != range->high.trait[i];
    }
    /* A draw in a text counts too, since it can decide whether the text faults. */
    FOR_NODES (node, story) {
        visit_operations(node, note_draw, &found);
        found = found || (node->kind == NODE_SHUFFLE && !shuffles_only_words(node));
    }
    return found;
}
