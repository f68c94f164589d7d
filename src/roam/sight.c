/* Who sees whom. */
#include "roam/world.h"

enum { DUSK = 21, DAWN = 6, LISTED_WITHIN = 14 };

bool is_night(const struct world *world)
{
    double hour =
        minute_of_day_at(world->config->story->calendar, minutes_now(world)) / MINUTES_PER_HOUR;

    return hour >= DUSK || hour < DAWN;
}

int sight_range(const struct world *world)
{
    if (world->where == IN_CELLAR)
        return CELLAR_SIGHT;
    return is_night(world) ? NIGHT_SIGHT : DAY_SIGHT;
}

static bool is_within(struct point a, struct point b, int range)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) <= range * range;
}

/* The whole village is visible by day, indoors too. At night only lit places show from afar. */
bool is_in_view(const struct world *world, struct point at)
{
    if (world->where == IN_CELLAR)
        return is_within(world->at, at, CELLAR_SIGHT) &&
               in_line_of_sight(map_here(world), world->at, at);

    const struct site *site = world->config->site_at[map_index(map_here(world), at)];

    return !is_night(world) || is_within(world->at, at, NIGHT_SIGHT) ||
           (site && site->map_place->is_social);
}

/* A wall is seen with the floor beside it, or a room would show gaps. */
static void reveal(struct world *world, struct point floor)
{
    const struct map *map = map_here(world);

    for (struct point at = {.y = floor.y - 1}; at.y <= floor.y + 1; at.y++)
        for (at.x = floor.x - 1; at.x <= floor.x + 1; at.x++)
            if (same_point(at, floor) || map_cell(map, at) == WALL)
                world->level.seen[map_index(map, at)] = true;
}

void look_around(struct world *world)
{
    for (size_t i = 0; world->where == IN_CELLAR && i < COUNT_OF(world->level.seen); i++) {
        struct point at = map_point(map_here(world), i);

        if (!is_one_of(world->level.cells[i], " #") && is_in_view(world, at))
            reveal(world, at);
    }
}

struct ranking {
    uint32_t *npcs;
    uint32_t count, most;
    int scores[MOST_PRESENT];
};

static void rank_by(struct ranking *ranking, uint32_t npc, int score)
{
    uint32_t at = ranking->count;

    ranking->count += ranking->count < ranking->most;
    for (; at > 0 && ranking->scores[at - 1] > score; at--) {
        if (at < ranking->most) {
            ranking->npcs[at] = ranking->npcs[at - 1];
            ranking->scores[at] = ranking->scores[at - 1];
        }
    }
    if (at < ranking->most) {
        ranking->npcs[at] = npc;
        ranking->scores[at] = score;
    }
}

bool is_witness(const struct world *world, uint32_t npc, int range)
{
    const struct body *body = &world->bodies[npc];

    return body->where == world->where && is_within(world->at, body->at, range) &&
           !is_down(world, npc) && !is_asleep(world, npc) &&
           in_line_of_sight(map_here(world), world->at, body->at);
}

uint32_t find_witnesses(const struct world *world, int range, uint32_t *npcs, uint32_t most)
{
    struct ranking ranking = {.most = MIN(most, MOST_PRESENT)};

    ranking.npcs = npcs;
    FOR_BODIES (npc, world)
        if (range > 0 && is_witness(world, npc, range))
            rank_by(&ranking, npc, steps_between(world->at, world->bodies[npc].at));
    return ranking.count;
}

bool is_nearby(const struct world *world, uint32_t npc)
{
    const struct body *body = &world->bodies[npc];

    return body->where == world->where && steps_between(world->at, body->at) <= LISTED_WITHIN &&
           is_in_view(world, body->at);
}

bool is_watched(const struct world *world, uint32_t npc)
{
    return !world->is_in_bed && is_nearby(world, npc);
}

/* Further apart than any distance, with or without a wall between. */
static int precedence(const struct world *world, uint32_t npc)
{
    static const int by_stance[STANCE_COUNT] = {[ATTACKING] = -1, [FOLLOWING] = 1};

    return 4 * LISTED_WITHIN *
           (is_down(world, npc) || is_asleep(world, npc) ? 2 : by_stance[stance_of(world, npc)]);
}

uint32_t list_nearby(const struct world *world, uint32_t *npcs, uint32_t most)
{
    struct ranking ranking = {.most = MIN(most, MOST_PRESENT)};

    ranking.npcs = npcs;
    FOR_BODIES (npc, world) {
        struct point at = world->bodies[npc].at;

        if (is_nearby(world, npc))
            rank_by(&ranking, npc,
                    precedence(world, npc) + steps_between(world->at, at) +
                        (in_line_of_sight(map_here(world), world->at, at) ? 0 : LISTED_WITHIN));
    }
    return ranking.count;
}

uint32_t target_of(const struct world *world)
{
    uint32_t first = PERSON_NOBODY;

    if (world->chosen != PERSON_NOBODY && is_nearby(world, world->chosen))
        return world->chosen;
    list_nearby(world, &first, 1);
    return first;
}
