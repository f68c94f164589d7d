#include "base/loader.h"
#include "check/bounds.h"
#include "check/check.h"
#include "check/tree_facts.h"

/* Under these, failing or offering nothing is part of the plan. */
static bool is_provided_for(const struct node *node)
{
    const struct node *parent = node->parent;

    return parent->kind == NODE_TRY || (parent->kind == NODE_SELECTOR && node->next);
}

static const char *moods_in_words(struct loader *loader, mood_set moods)
{
    const char *words[NAMED_MOOD_COUNT];
    size_t count = 0;

    for (unsigned octant = 0; octant < OCTANT_COUNT; octant++) {
        bool whole = (moods & MOODS_IN_OCTANT(octant)) == MOODS_IN_OCTANT(octant);

        if (whole)
            words[count++] = octant_names[octant];
        for (unsigned strength = 0; strength < STRENGTH_COUNT && !whole; strength++)
            if (moods & MOODS_IN_OCTANT(octant) & MOODS_OF_STRENGTH(strength))
                words[count++] = arena_format(&loader->scratch, "%s %s", strength_names[strength],
                                              octant_names[octant]);
    }
    if (moods & 1U << MOOD_NEUTRAL)
        words[count++] = "neutral";
    return list_in_words(loader, words, count);
}

static void check_selector(struct loader *loader, const struct node *selector)
{
    mood_set covered = 0;

    FOR_CHILDREN (arm, selector) {
        if (!(arm->arm.moods & ~covered))
            report_warning(loader, arm->at,
                           "the arm '%s' is shadowed: the arms before it take all its moods, so it "
                           "is never reached",
                           arm->arm.label);
        covered |= arm->arm.moods;
    }
    if (covered != MOODS_ALL && !is_provided_for(selector))
        report_warning(loader, selector->at,
                       "this 'mood' has a gap: with no arm for %s it would fail; add 'else:'",
                       moods_in_words(loader, MOODS_ALL & ~covered));
}

/* "if: rich" and "if: not rich" */
static bool has_opposite_options(struct arena *scratch, const struct node *menu)
{
    struct names conditions = {0};

    FOR_CHILDREN (option, menu)
        if (!option->once && option->condition)
            names_intern(scratch, &conditions, slice_of(option->condition->written));
    for (uint32_t i = 0; i < conditions.list.count; i++)
        if (starts_with(conditions.list.items[i], "not ") &&
            names_find(&conditions, slice_of(conditions.list.items[i] + strlen("not "))) !=
                NO_INDEX)
            return true;
    return false;
}

static bool always_offers(struct arena *scratch, const struct node *menu, enum times times)
{
    FOR_CHILDREN (option, menu)
        if (!option->condition && (!option->once || times == ONCE))
            return true;
    return has_opposite_options(scratch, menu);
}

static void check_menu(struct loader *loader, const struct node *menu, enum times times)
{
    if (times != NEVER && !always_offers(&loader->scratch, menu, times) && !is_provided_for(menu))
        report_warning(loader, menu->at,
                       "this menu can be empty, and would then be skipped; add an option without "
                       "'if' or 'once', or "
                       "put the menu under 'try:' if that is meant");
}

struct uses {
    bool *variables, *events;
};

/* Adding to a variable reads it, but only to write it again. */
static void note_read(const struct node *node, const struct operation *operation, void *subject)
{
    const struct uses *uses = subject;
    bool feeds_itself = node->kind == NODE_SET && node->set.variable == operation->subject &&
                        operation == node->set.value->operations;

    if (operation->code == OP_VARIABLE && !feeds_itself)
        uses->variables[operation->subject] = true;
}

/* A file with no scenes is a stock of events, of which a story takes what it needs. */
static bool has_scenes(const emobet_story *story, const struct source *file)
{
    for (uint32_t i = 0; i < story->scene_names.list.count; i++)
        if (story->scenes[i].at.source == file)
            return true;
    return false;
}

static void check_unused(struct loader *loader, const emobet_story *story)
{
    struct uses uses = {NEW_ARRAY(&loader->scratch, bool, story->variables.count),
                        NEW_ARRAY(&loader->scratch, bool, story->events.count)};

    FOR_NODES (node, story) {
        visit_operations(node, note_read, &uses);
        if (node->kind == NODE_EVENT)
            uses.events[node->event] = true;
    }
    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        for (uint32_t i = 0; i < story->npcs[npc].past.count; i++)
            uses.events[story->npcs[npc].past.items[i].event] = true;
    for (uint32_t i = 0; i < story->variable_names.list.count; i++)
        if (!uses.variables[i])
            report_warning(loader, story->variables.items[i].at,
                           "the variable '%s' is unused: nothing reads it",
                           story->variable_names.list.items[i]);
    for (uint32_t i = 0; i < story->events.count; i++)
        if (!uses.events[i] && has_scenes(story, story->events.items[i].at.source))
            report_warning(loader, story->events.items[i].at,
                           "the event '%s' is unused: no 'event:' step makes it happen",
                           story->event_names.list.items[i]);
}

struct request {
    const emobet_story *story;
};

static void lint(struct loader *loader, void *subject)
{
    const emobet_story *story = ((const struct request *)subject)->story;
    struct reach reach = analyse_reach(&loader->scratch, story);

    FOR_NODES (node, story) {
        if (node->kind == NODE_E_SELECTOR)
            check_selector(loader, node);
        if (node->kind == NODE_CHOICE)
            check_menu(loader, node, reach.nodes[node->number].times);
        if (node->kind == NODE_SCENE && reach.nodes[node->number].times == NEVER)
            report_warning(
                loader, node->at,
                "the scene '%s' is unreachable: no 'goto' or 'call' that can run leads to it",
                story->scene_names.list.items[node->scene]);
    }
    check_unused(loader, story);
    check_loops(loader, story);
    check_dead_steps(loader, story);
}

emobet_status lint_story(const emobet_story *story, emobet_problems *problems)
{
    struct arena unused = {0};

    return loader_run(&unused, problems, lint, &(struct request){story});
}
