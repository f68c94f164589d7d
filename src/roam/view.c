#include "roam/view.h"

#include "base/spelling.h"

enum { CELLS_PER_RAINDROP = 14, CELLS_PER_TUFT = 4 };

static char initial_of(const char *name, bool capital)
{
    char letter = keyword_fold(*name);

    if (letter < 'a' || letter > 'z')
        letter = 'p';
    return (char)(capital ? letter - 'a' + 'A' : letter);
}

struct look look_of_body(const struct world *world, uint32_t npc)
{
    static const enum tint tints[STANCE_COUNT] = {TINT_STRONG, TINT_ATTACKING, TINT_RUNNING,
                                                  TINT_FOLLOWING};
    const struct role *role = role_of(world, npc);
    struct look look = {role->glyph, tints[stance_of(world, npc)]};

    if (!look.glyph)
        look.glyph = initial_of(name_of_body(world, npc), role->rank == NEIGHBOUR);
    if (is_down(world, npc) || is_asleep(world, npc))
        look = (struct look){is_down(world, npc) ? '_' : 'z', TINT_PLAIN};
    return look;
}

struct look look_of_thing(const struct world *world, const struct thing *thing)
{
    if (thing->is_token)
        return (struct look){initial_of(token_names[thing->which], true), TINT_PRIZE};
    return (struct look){world->config->items.items[thing->which].glyph, TINT_PRIZE};
}

static enum tint tint_of(char glyph)
{
    if (glyph == GRASS || glyph == CROPS || glyph == TREE)
        return TINT_PLANT;
    if (glyph == STEPS_DOWN || glyph == STEPS_UP || glyph == TOTEM)
        return TINT_PRIZE;
    if (glyph == DOOR || glyph == BRIDGE)
        return TINT_WOOD;
    return glyph == WATER ? TINT_WATER : TINT_PLAIN;
}

const char *weather_name(const struct world *world)
{
    uint8_t weather = weather_now(world);

    return weather == NONE ? NULL : world->config->story->routines->weathers.items[weather].name;
}

/* Weather that does anything to those outdoors is drawn as rain. */
static bool is_wet(const struct world *world)
{
    const struct routines *routines = world->config->story->routines;
    uint8_t weather = weather_now(world);

    for (uint32_t i = 0; i < routines->effects.count; i++)
        if (routines->effects.items[i].scope.when == IN_WEATHER &&
            routines->effects.items[i].scope.subject == weather &&
            routines->effects.items[i].change < 0)
            return true;
    return false;
}

static struct look look_of_ground(const struct world *world, size_t index, bool raining)
{
    char cell = map_here(world)->cells[index];
    const struct site *site = world->where == IN_VILLAGE ? world->config->site_at[index] : NULL;
    char glyph = (char)(site ? site->map_place->look : cell);
    enum tint tint = tint_of(glyph);

    if (world->where == IN_CELLAR && !world->level.seen[index])
        return (struct look){NOTHING, TINT_PLAIN};
    if (cell == BED)
        return (struct look){BRIDGE, TINT_PLAYER};
    if (raining && (glyph == GRASS || cell == GROUND) &&
        rng_mix32((uint32_t)(index + turn_number(world) * 7919)) % CELLS_PER_RAINDROP == 0)
        return (struct look){'\'', TINT_WATER};
    /* Sparse grass and faint walls let the people stand out. */
    if (glyph == GRASS && rng_mix32((uint32_t)index) % CELLS_PER_TUFT != 0)
        return (struct look){NOTHING, TINT_PLAIN};
    if (tint != TINT_PRIZE && !is_in_view(world, map_point(map_here(world), index)))
        return (struct look){glyph, TINT_FAINT};
    return (struct look){glyph,
                         tint == TINT_PLAIN && world->where == IN_VILLAGE ? TINT_FAINT : tint};
}

struct look *view_map(struct arena *arena, const struct world *world)
{
    const struct map *map = map_here(world);
    struct look *looks = NEW_ARRAY(arena, struct look, map_size(map));
    bool raining = world->where == IN_VILLAGE && is_wet(world);

    for (size_t i = 0; i < map_size(map); i++)
        looks[i] = look_of_ground(world, i, raining);
    for (unsigned i = 0; world->where == IN_CELLAR && i < world->level.thing_count; i++)
        if (world->level.seen[map_index(map, world->level.things[i].at)])
            looks[map_index(map, world->level.things[i].at)] =
                look_of_thing(world, &world->level.things[i]);
    FOR_BODIES (npc, world)
        if (world->bodies[npc].where == world->where && is_in_view(world, world->bodies[npc].at))
            looks[map_index(map, world->bodies[npc].at)] = look_of_body(world, npc);
    looks[map_index(map, world->at)] = (struct look){'@', TINT_PLAYER};
    return looks;
}

const char *activity_in_words(struct arena *arena, const struct world *world, uint32_t npc)
{
    uint8_t action = routine_of(world, npc)->action;
    const struct world_action *deed = world->bodies[npc].deed;

    if (is_down(world, npc) || is_asleep(world, npc))
        return is_down(world, npc) ? "out cold" : "asleep";
    if (deed && deed->doing)
        return deed->doing;
    if (is_creature(world, npc) && has_own_tree(world, npc) && stance_of(world, npc) == PATROLLING)
        return "prowling";
    if (stance_of(world, npc) != PATROLLING || action == NONE)
        return stance_names[stance_of(world, npc)];

    const char *doing = spaced(arena, world->config->story->routines->actions.items[action].name);

    if (has_arrived(world, npc))
        return doing;
    return action == world->config->story->routines->sleeping
               ? "off to bed"
               : arena_format(arena, "off %s", doing);
}

const char *level_in_words(struct arena *arena, const struct world *world, unsigned depth)
{
    const struct level_config *levels = world->config->level_configs;

    if (levels && levels[depth - 1].name)
        return arena_format(arena, "level %u, %s", depth, levels[depth - 1].name);
    return arena_format(arena, "cellar level %u of %u", depth, world->config->levels);
}

const char *place_in_words(struct arena *arena, const struct world *world)
{
    if (world->where == IN_CELLAR)
        return level_in_words(arena, world, world->depth);

    const struct site *site = world->config->site_at[map_index(map_here(world), world->at)];

    return site ? site->map_place->name : NULL;
}

const char *goal_in_words(const struct world *world)
{
    if (world->where == IN_VILLAGE && world->has_won)
        return "You have won. Roam on as you please.";
    if (world->where == IN_VILLAGE)
        return world->config->goal ? world->config->goal : "Go down the cellar steps (>).";
    if (level_config_of(world).goal &&
        !memchr(world->level.cells, TOTEM, sizeof world->level.cells))
        return level_config_of(world).goal;
    if (world->level.is_paid)
        return "The totem (&) will let you by.";
    return world->level.tokens ? "Bring it to the totem (&), or find more first."
                               : "Find a token: G, S or B.";
}
