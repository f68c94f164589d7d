/* Walks of many steps. */
#include "roam/player.h"

enum { LONGEST_WALK = 500, DANGER_WITHIN = 6 };

static const char *const token_phrases[TOKEN_COUNT] = {"the bronze token", "the silver token",
                                                       "the gold token"};

static uint32_t add_if_seen(const struct world *world, struct destination *places, uint32_t count,
                            const char *name, struct point at)
{
    places[count] = (struct destination){name, at, PERSON_NOBODY, 0};
    return count + world->level.seen[map_index(map_here(world), at)];
}

static uint32_t add_fixture(const struct world *world, struct destination *places, uint32_t count,
                            const char *name, char cell)
{
    const struct map *map = map_here(world);
    const char *found = memchr(map->cells, cell, map_size(map));

    return found ? add_if_seen(world, places, count, name,
                               map_point(map, (size_t)(found - map->cells)))
                 : count;
}

/* The first of a hall's creatures, once its place has been seen. */
static uint32_t add_keeper(const struct world *world, struct destination *places)
{
    struct level_config level = level_config_of(world);

    FOR_BODIES (npc, world) {
        const struct body *body = &world->bodies[npc];

        if (level.style.shape == HALL && role_of(world, npc) == level.kinds.items[0] &&
            body->where == IN_CELLAR) {
            *places = (struct destination){role_of(world, npc)->name, body->at, npc, 0};
            return world->level.seen[map_index(map_here(world), body->at)];
        }
    }
    return 0;
}

static uint32_t list_in_cellar(const struct world *world, struct destination *places)
{
    uint32_t count = add_keeper(world, places);

    for (unsigned i = 0; i < world->level.thing_count; i++) {
        const struct thing *thing = &world->level.things[i];

        count = add_if_seen(world, places, count,
                            thing->is_token ? token_phrases[thing->which]
                                            : world->config->items.items[thing->which].name,
                            thing->at);
    }
    count = add_fixture(world, places, count, "the totem", TOTEM);
    return add_fixture(world, places, count, "the way up", STEPS_UP);
}

static uint32_t add_levels(const struct world *world, struct destination *places, uint32_t count)
{
    for (unsigned depth = world->levels_left ? world->config->levels : 0; depth > 0; depth--)
        if (world->levels_left[depth - 1].is_made && depth != world->depth &&
            count < MOST_DESTINATIONS)
            places[count++] =
                (struct destination){NULL, world->config->steps, PERSON_NOBODY, depth};
    return count;
}

/* In the village, the places with a sign in the order of the file, and then the other levels. */
uint32_t list_places(const struct world *world, struct destination *places)
{
    const struct world_config *config = world->config;
    uint32_t count = 0;

    if (world->where == IN_CELLAR)
        return list_in_cellar(world, places);
    places[count++] = (struct destination){"the cellar steps", config->steps, PERSON_NOBODY, 0};
    places[count++] = (struct destination){"your bed", config->bed, PERSON_NOBODY, 0};
    for (const struct map_place *map_place = config->map_places.items;
         map_place < config->map_places.items + config->map_places.count; map_place++) {
        for (uint32_t i = 0;
             map_place->sign && i < config->sites.count && count < MOST_DESTINATIONS; i++) {
            const struct site *site = &config->sites.items[i];

            if (site->map_place == map_place && map_place->actions)
                places[count++] = (struct destination){
                    map_place->name, site->spots.items[site->spots.count / 2], PERSON_NOBODY, 0};
        }
    }
    return add_levels(world, places, count);
}

static bool can_be_sought(const struct world *world, uint32_t npc, bool is_neighbour)
{
    if (world->bodies[npc].where != world->where)
        return false;
    if (role_of(world, npc)->rank == NEIGHBOUR)
        return is_neighbour;
    return !is_neighbour && stance_of(world, npc) == FOLLOWING && !comes_along(world, npc);
}

/* The neighbours, and then any friends who have been left waiting. */
uint32_t list_neighbours(const struct world *world, struct destination *people)
{
    uint32_t count = 0;

    for (int round = 0; round < 2; round++)
        FOR_BODIES (npc, world)
            if (count < MOST_DESTINATIONS && can_be_sought(world, npc, round == 0))
                people[count++] = (struct destination){NULL, world->bodies[npc].at, npc, 0};
    return count;
}

/* What a walk watches for. */
struct travel_watch {
    enum area_id where;
    unsigned depth;
    double health, minutes;
    unsigned strangers, landmarks;
    bool in_danger;
};

static struct travel_watch look_out(const struct world *world)
{
    struct travel_watch travel_watch = {
        world->where, world->depth, stat_of(world, HEALTH), minutes_now(world), 0, 0, false};
    struct destination places[MOST_DESTINATIONS];
    uint32_t npcs[MOST_PRESENT];

    for (uint32_t i = list_nearby(world, npcs, MOST_PRESENT); i-- > 0;) {
        enum stance stance = stance_of(world, npcs[i]);

        travel_watch.strangers += is_creature(world, npcs[i]) &&
                                  world->bodies[npcs[i]].aloof_until == 0 && stance != FOLLOWING;
        travel_watch.in_danger |=
            stance == ATTACKING &&
            steps_between(world->at, world->bodies[npcs[i]].at) <= DANGER_WITHIN;
    }
    travel_watch.landmarks = world->where == IN_CELLAR ? list_in_cellar(world, places) : 0;
    return travel_watch;
}

static bool is_interrupted(const struct world *world, struct travel_watch before)
{
    struct travel_watch now = look_out(world);

    return is_talking(world) || has_stopped(world) || now.where != before.where ||
           now.depth != before.depth || now.health < before.health ||
           now.minutes > before.minutes + MINUTES_PER_HOUR || now.strangers > before.strangers ||
           now.landmarks > before.landmarks || (now.in_danger && !before.in_danger);
}

/* By what is known, unless the goal was only glimpsed past a corner. */
static void chart_course(struct world *world, struct point goal)
{
    const struct map *map = map_here(world);

    measure_distances(map, &goal, 1, world->where == IN_CELLAR ? world->level.seen : NULL,
                      world->to_goal);
    if (distance_at(map, world->to_goal.steps, world->at) == NO_WAY)
        measure_distances(map, &goal, 1, NULL, world->to_goal);
}

/* One step toward the goal, round people if it can. False if the walk should stop. */
static bool advance(struct world *world, struct point goal, bool uses_goal)
{
    const struct map *map = map_here(world);
    struct travel_watch before = look_out(world);
    struct point best = world->at;

    chart_course(world, goal);
    for (unsigned way = 0; way < WAYS; way++) {
        struct point to = beside(world->at, way);

        if (distance_at(map, world->to_goal.steps, to) <
                distance_at(map, world->to_goal.steps, world->at) &&
            (same_point(best, world->at) || is_free(world, world->where, to)))
            best = to;
    }

    uint32_t blocker = body_at(world, best);

    if (same_point(best, world->at))
        return false;
    if (blocker != PERSON_NOBODY && stance_of(world, blocker) == ATTACKING) {
        narrate_of(world, blocker, "is in your way. Fight (f), or try talk (t) or a gift (g).");
        return false;
    }
    step_to(world, best, uses_goal && same_point(best, goal));
    return !is_interrupted(world, before);
}

static bool is_within_reach(const struct world *world, uint32_t npc, int steps)
{
    const struct body *body = &world->bodies[npc];

    return steps_between(world->at, body->at) <= steps &&
           in_line_of_sight(map_here(world), world->at, body->at);
}

bool come_within(struct world *world, uint32_t npc, int steps)
{
    for (int walked = 0; walked < LONGEST_WALK && world->bodies[npc].where == world->where;
         walked++) {
        if (is_within_reach(world, npc, steps))
            return true;
        if (is_asleep(world, npc)) {
            narrate_of(world, npc, "is asleep, and would not thank you for calling.");
            break;
        }
        if (!advance(world, world->bodies[npc].at, false))
            break;
    }
    return false;
}

void step_after(struct world *world, uint32_t npc)
{
    advance(world, world->bodies[npc].at, false);
}

static void find_person(struct world *world, uint32_t npc)
{
    if (!come_within(world, npc, 1))
        return;
    world->chosen = npc;
    narrate(world, "You find %s. Press t to talk.", mention(world, npc).text);
}

void travel(struct world *world, struct destination destination)
{
    world->chosen = PERSON_NOBODY;
    world->depth = destination.depth ? destination.depth : world->depth;
    if (destination.npc != PERSON_NOBODY) {
        find_person(world, destination.npc);
    } else if (same_point(world->at, destination.at)) {
        step_to(world, world->at, true);
    } else {
        for (int walked = 0; walked < LONGEST_WALK && !same_point(world->at, destination.at) &&
                             advance(world, destination.at, true);)
            walked++;
    }
}

static bool borders_on_unseen(const struct world *world, struct point at)
{
    for (unsigned way = 0; way < WAYS; way++)
        if (is_open(map_here(world), beside(at, way)) &&
            !world->level.seen[map_index(map_here(world), beside(at, way))])
            return true;
    return false;
}

/* Tokens are left for the player to decide on, since they are guarded. */
static bool has_item(const struct world *world, struct point at)
{
    for (unsigned i = 0; i < world->level.thing_count; i++)
        if (!world->level.things[i].is_token && same_point(world->level.things[i].at, at))
            return true;
    return false;
}

/* The player's own place if everything has been seen and picked up. */
static struct point nearest_frontier(struct world *world)
{
    struct point nearest = world->at;
    unsigned least = NO_WAY;

    chart_course(world, world->at);
    for (size_t i = 0; i < map_size(map_here(world)); i++) {
        struct point at = map_point(map_here(world), i);

        if (world->to_goal.steps[i] < least && !same_point(at, world->at) &&
            (borders_on_unseen(world, at) || has_item(world, at))) {
            nearest = at;
            least = world->to_goal.steps[i];
        }
    }
    return nearest;
}

void explore_cellar(struct world *world)
{
    if (world->where != IN_CELLAR) {
        narrate(world, "You know the village. Press o to go somewhere, or p to find someone.");
        return;
    }
    world->chosen = PERSON_NOBODY;
    for (int walked = 0; walked < LONGEST_WALK; walked++) {
        struct point frontier = nearest_frontier(world);

        if (same_point(frontier, world->at))
            narrate(world, "You have seen all of this level. Press o to go somewhere.");
        if (!advance(world, frontier, false))
            return;
    }
}
