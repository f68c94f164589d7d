#include "roamer.h"

#include "game/game.h"
#include "suite.h"

struct roam start_roam(uint64_t seed)
{
    struct roam roam;

    assert_int_equal(
        world_config_open(shipped("worlds/ouzel-green.yaml"), seed, NULL, &roam.world_config),
        EMOBET_OK);
    roam.game = emobet_game_new(roam.world_config->story, seed);
    roam.world = world_new(roam.world_config, roam.game);
    world_begin(roam.world);
    return roam;
}

void end_roam(struct roam roam)
{
    world_free(roam.world);
    emobet_game_free(roam.game);
    emobet_story_free(roam.world_config->story);
    world_config_free(roam.world_config);
}

void press_all(struct world *world, const char *keys)
{
    for (; *keys; keys++)
        world_press(world, *keys);
}

static const char *digit(uint32_t option)
{
    static const char *const digits[] = {"1", "2", "3", "4", "5", "6", "7", "8", "9"};

    return option < COUNT_OF(digits) ? digits[option] : "0";
}

/* NO_INDEX for a creature that gives nothing away. */
static uint32_t overture_for(const struct world *world, uint32_t npc)
{
    const double *trait = world->game->minds[npc].personality.trait;

    if (fabs(trait[EXTRAVERSION]) > 0.3)
        return trait[EXTRAVERSION] < 0;
    if (trait[OPENNESS] > 0.3)
        return 2;
    return trait[NEUROTICISM] > 0.3 ? 3 : NO_INDEX;
}

static const char *reply(const struct world *world)
{
    for (uint32_t i = 0; i < world->game->talk->option_count; i++)
        if (strstr("A river. Coal. A pit. The canary. A candle.",
                   world->game->talk->option_texts[i]))
            return digit(i);
    return digit(world->game->talk->option_count == 3
                     ? 1
                     : overture_for(world, world->game->strand->presence.npc));
}

static const char *deal_with(const struct world *world, uint32_t npc, enum manner manner)
{
    const char *kind = name_of_body(world, npc);
    uint32_t treat = strcmp(kind, "Toad") == 0 || strcmp(kind, "Boggart") == 0;

    if (manner == BY_FORCE)
        return stance_of(world, npc) == RUNNING ? NULL : "f";
    if (overture_for(world, npc) != NO_INDEX || strcmp(kind, "Boggart") == 0)
        return "t";
    if (stock_of(world, treat) < 1)
        return NULL;
    return treat ? "g2" : "g1";
}

static const char *go_on(const struct world *world, int tokens)
{
    static char keys[] = "o1";
    struct destination places[MOST_DESTINATIONS];
    const char *wanted = __builtin_popcount(world->tokens) >= tokens ? "totem" : "token";

    for (uint32_t i = list_places(world, places); i-- > 0;) {
        keys[1] = *digit(i);
        if (strstr(places[i].name, wanted) || !strchr(places[i].name, ' '))
            return keys;
    }
    return "x";
}

const char *next_keys(const struct world *world, enum manner manner, int tokens)
{
    uint32_t npc = target_of(world);

    if (is_talking(world))
        return reply(world);
    if (world->where == IN_VILLAGE)
        return "o1";
    if (stat_of(world, HEALTH) <= 5 && stock_of(world, 0) >= 1)
        return "u1";

    const char *keys = npc == PERSON_NOBODY || stance_of(world, npc) == FOLLOWING
                           ? NULL
                           : deal_with(world, npc, manner);

    return keys ? keys : go_on(world, tokens);
}
