/* Runs the cast's daily routines by the story's clock. */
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

void start_routine(emobet_game *game, uint32_t npc)
{
    const struct routines *routines = game->story->routines;
    const struct routine_config *routine_config = &game->story->npcs[npc].routine_config;
    struct villager *villager = &game->npc_states[npc].villager;
    struct rng rng = rng_numbered(rng_stream(game->seed, story_person_key(game->story, npc)), 1);

    *villager = villager_from(routines, routine_config, &rng);
    if (!routine_config->exists)
        return;
    villager_begin_hour(routines, villager, game_hour(game));
    mind_strain(&game->minds[npc], villager_strain(routines, villager));
}

static void turn_hour(emobet_game *game, struct hour ending, struct hour beginning)
{
    const struct routines *routines = game->story->routines;

    for (uint32_t npc = 0; npc < story_npc_count(game->story); npc++) {
        struct villager *villager = &game->npc_states[npc].villager;

        if (!game->story->npcs[npc].routine_config.exists)
            continue;
        villager_end_hour(routines, villager, ending);
        villager_begin_hour(routines, villager, beginning);
        mind_strain(&game->minds[npc], villager_strain(routines, villager));
    }
}

void run_routines(emobet_game *game, double since)
{
    const emobet_story *story = game->story;
    uint64_t now = hour_number(story, game->minutes);
    uint64_t passed = MIN(now - hour_number(story, since), MIN(now, HOURS_THAT_MATTER));

    for (uint64_t hour = now - passed; hour < now; hour++)
        turn_hour(game, hour_at(story->routines, game->seed, hour),
                  hour_at(story->routines, game->seed, hour + 1));
}
