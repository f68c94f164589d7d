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
    world->game->turns++;
    game_wait(world->game, MINUTES_PER_TURN);
    game_update_cast(world->game);
    FOR_BODIES (npc, world)
        behave(world, npc);
    gossip(world);
}

void sleep_until_morning(struct world *world)
{
    double now = minute_of_day_at(world->game->story->calendar, world->game->minutes);
    double waking = world->game->minutes + MINUTES_PER_DAY -
                    fmod(now - MORNING + MINUTES_PER_DAY, MINUTES_PER_DAY);

    world->is_in_bed = true;
    for (int turns = 0; world->game->minutes < waking && turns < MINUTES_PER_DAY / MINUTES_PER_TURN;
         turns++)
        let_time_pass(world);
    world->is_in_bed = false;
    *stat_of(world, HEALTH) = *stat_of(world, MAX_HEALTH) = MAX(*stat_of(world, MAX_HEALTH), 1);
}

static void faint(struct world *world)
{
    play_cue(world, CUE_FAINT, PERSON_NOBODY, 0);
    world->depth = world->where == IN_CELLAR ? 1 : world->depth;
    leave_cellars(world, world->config->bed);
    sleep_until_morning(world);
}

double experience_for(double level)
{
    return 4 * level * (level - 1);
}

static void grow(struct world *world)
{
    double *level = stat_of(world, LEVEL);

    while (*level >= 0 && *level < TOP_LEVEL &&
           *stat_of(world, EXPERIENCE) >= experience_for(*level + 1)) {
        ++*level;
        *stat_of(world, MAX_HEALTH) += HEALTH_EACH_LEVEL;
        *stat_of(world, HEALTH) += HEALTH_EACH_LEVEL;
        narrate(world, "You feel tougher: you are now level %d.", (int)*level);
    }
    if (world->where == IN_VILLAGE && world->game->turns % TURNS_PER_HEAL == 0)
        ++*stat_of(world, HEALTH);
    *stat_of(world, HEALTH) = MIN(*stat_of(world, HEALTH), *stat_of(world, MAX_HEALTH));
}

/* At most one approach a turn. It has witnesses only if the NPC is asleep. */
static void approach_someone(struct world *world)
{
    int near = world->where == IN_CELLAR ? NEAR_IN_CELLAR : NEAR_IN_VILLAGE;

    FOR_BODIES (npc, world) {
        struct body *body = &world->bodies[npc];

        if (body->where != world->where || steps_between(body->at, world->at) > near ||
            world->game->minutes < body->aloof_until || is_down(world, npc) ||
            stance_of(world, npc) == FOLLOWING ||
            !in_line_of_sight(map_here(world), world->at, body->at))
            continue;
        body->aloof_until = world->game->minutes + MINUTES_ALOOF;
        play_cue(world, CUE_APPROACH, npc,
                 world->where == IN_CELLAR || is_asleep(world, npc) ? sight_range(world) : 0);
        return;
    }
}

static void notice_stances(struct world *world)
{
    static const char *const news[STANCE_COUNT] = {"loses interest in you.", "turns on you!",
                                                   "backs away from you.", "falls in beside you."};
    uint32_t npcs[MOST_PRESENT];
    uint32_t count = list_nearby(world, npcs, MOST_PRESENT);

    for (uint32_t i = 0; i < count; i++) {
        struct body *body = &world->bodies[npcs[i]];
        enum stance stance = stance_of(world, npcs[i]);

        if (stance != body->stance && !is_down(world, npcs[i]))
            narrate_of(world, npcs[i], "%s",
                       stance == PATROLLING && body->stance != FOLLOWING ? "calms down."
                                                                         : news[stance]);
        if (stance != body->stance && stance == FOLLOWING && npcs[i] == world->chosen)
            world->chosen = PERSON_NOBODY;
        body->stance = stance;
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

/* The picked target is dropped once out of sight, or when another attacks the player. */
static void reconsider_pick(struct world *world)
{
    uint32_t first;

    if (world->chosen == PERSON_NOBODY || is_at_throat(world, world->chosen))
        return;
    if (!is_nearby(world, world->chosen) ||
        (list_nearby(world, &first, 1) && is_at_throat(world, first)))
        world->chosen = PERSON_NOBODY;
}

void pass_turn(struct world *world)
{
    play_waiting_cues(world);
    if (is_talking(world) || world->game->fault)
        return;
    notice_stances(world);
    if (*stat_of(world, HEALTH) > 0 && !is_talking(world))
        let_time_pass(world);
    if (*stat_of(world, HEALTH) <= 0) {
        faint(world);
        return;
    }
    approach_someone(world);
    notice_stances(world);
    reconsider_pick(world);
    grow(world);
}
