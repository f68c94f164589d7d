/* Makes a level that the player has come to for the first time. */
#include "roam/world.h"

/* Where levels last, one that has memories is reused last, since it may still pass them on. */
static uint32_t spare_body(const struct world *world, const struct role *role)
{
    uint32_t spare = PERSON_NOBODY;

    for (uint32_t npc = role->first_npc; npc < role->first_npc + role->npc_count; npc++) {
        if (world->bodies[npc].where != AWAY || world->bodies[npc].depth > 0)
            continue;
        if (!world->levels_left || !emobet_game_memory(world->game, key_of(world, npc), 0))
            return npc;
        spare = MIN(spare, npc);
    }
    return spare;
}

static const struct role *draw_any_kind(const struct world *world, struct rng *rng)
{
    struct level_config level = level_config_of(world);
    const struct role *drawn = NULL;
    uint32_t count = 0;

    for (uint32_t i = 0; i < (level.kinds.count ? level.kinds.count : world->config->roles.count);
         i++) {
        const struct role *role =
            level.kinds.count ? level.kinds.items[i] : &world->config->roles.items[i];

        if (role->rank == CREATURE && (level.kinds.count || role->first_level <= world->depth) &&
            spare_body(world, role) != PERSON_NOBODY && rng_below(rng, ++count) == 0)
            drawn = role;
    }
    return drawn;
}

/* The toughest of a few draws: one for a stray, and more for each better token. */
static const struct role *draw_kind(const struct world *world, struct rng *rng, struct post post)
{
    const struct role *toughest = NULL;

    for (unsigned draws = post.guards == TOKEN_COUNT ? 1 : 1 + post.guards; draws > 0; draws--) {
        const struct role *drawn = draw_any_kind(world, rng);

        if (drawn && (!toughest || drawn->health * drawn->harm > toughest->health * toughest->harm))
            toughest = drawn;
    }
    return toughest;
}

static void spawn(struct world *world, struct rng *rng, const struct role *role, struct point at)
{
    uint32_t npc = role ? spare_body(world, role) : PERSON_NOBODY;

    if (npc == PERSON_NOBODY)
        return;

    int health = role->health + MAX((int)world->depth - (int)role->first_level, 0);

    remake_npc(world, npc, (struct rng){rng_next(rng)});
    world->bodies[npc] = (struct body){.post = at, .health = health, .max_health = health};
    move_body(world, npc, IN_CELLAR, at);
}

static void lay_out_things(struct world *world, struct rng *rng, const struct cellar_plan *plan)
{
    struct level *level = &world->level;

    for (enum token token = BRONZE; token < TOKEN_COUNT; token++)
        level->things[level->thing_count++] = (struct thing){plan->tokens[token], true, token};
    for (int i = 0; i < MOST_FINDS && world->config->items.count > 0; i++)
        level->things[level->thing_count++] =
            (struct thing){plan->finds[i], false, rng_below(rng, world->config->items.count)};
}

void make_level(struct world *world)
{
    struct level_config config = level_config_of(world);
    struct rng rng = rng_numbered(rng_stream(world->config->seed, "cellars"), world->levels_made++);
    struct cellar_plan plan;

    plan_cellar((struct rng){rng_next(&rng)}, world->depth, config.style, &plan);
    world->level = (struct level){.is_made = true};
    memcpy(world->level.cells, plan.cells, sizeof plan.cells);
    if (config.style.shape == HALL) {
        for (uint32_t i = 0; i < config.kinds.count; i++)
            spawn(world, &rng, config.kinds.items[i], plan.posts[i].at);
        return;
    }
    lay_out_things(world, &rng, &plan);
    for (unsigned i = 0; i < plan.post_count; i++)
        spawn(world, &rng, draw_kind(world, &rng, plan.posts[i]), plan.posts[i].at);
}
