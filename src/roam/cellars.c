/* Going down, coming up, and what lies between. */
#include "roam/world.h"

/* More creatures than this would leave no room in a passage. */
enum { MOST_PETS = 3 };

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

/* Takes the player's followers off the map, and clears the level of everyone else. */
static struct party collect_party(struct world *world, unsigned most_pets)
{
    struct party party = {0};
    unsigned left_behind = 0;

    FOR_BODIES (npc, world) {
        struct body *body = &world->bodies[npc];
        bool follows = body->where == world->where && stance_of(world, npc) == FOLLOWING;
        bool is_pet = follows && is_creature(world, npc);

        if (follows && party.count < MOST_PRESENT && (!is_pet || most_pets > 0)) {
            most_pets -= is_pet;
            party.npcs[party.count++] = npc;
            move_body(world, npc, AWAY, body->at);
        } else if (body->where == IN_CELLAR) {
            left_behind += is_pet;
            send_home(world, npc);
        }
    }
    if (left_behind > 0)
        narrate(world, "You leave %u friendly creature%s behind.", left_behind,
                left_behind == 1 ? "" : "s");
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

static uint32_t spare_body(const struct world *world, const struct role *role)
{
    for (uint32_t npc = role->first_npc; npc < role->first_npc + role->npc_count; npc++)
        if (world->bodies[npc].where == AWAY)
            return npc;
    return PERSON_NOBODY;
}

/* The toughest of a few draws: one for a stray, and more for each better token. */
static const struct role *draw_kind(const struct world *world, struct rng *rng, struct post post)
{
    const struct role *toughest = NULL;

    for (unsigned draws = post.guards == TOKEN_COUNT ? 1 : 1 + post.guards; draws > 0; draws--) {
        const struct role *drawn = NULL;
        uint32_t count = 0;

        for (uint32_t i = 0; i < world->config->roles.count; i++) {
            const struct role *role = &world->config->roles.items[i];

            if (role->rank == CREATURE && role->first_level <= world->depth &&
                spare_body(world, role) != PERSON_NOBODY && rng_below(rng, ++count) == 0)
                drawn = role;
        }
        if (drawn && (!toughest || drawn->health * drawn->harm > toughest->health * toughest->harm))
            toughest = drawn;
    }
    return toughest;
}

static void spawn(struct world *world, struct rng *rng, struct post post)
{
    const struct role *role = draw_kind(world, rng, post);

    if (!role)
        return;

    uint32_t npc = spare_body(world, role);
    int health = role->health + (int)(world->depth - role->first_level);

    remake_npc(world, npc, (struct rng){rng_next(rng)});
    world->bodies[npc] = (struct body){.post = post.at, .health = health, .max_health = health};
    move_body(world, npc, IN_CELLAR, post.at);
}

static void lay_out_things(struct world *world, struct rng *rng, const struct cellar_plan *plan)
{
    world->thing_count = 0;
    for (enum token token = BRONZE; token < TOKEN_COUNT; token++)
        world->things[world->thing_count++] = (struct thing){plan->tokens[token], true, token};
    for (int i = 0; i < MOST_FINDS && world->config->items.count > 0; i++)
        world->things[world->thing_count++] =
            (struct thing){plan->finds[i], false, rng_below(rng, world->config->items.count)};
}

void enter_cellars(struct world *world)
{
    struct party party = collect_party(world, MOST_PETS);
    struct rng rng = rng_numbered(rng_stream(world->config->seed, "cellars"), world->levels_made++);
    struct cellar_plan plan;

    plan_cellar((struct rng){rng_next(&rng)}, world->depth, &plan);
    memcpy(world->areas[IN_CELLAR].map.cells, plan.cells, sizeof plan.cells);
    memset(world->seen, 0, sizeof world->seen);
    world->tokens = 0;
    move_player(world, IN_CELLAR, plan.entrance);
    place_party(world, &party);
    lay_out_things(world, &rng, &plan);
    for (unsigned i = 0; i < plan.post_count; i++)
        spawn(world, &rng, plan.posts[i]);
    play_cue(world, CUE_DESCEND, PERSON_NOBODY, 0);
}

void leave_cellars(struct world *world, struct point to)
{
    struct party party = collect_party(world, 0);

    world->tokens = world->thing_count = 0;
    move_player(world, IN_VILLAGE, to);
    place_party(world, &party);
}

void pick_up(struct world *world)
{
    for (unsigned i = 0; world->where == IN_CELLAR && i < world->thing_count; i++) {
        struct thing thing = world->things[i];

        if (!same_point(thing.at, world->at))
            continue;
        world->things[i] = world->things[--world->thing_count];
        if (thing.is_token) {
            world->tokens |= 1U << thing.which;
            narrate(world, "You pick up the %s token. The totem (&) will take it.",
                    token_names[thing.which]);
        } else {
            add_stock(world, thing.which, 1);
            narrate(world, "You pick up the %s.", world->config->items.items[thing.which].name);
        }
    }
}

void touch_totem(struct world *world)
{
    if (!world->tokens) {
        narrate(world, "The totem wants a token: gold, silver or bronze.");
        return;
    }
    FOR_BITS (token, world->tokens)
        play_offer(world, token);
    if (world->depth < world->config->levels) {
        world->depth++;
        enter_cellars(world);
        return;
    }
    world->depth = 1;
    world->has_won = true;
    leave_cellars(world, world->config->steps);
    play_cue(world, CUE_TRIUMPH, PERSON_NOBODY, 0);
}
