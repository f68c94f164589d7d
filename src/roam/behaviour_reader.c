/* The built-in tree, and what a story's own trees may do and ask. */
#include "base/spelling.h"
#include "roam/world.h"
#include "yaml/fields.h"

/* Release 1's worlds play by this, so it must never change. emobet-world(5) shows it. */
static const char BUILT_IN[] = "roam's own tree:\n"
                               "- first:\n"
                               "  - {do: attack, if: stance(attacking)}\n"
                               "  - {do: flee, if: stance(running)}\n"
                               "  - {do: follow, if: stance(following)}\n"
                               "  - do: work\n"
                               "  - do: prowl\n"
                               "  - do: go_home\n";

const struct item *built_in_tree(struct loader *loader)
{
    static const struct source source = {"the built-in tree", BUILT_IN, sizeof BUILT_IN - 1};

    return read_yaml(loader, &source)->child;
}

static void report_stranger(struct loader *loader, struct place at, const char *complaint,
                            const char *name, const char *const *names, size_t count)
{
    struct guess guess = {.typed = slice_of(name)};

    guess_offer_all(&guess, names, count);
    report_unknown(loader, at, complaint, &guess,
                   arena_format(&loader->scratch, "use %s", list_in_words(loader, names, count)));
}

static bool is_news(const struct signal_arguments *args)
{
    const struct signal_argument *first = args->list.items;

    return args->list.count == 1 && strcmp(first->name, "news") == 0 &&
           (first->text || first->value->type == TYPE_STRING);
}

static void check_action(struct loader *loader, const emobet_story *story, const struct node *node)
{
    const char **names = NEW_ARRAY(&loader->scratch, const char *, world_action_count);
    const char *name = story->strings.list.items[node->name];

    for (size_t i = 0; i < world_action_count; i++)
        names[i] = world_actions[i].name;
    if (!action_named(name))
        report_stranger(loader, node->at, "roam has no action", name, names, world_action_count);
    if (isfinite(node->takes))
        report(loader, node->at, "in roam an action is one turn's worth, so it has no 'takes'");
    if (node->args && !is_news(node->args))
        report(loader, node->at, "in roam an action's only argument is the text 'news'");
}

static bool is_declared_as(const struct variable *stand_in, const struct world_question *known)
{
    const struct host_question *question = stand_in->question;

    return (emobet_type)question->gives == known->gives && question->count == known->takes_text &&
           (!known->takes_text || question->takes[0] == TYPE_STRING);
}

static void check_question(struct loader *loader, const struct variable *stand_in)
{
    static const char *const examples[] = {
        [EMOBET_NUMBER] = "0", [EMOBET_TRUTH] = "false", [EMOBET_TEXT] = "some text"};
    const char **names = NEW_ARRAY(&loader->scratch, const char *, world_question_count);
    const struct world_question *known = NULL;

    for (size_t i = 0; i < world_question_count; i++) {
        names[i] = world_questions[i].name;
        known = strcmp(names[i], stand_in->name) == 0 ? &world_questions[i] : known;
    }
    if (!known)
        report_stranger(loader, stand_in->at, "roam answers no question", stand_in->name, names,
                        world_question_count);
    else if (!is_declared_as(stand_in, known))
        report(loader, stand_in->at, "roam answers this in another way; write '%s%s: %s'",
               known->name, known->takes_text ? "(text)" : "", examples[known->gives]);
}

void complete_behaviours(struct loader *loader, emobet_story *story)
{
    uint32_t built_in = story_scene_count(story) - 1;

    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        if (story->npcs[npc].behaviour == NO_INDEX)
            story->npcs[npc].behaviour = built_in;
    /* So that `check` does not call it unreachable where nobody needs it. */
    PUSH(loader->kept, story->entries, built_in);
    story->has_ticks = true;
    FOR_NODES (node, story)
        if (node->kind == NODE_DO)
            check_action(loader, story, node);
        else if (node->kind == NODE_ASK)
            report(
                loader, node->at,
                "a world's story cannot use 'ask', since roam has no text field; offer a 'choice'");
    for (uint32_t i = 0; i < story->variables.count; i++)
        if (story->variables.items[i].question)
            check_question(loader, &story->variables.items[i]);
}
