#include "roam/player.h"

/* Talking and giving reach further for a creature than for a villager. */
enum { REACH_IN_VILLAGE = 2, REACH_IN_CELLAR = 5, TURNS_OF_REST = 120 };

static void use_terrain(struct world *world)
{
    char cell = map_cell(map_here(world), world->at);

    if (cell == STEPS_DOWN) {
        enter_cellars(world, world->depth);
    } else if (cell == STEPS_UP) {
        narrate(world, "You climb back into the air%s. The steps will bring you to level %u again.",
                world->level.tokens && !world->levels_left ? ", but tokens stay below" : "",
                world->depth);
        leave_cellars(world, world->config->steps);
    } else if (cell == TOTEM) {
        touch_totem(world);
    } else if (cell == BED) {
        narrate(world, "Your bed. Press r to sleep until morning.");
    }
}

void step_to(struct world *world, struct point to, bool is_last)
{
    for (uint32_t npc; !same_point(to, world->at) && (npc = body_at(world, to)) != PERSON_NOBODY;)
        move_body(world, npc, world->where, world->at);
    move_player(world, world->where, to);
    pick_up(world);
    if (is_last)
        use_terrain(world);
    pass_turn(world);
}

/* Walking away from someone drops them as the target. */
static void step_freely(struct world *world, struct point to)
{
    if (world->chosen != PERSON_NOBODY &&
        steps_between(to, world->bodies[world->chosen].at) >
            steps_between(world->at, world->bodies[world->chosen].at))
        world->chosen = PERSON_NOBODY;
    step_to(world, to, true);
}

void walk(struct world *world, unsigned way)
{
    struct point to = beside(world->at, way);
    uint32_t npc = body_at(world, to);

    if (!is_open(map_here(world), to))
        narrate(world, "There is no way through there.");
    else if (npc == PERSON_NOBODY || stance_of(world, npc) == FOLLOWING || is_down(world, npc))
        step_freely(world, to);
    else if (stance_of(world, npc) == ATTACKING)
        fight(world, npc);
    else
        talk_to(world, npc);
}

static bool can_reach(struct world *world, uint32_t npc)
{
    if (is_down(world, npc)) {
        narrate_of(world, npc, "is out cold.");
        return false;
    }
    /* A friend is dropped as the target, or the next attack would hit them. */
    world->chosen = stance_of(world, npc) == FOLLOWING ? PERSON_NOBODY : npc;
    return come_within(world, npc, world->where == IN_CELLAR ? REACH_IN_CELLAR : REACH_IN_VILLAGE);
}

void talk_to(struct world *world, uint32_t npc)
{
    if (!can_reach(world, npc))
        return;
    play_scene(world, role_of(world, npc)->talk, npc, 0);
    pass_turn(world);
}

void give_item(struct world *world, uint32_t npc, uint32_t item)
{
    if (!can_reach(world, npc))
        return;
    add_stock(world, item, -1);
    play_scene(world, world->config->items.items[item].give, npc, sight_range(world));
    pass_turn(world);
}

void use_item(struct world *world, uint32_t item)
{
    add_stock(world, item, -1);
    play_scene(world, world->config->items.items[item].use, PERSON_NOBODY, sight_range(world));
    pass_turn(world);
}

static void strike_blow(struct world *world, uint32_t npc)
{
    const struct body *body = &world->bodies[npc];
    double strength = clamp(floor(stat_of(world, LEVEL) / 2) + stat_of(world, MIGHT), 0, 1000);
    int harm = 1 + (int)strength + (int)rng_below(&world->rng, 2);
    bool was_sound = 3 * body->health > body->max_health;

    narrate(world, "You strike %s for %d.", mention(world, npc).text, harm);
    play_cue(world, CUE_ATTACK, npc, sight_range(world));
    if (!withstands(world, npc, harm)) {
        play_cue(world, CUE_DEFEAT, npc, sight_range(world));
        knock_out(world, npc);
    } else if (was_sound && 3 * body->health <= body->max_health) {
        play_cue(world, CUE_WOUND, npc, 0);
    }
}

void fight(struct world *world, uint32_t npc)
{
    if (is_down(world, npc)) {
        narrate_of(world, npc, "is down already.");
        return;
    }
    world->chosen = npc;
    if (steps_between(world->at, world->bodies[npc].at) > 1) {
        step_after(world, npc);
        return;
    }
    strike_blow(world, npc);
    pass_turn(world);
}

void rest(struct world *world)
{
    uint32_t first;

    if (map_cell(map_here(world), world->at) == BED) {
        sleep_until_morning(world);
        narrate(world, "You bolt the door, sleep until nine, and wake whole.");
        greet_morning(world);
    } else if (list_nearby(world, &first, 1) && stance_of(world, first) == ATTACKING &&
               in_line_of_sight(map_here(world), world->at, world->bodies[first].at)) {
        narrate(world, "Not with %s after you.", mention(world, first).text);
    } else {
        narrate(world, world->where == IN_CELLAR
                           ? "You sit for an hour. Wounds do not mend down here."
                           : "You let an hour go by.");
        for (int turn = 0; turn < TURNS_OF_REST; turn++) {
            double health = stat_of(world, HEALTH);
            double started = minutes_now(world);

            pass_turn(world);
            if (stat_of(world, HEALTH) < health || is_talking(world) || has_stopped(world) ||
                minutes_now(world) > started + 1)
                break;
        }
    }
}
