#include "roam/world.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/unicode.h"

static struct distances new_distances(struct arena *arena, size_t size)
{
    return (struct distances){NEW_ARRAY(arena, uint16_t, size), NEW_ARRAY(arena, uint16_t, size)};
}

struct world *world_new(const struct world_config *config, emobet_game *game)
{
    struct arena first = {0};
    struct world *world = NEW(&first, struct world);
    struct arena *arena = &world->arena;

    *world = (struct world){.arena = first,
                            .config = config,
                            .game = game,
                            .rng = rng_stream(config->seed, "world"),
                            .where = IN_VILLAGE,
                            .at = config->bed,
                            .chosen = PERSON_NOBODY,
                            .depth = 1,
                            .stopped_at = EMOBET_EVENT_END,
                            .actor = PERSON_NOBODY};
    world->areas[IN_VILLAGE].map = config->map;
    world->areas[IN_CELLAR].map = (struct map){CELLAR_WIDTH, CELLAR_HEIGHT, world->level.cells};
    if (config->level_configs)
        world->levels_left = NEW_ARRAY(arena, struct level, config->levels);
    world->next_morning = morning_after(world, minutes_now(world));
    for (enum area_id where = IN_VILLAGE; where <= IN_CELLAR; where++)
        world->areas[where].occupants =
            NEW_ARRAY(arena, uint16_t, map_size(&world->areas[where].map));
    world->to_player =
        new_distances(arena, MAX(map_size(&config->map), COUNT_OF(world->level.seen)));
    world->to_goal = new_distances(arena, MAX(map_size(&config->map), COUNT_OF(world->level.seen)));
    world->to_hearer = new_distances(arena, map_size(&config->map));
    world->bodies = NEW_ARRAY(arena, struct body, story_npc_count(config->story));
    FOR_BODIES (npc, world)
        send_home(world, npc);
    host_game(world);
    return world;
}

void world_free(struct world *world)
{
    struct arena arena = world ? world->arena : (struct arena){0};

    arena_free(&arena);
}

void world_begin(struct world *world)
{
    break_off_talk(world);
    FOR_BODIES (npc, world)
        if (world->bodies[npc].where == IN_VILLAGE)
            join_the_day(world, npc);
    play_cue(world, CUE_WELCOME, PERSON_NOBODY, 0);
}

void narrate(struct world *world, const char *format, ...)
{
    char text[MESSAGE_SIZE];
    struct arena arena = {0};
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (world->listener.hear_text)
        world->listener.hear_text(world->listener.context, printable(&arena, slice_of(text)));
    arena_free(&arena);
}

bool goes_by_its_kind(const struct world *world, uint32_t npc)
{
    return is_creature(world, npc) &&
           strcmp(name_of_body(world, npc), role_of(world, npc)->name) == 0;
}

struct mention_text mention(const struct world *world, uint32_t npc)
{
    struct mention_text words;

    snprintf(words.text, sizeof words.text, "%s%s", goes_by_its_kind(world, npc) ? "the " : "",
             name_of_body(world, npc));
    return words;
}

void narrate_of(struct world *world, uint32_t npc, const char *format, ...)
{
    char rest[MESSAGE_SIZE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(rest, sizeof rest, format, arguments);
    va_end(arguments);
    narrate(world, "%s%s %s", goes_by_its_kind(world, npc) ? "The " : "", name_of_body(world, npc),
            rest);
}

static uint16_t *occupants_at(const struct world *world, enum area_id where, struct point at)
{
    return &world->areas[where].occupants[map_index(&world->areas[where].map, at)];
}

void move_body(struct world *world, uint32_t npc, enum area_id where, struct point at)
{
    struct body *body = &world->bodies[npc];

    if (body->where != AWAY)
        --*occupants_at(world, body->where, body->at);
    body->where = where;
    body->depth = 0;
    body->at = at;
    if (where != AWAY)
        ++*occupants_at(world, where, at);
}

void send_home(struct world *world, uint32_t npc)
{
    const struct part *part = &world->config->parts[npc];

    if (!part->home) {
        move_body(world, npc, AWAY, (struct point){0, 0});
        return;
    }
    move_body(world, npc, IN_VILLAGE, part->home->spots.items[npc % part->home->spots.count]);
    world->bodies[npc].health = world->bodies[npc].max_health = part->role->health;
}

void move_player(struct world *world, enum area_id where, struct point at)
{
    world->where = where;
    world->at = at;
    world->knows_way_to_player = false;
    if (!is_talking(world))
        set_stat(world, DEPTH, depth_here(world));
    look_around(world);
}

uint32_t body_at(const struct world *world, struct point at)
{
    FOR_BODIES (npc, world)
        if (world->bodies[npc].where == world->where && same_point(world->bodies[npc].at, at))
            return npc;
    return PERSON_NOBODY;
}

bool is_free(const struct world *world, enum area_id where, struct point at)
{
    return is_open(&world->areas[where].map, at) && *occupants_at(world, where, at) == 0 &&
           !(where == world->where && same_point(at, world->at));
}

static double number_named(const struct world *world, const char *name)
{
    double value = 0;

    emobet_game_get_number(world->game, name, &value);
    return value;
}

double stat_of(const struct world *world, enum shared stat)
{
    return number_named(world, stat_names[stat]);
}

void set_stat(struct world *world, enum shared stat, double value)
{
    emobet_game_set_number(world->game, stat_names[stat], value);
}

double stock_of(const struct world *world, uint32_t item)
{
    return number_named(world, world->config->items.items[item].name);
}

void add_stock(struct world *world, uint32_t item, double count)
{
    emobet_game_set_number(world->game, world->config->items.items[item].name,
                           stock_of(world, item) + count);
}

/* On Plutchik's wheel. */
static enum stance felt_stance(const struct world *world, uint32_t npc)
{
    const char *name = emobet_game_mood(world->game, key_of(world, npc))->stance;

    return (enum stance)keyword_index(slice_of(name), stance_names, STANCE_COUNT);
}

void take_stance(struct world *world, uint32_t npc, enum stance stance)
{
    if (stance == FOLLOWING && world->bodies[npc].stance != FOLLOWING && npc == world->chosen)
        world->chosen = PERSON_NOBODY;
    world->bodies[npc].stance = stance;
}

enum stance stance_of(const struct world *world, uint32_t npc)
{
    const struct body *body = &world->bodies[npc];

    if (is_down(world, npc))
        return PATROLLING;
    return has_own_tree(world, npc) ? body->stance : felt_stance(world, npc);
}
