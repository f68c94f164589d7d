#include "check/explore.h"

#include "base/unicode.h"
#include "check/searches.h"
#include "check/tree_facts.h"
#include "research/parallel.h"

enum { DEFAULT_RUNS = 1000, FEWEST_MOST_TURNS = 500, LUCKY_SEEDS = 4, MOST_TASKS = 64 };

typedef void player(struct coverage *, const struct search_task *);

/* Stages run one after another, and each is planned from the merged results of
 * those before it, so no task depends on how work was shared out. */
struct stage_plan {
    struct exploration *exploration;
    player *play;
    VECTOR(struct search_task) tasks;
    struct coverage *notes; /* by worker */
    uint64_t first;         /* the task that the present round starts with */
};

static void run_task(void *context, unsigned worker, uint64_t task)
{
    struct stage_plan *plan = context;
    const struct exploration *exploration = plan->exploration;
    uint64_t number = plan->first + task;
    struct search_task at_random = {.seed = exploration->options.seed + number,
                                    .rank = number,
                                    .most_turns = exploration->most_turns};

    plan->play(&plan->notes[worker], plan->tasks.count ? &plan->tasks.items[number] : &at_random);
}

static void share_endless_loops(struct exploration *exploration, struct coverage *notes)
{
    for (uint32_t i = 0; i < notes->newly_endless.count; i++)
        exploration->endless[notes->newly_endless.items[i]] = true;
    notes->newly_endless.count = 0;
}

/* How many random games there is time for, if they go on as they began. Ticks can make one game
 * cost as much as a thousand without them. */
static uint64_t affordable_games(const struct stage_plan *plan, unsigned workers, uint64_t played)
{
    enum { WORK_OF_A_GAME = 5000 };
    uint64_t wanted = plan->exploration->options.runs;
    uint64_t work = 0;

    for (unsigned i = 0; i < workers; i++)
        work += plan->notes[i].work;

    double share = WORK_OF_A_GAME * (double)played / (double)MAX(work, 1);

    return share >= 1 ? wanted : MAX((uint64_t)(share * (double)wanted), played);
}

/* Random games run in rounds that grow, and each round learns the endless loops of those before it.
 */
static void run_stage(struct arena *arena, struct stage_plan *plan, const char *stage,
                      uint64_t count)
{
    enum { GROWTH = 4 };
    struct exploration *exploration = plan->exploration;
    unsigned workers = (unsigned)MIN(count, exploration->options.jobs);
    struct tasks round = {.count = plan->tasks.count ? count : 1,
                          .run = run_task,
                          .context = plan,
                          .show_progress = exploration->options.show_progress,
                          .stage = stage};

    plan->notes = NEW_ARRAY(arena, struct coverage, workers);
    for (unsigned i = 0; i < workers; i++) {
        coverage_start(arena, &plan->notes[i], exploration->coverage.story,
                       exploration->coverage.moves);
        plan->notes[i].endless = exploration->endless;
    }
    for (; plan->first < count; plan->first += round.count, round.count *= GROWTH) {
        round.count = MIN(round.count, count - plan->first);
        round.before = plan->first;
        round.after = count - plan->first - round.count;
        run_tasks(&round, (unsigned)MIN(workers, round.count));
        for (unsigned i = 0; i < workers; i++)
            share_endless_loops(exploration, &plan->notes[i]);
        if (!plan->tasks.count && exploration->coverage.story->has_ticks)
            count = affordable_games(plan, workers, plan->first + round.count);
    }
    for (unsigned i = 0; i < workers; i++)
        coverage_merge(&exploration->coverage, &plan->notes[i]);
}

static enum reach_status status_if_missed(const struct exploration *exploration,
                                          const struct node *node)
{
    /* The exhaustive search plays one seed, and another may shuffle to other words. */
    if (exploration->exhausted && !has_shuffled_words(node))
        return UNREACHABLE;
    return exploration->reach.nodes[node->number].times == NEVER ? UNREACHABLE : NOT_REACHED;
}

enum reach_status reach_status_of(const struct exploration *exploration, const struct node *node)
{
    return exploration->coverage.nodes[node->number].reached.route
               ? REACHED
               : status_if_missed(exploration, node);
}

enum reach_status variant_status_of(const struct exploration *exploration, const struct node *node,
                                    const struct variant *variant)
{
    return (exploration->coverage.nodes[node->number].variants >> variant->number) & 1
               ? REACHED
               : status_if_missed(exploration, node);
}

const struct variant *next_variant(const struct node *node, const struct variant *previous)
{
    const struct text_contents *contents =
        node_is(node, STEP_HAS_TEXT) ? node->line.text->contents : NULL;

    for (uint32_t i = previous ? previous->number + 1 : 0; contents && i < contents->variants.count;
         i++)
        if (*contents->variants.items[i]->written)
            return contents->variants.items[i];
    return NULL;
}

unsigned variant_column(const struct variant *variant)
{
    return 1 + (unsigned)count_characters(
                   slice_between(place_line(variant->at).start, place_text(variant->at)));
}

static bool is_undecided(const struct exploration *exploration, const struct node *node)
{
    FOR_VARIANTS (variant, node)
        if (variant_status_of(exploration, node, variant) == NOT_REACHED)
            return true;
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
static struct search_task new_task(const struct stage_plan *plan, uint64_t stage, uint64_t seed)
{
    const struct exploration *exploration = plan->exploration;

    return (struct search_task){.seed = seed,
                                .rank = exploration->options.runs + stage * MOST_TASKS +
                                        plan->tasks.count,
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
    struct search_task task =
        new_task(&(struct stage_plan){.exploration = exploration}, 0, exploration->options.seed);

    /* The merged coverage has no list of endless loops, so no game is dropped, and a proof holds.
     */
    task.show_progress = exploration->options.show_progress;
    exploration->exhausted = search_everything(&exploration->coverage, &task);
}

static void seek_novelty(struct arena *arena, struct exploration *exploration, uint64_t seeds)
{
    struct stage_plan plan = {.exploration = exploration, .play = search_for_novelty};

    for (uint64_t i = 0; i < seeds; i++)
        PUSH(arena, plan.tasks, new_task(&plan, 1, exploration->options.seed + i));
    run_stage(arena, &plan, "looking for new states", plan.tasks.count);
}

static bool has_task_like(const struct stage_plan *plan, struct search_task task)
{
    for (uint32_t i = 0; i < plan->tasks.count; i++) {
        const struct search_task *other = &plan->tasks.items[i];

        if (other->npcs == task.npcs && other->moods == task.moods && other->seed == task.seed)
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
            plan.tasks.count == MOST_TASKS)
            continue;

        struct replay near = exploration->coverage.nodes[arm->number].came_near;
        struct search_task task =
            new_task(&plan, stage, near.route ? near.route->seed : exploration->options.seed);

        task.npcs = exploration->reach.nodes[arm->number].current;
        task.moods = moods_left_for(arm);
        task.arm = arm;
        task.start = near;
        if (climbs)
            task.most_turns = MIN(task.most_turns, near.length + FEWEST_MOST_TURNS);
        if (climbs ? near.route != NULL : !has_task_like(&plan, task))
            PUSH(arena, plan.tasks, task);
    }
    run_stage(arena, &plan, climbs ? "varying the nearest game" : "steering toward arms",
              plan.tasks.count);
}

/* A game that has met every menu twice over is taken to go on for ever. */
static uint32_t most_turns(const emobet_story *story)
{
    uint32_t menus = 0;

    FOR_NODES (node, story)
        menus += node->kind == NODE_CHOICE || node->kind == NODE_ASK;
    return MAX(2 * menus, FEWEST_MOST_TURNS);
}

struct exploration *explore(struct arena *arena, const emobet_story *story,
                            struct explore_options options)
{
    struct exploration *exploration = NEW(arena, struct exploration);
    const struct moves *moves = list_moves(arena, story, &options.fixed);
    struct stage_plan at_random = {.exploration = exploration, .play = play_at_random};
    bool has_luck = story_has_luck(story);

    *exploration = (struct exploration){
        .options = options, .reach = analyse_reach(arena, story), .most_turns = most_turns(story)};
    exploration->endless = NEW_ARRAY(arena, bool, story->node_count);
    coverage_start(arena, &exploration->coverage, story, moves);
    run_stage(arena, &at_random, "playing at random", options.runs);
    exploration->options.runs = at_random.first;
    if (anything_undecided(exploration))
        seek_novelty(arena, exploration, has_luck || moves->stand_ins.count ? LUCKY_SEEDS : 1);
    steer(arena, exploration, false, 2);
    steer(arena, exploration, true, 3);
    steer(arena, exploration, true, 4);
    if (!has_luck && !moves->are_samples && !has_too_many_paths(exploration) &&
        anything_undecided(exploration))
        try_everything(exploration);
    return exploration;
}

void report_went_wrong(const struct coverage *coverage, struct replay replay,
                       emobet_problems *problems)
{
    struct arena arena = {0};
    const uint32_t *moves = replay_moves(&arena, replay);
    emobet_game *game = game_with_stand_ins(coverage->moves, replay.route->seed);

    /* A game that opens with a start plays nothing before it. */
    for (uint32_t turn = coverage->moves->opening.count > 0; turn <= replay.length; turn++) {
        if (turn > 0)
            play_move(coverage->moves, game, moves[turn - 1]);
        while (!event_ends_turn(emobet_game_next(game)))
            continue;
    }
    emobet_game_report(game, problems);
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
    if (node->kind == NODE_END || node->kind == NODE_DO)
        return node->name == NO_INDEX ? "" : story->strings.list.items[node->name];
    return node->kind == NODE_ARM ? node->arm.label : node->line.text->written;
}

const char *proof_of(const struct exploration *exploration, const struct node *node)
{
    return exploration->reach.nodes[node->number].times == NEVER ? "bounds" : "search";
}
