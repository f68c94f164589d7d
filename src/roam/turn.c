/* What happens after each thing that the player does. */
#include "roam/world.h"

enum {
    NEAR_IN_VILLAGE = 2,
    NEAR_IN_CELLAR = 4,
    MINUTES_ALOOF = 180,
    TURNS_PER_HEAL = 10,
    MORNING = 9 * MINUTES_PER_HOUR,
    HEALTH_EACH_LEVEL = 3,
    TOP_LEVEL = 99
};

static const double MINUTES_PER_TURN = 0.5;

static void let_time_pass(struct world *world)
{
    count_turn(world);
    tick_trees(world, MINUTES_PER_TURN);
    gossip(world);
    update_minds(world);
}

double morning_after(const struct world *world, double minutes)
{
    double now = minute_of_day_at(world->config->story->calendar, minutes);

    return minutes + MINUTES_PER_DAY - fmod(now - MORNING + MINUTES_PER_DAY, MINUTES_PER_DAY);
}

void greet_morning(struct world *world)
{
    if (minutes_now(world) < world->next_morning)
        return;
    world->next_morning = morning_after(world, minutes_now(world));
    play_cue(world, CUE_MORNING, PERSON_NOBODY, 0);
}

void sleep_until_morning(struct world *world)
{
    double waking = morning_after(world, minutes_now(world));

    world->is_in_bed = true;
    for (int turns = 0; minutes_now(world) < waking && turns < MINUTES_PER_DAY / MINUTES_PER_TURN;
         turns++)
        let_time_pass(world);
    world->is_in_bed = false;
    set_stat(world, MAX_HEALTH, MAX(stat_of(world, MAX_HEALTH), 1));
    set_stat(world, HEALTH, stat_of(world, MAX_HEALTH));
}

static void faint(struct world *world)
{
    bool starts_again = world->where == IN_CELLAR && !world->levels_left;

    play_cue(world, CUE_FAINT, PERSON_NOBODY, 0);
    leave_cellars(world, world->config->bed);
    world->depth = starts_again ? 1 : world->depth;
    sleep_until_morning(world);
    greet_morning(world);
}

double experience_for(double level)
{
    return 4 * level * (level - 1);
}

static void grow(struct world *world)
{
    double level = stat_of(world, LEVEL);

    while (level >= 0 && level < TOP_LEVEL &&
           stat_of(world, EXPERIENCE) >= experience_for(level + 1)) {
        set_stat(world, LEVEL, ++level);
        set_stat(world, MAX_HEALTH, stat_of(world, MAX_HEALTH) + HEALTH_EACH_LEVEL);
        set_stat(world, HEALTH, stat_of(world, HEALTH) + HEALTH_EACH_LEVEL);
        narrate(world, "You feel tougher, and can hit harder and take more.");
    }
    if (world->where == IN_VILLAGE && turn_number(world) % TURNS_PER_HEAL == 0)
        set_stat(world, HEALTH, stat_of(world, HEALTH) + 1);
    set_stat(world, HEALTH, MIN(stat_of(world, HEALTH), stat_of(world, MAX_HEALTH)));
}

/* At most one approach a turn. It has witnesses only if the NPC is asleep. */
static void approach_someone(struct world *world)
{
    int near = world->where == IN_CELLAR ? NEAR_IN_CELLAR : NEAR_IN_VILLAGE;

    FOR_BODIES (npc, world) {
        struct body *body = &world->bodies[npc];

        if (body->where != world->where || steps_between(body->at, world->at) > near ||
            minutes_now(world) < body->aloof_until || is_down(world, npc) ||
            stance_of(world, npc) == FOLLOWING ||
            !in_line_of_sight(map_here(world), world->at, body->at))
            continue;
        body->aloof_until = minutes_now(world) + MINUTES_ALOOF;
        play_cue(world, CUE_APPROACH, npc,
                 world->where == IN_CELLAR || is_asleep(world, npc) ? sight_range(world) : 0);
        return;
    }
}

static void tell_of_stance(struct world *world, uint32_t npc, enum stance stance)
{
    static const char *const news[STANCE_COUNT] = {"loses interest in you.", "turns on you!",
                                                   "backs away from you.", "falls in beside you."};
    bool calms = stance == PATROLLING && world->bodies[npc].stance != FOLLOWING;

    world->actor = npc;
    narrate_of(world, npc, "%s", calms ? "calms down." : news[stance]);
    world->actor = PERSON_NOBODY;
}

static void notice_stances(struct world *world)
{
    uint32_t npcs[MOST_PRESENT];
    uint32_t count = list_nearby(world, npcs, MOST_PRESENT);

    for (uint32_t i = 0; i < count; i++) {
        struct body *body = &world->bodies[npcs[i]];
        enum stance stance = stance_of(world, npcs[i]);

        if (stance != body->stance && !is_down(world, npcs[i]))
            tell_of_stance(world, npcs[i], stance);
        take_stance(world, npcs[i], stance);
        if (stance == FOLLOWING && !body->was_befriended && !is_talking(world)) {
            body->was_befriended = true;
            play_cue(world, CUE_BEFRIEND, npcs[i], 0);
        }
    }
}

static bool is_at_throat(const struct world *world, uint32_t npc)
{
    return world->bodies[npc].where == world->where && stance_of(world, npc) == ATTACKING &&
           steps_between(world->at, world->bodies[npc].at) <= 1;
}

/* The picked target is dropped once out of sight, or when another attacks the player. One that
 * has been calmed gives way even to an attacker who is still on its way. */
static void reconsider_pick(struct world *world)
{
    uint32_t first;

    if (world->chosen == PERSON_NOBODY || is_at_throat(world, world->chosen))
        return;
    if (!is_nearby(world, world->chosen) || !list_nearby(world, &first, 1) ||
        is_at_throat(world, first) ||
        (is_creature(world, first) && has_own_tree(world, first) &&
         stance_of(world, first) == ATTACKING && stance_of(world, world->chosen) != ATTACKING))
        world->chosen = PERSON_NOBODY;
}

void pass_turn(struct world *world)
{
    play_waiting_cues(world);
    if (is_talking(world) || has_stopped(world))
        return;
    if (world->is_yielded) {
        finish_level(world);
        return;
    }
    notice_stances(world);
    if (stat_of(world, HEALTH) > 0 && !is_talking(world))
        let_time_pass(world);
    if (stat_of(world, HEALTH) <= 0) {
        faint(world);
        return;
    }
    approach_someone(world);
    notice_stances(world);
    reconsider_pick(world);
    grow(world);
    greet_morning(world);
}
