/* How news travels: by chance in social places, with those who go out to tell it, and up and
 * down the cellar steps. */
#include "roam/world.h"

enum {
    TURNS_BETWEEN_REMARKS = 12,
    OVERHEARD_WITHIN = 4,
    TELLS_WITHIN = 2,
    SEEKS_WITHIN = 40,
    MOST_TELLERS_FROM_AFAR = 2
};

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

/* True if it was news to the listener. */
static bool hear_from_afar(struct world *world, uint32_t listener, uint32_t rank)
{
    unsigned told = 0;

    FOR_BODIES (teller, world) {
        bool is_afar = role_of(world, teller) && world->bodies[teller].where != world->where;

        if (is_afar && told < MOST_TELLERS_FROM_AFAR && remembers(world, teller, rank))
            told += pass_on(world, teller, listener, rank);
    }
    return told > 0;
}

/* In a cellar, everyone. In the village, whoever is nearest the steps, who then passes it on. */
static uint32_t list_listeners(const struct world *world, uint32_t *npcs)
{
    struct point steps = world->config->steps;
    uint32_t count = 0;

    FOR_BODIES (npc, world) {
        const struct body *body = &world->bodies[npc];

        if (body->where != world->where || count == MOST_PRESENT || is_down(world, npc))
            continue;
        if (world->where == IN_CELLAR || count == 0)
            npcs[count++] = npc;
        else if (steps_between(body->at, steps) < steps_between(world->bodies[npcs[0]].at, steps))
            npcs[0] = npc;
    }
    return count;
}

void bring_news(struct world *world)
{
    const struct world_config *config = world->config;
    uint32_t npcs[MOST_PRESENT];
    uint32_t count = world->levels_left ? list_listeners(world, npcs) : 0;
    const char *first = NULL;

    for (uint32_t rank = 0; rank < config->gossip.count; rank++)
        for (uint32_t i = 0; i < count; i++)
            if (hear_from_afar(world, npcs[i], rank) && !first)
                first = config->story->events.items[config->gossip.items[rank]].about;
    if (first && world->where == IN_VILLAGE) {
        narrate_of(world, npcs[0], "has had word from below. \"%s.\"", first);
    } else if (first && first != world->news_below) {
        narrate(world, "Word has come down ahead of you. \"%s.\"", first);
        world->news_below = first;
    }
}
