/* Going down, coming up, and what lies between. */
#include "roam/world.h"

/* More creatures than this would leave no room in a passage. */
enum { MOST_PETS = 3 };
/* As a depth, it keeps a follower from being taken for a spare body. */
enum { ON_THE_STEPS = DEEPEST_LEVEL + 1 };

/* The nearest free cell to the player. */
static struct point room_beside_player(struct world *world)
{
    const struct map *map = map_here(world);
    struct point best = world->at;
    unsigned least = NO_WAY;

    measure_distances(map, &world->at, 1, NULL, world->to_goal);
    for (size_t i = 0; i < map_size(map); i++) {
        if (world->to_goal.steps[i] < least && is_free(world, world->where, map_point(map, i))) {
            best = map_point(map, i);
            least = world->to_goal.steps[i];
        }
    }
    return best;
}

struct party {
    uint32_t npcs[MOST_PRESENT];
    uint32_t count;
};

/* A creature keeps its place on a level that lasts. */
static void leave_behind(struct world *world, uint32_t npc)
{
    if (!world->levels_left || !is_creature(world, npc)) {
        send_home(world, npc);
        return;
    }
    move_body(world, npc, AWAY, world->bodies[npc].at);
    world->bodies[npc].depth = world->depth;
}

/* Takes the player's followers off the map, and clears the level of everyone else. */
static struct party collect_party(struct world *world, unsigned most_pets, bool is_quiet)
{
    struct party party = {0};
    unsigned left_behind = 0;

    FOR_BODIES (npc, world) {
        struct body *body = &world->bodies[npc];
        bool follows = comes_along(world, npc);
        bool is_pet = follows && is_creature(world, npc);

        if (follows && party.count < MOST_PRESENT && (!is_pet || most_pets > 0)) {
            most_pets -= is_pet;
            party.npcs[party.count++] = npc;
            move_body(world, npc, AWAY, body->at);
            body->depth = ON_THE_STEPS;
        } else if (body->where == IN_CELLAR) {
            left_behind += is_pet;
            leave_behind(world, npc);
        }
    }
    if (left_behind > 0 && !is_quiet)
        narrate(world, "You leave %u friendly creature%s behind%s.", left_behind,
                left_behind == 1 ? "" : "s", world->levels_left ? ", to wait for you" : "");
    if (world->where == IN_CELLAR && world->levels_left)
        world->levels_left[world->depth - 1] = world->level;
    world->level = (struct level){0};
    world->chosen = PERSON_NOBODY;
    return party;
}

static void place_party(struct world *world, const struct party *party)
{
    for (uint32_t i = 0; i < party->count; i++) {
        struct body *body = &world->bodies[party->npcs[i]];

        move_body(world, party->npcs[i], world->where, room_beside_player(world));
        body->post = body->at;
        body->health = body->max_health;
    }
}

/* Their wounds have mended meanwhile. */
static void bring_back_level(struct world *world)
{
    world->level = world->levels_left[world->depth - 1];
    world->levels_left[world->depth - 1].is_made = false;
    FOR_BODIES (npc, world) {
        struct body *body = &world->bodies[npc];

        if (body->depth == world->depth) {
            move_body(world, npc, IN_CELLAR, body->at);
            body->health = body->max_health;
        }
    }
}

static void arrive_below(struct world *world)
{
    const struct map *map = &world->areas[IN_CELLAR].map;
    const char *steps = memchr(map->cells, STEPS_UP, map_size(map));

    move_player(world, IN_CELLAR, map_point(map, (size_t)(steps - map->cells)));
    for (uint32_t npc; (npc = body_at(world, world->at)) != PERSON_NOBODY;)
        move_body(world, npc, IN_CELLAR, room_beside_player(world));
}

void enter_cellars(struct world *world, unsigned depth)
{
    struct party party = collect_party(world, MOST_PETS, false);

    world->depth = depth;
    if (world->levels_left && world->levels_left[depth - 1].is_made)
        bring_back_level(world);
    else
        make_level(world);
    arrive_below(world);
    bring_news(world);
    place_party(world, &party);
    play_cue(world, CUE_DESCEND, PERSON_NOBODY, 0);
}

static void come_up(struct world *world, struct point to, bool is_quiet)
{
    bool brings_news = world->where == IN_CELLAR && !is_quiet;
    struct party party = collect_party(world, 0, is_quiet);

    world->is_yielded = false;
    move_player(world, IN_VILLAGE, to);
    if (brings_news)
        bring_news(world);
    place_party(world, &party);
}

void leave_cellars(struct world *world, struct point to)
{
    come_up(world, to, false);
}

void pick_up(struct world *world)
{
    for (unsigned i = 0; world->where == IN_CELLAR && i < world->level.thing_count; i++) {
        struct thing thing = world->level.things[i];

        if (!same_point(thing.at, world->at))
            continue;
        world->level.things[i] = world->level.things[--world->level.thing_count];
        if (thing.is_token) {
            world->level.tokens |= 1U << thing.which;
            narrate(world, "You pick up the %s token. The totem (&) will take it.",
                    token_names[thing.which]);
        } else {
            add_stock(world, thing.which, 1);
            narrate(world, "You pick up the %s.", world->config->items.items[thing.which].name);
        }
    }
}

void finish_level(struct world *world)
{
    if (world->depth < world->config->levels) {
        world->is_yielded = false;
        enter_cellars(world, world->depth + 1);
        return;
    }
    world->has_won = true;
    /* After a `yield`, nothing is added to what the story has said. */
    come_up(world, world->config->steps, world->is_yielded);
    world->depth = 1;
    play_cue(world, CUE_TRIUMPH, PERSON_NOBODY, 0);
}

void touch_totem(struct world *world)
{
    if (!world->level.tokens && !world->level.is_paid) {
        narrate(world, "The totem wants a token: gold, silver or bronze.");
        return;
    }
    FOR_BITS (token, world->level.tokens)
        play_offer(world, token);
    world->level.tokens = 0;
    world->level.is_paid = true;
    finish_level(world);
}
