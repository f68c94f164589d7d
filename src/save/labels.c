#include "save/labels.h"

static const char *name_at(const struct names *names, uint32_t index)
{
    return index == NO_INDEX ? NULL : names->list.items[index];
}

static const char *topic_name(const emobet_story *story, struct topic topic)
{
    return topic.is_person ? story_person_key(story, topic.index)
                           : name_at(&story->event_names, topic.index);
}

/* NULL if the keyword says it all. */
static const char *argument_of(const emobet_story *story, const struct node *node)
{
    switch (node->kind) {
    case NODE_LINE:
    case NODE_OPTION:
        return node->line.text->written;
    case NODE_ARM:
        return node->arm.label;
    case NODE_FEEL:
        return node->feel.cause;
    case NODE_EVENT:
        return name_at(&story->event_names, node->event);
    case NODE_RECALL:
    case NODE_FORGET:
    case NODE_TELL:
        return topic_name(story, node->memory.topic);
    case NODE_REQUIRE:
        return node->test->written;
    case NODE_SET:
        return node->set.value->written;
    case NODE_SIGNAL:
    case NODE_END:
        return name_at(&story->strings, node->name);
    case NODE_WITH:
        return node->present->count ? story_person_key(story, node->present->npcs[0]) : NULL;
    case NODE_CALL:
    case NODE_GOTO:
    case NODE_LEAVE:
        return name_at(&story->scene_names, node->scene);
    // clang-format off
    case NODE_CHOICE: case NODE_E_SELECTOR: case NODE_SELECTOR: case NODE_REPEAT: case NODE_INVERT:
    case NODE_TRY: case NODE_CYCLE: case NODE_SHUFFLE: case NODE_WAIT: case NODE_SEQUENCE:
    case NODE_IF_ELSE: case NODE_SCENE:
        // clang-format on
        break;
    }
    return NULL;
}

const char *node_label(struct arena *arena, const emobet_story *story, const struct node *node)
{
    const char *argument = argument_of(story, node);
    /* Saves hold the label "step: feel: joy", so it must stay so. */
    const char *label = node->kind == NODE_FEEL ? "step" : step_kinds[node->kind].word;

    if (node->kind == NODE_LINE && node->line.speaker < story_npc_count(story))
        label = story_person_key(story, node->line.speaker);
    if (argument)
        label = arena_format(arena, "%s: %s", label, argument);
    if (node->who != PERSON_CURRENT)
        label = arena_format(arena, "%s (who: %s)", label, story_person_key(story, node->who));
    return label;
}

const char *branch_label(struct arena *arena, const emobet_story *story, const struct node *node)
{
    const struct node *parent = node->parent;

    if (node->kind == NODE_OPTION || node->kind == NODE_ARM)
        return node_label(arena, story, node);
    if (parent && parent->kind == NODE_IF_ELSE)
        return arena_format(arena, "%s: %s", node == parent->child ? "if" : "unless",
                            parent->test->written);
    return node->condition ? arena_format(arena, "if: %s", node->condition->written) : NULL;
}
