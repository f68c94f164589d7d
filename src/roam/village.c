/* Villagers walk to where their routine sends them. */
#include "roam/world.h"

enum { SPOT_MINUTES = 20, TURNS_PER_HEAL = 120 };

/* The same for one villager all through a stretch of time, so that it needs no saving. */
static uint32_t whim(const struct world *world, uint32_t npc, double stretch, uint32_t count)
{
    uint32_t period = (uint32_t)fmod(
        floor((minutes_now(world) + world->config->story->calendar.minute_of_day) / stretch),
        UINT32_MAX);

    return rng_mix32(routine_of(world, npc)->stream + period) % count;
}

static bool is_for(const struct site *site, const struct part *part, uint32_t action)
{
    return (site->map_place->actions >> action) & 1 &&
           (!site->map_place->is_home || site == part->home);
}

static const struct site *site_due(const struct world *world, uint32_t npc)
{
    const struct world_config *config = world->config;
    const struct villager *villager = routine_of(world, npc);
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

const struct site *site_under(const struct world *world, uint32_t npc)
{
    const struct body *body = &world->bodies[npc];

    return body->where == IN_VILLAGE
               ? world->config->site_at[map_index(&world->config->map, body->at)]
               : NULL;
}

bool is_sleeping(const struct world *world, uint32_t npc)
{
    uint8_t action = routine_of(world, npc)->action;

    return action != NONE && action == world->config->story->routines->sleeping;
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
    const struct world_action *deed = world->bodies[npc].deed;
    bool is_roused = deed && deed->is_about_player && has_own_tree(world, npc);

    return is_sleeping(world, npc) && !is_roused && stance_of(world, npc) == PATROLLING &&
           has_arrived(world, npc);
}

void join_the_day(struct world *world, uint32_t npc)
{
    if (world->config->story->npcs[npc].routine_config.exists)
        live_yesterday(world, npc);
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

static void make_for(struct world *world, uint32_t npc, const struct site *site)
{
    struct body *body = &world->bodies[npc];

    if (turn_number(world) % TURNS_PER_HEAL == 0 && body->health < body->max_health)
        body->health++;
    if (site->distances[map_index(&world->config->map, body->at)] == 0)
        settle_in(world, npc, site);
    else
        step_along(world, npc, site->distances);
}

bool go_about_day(struct world *world, uint32_t npc)
{
    if (world->bodies[npc].where != IN_VILLAGE)
        return false;
    make_for(world, npc, site_due(world, npc));
    return true;
}

bool go_home(struct world *world, uint32_t npc)
{
    if (is_creature(world, npc))
        return false;
    if (world->bodies[npc].where == IN_VILLAGE) {
        make_for(world, npc, world->config->parts[npc].home);
    } else {
        narrate_of(world, npc, "has had enough of the dark, and goes home.");
        move_body(world, npc, IN_VILLAGE, world->config->steps);
    }
    return true;
}
