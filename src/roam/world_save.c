#include "roam/world_save.h"

#include <inttypes.h>

#include "save/fields.h"

static const char *const whereabouts_names[AREA_COUNT] = {"away", "village", "cellar"};
static const char *const question_names[QUESTION_COUNT] = {"nothing", "place", "person", "gift",
                                                           "item"};

enum { MOST_HEALTH = 10000 };

static json_t *json_point(struct point at)
{
    return json_pack("[ii]", at.x, at.y);
}

static json_t *json_body(const struct body *body)
{
    // clang-format off
    return json_pack("{ss so so si si ss sb sf sf ss* so*}",
                     "where", whereabouts_names[body->where],
                     "at", json_point(body->at),
                     "post", json_point(body->post),
                     "health", body->health,
                     "max_health", body->max_health,
                     "stance", stance_names[body->stance],
                     "befriended", body->was_befriended,
                     "aloof_until", body->aloof_until,
                     "down_until", body->down_until,
                     "deed", body->deed ? body->deed->name : NULL,
                     "depth", body->depth ? json_integer(body->depth) : NULL);
    // clang-format on
}

/* The level itself is kept, not its seed, so that it outlives changes to how levels are made. */
static json_t *json_level(const struct world *world, const struct level *level)
{
    json_t *rows = json_array();
    json_t *seen = json_array();
    json_t *things = json_array();

    for (size_t y = 0; y < CELLAR_HEIGHT; y++) {
        char marks[CELLAR_WIDTH];

        for (size_t x = 0; x < CELLAR_WIDTH; x++)
            marks[x] = level->seen[y * CELLAR_WIDTH + x] ? '1' : '0';
        json_array_append_new(rows, json_stringn(level->cells + y * CELLAR_WIDTH, CELLAR_WIDTH));
        json_array_append_new(seen, json_stringn(marks, CELLAR_WIDTH));
    }
    for (const struct thing *thing = level->things; thing < level->things + level->thing_count;
         thing++)
        json_array_append_new(
            things,
            json_pack("{so ss}", "at", json_point(thing->at), thing->is_token ? "token" : "item",
                      thing->is_token ? token_names[thing->which]
                                      : world->config->items.items[thing->which].name));
    return json_pack("{so so so sb si}", "map", rows, "seen", seen, "things", things, "paid",
                     level->is_paid, "tokens", (int)level->tokens);
}

/* By depth, with null for one that is not kept. */
static json_t *json_levels_left(const struct world *world)
{
    json_t *levels = world->levels_left ? json_array() : NULL;

    for (unsigned i = 0; levels && i < world->config->levels; i++)
        json_array_append_new(levels, world->levels_left[i].is_made
                                          ? json_level(world, &world->levels_left[i])
                                          : json_null());
    return levels;
}

static json_t *json_calls(const struct world *world)
{
    json_t *calls = json_array();

    for (const struct call *call = world->calls; call < world->calls + world->call_count; call++)
        json_array_append_new(calls,
                              json_pack("{ss ss? si si si}", "scene", cue_names[call->cue], "who",
                                        key_of(world, call->npc), "earshot", call->earshot, "depth",
                                        (int)call->depth, "token", (int)call->token));
    return calls;
}

json_t *world_to_json(const struct world *world)
{
    const emobet_story *story = world->config->story;
    json_t *bodies = json_object();

    FOR_BODIES (npc, world)
        if (world->bodies[npc].where != AWAY || world->bodies[npc].depth > 0)
            json_object_set_new(bodies, story_person_key(story, npc),
                                json_body(&world->bodies[npc]));
    // clang-format off
    return json_pack("{so ss so si ss? ss si sI sb sb sf so so so* so*}",
                     "random", json_sprintf("%" PRIu64, world->rng.state),
                     "where", whereabouts_names[world->where],
                     "at", json_point(world->at),
                     "tokens", (int)world->level.tokens,
                     "chosen", story_person_key(story, world->chosen),
                     "question", question_names[world->question],
                     "depth", (int)world->depth,
                     "levels_made", (json_int_t)world->levels_made,
                     "won", world->has_won,
                     "yielded", world->is_yielded,
                     "next_morning", world->next_morning,
                     "waiting", json_calls(world),
                     "bodies", bodies,
                     "cellar", world->where == IN_CELLAR ? json_level(world, &world->level) : NULL,
                     "levels", json_levels_left(world));
    // clang-format on
}

static struct point get_point(struct reader *reader, const json_t *object, const char *key)
{
    const json_t *list = get_field(reader, object, key, JSON_ARRAY);
    struct bounds bounds = {0, UINT16_MAX};

    return (struct point){(int)as_number(reader, json_array_get(list, 0), key, bounds),
                          (int)as_number(reader, json_array_get(list, 1), key, bounds)};
}

static const char *get_row(struct reader *reader, const json_t *cellar, const char *key, size_t y,
                           const char *allowed)
{
    const char *row =
        as_text(reader, json_array_get(get_field(reader, cellar, key, JSON_ARRAY), y), key);

    if (strspn(row, allowed) != CELLAR_WIDTH || row[CELLAR_WIDTH])
        report_damage(reader, key);
    return row;
}

static struct map map_of(struct level *level)
{
    return (struct map){CELLAR_WIDTH, CELLAR_HEIGHT, level->cells};
}

/* An item that the world no longer has is gone from the floor too. */
static void read_thing(struct reader *reader, const struct world *world, const json_t *saved,
                       struct level *level)
{
    struct map map = map_of(level);
    struct thing thing = {get_point(reader, saved, "at"), json_object_get(saved, "token") != NULL,
                          NO_INDEX};

    if (!is_open(&map, thing.at) || level->thing_count == MOST_THINGS)
        report_damage(reader, "things");
    if (thing.is_token)
        thing.which = get_keyword(reader, saved, "token", token_names, TOKEN_COUNT);
    for (uint32_t i = 0; !thing.is_token && i < world->config->items.count; i++)
        if (strcmp(get_text(reader, saved, "item"), world->config->items.items[i].name) == 0)
            thing.which = i;
    if (thing.which != NO_INDEX)
        level->things[level->thing_count++] = thing;
}

static void read_level(struct reader *reader, const struct world *world, const json_t *saved,
                       struct level *level)
{
    const json_t *things = get_field(reader, saved, "things", JSON_ARRAY);

    for (size_t y = 0; y < CELLAR_HEIGHT; y++) {
        const char *seen = get_row(reader, saved, "seen", y, "01");

        memcpy(level->cells + y * CELLAR_WIDTH, get_row(reader, saved, "map", y, " #.<&~^"),
               CELLAR_WIDTH);
        for (size_t x = 0; x < CELLAR_WIDTH; x++)
            level->seen[y * CELLAR_WIDTH + x] = seen[x] == '1';
    }
    if (!memchr(level->cells, STEPS_UP, sizeof level->cells))
        report_damage(reader, "map");
    for (size_t i = 0; i < json_array_size(things); i++)
        read_thing(reader, world, json_array_get(things, i), level);
    level->is_made = true;
    level->is_paid = json_is_true(json_object_get(saved, "paid"));
    if (json_object_get(saved, "tokens"))
        level->tokens = get_count(reader, saved, "tokens", (1 << TOKEN_COUNT) - 1);
}

/* Any that the world no longer has or keeps are dropped. */
static void read_levels_left(struct reader *reader, struct world *world, const json_t *levels)
{
    for (unsigned i = 0; world->levels_left && i < world->config->levels; i++)
        if (json_is_object(json_array_get(levels, i)))
            read_level(reader, world, json_array_get(levels, i), &world->levels_left[i]);
}

static void leave_on_level(struct world *world, uint32_t npc, unsigned depth, struct point at)
{
    if (!world->levels_left || depth == 0 || depth > world->config->levels ||
        !is_creature(world, npc))
        return;

    struct map map = map_of(&world->levels_left[depth - 1]);

    if (world->levels_left[depth - 1].is_made && is_open(&map, at)) {
        move_body(world, npc, AWAY, at);
        world->bodies[npc].depth = depth;
    }
}

/* One whose spot has been built over stays at home. */
static void read_body(struct reader *reader, struct world *world, const json_t *saved, uint32_t npc)
{
    struct body *body = &world->bodies[npc];
    enum area_id where = get_keyword(reader, saved, "where", whereabouts_names, AREA_COUNT);
    struct point at = get_point(reader, saved, "at");
    bool belongs =
        where == IN_CELLAR ? world->where == IN_CELLAR : world->config->parts[npc].home != NULL;

    if (json_object_get(saved, "depth"))
        leave_on_level(world, npc, get_count(reader, saved, "depth", UINT16_MAX), at);
    else if (belongs && is_open(&world->areas[where].map, at))
        move_body(world, npc, where, at);
    body->post = get_point(reader, saved, "post");
    body->max_health = (int)get_count(reader, saved, "max_health", MOST_HEALTH);
    body->health = (int)get_count(reader, saved, "health", body->max_health);
    body->stance = get_keyword(reader, saved, "stance", stance_names, STANCE_COUNT);
    body->was_befriended = get_truth(reader, saved, "befriended");
    body->aloof_until = get_number(reader, saved, "aloof_until", ANY_TIME);
    body->down_until = get_number(reader, saved, "down_until", ANY_TIME);
    if (json_object_get(saved, "deed"))
        body->deed = action_named(get_text(reader, saved, "deed"));
}

static uint32_t get_body(struct reader *reader, const struct world *world, const json_t *saved,
                         const char *key)
{
    uint32_t npc = get_person(reader, saved, key);

    return npc < story_npc_count(reader->story) && role_of(world, npc) ? npc : PERSON_NOBODY;
}

static void read_calls(struct reader *reader, struct world *world, const json_t *calls)
{
    if (json_array_size(calls) > MOST_CALLS)
        report_damage(reader, "waiting");
    for (; world->call_count < json_array_size(calls); world->call_count++) {
        const json_t *saved = json_array_get(calls, world->call_count);
        struct call *call = &world->calls[world->call_count];

        call->cue = get_keyword(reader, saved, "scene", cue_names, CUE_COUNT);
        call->npc = get_body(reader, world, saved, "who");
        call->earshot = (int)get_count(reader, saved, "earshot", UINT8_MAX);
        call->depth = get_count(reader, saved, "depth", UINT16_MAX);
        call->token = get_count(reader, saved, "token", TOKEN_COUNT);
    }
}

static void read_player(struct reader *reader, struct world *world, const json_t *saved)
{
    struct point at = get_point(reader, saved, "at");

    if (world->where == AWAY || (world->where == IN_CELLAR && !is_open(map_here(world), at)))
        report_damage(reader, "at");
    world->at = is_open(map_here(world), at) ? at : world->config->bed;
    world->chosen = get_body(reader, world, saved, "chosen");
    world->has_won = get_truth(reader, saved, "won");

    world->is_yielded =
        json_is_true(json_object_get(saved, "yielded")) && world->where == IN_CELLAR;
    if (json_object_get(saved, "next_morning"))
        world->next_morning = get_number(reader, saved, "next_morning", ANY_TIME);
    world->level.tokens = get_count(reader, saved, "tokens", (1 << TOKEN_COUNT) - 1);
    world->question = get_keyword(reader, saved, "question", question_names, QUESTION_COUNT);
    world->depth =
        (unsigned)clamp(get_count(reader, saved, "depth", UINT16_MAX), 1, world->config->levels);
}

struct request {
    struct reader reader;
    struct world *world;
    const json_t *save;
};

static void read_request(struct loader *loader, void *subject)
{
    struct request *request = subject;
    struct reader *reader = &request->reader;
    struct world *world = request->world;

    reader->loader = loader;
    reader->renames = find_renames(&loader->scratch, reader->story, request->save);

    const json_t *saved = get_field(reader, request->save, WORLD_KEY, JSON_OBJECT);
    const json_t *bodies = get_field(reader, saved, "bodies", JSON_OBJECT);

    world->rng.state = get_word(reader, saved, "random");
    world->levels_made = get_count(reader, saved, "levels_made", UINT32_MAX);
    world->where = get_keyword(reader, saved, "where", whereabouts_names, AREA_COUNT);
    if (world->where == IN_CELLAR)
        read_level(reader, world, get_field(reader, saved, "cellar", JSON_OBJECT), &world->level);
    read_levels_left(reader, world, json_object_get(saved, "levels"));
    read_player(reader, world, saved);
    read_calls(reader, world, get_field(reader, saved, "waiting", JSON_ARRAY));
    FOR_BODIES (npc, world) {
        const json_t *body = saved_under(&reader->renames, NAME_NPC, bodies, npc);

        if (body && role_of(world, npc))
            read_body(reader, world, body, npc);
    }
}

emobet_status world_from_json(struct world *world, const json_t *save, const char *path,
                              emobet_problems *problems)
{
    struct source source = {path, "", 0};
    struct request request = {
        {.file = {&source, 0, 0}, .story = world->config->story, .game = world->game}, world, save};

    return loader_run(&world->arena, problems, read_request, &request);
}
