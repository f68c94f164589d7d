/* Passes time: moods and memories fade, and daily routines run.
 *
 * A turn should not cost more for NPCs who take no part in it. So a wait only moves the clock,
 * and is written in a log. An NPC replays the waits that it has missed when it is next looked
 * at. It replays them one by one, and stops once nothing is left to fade. So its state is the
 * same, to the bit, however often or seldom it is looked at, and saving a game cannot change its
 * future.
 *
 * The log counts equal waits together, so choices alone never fill it. When it is full, everyone
 * catches up and it starts again. */
#include "game/game.h"

/* What an NPC did longer ago has left no trace, so a wait of years costs no more. */
enum { HOURS_THAT_MATTER = 30 * HOURS_PER_DAY };

/* The clock is a double and can outgrow any integer, so the count of hours wraps here. */
static const double HOUR_WRAP = HOURS_PER_DAY * 0x1p40;

static uint64_t hour_number(const emobet_story *story, double minutes)
{
    return (uint64_t)fmod(floor((story->calendar.minute_of_day + minutes) / MINUTES_PER_HOUR),
                          HOUR_WRAP);
}

struct hour game_hour(const emobet_game *game)
{
    return hour_at(game->story->routines, game->seed, hour_number(game->story, game->minutes));
}

struct villager game_draw_villager(const emobet_game *game, uint32_t npc, const char *key)
{
    struct rng rng = rng_numbered(rng_stream(game->seed, key), 1);

    return villager_from(game->story->routines, &game_npc(game, npc)->routine_config, &rng);
}

static void start_routine(emobet_game *game, uint32_t npc)
{
    const struct routines *routines = game->story->routines;
    struct villager *villager = &game->npc_states[npc].villager;

    *villager = game_draw_villager(game, npc, game_person_key(game, npc));
    if (!game_npc(game, npc)->routine_config.exists)
        return;
    villager_begin_hour(routines, villager, game_hour(game));
    mind_strain(&game->minds[npc], villager_strain(routines, villager));
}

void start_npc_clock(emobet_game *game, uint32_t npc)
{
    struct npc_state *state = &game->npc_states[npc];

    state->minutes = game->minutes;
    state->waits = game->waits;
    state->wait_run = 0;
    if (game->story->routines)
        start_routine(game, npc);
}

void game_set_clock(emobet_game *game, double minutes)
{
    game->minutes = minutes;
    for (uint32_t npc = 0; npc < game->npc_count; npc++)
        game->npc_states[npc].minutes = minutes;
}

static void run_routine(emobet_game *game, uint32_t npc)
{
    const emobet_story *story = game->story;
    struct npc_state *state = &game->npc_states[npc];
    uint64_t now = hour_number(story, game->minutes);
    uint64_t passed = MIN(now - hour_number(story, state->minutes), now);

    /* game_wait() sees to it that a very long wait is replayed alone. */
    if (game->waits - state->waits == 1)
        passed = MIN(passed, HOURS_THAT_MATTER);
    for (uint64_t hour = now - passed; hour < now; hour++) {
        villager_end_hour(story->routines, &state->villager,
                          hour_at(story->routines, game->seed, hour));
        villager_begin_hour(story->routines, &state->villager,
                            hour_at(story->routines, game->seed, hour + 1));
        mind_strain(&game->minds[npc], villager_strain(story->routines, &state->villager));
    }
}

static void fade_feelings(emobet_game *game, uint32_t npc)
{
    struct npc_state *state = &game->npc_states[npc];
    const struct wait_run *run = &game->wait_runs[state->wait_run];

    for (uint64_t done = state->waits; done < game->waits; run++) {
        if (run->end <= done)
            continue;
        mind_wait(&game->minds[npc], run->minutes, run->end - done);
        for (; done < run->end && state->plutchik.is_off_bias; done++)
            plutchik_wait(&state->plutchik, &game_npc(game, npc)->plutchik_config, run->minutes);
        done = run->end;
        if (done < game->waits && run->minutes > 0 && !state->plutchik.is_off_bias &&
            !mind_is_fading(&game->minds[npc]))
            return;
    }
}

void replay_waits(emobet_game *game, uint32_t npc)
{
    struct npc_state *state = &game->npc_states[npc];

    if (!game->minds[npc].is_still || state->plutchik.is_off_bias)
        fade_feelings(game, npc);
    if (game->minutes > state->memories.all_last_until)
        memories_fade(&state->memories, game->minutes);
    if (game_npc(game, npc)->routine_config.exists)
        run_routine(game, npc);
    state->minutes = game->minutes;
    state->waits = game->waits;
    state->wait_run = game->wait_run_count - 1;
}

void game_update_cast(emobet_game *game)
{
    for (uint32_t npc = 0; npc < game->npc_count; npc++) {
        game_update_npc(game, npc);
        game->npc_states[npc].wait_run = 0;
    }
    game->wait_run_count = 0;
}

void game_wait(emobet_game *game, double minutes)
{
    bool is_very_long =
        minutes > (HOURS_THAT_MATTER - 1) * MINUTES_PER_HOUR && game->story->routines;
    uint32_t count = game->wait_run_count;

    if (is_very_long || count == 0 || game->wait_runs[count - 1].minutes != minutes) {
        if (is_very_long || count > game->npc_count)
            game_update_cast(game);
        game->wait_runs[game->wait_run_count++].minutes = minutes;
    }
    game->minutes += minutes;
    game->wait_runs[game->wait_run_count - 1].end = ++game->waits;
    if (is_very_long)
        game_update_cast(game);
}
