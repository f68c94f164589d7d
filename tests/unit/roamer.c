#include "roamer.h"

#include <stdio.h>

enum { MOST_PRESSES = 6000, MOST_TRIES = 5, PIE = 0, LIQUORICE = 1 };

static void read_text(void *context, const char *text)
{
    struct roamer *roamer = context;
    size_t used = strlen(roamer->read);

    snprintf(roamer->read + used, sizeof roamer->read - used, "%s\n", text);
    roamer->blows += starts_with(text, "You strike ");
}

static void read_event(void *context, const emobet_event *event)
{
    struct roamer *roamer = context;

    if (event->kind == EMOBET_EVENT_LINE)
        read_text(roamer, event->text);
    else if (event->kind == EMOBET_EVENT_END && event->text)
        roamer->ending = event->text;
}

bool start_roamer(struct roamer *roamer, const char *path, uint64_t seed, enum manner manner)
{
    *roamer = (struct roamer){.manner = manner, .rng = {seed}};
    if (world_config_open(path, seed, NULL, &roamer->world_config) != EMOBET_OK)
        return false;
    roamer->game = emobet_game_new(roamer->world_config->story, seed);
    roamer->world = world_new(roamer->world_config, roamer->game);
    roamer->world->listener = (struct world_listener){read_event, read_text, NULL, roamer};
    world_begin(roamer->world);
    return story_npc_count(roamer->world_config->story) <= MOST_NPCS;
}

void free_roamer(struct roamer *roamer)
{
    world_free(roamer->world);
    emobet_game_free(roamer->game);
    emobet_story_free(roamer->world_config->story);
    world_config_free(roamer->world_config);
}

void press_all(struct roamer *roamer, const char *keys)
{
    /* A menu that is still open is about what has been read already. */
    if (!is_talking(roamer->world) || !strstr(roamer->read, "Awd Goggie"))
        *roamer->read = '\0';
    for (; *keys; keys++)
        world_press(roamer->world, *keys);
}

/* --- Replies --- */

/* `phrases` has '|' between them. */
static bool has_any(const char *text, const char *phrases)
{
    for (struct slice rest = slice_of(phrases), phrase; slice_split(&rest, '|', &phrase);)
        for (const char *at = text; phrase.length > 0 && *at; at++)
            if (strncmp(at, phrase.start, phrase.length) == 0)
                return true;
    return false;
}

static const char *digit(size_t option)
{
    static const char *const digits[] = {"1", "2", "3", "4", "5", "6", "7", "8", "9"};

    return option < COUNT_OF(digits) ? digits[option] : "0";
}

/* The first option that has one of the phrases, or that has none; else Esc. */
static const char *option_with(const struct roamer *roamer, const char *phrases, bool has)
{
    const emobet_event *menu = emobet_game_next(roamer->game);
    size_t option = 0;

    while (option < menu->option_count && has_any(menu->options[option], phrases) != has)
        option++;
    return option < menu->option_count ? digit(option) : "0";
}

/* What the villagers advise. */
static const char *overture(struct roamer *roamer)
{
    const char *read = roamer->read;
    bool is_bold = has_any(read, "middle of the floor|deal of noise|chest first");
    bool is_shy = has_any(read, "to the wall|meet your eye|behind something");
    const char *fitting[4];
    unsigned count = 0;

    if (has_any(read, "every tooth|spitting"))
        return is_bold ? "Stand your" : "Step back";
    if (has_any(read, "shaking|frightened half"))
        return is_shy ? "Keep still" : "Speak low";
    if (has_any(read, "dull week|yawns"))
        return "shiny";
    if (is_bold || is_shy)
        fitting[count++] = is_bold ? "Whistle" : "Keep still";
    if (has_any(read, "your buttons|your pockets"))
        fitting[count++] = "shiny";
    if (has_any(read, "every drip|never still"))
        fitting[count++] = "Speak low";
    return count > 0 ? fitting[roamer->overtures++ % count] : "Leave it";
}

static const char *plea(const struct roamer *roamer)
{
    static const char *const sure = "put the stick|How long|scarlet|custard|wassail";
    double tamed = 0;
    const char *key = option_with(roamer, sure, true);

    emobet_game_get_number(roamer->game, "tamed_count", &tamed);
    if (*key == '0' && tamed >= 5)
        key = option_with(roamer, "Ask anyone", true);
    if (*key == '0' && strstr(roamer->read, "keeps glancing"))
        key = option_with(roamer, "finest root", true);
    if (*key == '0' && strstr(roamer->read, "ruled in fives"))
        key = option_with(roamer, "in writing", true);
    return *key == '0' ? option_with(roamer, "May I", true) : key;
}

static const char *reply_below(struct roamer *roamer)
{
    static const char *const answers = "A river.|Coal.|A pit.|Rhubarb.|The canary.|A candle.";
    const emobet_event *menu = emobet_game_next(roamer->game);

    if (roamer->manner == BY_FORCE)
        return "0";
    if (roamer->manner == BY_GUESSING)
        return digit(rng_below(&roamer->rng, (uint32_t)menu->option_count));
    if (strcmp(role_of(roamer->world, current_npc(roamer->world))->name, "Goggie") == 0)
        return plea(roamer);
    if (*option_with(roamer, "Never mind", true) != '0')
        return option_with(roamer, "Keep out", true);
    if (menu->option_count == 3)
        return option_with(roamer, answers, !has_any(roamer->read, "hugs itself|its laugh"));
    return option_with(roamer, overture(roamer), true);
}

/* --- In the village --- */

struct errand {
    const char *keys, *replies;
};

/* Each is tried once in a visit. The neighbours are in the order of the `p` key. */
static const struct errand *errands_of(const struct roamer *roamer, unsigned *count)
{
    static const struct errand for_talk[] = {
        {"p1", "yourself useful|patch|anything you need|BACK FRIDAY"},
        {"p2", "choir coming|do anything for|About that note"},
        {"p3", "the news|custard"}};
    static const struct errand for_force[] = {
        {"p1", "patch"}, {"p4", "this stick|shod with"}, {"p3", "Buy pie|pork pie"}};

    *count = COUNT_OF(for_talk);
    return roamer->manner == BY_FORCE ? for_force : for_talk;
}

/* It goes on asking for what it came for, but only so often. */
static const char *reply_above(struct roamer *roamer)
{
    unsigned count;
    const struct errand *errands = errands_of(roamer, &count);
    const emobet_event *menu = emobet_game_next(roamer->game);
    const char *wanted = errands[(roamer->errand + count - 1) % count].replies;

    if (roamer->errand_keys++ > 6)
        return "0";
    for (size_t i = 0; i < menu->option_count; i++)
        if (has_any(menu->options[i], wanted) &&
            (roamer->errand_keys < 4 || !has_any(menu->options[i], "Buy|stick|FRIDAY|About")))
            return digit(i);
    return "0";
}

static const char *in_village(struct roamer *roamer)
{
    static char keys[] = "p1t";
    const struct world *world = roamer->world;
    unsigned count;
    const struct errand *errands = errands_of(roamer, &count);

    if (roamer->has_given_up)
        return "o2r";
    if (world->levels_made > 0 && roamer->errand < count && !is_night(world)) {
        keys[1] = errands[roamer->errand++].keys[1];
        roamer->errand_keys = 0;
        return keys;
    }
    if (world->levels_made > 0 &&
        (roamer->errand < count || stat_of(world, HEALTH) < stat_of(world, MAX_HEALTH)))
        return "r";
    return "o1";
}

/* --- Below --- */

static const char *go_to(const struct world *world, const char *phrases)
{
    static char keys[] = "o1";
    struct destination places[MOST_DESTINATIONS];

    for (uint32_t i = list_places(world, places); i-- > 0;) {
        keys[1] = *digit(i);
        if (has_any(places[i].name, phrases))
            return keys;
    }
    return NULL;
}

static const char *deal_with(struct roamer *roamer, uint32_t npc)
{
    const struct world *world = roamer->world;
    enum stance stance = stance_of(world, npc);
    bool is_keeper = strcmp(role_of(world, npc)->name, "Goggie") == 0;

    if (roamer->manner == BY_FORCE)
        return stance == ATTACKING || is_keeper ? "f" : NULL;
    if (stance == FOLLOWING || (roamer->tries[npc] >= MOST_TRIES && stance != ATTACKING))
        return NULL;
    roamer->tries[npc] += roamer->tries[npc] < MOST_TRIES;
    if (!has_any(roamer->read, "(g)|its stomach"))
        return "t";

    bool likes_sweets = has_any(role_of(world, npc)->name, "Toad|Boggart|pony");

    roamer->tries[npc] = MOST_TRIES;
    if (stock_of(world, likes_sweets ? LIQUORICE : PIE) < 1)
        return stance == ATTACKING ? "t" : NULL;
    return likes_sweets ? "g2" : "g1";
}

/* It shops after the third level and after the fifth, and goes up when badly hurt. */
static bool wants_the_village(const struct roamer *roamer)
{
    const struct world *world = roamer->world;

    if (roamer->has_given_up)
        return true;
    return !roamer->stays_below &&
           (3 * stat_of(world, HEALTH) < stat_of(world, MAX_HEALTH) ||
            ((world->depth == 4 || world->depth == 6) && roamer->shopped_at < world->depth));
}

static const char *in_cellar(struct roamer *roamer)
{
    const struct world *world = roamer->world;
    uint32_t npc = target_of(world);
    const char *keys = NULL;

    roamer->errand = 0;
    if (stat_of(world, HEALTH) <= 7 && stock_of(world, PIE) >= 1)
        return "u1";
    if (wants_the_village(roamer) && !strstr(roamer->read, "is in your way"))
        return go_to(world, "way up");
    if (npc != PERSON_NOBODY && is_creature(world, npc))
        keys = deal_with(roamer, npc);
    keys = keys ? keys : go_to(world, "pie|liquorice|banger");
    if (!keys && (__builtin_popcount(world->level.tokens) >= 2 || world->level.is_paid))
        keys = go_to(world, "totem");
    else if (!keys)
        keys = go_to(world, "token");
    keys = keys ? keys : go_to(world, "Goggie");
    return keys ? keys : "x";
}

const char *next_keys(struct roamer *roamer)
{
    const struct world *world = roamer->world;

    roamer->has_given_up |= has_any(roamer->read, "Nearly.|No.\n") && world->depth == 6;
    if (is_talking(world))
        return world->where == IN_CELLAR ? reply_below(roamer) : reply_above(roamer);
    if (world->where == IN_CELLAR)
        return in_cellar(roamer);
    roamer->shopped_at = MAX(roamer->shopped_at, world->depth);
    memset(roamer->tries, 0, sizeof roamer->tries);
    return in_village(roamer);
}

bool play_to_the_end(struct roamer *roamer)
{
    for (int presses = 0; presses < MOST_PRESSES && !has_stopped(roamer->world); presses++)
        press_all(roamer, next_keys(roamer));
    return roamer->world->has_won;
}
