/* `cycle`, `shuffle` and `best`, which each pick one child. The state is kept on each child, not
 * as a position in the list, so it survives edits to the list. */
#include "game/walker.h"

static void start_round(emobet_game *game)
{
    FOR_CHILDREN (child, game->strand->node)
        game_mark(game, child, MARK_DEALT, false);
}

static const struct node *next_in_turn(emobet_game *game)
{
    FOR_CHILDREN (child, game->strand->node) {
        if (game_has_mark(game, child, MARK_DEALT))
            continue;
        game_mark(game, child, MARK_DEALT, true);
        if (node_is_open(game, child))
            return child;
    }
    return NULL;
}

static const struct node *next_at_random(emobet_game *game)
{
    const struct node *last = NULL;
    uint32_t count = 0;

    FOR_CHILDREN (child, game->strand->node) {
        if (game_has_mark(game, child, MARK_DEALT) || !node_is_open(game, child))
            continue;
        if (game_has_mark(game, child, MARK_DEALT_LAST))
            last = child;
        else
            game->candidates[count++] = child;
    }

    /* A new round does not start with the child that ended the last one. */
    const struct node *drawn = count ? game->candidates[rng_below(&game->rng, count)] : last;

    if (!drawn)
        return NULL;
    FOR_CHILDREN (child, game->strand->node)
        game_mark(game, child, MARK_DEALT_LAST, child == drawn);
    game_mark(game, drawn, MARK_DEALT, true);
    return drawn;
}

static void deal(emobet_game *game, const struct node *(*next)(emobet_game *))
{
    const struct node *child = next(game);

    note_decision(game);
    if (!child) {
        start_round(game);
        child = next(game);
    }
    if (child)
        move_to(game, child, PHASE_RUN);
    else
        finish(game, SKIPPED);
}

void run_cycle(emobet_game *game)
{
    deal(game, next_in_turn);
}

void run_shuffle(emobet_game *game)
{
    deal(game, next_at_random);
}

static bool is_better(const emobet_game *game, const struct node *node, const struct node *best)
{
    if (conditions_of(node) != conditions_of(best))
        return conditions_of(node) > conditions_of(best);
    return game->tallies[node->tally].lately < game->tallies[best->tally].lately;
}

void run_best(emobet_game *game)
{
    const struct node *best = NULL;
    uint32_t latest = 0;

    note_decision(game);
    FOR_CHILDREN (child, game->strand->node) {
        latest = MAX(latest, game->tallies[child->tally].lately);
        if (node_is_open(game, child) && (!best || is_better(game, child, best)))
            best = child;
    }
    if (!best) {
        finish(game, SKIPPED);
        return;
    }
    game->tallies[best->tally].lately = latest + 1;
    game_mark(game, best, MARK_DEALT, true);
    game_mark(game, best, MARK_TALLIED, true);
    move_to(game, best, PHASE_RUN);
}
