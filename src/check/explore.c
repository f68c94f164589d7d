#include "check/explore.h"

#include "check/searches.h"
#include "check/tree_facts.h"
#include "research/parallel.h"

enum { DEFAULT_RUNS = 1000, FEWEST_MOST_TURNS = 500, LUCKY_SEEDS = 4, MOST_SEARCH_TASKS = 64 };

typedef void player(struct coverage *, const struct search_task *);

/* Stages run one after another, and each is planned from the merged results of
 * those before it, so no task depends on how work was shared out. */
struct stage_plan {
    struct exploration *exploration;
    player *play;
    VECTOR(struct search_task) search_tasks;
    struct coverage *notes; /* by worker */
};

static void free_coverage(void *coverage)
{
    arena_free(&((struct coverage *)coverage)->arena);
}

static void run_search_task(void *context, unsigned worker, uint64_t task)
{
    struct stage_plan *plan = context;
    const struct exploration *exploration = plan->exploration;
    struct search_task at_random = {.seed = exploration->options.seed + task,
                                    .rank = task,
                                    .most_turns = exploration->most_turns};

    plan->play(&plan->notes[worker],
               plan->search_tasks.count ? &plan->search_tasks.items[task] : &at_random);
}

static void run_stage(struct arena *arena, struct stage_plan *plan, const char *stage,
                      uint64_t count)
{
    struct exploration *exploration = plan->exploration;
    struct tasks tasks = {count, run_search_task, plan, exploration->options.show_progress, stage};
    uint64_t notes = MIN(count, exploration->options.jobs);

    if (count == 0)
        return;
    plan->notes = NEW_ARRAY(arena, struct coverage, notes);
    for (uint64_t i = 0; i < notes; i++) {
        coverage_start(&plan->notes[i], exploration->coverage.story);
        arena_defer(arena, free_coverage, &plan->notes[i]);
    }
    run_tasks(&tasks, (unsigned)notes);
    for (uint64_t i = 0; i < notes; i++)
        coverage_merge(&exploration->coverage, &plan->notes[i]);
}

enum reach_status reach_status_of(const struct exploration *exploration, const struct node *node)
{
    if (exploration->coverage.nodes[node->number].reached.route)
        return REACHED;
    /* The exhaustive search plays one seed, and another may shuffle to other lines. */
    if (exploration->exhausted && node->parent->kind != NODE_SHUFFLE)
        return UNREACHABLE;
    return exploration->reach.nodes[node->number].times == NEVER ? UNREACHABLE : NOT_REACHED;
}

static bool is_undecided(const struct exploration *exploration, const struct node *node)
{
    return node_is(node, STEP_EXPLORED) && reach_status_of(exploration, node) == NOT_REACHED;
}

static bool anything_undecided(const struct exploration *exploration)
{
    FOR_NODES (node, exploration->coverage.story)
        if (is_undecided(exploration, node))
            return true;
    return false;
}

/* Ranks go on after the random games', and differ between stages. */
static struct search_task new_search_task(const struct stage_plan *plan, uint64_t stage,
                                          uint64_t seed)
{
    const struct exploration *exploration = plan->exploration;

    return (struct search_task){.seed = seed,
                                .rank = exploration->options.runs + stage * MOST_SEARCH_TASKS +
                                        plan->search_tasks.count,
                                .most_turns = exploration->most_turns};
}

/* Whether the random games show that there are far too many paths to try them all (after Knuth,
 * "Estimating the Efficiency of Backtrack Programs"). */
static bool has_too_many_paths(const struct exploration *exploration)
{
    return exploration->coverage.longest_odds > 1e12 * (double)exploration->options.runs;
}

static void try_everything(struct exploration *exploration)
{
    struct search_task search_task = new_search_task(
        &(struct stage_plan){.exploration = exploration}, 0, exploration->options.seed);

    if (exploration->options.show_progress)
        exploration->options.show_progress("trying every path", 0);
    exploration->exhausted = search_everything(&exploration->coverage, &search_task);
}

static void seek_novelty(struct arena *arena, struct exploration *exploration, uint64_t seeds)
{
    struct stage_plan plan = {.exploration = exploration, .play = search_for_novelty};

    for (uint64_t i = 0; i < seeds; i++)
        PUSH(arena, plan.search_tasks, new_search_task(&plan, 1, exploration->options.seed + i));
    run_stage(arena, &plan, "looking for new states", plan.search_tasks.count);
}

static bool has_search_task_like(const struct stage_plan *plan, struct search_task search_task)
{
    for (uint32_t i = 0; i < plan->search_tasks.count; i++) {
        const struct search_task *other = &plan->search_tasks.items[i];

        if (other->npcs == search_task.npcs && other->moods == search_task.moods &&
            other->seed == search_task.seed)
            return true;
    }
    return false;
}

/* Each starts from the seed that came nearest, since a seed can draw a personality. */
static void steer(struct arena *arena, struct exploration *exploration, bool climbs, uint64_t stage)
{
    struct stage_plan plan = {.exploration = exploration,
                              .play = climbs ? climb_toward_arm : search_toward_moods};

    FOR_NODES (arm, exploration->coverage.story) {
        if (arm->kind != NODE_ARM || !is_undecided(exploration, arm) ||
            plan.search_tasks.count == MOST_SEARCH_TASKS)
            continue;

        struct replay near = exploration->coverage.nodes[arm->number].came_near;
        struct search_task search_task = new_search_task(
            &plan, stage, near.route ? near.route->seed : exploration->options.seed);

        search_task.npcs = exploration->reach.nodes[arm->number].current;
        search_task.moods = moods_left_for(arm);
        search_task.arm = arm;
        search_task.start = near;
        if (climbs ? near.route != NULL : !has_search_task_like(&plan, search_task))
            PUSH(arena, plan.search_tasks, search_task);
    }
    run_stage(arena, &plan, climbs ? "varying the nearest game" : "steering toward arms",
              plan.search_tasks.count);
}

/* A game that has met every menu twice over is taken to go on for ever. */
static uint32_t most_turns(const emobet_story *story)
{
    uint32_t menus = 0;

    FOR_NODES (node, story)
        menus += node->kind == NODE_CHOICE;
    return MAX(2 * menus, FEWEST_MOST_TURNS);
}

struct exploration *explore(struct arena *arena, const emobet_story *story,
                            struct explore_options options)
{
    struct exploration *exploration = NEW(arena, struct exploration);
    bool has_luck = story_has_luck(story);

    *exploration = (struct exploration){
        .options = options, .reach = analyse_reach(arena, story), .most_turns = most_turns(story)};
    coverage_start(&exploration->coverage, story);
    arena_defer(arena, free_coverage, &exploration->coverage);
    run_stage(arena, &(struct stage_plan){.exploration = exploration, .play = play_at_random},
              "playing at random", options.runs);
    if (anything_undecided(exploration))
        seek_novelty(arena, exploration, has_luck ? LUCKY_SEEDS : 1);
    steer(arena, exploration, false, 2);
    steer(arena, exploration, true, 3);
    steer(arena, exploration, true, 4);
    if (!has_luck && !has_too_many_paths(exploration) && anything_undecided(exploration))
        try_everything(exploration);
    return exploration;
}

void report_went_wrong(const emobet_story *story, struct replay replay, emobet_problems *problems)
{
    struct arena arena = {0};
    const uint32_t *choices = replay_choices(&arena, replay);
    emobet_game *game = emobet_game_new(story, replay.route->seed);

    for (uint32_t turn = 0; game && turn <= replay.length; turn++) {
        while (!event_ends_turn(emobet_game_next(game)))
            continue;
        if (turn < replay.length)
            emobet_game_choose(game, choices[turn]);
        else
            emobet_game_report(game, problems);
    }
    emobet_game_free(game);
    arena_free(&arena);
}

struct explore_options default_explore_options(progress_callback *show_progress)
{
    return (struct explore_options){
        .runs = DEFAULT_RUNS, .jobs = os_core_count(), .show_progress = show_progress};
}

const char *node_caption(const emobet_story *story, const struct node *node)
{
    if (node->kind == NODE_END)
        return node->name == NO_INDEX ? "" : story->strings.list.items[node->name];
    return node->kind == NODE_ARM ? node->arm.label : node->line.text->written;
}

const char *proof_of(const struct exploration *exploration, const struct node *node)
{
    return exploration->reach.nodes[node->number].times == NEVER ? "bounds" : "search";
}
