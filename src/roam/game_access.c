/* All that roam needs of a running game and cannot have through emobet.h. */
#include "game/game.h"
#include "roam/world.h"

const struct villager *routine_of(const struct world *world, uint32_t npc)
{
    game_update_npc(world->game, npc);
    return &world->game->npc_states[npc].villager;
}

/* Everyone would otherwise start with the same wants, and make for the same place. */
void live_yesterday(struct world *world, uint32_t npc)
{
    const struct routines *routines = world->config->story->routines;
    struct villager *villager = &world->game->npc_states[npc].villager;
    struct hour now = game_hour(world->game);

    for (uint64_t number = now.of_day; number < now.of_day + (uint64_t)HOURS_PER_DAY; number++) {
        struct hour hour = hour_at(routines, ~world->config->seed, number);

        villager_begin_hour(routines, villager, hour);
        villager_end_hour(routines, villager, hour);
    }
    villager_begin_hour(routines, villager, now);
    mind_strain(&world->game->minds[npc], villager_strain(routines, villager));
}

uint8_t weather_now(const struct world *world)
{
    return game_hour(world->game).weather;
}

/* emobet_game_add_npc() draws by the key, so each level would have the same creatures. */
void remake_npc(struct world *world, uint32_t npc, struct rng rng)
{
    game_start_npc(world->game, npc, rng);
}

uint32_t current_npc(const struct world *world)
{
    return world->game->strand->presence.npc;
}

void break_off_talk(struct world *world)
{
    game_break_off(world->game);
    world->stopped_at = EMOBET_EVENT_END;
}

/* emobet_game_tick() does this too, but scenes are played before the first turn. */
void keep_the_clock(struct world *world)
{
    world->game->is_hosted = true;
}

uint64_t turn_number(const struct world *world)
{
    return world->game->turns;
}

void count_turn(struct world *world)
{
    world->game->turns++;
}

/* For the screens that roam shares with play, which read minds as they find them. */
void update_minds(struct world *world)
{
    game_update_cast(world->game);
}
