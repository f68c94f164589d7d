#include "check/tree_facts.h"

#include "game/queries.h"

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

size_t name_moods(struct arena *arena, mood_set moods, const char **words)
{
    size_t count = 0;

    for (unsigned octant = 0; octant < OCTANT_COUNT; octant++) {
        bool whole = (moods & MOODS_IN_OCTANT(octant)) == MOODS_IN_OCTANT(octant);

        if (whole)
            words[count++] = octant_names[octant];
        for (unsigned strength = 0; strength < STRENGTH_COUNT && !whole; strength++)
            if (moods & MOODS_IN_OCTANT(octant) & MOODS_OF_STRENGTH(strength))
                words[count++] =
                    arena_format(arena, "%s %s", strength_names[strength], octant_names[octant]);
    }
    if (moods & 1U << MOOD_NEUTRAL)
        words[count++] = "neutral";
    return count;
}

/* A failure on the way is no exception: it stops the enclosing list too. */
bool never_goes_on(const struct node *node)
{
    bool any = false;
    bool all = true;

    if (may_be_skipped(node))
        return false;
    if (node_is(node, STEP_NEVER_RETURNS))
        return true;
    FOR_CHILDREN (child, node) {
        bool stops = never_goes_on(child);

        any = any || stops;
        all = all && stops;
    }
    if (node->kind == NODE_IF_ELSE || node->kind == NODE_E_SELECTOR)
        return all;
    return any &&
           (node->kind == NODE_SCENE || node->kind == NODE_SEQUENCE || node->kind == NODE_ARM);
}

struct visitor {
    const struct node *node;
    void (*visit)(struct use, void *);
    void *context;
};

static void visit_value(const struct visitor *visitor, const struct expression *value,
                        uint32_t target)
{
    if (value)
        visitor->visit((struct use){value, visitor->node, target}, visitor->context);
}

static void visit_text(const struct visitor *visitor, const struct text *text)
{
    for (uint32_t i = 0; text && text->contents && i < text->contents->expressions.count; i++)
        visit_value(visitor, text->contents->expressions.items[i], NO_INDEX);
}

static void visit_node(const struct visitor *visitor)
{
    const struct node *node = visitor->node;

    visit_value(visitor, node->condition, NO_INDEX);
    visit_value(visitor, node->guard, NO_INDEX);
    switch (node->kind) {
    case NODE_REQUIRE:
    case NODE_IF_ELSE:
        visit_value(visitor, node->test, NO_INDEX);
        break;
    case NODE_SET:
        visit_value(visitor, node->set.value, node->set.variable);
        break;
    case NODE_LINE:
    case NODE_OPTION:
        visit_text(visitor, node->line.text);
        break;
    case NODE_CALL:
    case NODE_GOTO:
        for (uint32_t i = 0; i < node->argument_count; i++)
            visit_value(visitor, node->arguments[i].value, node->arguments[i].variable);
        break;
    case NODE_SIGNAL:
    case NODE_DO:
        for (uint32_t i = 0; node->args && i < node->args->list.count; i++) {
            visit_text(visitor, node->args->list.items[i].text);
            visit_value(visitor, node->args->list.items[i].value, NO_INDEX);
        }
        break;
    // clang-format off
    case NODE_CHOICE: case NODE_E_SELECTOR: case NODE_ARM: case NODE_FEEL: case NODE_EVENT:
    case NODE_RECALL: case NODE_FORGET: case NODE_TELL: case NODE_SELECTOR: case NODE_REPEAT:
    case NODE_INVERT: case NODE_TRY: case NODE_CYCLE: case NODE_SHUFFLE: case NODE_BEST:
    case NODE_ASK: case NODE_WAIT: case NODE_LEAVE: case NODE_END: case NODE_WITH:
    case NODE_SEQUENCE: case NODE_SCENE: case NODE_PRIORITY: case NODE_PARALLEL:
        // clang-format on
        break;
    }
}

void visit_expressions(const emobet_story *story, void (*visit)(struct use, void *), void *context)
{
    FOR_NODES (node, story)
        visit_node(&(struct visitor){node, visit, context});
    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        if (story->npcs[npc].name_template)
            visit_text(&(struct visitor){NULL, visit, context},
                       story->npcs[npc].name_template->written);
}

static void note_draw(struct use use, void *found)
{
    *(bool *)found |= expression_draws(use.expression);
}

/* Whether it has a shuffle; or one with braces in a variant, where a fault could lie. */
static bool text_shuffles(const struct text *text, bool with_braces)
{
    for (uint32_t i = 0; text && text->contents && i < text->contents->variants.count; i++) {
        const struct variant *variant = text->contents->variants.items[i];

        if (variant->variation->picker == PICK_SHUFFLE && (!with_braces || variant->first.next))
            return true;
    }
    return false;
}

bool has_shuffled_words(const struct node *node)
{
    return node->parent->kind == NODE_SHUFFLE ||
           (node_is(node, STEP_HAS_TEXT) && text_shuffles(node->line.text, false));
}

/* Speech counts as taking part, which can prompt a recall, so all must have one speaker. */
static bool shuffles_only_words(const struct node *shuffle)
{
    FOR_CHILDREN (child, shuffle)
        if (child->kind != NODE_LINE || child->once || node_is_scoped(child) ||
            child->tally != NO_INDEX || child->line.speaker != shuffle->child->line.speaker ||
            child->line.text->contents)
            return false;
    return true;
}

static bool shuffles_more_than_words(const struct node *node)
{
    bool has_args = (node->kind == NODE_SIGNAL || node->kind == NODE_DO) && node->args;

    for (uint32_t i = 0; has_args && i < node->args->list.count; i++)
        if (text_shuffles(node->args->list.items[i].text, true))
            return true;
    if (node_is(node, STEP_HAS_TEXT))
        return text_shuffles(node->line.text, true);
    return node->kind == NODE_SHUFFLE && !shuffles_only_words(node);
}

bool story_has_luck(const emobet_story *story)
{
    bool found = story->routines != NULL;

    for (uint32_t npc = 0; npc < story_npc_count(story); npc++) {
        const struct personality_range *range = &story->npcs[npc].mind_config.personality;

        for (int i = 0; i < TRAIT_COUNT; i++)
            found = found || range->low.trait[i] != range->high.trait[i];
    }
    /* A draw in a text counts too, since it can decide whether the text faults. */
    visit_expressions(story, note_draw, &found);
    FOR_NODES (node, story)
        found = found || shuffles_more_than_words(node);
    return found;
}
