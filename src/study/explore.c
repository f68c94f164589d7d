#include "study/explore.h"

#include "study/parallel.h"
#include "study/players.h"
#include "study/shape.h"

enum { FEWEST_MOST_TURNS = 500, LUCKY_SEEDS = 4, MOST_ERRANDS = 64 };

typedef void player(struct coverage *, const struct errand *);

/* Stages run one after another, and each is planned from the merged results of
 * those before it, so no errand depends on how work was shared out. */
struct stage_plan {
    struct exploration *exploration;
    player *play;
    VECTOR(struct errand) errands;
    struct coverage *notes; /* by worker */
};

static void free_coverage(void *coverage)
{
    arena_free(&((struct coverage *)coverage)->arena);
}

static void run_errand(void *context, unsigned worker, uint64_t task)
{
    struct stage_plan *plan = context;
    const struct exploration *exploration = plan->exploration;
    struct errand at_random = {.seed = exploration->options.seed + task,
                               .rank = task,
                               .most_turns = exploration->most_turns};

    plan->play(&plan->notes[worker], plan->errands.count ? &plan->errands.items[task] : &at_random);
}

static void run_stage(struct arena *arena, struct stage_plan *plan, const char *stage,
                      uint64_t count)
{
    struct exploration *exploration = plan->exploration;
    struct tasks tasks = {count, run_errand, plan, exploration->options.show_progress, stage};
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

enum standing standing_of(const struct exploration *exploration, const struct node *node)
{
    if (exploration->coverage.nodes[node->number].reached.route)
        return REACHED;
    /* Exhaustion plays one seed, and another may shuffle to other lines. */
    if (exploration->exhausted && node->parent->kind != NODE_SHUFFLE)
        return UNREACHABLE;
    return exploration->reach.nodes[node->number].times == NEVER ? UNREACHABLE : NOT_REACHED;
}

static bool is_open(const struct exploration *exploration, const struct node *node, uint32_t kinds)
{
    return kinds & KIND(node->kind) && standing_of(exploration, node) == NOT_REACHED;
}

static bool anything_open(const struct exploration *exploration)
{
    FOR_NODES (node, exploration->coverage.story)
        if (is_open(exploration, node,
                    KIND(NODE_ARM) | KIND(NODE_END) | KIND(NODE_LINE) | KIND(NODE_OPTION)))
            return true;
    return false;
}

/* Ranks go on after the random games', and differ between stages. */
static struct errand new_errand(const struct stage_plan *plan, uint64_t stage, uint64_t seed)
{
    const struct exploration *exploration = plan->exploration;

    return (struct errand){.seed = seed,
                           .rank = exploration->options.runs + stage * MOST_ERRANDS +
                                   plan->errands.count,
                           .most_turns = exploration->most_turns};
}

/* In a story of few paths, a game against such odds would all but never come up (after Knuth,
 * "Estimating the Efficiency of Backtrack Programs"). */
static bool has_too_many_paths(const struct exploration *exploration)
{
    return exploration->coverage.longest_odds > 1e12 * (double)exploration->options.runs;
}

static void try_everything(struct exploration *exploration)
{
    struct errand errand =
        new_errand(&(struct stage_plan){.exploration = exploration}, 0, exploration->options.seed);

    if (exploration->options.show_progress)
        exploration->options.show_progress("trying every path", 0);
    exploration->exhausted = search_everything(&exploration->coverage, &errand);
}

static void seek_novelty(struct arena *arena, struct exploration *exploration, uint64_t seeds)
{
    struct stage_plan plan = {.exploration = exploration, .play = search_for_novelty};

    for (uint64_t i = 0; i < seeds; i++)
        PUSH(arena, plan.errands, new_errand(&plan, 1, exploration->options.seed + i));
    run_stage(arena, &plan, "seeking new ground", plan.errands.count);
}

static bool has_errand_like(const struct stage_plan *plan, struct errand errand)
{
    for (uint32_t i = 0; i < plan->errands.count; i++) {
        const struct errand *other = &plan->errands.items[i];

        if (other->npcs == errand.npcs && other->moods == errand.moods &&
            other->seed == errand.seed)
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
        if (!is_open(exploration, arm, KIND(NODE_ARM)) || plan.errands.count == MOST_ERRANDS)
            continue;

        struct witness near = exploration->coverage.nodes[arm->number].came_near;
        struct errand errand =
            new_errand(&plan, stage, near.route ? near.route->seed : exploration->options.seed);

        errand.npcs = exploration->reach.nodes[arm->number].current;
        errand.moods = moods_left_for(arm);
        errand.arm = arm;
        errand.start = near;
        if (climbs ? near.route != NULL : !has_errand_like(&plan, errand))
            PUSH(arena, plan.errands, errand);
    }
    run_stage(arena, &plan, climbs ? "closing in on arms" : "steering toward arms",
              plan.errands.count);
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
    if (anything_open(exploration))
        seek_novelty(arena, exploration, has_luck ? LUCKY_SEEDS : 1);
    steer(arena, exploration, false, 2);
    steer(arena, exploration, true, 3);
    steer(arena, exploration, true, 4);
    if (!has_luck && !has_too_many_paths(exploration) && anything_open(exploration))
        try_everything(exploration);
    return exploration;
}

void report_went_wrong(const emobet_story *story, struct witness witness, emobet_problems *problems)
{
    struct arena arena = {0};
    const uint32_t *choices = witness_choices(&arena, witness);
    emobet_game *game = emobet_game_new(story, witness.route->seed);

    for (uint32_t turn = 0; game && turn <= witness.length; turn++) {
        while (!event_ends_turn(emobet_game_next(game)))
            continue;
        if (turn < witness.length)
            emobet_game_choose(game, choices[turn]);
        else
            emobet_game_report(game, problems);
    }
    emobet_game_free(game);
    arena_free(&arena);
}
