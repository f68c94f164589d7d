/* How news travels: by chance in social places, and with those who go out to tell it. */
#include "roam/world.h"

enum { TURNS_BETWEEN_REMARKS = 12, OVERHEARD_WITHIN = 4, TELLS_WITHIN = 2, SEEKS_WITHIN = 40 };

static bool can_talk(const struct world *world, uint32_t npc)
{
    return !is_sleeping(world, npc) && !is_down(world, npc);
}

static const char *gossip_name(const struct world *world, uint32_t rank)
{
    return world->config->story->event_names.list.items[world->config->gossip.items[rank]];
}

static bool pass_on(struct world *world, uint32_t teller, uint32_t listener, uint32_t rank)
{
    return emobet_game_tell(world->game, key_of(world, teller), key_of(world, listener),
                            gossip_name(world, rank));
}

/* The next one along from a random start, so that everyone there gets a turn. */
static uint32_t find_listener(struct world *world, uint32_t teller)
{
    uint32_t count = story_npc_count(world->config->story);
    uint32_t start = rng_below(&world->rng, count);

    for (uint32_t i = 0; i < count; i++) {
        uint32_t npc = (start + i) % count;

        if (npc != teller && site_under(world, npc) == site_under(world, teller) &&
            can_talk(world, npc))
            return npc;
    }
    return PERSON_NOBODY;
}

static bool pass_on_first(struct world *world, uint32_t teller, uint32_t listener)
{
    for (uint32_t rank = 0; rank < world->config->gossip.count; rank++)
        if (pass_on(world, teller, listener, rank))
            return true;
    return false;
}

void gossip(struct world *world)
{
    FOR_BODIES (teller, world) {
        const struct site *site = site_under(world, teller);

        if (!site || !site->map_place->is_social || !can_talk(world, teller) ||
            !emobet_game_memory(world->game, key_of(world, teller), 0) ||
            rng_below(&world->rng, TURNS_BETWEEN_REMARKS) != 0)
            continue;

        uint32_t listener = find_listener(world, teller);

        if (listener != PERSON_NOBODY && pass_on_first(world, teller, listener) &&
            world->where == IN_VILLAGE && !world->is_in_bed &&
            steps_between(world->at, world->bodies[teller].at) <= OVERHEARD_WITHIN)
            narrate_of(world, teller, "is telling %s something about you.",
                       mention(world, listener).text);
    }
}

static bool remembers(const struct world *world, uint32_t npc, uint32_t rank)
{
    const emobet_memory *memory;

    for (size_t i = 0; (memory = emobet_game_memory(world->game, key_of(world, npc), i)); i++)
        if (strcmp(memory->event, gossip_name(world, rank)) == 0)
            return true;
    return false;
}

/* The nearest by walking who lacks the teller's most urgent news; or PERSON_NOBODY. */
static uint32_t find_hearer(struct world *world, uint32_t teller, unsigned within)
{
    const struct map *map = &world->config->map;
    uint32_t nearest = PERSON_NOBODY;
    uint32_t rank = 0;

    while (rank < world->config->gossip.count && !remembers(world, teller, rank))
        rank++;
    if (rank == world->config->gossip.count || world->bodies[teller].where != IN_VILLAGE)
        return PERSON_NOBODY;
    measure_distances(map, &world->bodies[teller].at, 1, NULL, world->to_hearer);
    within++;
    FOR_BODIES (npc, world) {
        unsigned steps = distance_at(map, world->to_hearer.steps, world->bodies[npc].at);

        if (steps < within && world->bodies[npc].where == IN_VILLAGE && can_talk(world, npc) &&
            !remembers(world, npc, rank)) {
            nearest = npc;
            within = steps;
        }
    }
    return nearest;
}

bool seek_hearer(struct world *world, uint32_t npc)
{
    uint32_t hearer = find_hearer(world, npc, SEEKS_WITHIN);

    if (hearer == PERSON_NOBODY)
        return false;
    measure_distances(&world->config->map, &world->bodies[hearer].at, 1, NULL, world->to_hearer);
    return step_along(world, npc, world->to_hearer.steps);
}

bool tell_news(struct world *world, uint32_t npc)
{
    uint32_t hearer = find_hearer(world, npc, TELLS_WITHIN);

    if (hearer == PERSON_NOBODY)
        return false;
    for (uint32_t rank = 0; rank < world->config->gossip.count; rank++)
        pass_on(world, npc, hearer, rank);
    if (world->where == IN_VILLAGE && !world->is_in_bed && is_in_view(world, world->bodies[npc].at))
        narrate_of(world, npc, "tells %s what you did.", mention(world, hearer).text);
    return true;
}
