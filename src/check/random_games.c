#include "check/searches.h"

enum { CLIMBING_GAMES = 1500, CLIMBING_TURNS = 150000, MOST_CHANGES = 3 };
/* On average over a game. It stops a game whose every turn runs a long loop. */
enum { MOST_WORK_PER_TURN = 20 };

struct choices {
    VECTOR(uint32_t) list;
};

/* A random game must get past a few long waits, so the explorer plays fewer of them instead. */
static uint64_t budget_of_game(const struct coverage *coverage, const struct search_task *task)
{
    return (uint64_t)task->most_turns * MOST_WORK_PER_TURN +
           (coverage->random_game && coverage->story->has_ticks ? MOST_WORK_WITH_TICKS : 0);
}

/* Follows `*choices` as far as they go and plays on at random, leaving there what it chose. */
static void play_game(struct coverage *coverage, const struct search_task *task,
                      struct arena *arena, struct choices *choices, struct rng *rng)
{
    emobet_game *game = game_with_stand_ins(coverage->moves, task->seed);
    uint64_t end_of_budget = coverage->work + budget_of_game(coverage, task);
    uint32_t turn = 0;
    double odds = 1;

    coverage->here = (struct replay){.rank = task->rank};
    coverage->seed = task->seed;
    coverage->route = NULL;
    coverage->trail = NULL;

    struct stop stop = observe_start(coverage, game);

    for (; stop.count > 0 && turn < task->most_turns && coverage->work < end_of_budget; turn++) {
        if (turn == choices->list.count)
            PUSH(arena, choices->list, NO_INDEX);
        if (choices->list.items[turn] - stop.first >= stop.count)
            choices->list.items[turn] = stop.first + rng_below(rng, stop.count);
        odds *= stop.count;
        coverage->here.length = turn + 1;
        stop = observe_move(coverage, game, stop, choices->list.items[turn]);
    }
    choices->list.count = turn;
    /* Few games become replays, so only those get a trail. */
    for (uint32_t i = 0; coverage->route && i < coverage->route_length; i++)
        coverage->route->trail =
            extend_trail(&coverage->arena, coverage->route->trail, choices->list.items[i]);
    coverage->longest_odds = MAX(coverage->longest_odds, coverage->random_game ? odds : 0);
    coverage->turns += coverage->random_game ? turn : 0;
    coverage->unfinished += coverage->random_game &&
                            (stop.count > 0 || (game->has_ticks && has_endless_conversation(game)));
    emobet_game_free(game);
}

void play_at_random(struct coverage *coverage, const struct search_task *task)
{
    struct rng rng = rng_stream(task->seed, "player");
    struct arena arena = {0};

    coverage->random_game = task->rank + 1;
    play_game(coverage, task, &arena, &(struct choices){0}, &rng);
    coverage->random_game = 0;
    arena_free(&arena);
}

static struct choices changed(struct arena *arena, struct choices choices, struct rng *rng)
{
    choices.list.items =
        arena_duplicate(arena, choices.list.items, choices.list.count * sizeof(uint32_t));
    choices.list.capacity = choices.list.count;
    for (uint32_t changes = 1 + rng_below(rng, MOST_CHANGES); changes > 0; changes--)
        choices.list.items[rng_below(rng, choices.list.count)] = NO_INDEX;
    return choices;
}

/* It reads its progress from the arm's notes, so it sets aside what other tasks left there. */
void climb_toward_arm(struct coverage *coverage, const struct search_task *task)
{
    struct node_coverage *goal = &coverage->nodes[task->arm->number];
    struct rng rng = {task->rank};
    struct arena arena = {0};
    struct choices best = {{replay_moves(&arena, task->start), task->start.length, 0}};
    struct node_coverage nearest = {.distance = HUGE_VAL};
    struct node_coverage earlier = *goal;
    uint64_t copying = copy_work(coverage->story);
    /* A large game's turns are slower too, since it does not fit the processor's cache. */
    uint64_t end_of_budget = coverage->work + CLIMBING_TURNS / (1 + copying / 3);

    *goal = (struct node_coverage){0};
    for (int i = 0; i < CLIMBING_GAMES && coverage->work < end_of_budget && best.list.count > 0 &&
                    !goal->reached.route;
         i++) {
        struct choices attempt = changed(&arena, best, &rng);

        goal->came_near.route = NULL;
        play_game(coverage, task, &arena, &attempt, &rng);
        coverage->work += copying;
        /* An equally near game is kept too, so that the climb does not stop on a plateau. */
        if (goal->came_near.route && goal->distance <= nearest.distance) {
            nearest = *goal;
            best = attempt;
        }
    }
    if (!goal->reached.route && nearest.came_near.route)
        *goal = nearest;
    merge_node(goal, &earlier);
    arena_free(&arena);
}
