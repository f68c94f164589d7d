#include "base/loader.h"
#include "check/bounds.h"
#include "check/check.h"
#include "check/tree_facts.h"
#include "check/values.h"
#include "roam/world_config.h"

/* Under these, failing or offering nothing is part of the plan. */
static bool is_provided_for(const struct node *node)
{
    const struct node *parent = node->parent;

    return parent->kind == NODE_TRY || (node_is(parent, STEP_FALLS_BACK) && node->next);
}

static void check_selector(struct loader *loader, const struct node *selector)
{
    const char *gap[NAMED_MOOD_COUNT];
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
        report_warning(
            loader, selector->at,
            "this 'mood' has a gap: with no arm for %s it would fail; add 'else:'",
            list_in_words(loader, gap, name_moods(&loader->scratch, MOODS_ALL & ~covered, gap)));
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

/* `once: each` under a `repeat` says "until all have been asked". */
static bool is_meant_to_run_out(const struct node *menu)
{
    const struct node *above = menu->parent;

    while (above && above->kind != NODE_REPEAT && above->kind != NODE_OPTION)
        above = above->parent;
    FOR_CHILDREN (option, menu)
        if (option->once && !option->has_once_key)
            return above && above->kind == NODE_REPEAT;
    return false;
}

static void check_menu(struct loader *loader, const struct node *menu, enum times times)
{
    if (times != NEVER && !always_offers(&loader->scratch, menu, times) && !is_provided_for(menu) &&
        !is_meant_to_run_out(menu))
        report_warning(loader, menu->at,
                       "this menu can be empty, and would then be skipped; add an option without "
                       "'if' or 'once', or "
                       "put the menu under 'try:' if that is meant");
}

struct request {
    const emobet_story *story;
    const struct world_config *world; /* or NULL */
};

static bool has_unknown_host(const struct request *request)
{
    return expects_host(request->story) && !request->world;
}

/* Adding to a variable reads it, but only to write it again. */
static void note_reads(struct use use, void *is_read)
{
    for (uint32_t i = 0; i < use.expression->count; i++) {
        const struct operation *operation = &use.expression->operations[i];
        bool feeds_itself = i == 0 && operation->subject == use.target;

        if (reads_variable(operation) && !feeds_itself)
            ((bool *)is_read)[operation->subject] = true;
    }
}

static const bool *variables_read(struct arena *scratch, const struct request *request)
{
    const emobet_story *story = request->story;
    const struct world_config *world = request->world;
    bool *is_read = NEW_ARRAY(scratch, bool, story->variables.count);

    for (uint32_t i = 0; i < story->variable_names.list.count; i++)
        is_read[i] = has_unknown_host(request) && !story->variables.items[i].question;
    for (uint32_t i = 0; world && i < STAT_COUNT; i++)
        is_read[world->stats[i]] = true;
    for (uint32_t i = 0; world && i < world->items.count; i++)
        is_read[world->items.items[i].variable] = true;
    /* One that only an unused derived value reads gets no second warning. */
    for (uint32_t i = 0; i < story->derived_names.list.count; i++)
        note_reads((struct use){story->derived_values[i].value, NULL, NO_INDEX}, is_read);
    visit_expressions(story, note_reads, is_read);
    return is_read;
}

static void report_unread(struct loader *loader, const emobet_story *story, uint32_t index)
{
    const struct variable *variable = &story->variables.items[index];

    if (variable->question)
        report_warning(loader, variable->at, "the question '%s' is unused: nothing asks it",
                       variable->name);
    else
        report_warning(loader, variable->at, "the %s '%s' is unused: nothing reads it",
                       is_parameter(story, index) ? "parameter" : "variable", variable->name);
}

static void check_unused_values(struct loader *loader, const struct request *request)
{
    const emobet_story *story = request->story;
    const bool *is_read = variables_read(&loader->scratch, request);

    for (uint32_t i = 0; i < story->variables.count; i++)
        if (!is_read[i])
            report_unread(loader, story, i);
    for (uint32_t i = 0; i < story->derived_names.list.count; i++)
        if (!story->derived_values[i].is_used)
            report_warning(loader, story->derived_values[i].at,
                           "the derived value '%s' is unused: nothing reads it",
                           story->derived_names.list.items[i]);
}

/* A file with no scenes is a stock of events, of which a story takes what it needs. */
static bool has_scenes(const emobet_story *story, const struct source *file)
{
    for (uint32_t i = 0; i < story->scene_names.list.count; i++)
        if (story->scenes[i].at.source == file)
            return true;
    return false;
}

static void check_unused_events(struct loader *loader, const emobet_story *story)
{
    bool *happens = NEW_ARRAY(&loader->scratch, bool, story->events.count);

    FOR_NODES (node, story)
        if (node->kind == NODE_EVENT)
            happens[node->event] = true;
    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        for (uint32_t i = 0; i < story->npcs[npc].past.count; i++)
            happens[story->npcs[npc].past.items[i].event] = true;
    for (uint32_t i = 0; i < story->events.count; i++)
        if (!happens[i] && has_scenes(story, story->events.items[i].at.source))
            report_warning(loader, story->events.items[i].at,
                           "the event '%s' is unused: no 'event:' step makes it happen",
                           story->event_names.list.items[i]);
}

static void lint(struct loader *loader, void *subject)
{
    const struct request *request = subject;
    const emobet_story *story = request->story;
    struct reach reach = analyse_reach(&loader->scratch, story);

    FOR_NODES (node, story) {
        if (node->kind == NODE_E_SELECTOR)
            check_selector(loader, node);
        if (node->kind == NODE_BEST)
            check_best(loader, node);
        if (node->kind == NODE_CHOICE)
            check_menu(loader, node, reach.nodes[node->number].times);
        if (node->kind == NODE_SCENE && reach.nodes[node->number].times == NEVER)
            report_warning(
                loader, node->at,
                "the scene '%s' is unreachable: no 'goto' or 'call' that can run leads to it",
                story->scene_names.list.items[node->scene]);
    }
    check_unused_values(loader, request);
    if (!has_unknown_host(request)) {
        check_unused_events(loader, story);
        check_spellings(loader, story);
    }
    check_loops(loader, story, reach.nodes);
    check_dead_steps(loader, story);
}

emobet_status lint_story(const emobet_story *story, emobet_problems *problems)
{
    struct arena unused = {0};

    return loader_run(&unused, problems, lint, &(struct request){story, NULL});
}

emobet_status lint_world(const struct world_config *world, emobet_problems *problems)
{
    struct arena unused = {0};

    return loader_run(&unused, problems, lint, &(struct request){world->story, world});
}
