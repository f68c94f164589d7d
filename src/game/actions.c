/* The steps that take time: `do`, `wait` and `parallel`. */
#include "game/walker.h"

static void rest_for(emobet_game *game, double minutes)
{
    game->strand->until = game->minutes + minutes;
    game->strand->outcome = SUCCESS;
    game->strand->phase = minutes > 0 ? PHASE_RUNNING : PHASE_ENDING;
    note_decision(game);
}

void start_action(emobet_game *game)
{
    const struct node *node = game->strand->node;
    uint32_t npc = game->strand->presence.npc;

    if (npc == PERSON_NOBODY) {
        game_fault(game, FAULT_NOBODY_PRESENT, node->at);
        return;
    }
    add_arguments(game, game_emit(game, EMOBET_EVENT_ACTION, npc,
                                  game->story->strings.list.items[node->name]));
    if (game->fault)
        return;
    game->strand->action = game->event.text;
    rest_for(game, node->takes);
}

/* A behaviour never moves the clock. A conversation does: at once, unless trees must tick on the
 * way. */
void start_waiting(emobet_game *game)
{
    double minutes = game->strand->node->wait.minutes;

    if (game->strand->node->wait.until)
        minutes =
            fmod(minutes + MINUTES_PER_DAY - minute_of_day_at(game->story->calendar, game->minutes),
                 MINUTES_PER_DAY);
    if (game->behaving != PERSON_NOBODY || (game->has_ticks && !game->is_hosted)) {
        rest_for(game, minutes);
        return;
    }
    game_wait(game, minutes);
    finish(game, SUCCESS);
}

void tell_of_ending(emobet_game *game)
{
    static const emobet_action_status statuses[] = {
        [SUCCESS] = EMOBET_SUCCEEDED, [FAILURE] = EMOBET_FAILED, [ABORTED] = EMOBET_ABORTED};
    struct strand *strand = game->strand;

    if (strand->action)
        game_emit(game, EMOBET_EVENT_ACTION, strand->presence.npc, strand->action)->status =
            statuses[strand->outcome];
    if (strand->outcome == FAILURE)
        game->run->failed = strand->node;
    strand->action = NULL;
    strand->phase = PHASE_FINISH;
}

void start_parallel(emobet_game *game)
{
    const struct node *parallel = game->strand->node;
    uint32_t parent = game->run->current;

    if (!parallel->child) {
        finish(game, SUCCESS);
        return;
    }
    move_to(game, parallel, PHASE_JOINING);
    FOR_CHILDREN (child, parallel) {
        if (!fork_strand(game, parallel))
            return;
        move_to(game, child, PHASE_ENTER);
        enter_strand(game, parent);
    }
}

static bool has_siblings(const emobet_game *game)
{
    FOR_BITS (index, game->run->live & ~(1U << game->run->current))
        if (game_strand(game, index)->fork &&
            game_strand(game, index)->parent == game->strand->parent)
            return true;
    return false;
}

/* It fails with the first child that does, and succeeds with the last. */
void join_parallel(emobet_game *game)
{
    struct strand *strand = game->strand;
    struct strand *parent = game_strand(game, strand->parent);

    parent->progress |= strand->outcome == SUCCESS;
    if (strand->outcome != FAILURE && has_siblings(game)) {
        end_strand(game);
        return;
    }
    if (strand->outcome != FAILURE)
        strand->outcome = parent->progress ? SUCCESS : SKIPPED;
    strand->presence = parent->presence;
    take_over(game);
}
