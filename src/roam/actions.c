/* How each action is carried out on the map. Attacking, running, following and patrolling are from
 * Baffa et al., Figure 4. */
#include "roam/world.h"

enum {
    CHASES_WITHIN = 12,
    FLEES_WITHIN = 3,
    DEFENDS_WITHIN = 5,
    KEEPS_WITHIN = 2,
    STRAYS_WITHIN = 3,
    MINUTES_DOWN = 60
};

static bool one_in(struct world *world, uint32_t count)
{
    return rng_below(&world->rng, count) == 0;
}

static const uint16_t *way_to_player(struct world *world)
{
    if (!world->knows_way_to_player)
        measure_distances(map_here(world), &world->at, 1, NULL, world->to_player);
    world->knows_way_to_player = true;
    return world->to_player.steps;
}

static unsigned steps_from_player(struct world *world, struct point at)
{
    return distance_at(map_here(world), way_to_player(world), at);
}

static bool is_with_player(const struct world *world, uint32_t npc)
{
    return world->bodies[npc].where == world->where && !world->is_in_bed;
}

unsigned steps_to_player(struct world *world, uint32_t npc)
{
    return is_with_player(world, npc) ? steps_from_player(world, world->bodies[npc].at) : NO_WAY;
}

/* Villagers squeeze past each other if they must, or a doorway would jam for good. */
bool step_along(struct world *world, uint32_t npc, const uint16_t *distances)
{
    struct body *body = &world->bodies[npc];
    const struct map *map = &world->areas[body->where].map;
    struct point best = body->at;

    for (unsigned turn = 0; turn < WAYS; turn++) {
        struct point to = beside(body->at, (turn + npc) % WAYS);
        bool can_squeeze = body->where == IN_VILLAGE &&
                           !(world->where == IN_VILLAGE && steps_between(to, world->at) <= 1);

        if (distance_at(map, distances, to) < distance_at(map, distances, body->at) &&
            (is_free(world, body->where, to) || (can_squeeze && same_point(best, body->at))))
            best = to;
    }
    if (same_point(best, body->at))
        return false;
    move_body(world, npc, body->where, best);
    return true;
}

void step_toward(struct world *world, uint32_t npc, struct point goal)
{
    struct body *body = &world->bodies[npc];

    for (unsigned way = 0; way < WAYS; way++) {
        struct point to = beside(body->at, way);

        if (steps_between(to, goal) < steps_between(body->at, goal) &&
            is_free(world, body->where, to)) {
            move_body(world, npc, body->where, to);
            return;
        }
    }
}

bool withstands(struct world *world, uint32_t npc, int harm)
{
    world->bodies[npc].health = MAX(world->bodies[npc].health - harm, 0);
    return world->bodies[npc].health > 0;
}

void knock_out(struct world *world, uint32_t npc)
{
    struct body *body = &world->bodies[npc];

    world->chosen = world->chosen == npc ? PERSON_NOBODY : world->chosen;
    if (has_own_tree(world, npc))
        body->stance = PATROLLING;
    if (is_creature(world, npc)) {
        narrate_of(world, npc,
                   goes_by_its_kind(world, npc)
                       ? "has had enough, and is gone down a crack."
                       : "is too badly bitten to go on, and creeps home for good.");
        send_home(world, npc);
        return;
    }
    narrate_of(world, npc,
               body->where == IN_CELLAR ? "is hurt, and limps off home."
                                        : "goes down, and stays down.");
    if (body->where == IN_CELLAR)
        send_home(world, npc);
    body->down_until = minutes_now(world) + MINUTES_DOWN;
    body->health = body->max_health;
}

/* 0 for a miss. */
static int roll_harm(struct world *world, uint32_t npc)
{
    return one_in(world, 4) ? 0
                            : 1 + (int)rng_below(&world->rng, (uint32_t)role_of(world, npc)->harm);
}

static void strike_player(struct world *world, uint32_t npc)
{
    int harm = roll_harm(world, npc);

    set_stat(world, HEALTH, stat_of(world, HEALTH) - harm);
    if (harm)
        narrate_of(world, npc, "%s you for %d.", is_creature(world, npc) ? "bites" : "hits", harm);
    else
        narrate_of(world, npc, "goes for you, and misses.");
}

static void strike(struct world *world, uint32_t npc, uint32_t other)
{
    int harm = roll_harm(world, npc);

    if (harm && is_in_view(world, world->bodies[npc].at))
        narrate_of(world, npc, "goes for %s.", mention(world, other).text);
    if (!withstands(world, other, harm))
        knock_out(world, other);
}

static uint32_t nearest_in_stance(const struct world *world, uint32_t npc, enum stance stance,
                                  int within)
{
    uint32_t nearest = PERSON_NOBODY;

    FOR_BODIES (other, world) {
        int steps = steps_between(world->bodies[npc].at, world->bodies[other].at);

        if (steps <= within && world->bodies[other].where == world->where &&
            stance_of(world, other) == stance &&
            in_line_of_sight(map_here(world), world->bodies[npc].at, world->bodies[other].at)) {
            nearest = other;
            within = steps - 1;
        }
    }
    return nearest;
}

/* One that trails or stays keeps out of fights, and is struck only if it stands in the way. */
static bool is_fair_game(struct world *world, uint32_t follower, unsigned steps)
{
    const struct body *body = &world->bodies[follower];

    if (body->deed == action_named("trail") || body->deed == action_named("stay"))
        return steps_from_player(world, body->at) < steps && steps > 1;
    return steps > 1 || one_in(world, 2);
}

static bool attack(struct world *world, uint32_t npc)
{
    unsigned steps = steps_to_player(world, npc);

    if (steps > CHASES_WITHIN)
        return false;
    take_up_deed(world);

    uint32_t defender = nearest_in_stance(world, npc, FOLLOWING, 1);

    if (defender != PERSON_NOBODY && is_fair_game(world, defender, steps))
        strike(world, npc, defender);
    else if (steps <= 1)
        strike_player(world, npc);
    else
        step_along(world, npc, way_to_player(world));
    return true;
}

/* It stumbles now and then, so it can be caught. */
static bool flee(struct world *world, uint32_t npc)
{
    if (!is_with_player(world, npc))
        return false;

    struct point from = world->bodies[npc].at;
    unsigned steps = steps_from_player(world, from);
    unsigned first = rng_below(&world->rng, WAYS);

    for (unsigned turn = 0; turn < WAYS && steps <= FLEES_WITHIN; turn++) {
        struct point to = beside(from, (first + turn) % WAYS);

        if (is_free(world, world->where, to) && steps_from_player(world, to) > steps) {
            move_body(world, npc, world->where, one_in(world, 3) ? from : to);
            break;
        }
    }
    return steps <= 2 * FLEES_WITHIN;
}

static bool keep_up(struct world *world, uint32_t npc)
{
    struct body *body = &world->bodies[npc];

    if (!is_with_player(world, npc))
        return false;
    if (steps_from_player(world, body->at) > KEEPS_WITHIN)
        step_along(world, npc, way_to_player(world));
    body->post = body->at;
    return true;
}

static bool follow(struct world *world, uint32_t npc)
{
    struct body *body = &world->bodies[npc];
    uint32_t foe = is_with_player(world, npc)
                       ? nearest_in_stance(world, npc, ATTACKING, DEFENDS_WITHIN)
                       : PERSON_NOBODY;

    if (foe == PERSON_NOBODY)
        return keep_up(world, npc);
    if (steps_between(body->at, world->bodies[foe].at) <= 1)
        strike(world, npc, foe);
    else
        step_toward(world, npc, world->bodies[foe].at);
    body->post = body->at;
    return true;
}

static bool stay(struct world *world, uint32_t npc)
{
    return is_with_player(world, npc);
}

static bool yield(struct world *world, uint32_t npc)
{
    bool is_below = world->bodies[npc].where == IN_CELLAR;

    world->is_yielded |= is_below;
    return is_below;
}

static bool confront(struct world *world, uint32_t npc)
{
    unsigned steps = steps_to_player(world, npc);

    if (steps > 1 && steps <= CHASES_WITHIN)
        step_along(world, npc, way_to_player(world));
    return steps <= CHASES_WITHIN;
}

static bool prowl(struct world *world, uint32_t npc)
{
    if (!is_creature(world, npc))
        return false;

    struct body *body = &world->bodies[npc];
    struct point to = beside(body->at, rng_below(&world->rng, WAYS));

    if (one_in(world, 2) && is_free(world, IN_CELLAR, to) &&
        steps_between(to, body->post) <= MAX(STRAYS_WITHIN, steps_between(body->at, body->post)))
        move_body(world, npc, IN_CELLAR, to);
    return true;
}

const struct world_action world_actions[] = {
    {"work", go_about_day, PATROLLING, false, NULL, NULL},
    {"prowl", prowl, PATROLLING, false, NULL, NULL},
    {"go_home", go_home, PATROLLING, false, "makes for home.", "homebound"},
    {"attack", attack, ATTACKING, true, "turns on you!", NULL},
    {"flee", flee, RUNNING, true, "backs away from you.", NULL},
    {"follow", follow, FOLLOWING, true, "falls in beside you.", NULL},
    {"trail", keep_up, FOLLOWING, true, "keeps behind you.", "hanging back"},
    {"stay", stay, FOLLOWING, true, "waits.", "waiting"},
    {"confront", confront, PATROLLING, true, "wants a word with you.", "facing you"},
    {"shun", flee, PATROLLING, true, "will have nothing to do with you.", "shunning you"},
    {"avoid", flee, PATROLLING, true, "keeps well out of your reach.", "keeping away"},
    {"seek", seek_hearer, PATROLLING, false, "hurries off to tell someone.", "off to tell"},
    {"tell", tell_news, PATROLLING, false, NULL, "telling"},
    {"yield", yield, PATROLLING, true, NULL, NULL},
};

const size_t world_action_count = COUNT_OF(world_actions);

const struct world_action *action_named(const char *name)
{
    for (size_t i = 0; i < world_action_count; i++)
        if (strcmp(name, world_actions[i].name) == 0)
            return &world_actions[i];
    return NULL;
}

bool comes_along(const struct world *world, uint32_t npc)
{
    const struct body *body = &world->bodies[npc];

    return body->where == world->where && stance_of(world, npc) == FOLLOWING &&
           !(body->deed && body->deed->carry_out == stay);
}
