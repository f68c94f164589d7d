/* Villagers walk to where their routine sends them, and talk when they get there. */
#include "roam/world.h"

enum { TURNS_BETWEEN_REMARKS = 12, SPOT_MINUTES = 20, OVERHEARD_WITHIN = 4, TURNS_PER_HEAL = 120 };

/* The same for one villager all through a stretch of time, so that it needs no saving. */
static uint32_t whim(const struct world *world, uint32_t npc, double stretch, uint32_t count)
{
    uint32_t period = (uint32_t)fmod(
        floor((world->game->minutes + world->game->story->calendar.minute_of_day) / stretch),
        UINT32_MAX);

    return rng_mix32(world->game->npc_states[npc].villager.stream + period) % count;
}

static bool is_for(const struct site *site, const struct part *part, uint32_t action)
{
    return (site->map_place->actions >> action) & 1 &&
           (!site->map_place->is_home || site == part->home);
}

static const struct site *site_due(const struct world *world, uint32_t npc)
{
    const struct world_config *config = world->config;
    const struct villager *villager = &world->game->npc_states[npc].villager;
    const struct part *part = &config->parts[npc];
    bool is_at_work = villager->action == villager->job;
    uint32_t count = 0;

    if (villager->action == NONE)
        return part->home;
    if (is_at_work && part->work)
        return part->work;
    for (uint32_t i = 0; i < config->sites.count; i++)
        count += is_for(&config->sites.items[i], part, villager->action);

    uint32_t pick = count ? whim(world, npc, is_at_work ? HUGE_VAL : MINUTES_PER_HOUR, count) : 0;

    for (uint32_t i = 0; i < config->sites.count; i++)
        if (is_for(&config->sites.items[i], part, villager->action) && pick-- == 0)
            return &config->sites.items[i];
    return part->home;
}

static const struct site *site_under(const struct world *world, uint32_t npc)
{
    const struct body *body = &world->bodies[npc];

    return body->where == IN_VILLAGE
               ? world->config->site_at[map_index(&world->config->map, body->at)]
               : NULL;
}

static bool is_sleeping(const struct world *world, uint32_t npc)
{
    uint8_t action = world->game->npc_states[npc].villager.action;

    return action != NONE && action == world->game->story->routines->sleeping;
}

static struct point spot_in(const struct world *world, uint32_t npc, const struct site *site)
{
    return site->spots.items[whim(world, npc, is_sleeping(world, npc) ? HUGE_VAL : SPOT_MINUTES,
                                  site->spots.count)];
}

bool has_arrived(const struct world *world, uint32_t npc)
{
    return site_under(world, npc) && site_under(world, npc) == site_due(world, npc);
}

bool is_asleep(const struct world *world, uint32_t npc)
{
    return is_sleeping(world, npc) && stance_of(world, npc) == PATROLLING &&
           has_arrived(world, npc);
}

/* Everyone would otherwise start with the same wants, and make for the same place. */
static void live_yesterday(const emobet_game *game, uint32_t npc)
{
    const struct routines *routines = game->story->routines;
    struct villager *villager = &game->npc_states[npc].villager;
    struct hour now = game_hour(game);

    for (uint64_t number = now.of_day; number < now.of_day + (uint64_t)HOURS_PER_DAY; number++) {
        struct hour hour = hour_at(routines, ~game->seed, number);

        villager_begin_hour(routines, villager, hour);
        villager_end_hour(routines, villager, hour);
    }
    villager_begin_hour(routines, villager, now);
    mind_strain(&game->minds[npc], villager_strain(routines, villager));
}

void join_the_day(struct world *world, uint32_t npc)
{
    if (world->game->story->npcs[npc].routine_config.exists)
        live_yesterday(world->game, npc);
    move_body(world, npc, IN_VILLAGE, spot_in(world, npc, site_due(world, npc)));
}

/* Inside its place it takes only steps that keep it there. */
static void settle_in(struct world *world, uint32_t npc, const struct site *site)
{
    struct point from = world->bodies[npc].at;

    step_toward(world, npc, spot_in(world, npc, site));
    if (site_under(world, npc) != site)
        move_body(world, npc, IN_VILLAGE, from);
}

void go_about_day(struct world *world, uint32_t npc)
{
    const struct site *site = site_due(world, npc);
    struct body *body = &world->bodies[npc];

    if (world->game->turns % TURNS_PER_HEAL == 0 && body->health < body->max_health)
        body->health++;
    if (site->distances[map_index(&world->config->map, body->at)] == 0)
        settle_in(world, npc, site);
    else
        step_along(world, npc, site->distances);
}

/* The next one along from a random start, so that everyone there gets a turn. */
static uint32_t find_listener(struct world *world, uint32_t teller)
{
    uint32_t count = story_npc_count(world->game->story);
    uint32_t start = rng_below(&world->rng, count);

    for (uint32_t i = 0; i < count; i++) {
        uint32_t npc = (start + i) % count;

        if (npc != teller && site_under(world, npc) == site_under(world, teller) &&
            !is_sleeping(world, npc) && !is_down(world, npc))
            return npc;
    }
    return PERSON_NOBODY;
}

static bool pass_on_news(struct world *world, uint32_t teller, uint32_t listener)
{
    for (uint32_t i = 0; i < world->config->gossip.count; i++)
        if (game_tell(world->game, teller, listener,
                      (struct topic){false, world->config->gossip.items[i]}))
            return true;
    return false;
}

void gossip(struct world *world)
{
    FOR_BODIES (teller, world) {
        const struct site *site = site_under(world, teller);

        if (!site || !site->map_place->is_social ||
            world->game->npc_states[teller].memories.count == 0 || is_sleeping(world, teller) ||
            is_down(world, teller) || rng_below(&world->rng, TURNS_BETWEEN_REMARKS) != 0)
            continue;

        uint32_t listener = find_listener(world, teller);

        if (listener != PERSON_NOBODY && pass_on_news(world, teller, listener) &&
            world->where == IN_VILLAGE && !world->is_in_bed &&
            steps_between(world->at, world->bodies[teller].at) <= OVERHEARD_WITHIN)
            narrate(world, "%s is telling %s something about you.", name_of_body(world, teller),
                    name_of_body(world, listener));
    }
}
