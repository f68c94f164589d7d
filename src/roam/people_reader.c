/* Reads who lives in a world. Each becomes a member of the story's cast, so that minds,
 * dialogs and saves treat them all alike. */
#include "roam/world_config.h"
#include "routine/village_names.h"
#include "yaml/fields.h"

enum {
    TALK,
    GLYPH,
    HEALTH_KEY,
    HARM,
    BEHAVIOUR,
    HOME,
    WORK,
    COUNT,
    NPC,
    FROM_LEVEL,
    NAMES,
    KEY_COUNT
};
enum {
    MOST_VILLAGERS = 5000,
    MOST_KINDS = 30,
    USUAL_VILLAGERS = 30,
    OF_EACH_KIND = 12,
    FRIENDS_EACH = 3
};

static const double LIKING_AT_HOME = 0.7;
static const double LIKING_FOR_FRIENDS = 0.4;

static void read_role_fields(struct loader *loader, const struct item *item, enum rank rank,
                             const struct item **values)
{
    static const char *const keys[KEY_COUNT] = {"talk",      "glyph",      "health", "harm",
                                                "behaviour", "home",       "work",   "count",
                                                "npc",       "from_level", "names"};
    static const uint32_t own_keys[] = {[NEIGHBOUR] = 1 << HOME | 1 << WORK,
                                        [VILLAGER] = 1 << COUNT | 1 << NPC | 1 << NAMES,
                                        [CREATURE] = 1 << NPC | 1 << FROM_LEVEL | 1 << NAMES};
    uint32_t allowed = own_keys[rank] | ((1 << HOME) - 1);
    const char *names[KEY_COUNT];
    const struct item *found[KEY_COUNT];
    size_t count = 0;

    FOR_BITS (key, allowed)
        names[count++] = keys[key];
    read_fields(loader, item, names, count, found);
    for (uint32_t key = KEY_COUNT; key-- > 0;)
        values[key] = (allowed >> key) & 1 ? found[--count] : NULL;
}

static const char *cast_key(struct loader *loader, const struct item *role, enum rank rank,
                            uint64_t seed, unsigned number)
{
    if (rank == VILLAGER)
        return arena_format(&loader->scratch, "%s", village_name(seed, number).full);
    return arena_format(&loader->scratch, "%s %u", label_of(role), number + 1);
}

static unsigned head_count(struct loader *loader, enum rank rank, const struct item *const *values)
{
    return rank == CREATURE ? OF_EACH_KIND
                            : read_whole(loader, values[COUNT], 0, MOST_VILLAGERS, USUAL_VILLAGERS);
}

/* Returns the new end of the list. */
static struct item **add_members(struct loader *loader, struct item **end, const struct item *role,
                                 enum rank rank, uint64_t seed)
{
    const struct item *values[KEY_COUNT];

    read_role_fields(loader, role, rank, values);

    unsigned count = head_count(loader, rank, values);

    if (!need_key(loader, role, values[NPC], "npc"))
        loader_give_up(loader);
    for (unsigned i = 0; i < count; i++) {
        struct item *member = arena_duplicate(&loader->scratch, values[NPC], sizeof *member);
        struct item *key = arena_duplicate(&loader->scratch, role->key, sizeof *key);

        key->text = key->prose = slice_of(cast_key(loader, role, rank, seed, i));
        member->key = key;
        member->next = NULL;
        *end = member;
        end = &member->next;
    }
    return end;
}

const struct item *generated_cast(struct loader *loader, struct people people, uint64_t seed)
{
    struct item *cast = NEW(&loader->scratch, struct item);
    struct item **end = &cast->child;

    cast->kind = ITEM_MAP;
    if (people.villagers)
        end = add_members(loader, end, people.villagers, VILLAGER, seed);
    if (!expect_map(loader, people.creatures))
        return cast;
    if (people.creatures->count > MOST_KINDS) {
        report(loader, people.creatures->key->at,
               "there are more kinds of creature than the limit of %d", MOST_KINDS);
        loader_give_up(loader);
    }
    FOR_ITEMS (kind, people.creatures)
        end = add_members(loader, end, kind, CREATURE, seed);
    return cast;
}

static void read_role(struct loader *loader, struct world_config *config, const struct item *item,
                      enum rank rank, uint64_t seed)
{
    emobet_story *story = config->story;
    struct role *role = &config->roles.items[config->roles.count++];
    const struct item *values[KEY_COUNT];

    read_role_fields(loader, item, rank, values);
    need_key(loader, item, values[TALK], "talk");
    *role = (struct role){.rank = rank,
                          .name = keep_text(loader, item->key),
                          .talk = read_scene(loader, story, values[TALK])};
    role->glyph = read_glyph(loader, values[GLYPH], '\0');
    role->health = (int)read_whole(loader, values[HEALTH_KEY], 1, 1000, 10);
    role->harm = (int)read_whole(loader, values[HARM], 1, 1000, 2);
    role->first_level = read_whole(loader, values[FROM_LEVEL], 1, DEEPEST_LEVEL, 1);
    role->npc_count = rank == NEIGHBOUR ? 1 : head_count(loader, rank, values);
    if (role->npc_count > 0)
        role->first_npc = find_in_story(
            loader, &story->npc_names, "cast member", item->key->at,
            slice_of(rank == NEIGHBOUR ? role->name : cast_key(loader, item, rank, seed, 0)));

    struct part part = {role, read_site(loader, config, values[HOME]),
                        read_site(loader, config, values[WORK])};
    uint32_t behaviour = read_scene(loader, story, values[BEHAVIOUR]);

    for (uint32_t i = 0; i < role->npc_count && role->first_npc != NO_INDEX; i++) {
        config->parts[role->first_npc + i] = part;
        if (behaviour != NO_INDEX)
            story->npcs[role->first_npc + i].behaviour = behaviour;
        if (rank == CREATURE)
            story->npcs[role->first_npc + i].name =
                names_intern(&story->arena, &story->strings, slice_of(role->name));
    }
    role->has_families = values[NAMES] && rank == VILLAGER;
    if (values[NAMES] && !loader->errors)
        (rank == VILLAGER ? name_villagers : name_creatures)(loader, story, role, values[NAMES],
                                                             seed);
}

/* Homes and jobs are dealt in turn, so that no house is crammed and no trade is missing. */
static void settle(struct loader *loader, struct world_config *config, struct place at)
{
    const struct routines *routines = config->story->routines;
    VECTOR(const struct site *) homes = {0};
    uint32_t settled = 0;

    for (uint32_t i = 0; i < config->sites.count; i++)
        if (config->sites.items[i].map_place->is_home)
            PUSH(&loader->scratch, homes, &config->sites.items[i]);
    for (uint32_t npc = 0; npc < story_npc_count(config->story); npc++) {
        struct part *part = &config->parts[npc];
        struct routine_config *routine_config = &config->story->npcs[npc].routine_config;

        if (!part->role || part->role->rank == CREATURE || part->home)
            continue;
        if (homes.count == 0) {
            report(loader, at, "the map has no place that is 'for: home'");
            return;
        }
        if (routine_config->draws_job && routines->trades.count > 0)
            routine_config->job = routines->trades.items[settled % routines->trades.count];
        routine_config->draws_job = false;
        part->home =
            homes.items[(part->role->has_families ? (npc - part->role->first_npc) / HOUSEHOLD
                                                  : settled) %
                        homes.count];
        settled++;
    }
}

/* Whom a villager cares about decides how it takes what it sees and hears of them. */
static void make_friends(struct world_config *config, const struct role *role, uint64_t seed)
{
    emobet_story *story = config->story;
    struct rng rng = rng_stream(seed, "friends");
    uint32_t end = role->first_npc + role->npc_count;
    uint32_t housemates = role->has_families ? HOUSEHOLD - 1 : FRIENDS_EACH;

    for (uint32_t npc = role->first_npc; npc < end; npc++) {
        for (uint32_t other = npc + 1, found = 0; other < end && found < housemates; other++) {
            if (config->parts[other].home != config->parts[npc].home)
                continue;
            PUSH(&story->arena, story->npcs[npc].likes, (struct liking){other, LIKING_AT_HOME});
            PUSH(&story->arena, story->npcs[other].likes, (struct liking){npc, LIKING_AT_HOME});
            found++;
        }
        for (int i = 0; i < FRIENDS_EACH; i++) {
            uint32_t other = rng_below(&rng, end);

            if (other != npc)
                PUSH(&story->arena, story->npcs[npc].likes,
                     (struct liking){other, LIKING_FOR_FRIENDS});
        }
    }
}

void read_people(struct loader *loader, struct world_config *config, struct people people,
                 uint64_t seed)
{
    bool has_neighbours = expect_map(loader, people.neighbours);
    const struct item *anyone = people.villagers ? people.villagers : people.neighbours;

    config->parts = NEW_ARRAY(loader->kept, struct part, story_npc_count(config->story));
    config->roles.items =
        NEW_ARRAY(loader->kept, struct role,
                  (has_neighbours ? people.neighbours->count : 0) + 1 + MOST_KINDS);
    if (people.villagers)
        read_role(loader, config, people.villagers, VILLAGER, seed);
    if (has_neighbours)
        FOR_ITEMS (item, people.neighbours)
            read_role(loader, config, item, NEIGHBOUR, seed);
    if (people.creatures && people.creatures->kind == ITEM_MAP)
        FOR_ITEMS (item, people.creatures)
            read_role(loader, config, item, CREATURE, seed);
    if (anyone && !loader->errors)
        settle(loader, config, anyone->key->at);
    if (people.villagers && !loader->errors)
        make_friends(config, config->roles.items, seed);
}
