#include "save/labels.h"

#include "save/renames.h"

static const char *name_at(const struct labeller *labeller, enum name_kind kind, uint32_t index)
{
    if (index == NO_INDEX)
        return NULL;
    return name_as_saved(labeller->renames, kind,
                         names_of_kind(labeller->story, kind)->list.items[index]);
}

static const char *person_key(const struct labeller *labeller, uint32_t person)
{
    return name_as_saved(labeller->renames, NAME_NPC, story_person_key(labeller->story, person));
}

static const char *code_of(const struct labeller *labeller, const struct expression *expression)
{
    return text_as_saved(labeller->arena, labeller->renames, expression->written, false);
}

/* NULL if the keyword says it all. */
static const char *argument_of(const struct labeller *labeller, const struct node *node)
{
    switch (node->kind) {
    case NODE_LINE:
    case NODE_OPTION:
        return text_as_saved(labeller->arena, labeller->renames, node->line.text->written, true);
    case NODE_ARM:
        return node->arm.label;
    case NODE_FEEL:
        return node->feel.cause;
    case NODE_EVENT:
        return name_at(labeller, NAME_EVENT, node->event);
    case NODE_RECALL:
    case NODE_FORGET:
    case NODE_TELL:
        return node->memory.topic.is_person
                   ? person_key(labeller, node->memory.topic.index)
                   : name_at(labeller, NAME_EVENT, node->memory.topic.index);
    case NODE_REQUIRE:
        return code_of(labeller, node->test);
    case NODE_SET:
        return code_of(labeller, node->set.value);
    case NODE_ASK:
        return name_as_saved(labeller->renames, NAME_VARIABLE,
                             labeller->story->variables.items[node->set.variable].name);
    case NODE_SIGNAL:
    case NODE_DO:
    case NODE_END:
        return node->name == NO_INDEX ? NULL : labeller->story->strings.list.items[node->name];
    case NODE_WITH:
        return node->present->count ? person_key(labeller, node->present->npcs[0]) : NULL;
    case NODE_CALL:
    case NODE_GOTO:
    case NODE_LEAVE:
        return name_at(labeller, NAME_SCENE, node->scene);
    // clang-format off
    case NODE_CHOICE: case NODE_E_SELECTOR: case NODE_SELECTOR: case NODE_REPEAT: case NODE_INVERT:
    case NODE_TRY: case NODE_CYCLE: case NODE_SHUFFLE: case NODE_WAIT: case NODE_SEQUENCE:
    case NODE_IF_ELSE: case NODE_SCENE: case NODE_BEST: case NODE_PRIORITY: case NODE_PARALLEL:
        // clang-format on
        break;
    }
    return NULL;
}

/* arena_format() would take most of the time of a save. */
static const char *keyed(struct arena *arena, const char *key, const char *value)
{
    char *text = arena_alloc(arena, strlen(key) + sizeof ": " + strlen(value));

    copy_text(copy_text(copy_text(text, key), ": "), value);
    return text;
}

const char *label_by(const struct labeller *labeller, const struct node *node)
{
    const char *argument = argument_of(labeller, node);
    /* Saves hold the label "step: feel: joy", so it must stay so. */
    const char *label = node->kind == NODE_FEEL ? "step" : step_kinds[node->kind].word;

    if (node->kind == NODE_LINE && node->line.speaker < story_npc_count(labeller->story))
        label = person_key(labeller, node->line.speaker);
    if (argument)
        label = keyed(labeller->arena, label, argument);
    if (node->who != PERSON_CURRENT)
        label =
            arena_format(labeller->arena, "%s (who: %s)", label, person_key(labeller, node->who));
    return label;
}

const char *branch_label_by(const struct labeller *labeller, const struct node *node)
{
    const struct node *parent = node->parent;

    if (node->kind == NODE_OPTION || node->kind == NODE_ARM)
        return label_by(labeller, node);
    if (parent && parent->kind == NODE_IF_ELSE)
        return keyed(labeller->arena, node == parent->child ? "if" : "unless",
                     code_of(labeller, parent->test));
    return node->condition ? keyed(labeller->arena, "if", code_of(labeller, node->condition))
                           : NULL;
}

const char *label_words(const char *label)
{
    const char *colon = strstr(label, ": ");
    const char *who = strstr(label, " (who: ");

    return colon && (!who || colon < who) ? colon + strlen(": ") : NULL;
}
