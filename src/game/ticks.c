/* Decides which tree goes on, and when time passes.
 *
 * In a tick, each run ends the actions whose time is up, looks again at what has led to each
 * strand, and goes on until all of them rest. A behaviour that is over starts again, but only
 * once in a tick. Behaviours have their ticks in the cast's order, and a conversation has its
 * own when it is next played.
 *
 * A host that calls emobet_game_tick() keeps the clock. Otherwise there is a tick in each
 * minute. That of a choice's minute is owed until the conversation next rests, so that the
 * behaviours answer what the player has just done. */
#include "game/walker.h"

/* Of a longer rest, only this much at each end has its ticks. */
enum { MINUTES_AT_EACH_END = 15 * MINUTES_PER_DAY };
/* So that a conversation that waits for ever comes to its limit of steps. */
enum { MINUTES_PER_STEP = 10 };

static void start_tick(emobet_game *game)
{
    game->ticks++;
    game->owes_tick = false;
    game->ticking = game->behaviour_layout.size > 0 ? 0 : NO_INDEX;
}

bool tick_if_owed(emobet_game *game)
{
    if (!game->owes_tick || game->is_hosted)
        return false;
    start_tick(game);
    game->strand->phase = PHASE_CONTINUE;
    return true;
}

/* The margin lets sixty ticks of a second make a minute. With no host to end it, an action that
 * has no `takes` lasts until the next tick. */
static bool is_due(const emobet_game *game, const struct strand *strand, bool is_tick)
{
    return game->minutes >= strand->until - 1e-7 ||
           (is_tick && !game->is_hosted && isinf(strand->until));
}

static void end_actions_that_are_due(emobet_game *game, bool is_tick)
{
    FOR_BITS (index, game->run->live) {
        struct strand *strand = game_strand(game, index);

        if (strand->phase == PHASE_RUNNING && is_due(game, strand, is_tick))
            strand->phase = PHASE_ENDING;
        strand->reviewed = 0;
    }
}

static void give_tick(emobet_game *game)
{
    struct run *run = game->run;

    run->tick = game->ticks;
    run->has_started = false;
    run->unreviewed = run->live & ~((uint32_t)game->strand->is_trial << run->current);
    if (game->is_hosted || game->behaving != PERSON_NOBODY)
        run->steps = 0;
    end_actions_that_are_due(game, true);
}

/* The strand is left entered for the event's sake, but is not made the current one. */
static void tell_of_dropped(emobet_game *game)
{
    uint32_t index = (uint32_t)__builtin_ctz(game->run->dropped);

    game->run->dropped &= ~(1U << index);
    game->strand = game_strand(game, index);
    tell_of_ending(game);

    uint32_t npc = game->behaving != PERSON_NOBODY ? game->behaving : game->strand->presence.npc;

    if (npc != PERSON_NOBODY && game->npc_states[npc].standing == LEAVING)
        forget_npc_if_told(game, npc);
}

/* A parent goes first, since it may drop its forks. */
static void review_next(emobet_game *game)
{
    uint32_t unreviewed = game->run->unreviewed;
    uint32_t index = (uint32_t)__builtin_ctz(unreviewed);

    while (game_strand(game, index)->fork && (unreviewed >> game_strand(game, index)->parent) & 1)
        index = game_strand(game, index)->parent;
    enter_strand(game, index);
    review_strand(game);
}

static bool enter_any_that_goes_on(emobet_game *game)
{
    FOR_BITS (index, game->run->live) {
        if (!is_resting(game_strand(game, index))) {
            enter_strand(game, index);
            return true;
        }
    }
    enter_strand(game, game->run->trunk);
    return false;
}

/* False if it has stopped because all of the run's strands rest. */
static bool run_on(emobet_game *game)
{
    const struct run *run = game->run;

    if (run->tick != game->ticks)
        give_tick(game);
    while (!game->has_event && !game->fault && run->tick == game->ticks) {
        if (run->dropped)
            tell_of_dropped(game);
        else if (run->unreviewed && !game->strand->is_trial)
            review_next(game);
        else if (!is_resting(game->strand))
            step(game);
        else if (!enter_any_that_goes_on(game))
            return false;
    }
    return true;
}

/* False if the behaviour has had all of its tick. */
static bool start_again(emobet_game *game, uint32_t npc)
{
    const struct npc_state *state = &game->npc_states[npc];

    if (game->strand->phase != PHASE_OVER || game->run->has_started)
        return false;
    game->run->has_started = true;
    if (state->standing != IN_THE_GAME || state->config->behaviour == NO_INDEX)
        return false;
    start_run(game, state->config->behaviour, (struct presence){NULL, npc});
    return true;
}

/* In most ticks a behaviour's one action just goes on. This is give_tick() and run_on() for that
 * case; if the review interrupts it, run_on() does the rest. */
static bool goes_on_as_it_is(emobet_game *game)
{
    struct run *run = game->run;

    if (run->tick == game->ticks || (run->live | run->dropped) != 1U << run->current ||
        game->strand->phase != PHASE_RUNNING || is_due(game, game->strand, true))
        return false;
    run->tick = game->ticks;
    run->has_started = false;
    run->steps = game->strand->reviewed = 0;
    return !review_strand(game) && !game->fault;
}

static void tick_behaviours(emobet_game *game)
{
    while (game->ticking < game->npc_count && !game->has_event && !game->fault) {
        uint32_t npc = game->ticking;

        enter_behaviour(game, npc);
        note_decision(game);
        if (!goes_on_as_it_is(game) && (run_on(game) || start_again(game, npc)))
            continue;

        game->ticking++;
    }
    if (game->ticking >= game->npc_count)
        game->ticking = NO_INDEX;
}

static double first_due(const emobet_game *game)
{
    double first = HUGE_VAL;

    FOR_BITS (index, game->run->live)
        if (game_strand(game, index)->phase == PHASE_RUNNING)
            first = MIN(first, game_strand(game, index)->until);
    return first;
}

/* As far as the next whole minute, or the end of the conversation's rest if that comes first. */
static void pass_time(emobet_game *game)
{
    double due = first_due(game);
    double next = floor(game->minutes) + 1;

    if (next <= game->minutes)
        next = isinf(due) ? game->minutes : due;
    else if (game->minutes_rested >= MINUTES_AT_EACH_END && isfinite(due))
        next = MAX(next, floor(due) - MINUTES_AT_EACH_END);
    game_wait(game, MIN(next, due) - game->minutes);
    game->run->steps += ++game->minutes_rested % MINUTES_PER_STEP == 0;
    if (next <= due)
        start_tick(game);
    else
        end_actions_that_are_due(game, false);
}

static void converse(emobet_game *game)
{
    enter_conversation(game, game->focus);

    double due = first_due(game);

    if (run_on(game) || first_due(game) != due)
        game->minutes_rested = 0;
    if (game->has_event || game->fault || game->run->tick != game->ticks)
        return;
    if (game->owes_tick && !game->is_hosted)
        start_tick(game);
    else if (!game->is_hosted &&
             (game->strand->phase == PHASE_RUNNING || game->strand->phase == PHASE_JOINING))
        pass_time(game);
    else
        tell_of_rest(game);
}

static const emobet_event *latest_event(emobet_game *game)
{
    if (game->fault)
        game_emit(game, EMOBET_EVENT_FAULT, game->fault_npc, NULL);
    return &game->event;
}

/* Kept apart, so that a game without ticks does not pay for its registers. */
__attribute__((noinline)) static void play_on(emobet_game *game)
{
    while (!game->has_event && !game->fault) {
        if (game->ticking != NO_INDEX && !game->is_hosted)
            tick_behaviours(game);
        else
            converse(game);
    }
}

const emobet_event *emobet_game_next(emobet_game *game)
{
    game->has_event = false;
    if (game->has_ticks)
        play_on(game);
    else
        walk_on(game);
    return latest_event(game);
}

emobet_status emobet_game_wait(emobet_game *game, double minutes)
{
    /* Longer than any story can ask for, and far from where a clock would overflow. */
    static const double LONGEST_WAIT = 1e18;

    if (!(minutes >= 0 && minutes <= LONGEST_WAIT))
        return EMOBET_BAD_CALL;
    game_wait(game, minutes);
    game->owes_tick = game->has_ticks;
    return EMOBET_OK;
}

emobet_status emobet_game_tick(emobet_game *game, double minutes)
{
    emobet_status status = emobet_game_wait(game, minutes);

    if (status != EMOBET_OK)
        return status;
    game->is_hosted = true;
    start_tick(game);
    return EMOBET_OK;
}

const emobet_event *emobet_game_poll(emobet_game *game)
{
    game->has_event = false;
    tick_behaviours(game);
    if (game->has_event || game->fault)
        return latest_event(game);
    enter_conversation(game, game->focus);
    return NULL;
}
