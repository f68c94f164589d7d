/* What an event does to one NPC who sees it or hears of it: it is appraised,
 * felt, remembered, and held for or against whoever did it. */
#include "story/flow.h"

static const double WITNESS_SHARE = 0.5;

static size_t prospect_bit(const emobet_game *game, uint32_t npc, uint32_t event)
{
    return (size_t)npc * game->story->prospect_count + game->story->events.items[event].prospect;
}

bool game_awaits(const emobet_game *game, uint32_t npc, uint32_t event)
{
    if (event == NO_INDEX || game->story->events.items[event].prospect == NO_INDEX)
        return false;

    size_t bit = prospect_bit(game, npc, event);

    return (game->open_prospects[bit / 8] >> (bit % 8)) & 1;
}

void game_set_awaiting(emobet_game *game, uint32_t npc, uint32_t event, bool open)
{
    if (game->story->events.items[event].prospect == NO_INDEX ||
        game_awaits(game, npc, event) == open)
        return;

    size_t bit = prospect_bit(game, npc, event);

    game->open_prospects[bit / 8] ^= (uint8_t)(1U << (bit % 8));
}

static struct worth settle_prospect(emobet_game *game, uint32_t npc, uint32_t event)
{
    if (!game_awaits(game, npc, event))
        return (struct worth){{0}};
    game_set_awaiting(game, npc, event, false);
    return story_worth(game->story, npc, event);
}

static void appraise_news(emobet_game *game, uint32_t npc, const struct memory *news,
                          struct feelings *felt)
{
    const struct story_event *event = &game->story->events.items[news->event];
    struct worth worth = story_worth(game->story, npc, news->event);
    struct standpoint standpoint = {.is_agent = npc == news->by,
                                    .is_target = npc == news->to,
                                    .liking_for_target = game_liking(game, npc, news->to)};
    struct feelings raw;

    standpoint.confirmed = settle_prospect(game, npc, event->confirms);
    standpoint.disconfirmed = settle_prospect(game, npc, event->disconfirms);
    if (standpoint.is_target && is_prospect(worth))
        game_set_awaiting(game, npc, news->event, true);
    appraise(worth, &standpoint, &raw);
    for (size_t i = 0; i < raw.count; i++)
        raw.items[i].intensity *= news->certainty;
    mind_colour(&game->minds[npc], raw.items, raw.count, felt);
}

static struct feeling strongest_of(const struct feelings *felt)
{
    struct feeling strongest = {UNDEFINED, 0};

    for (size_t i = 0; i < felt->count; i++)
        if (felt->items[i].emotion != UNDEFINED && felt->items[i].intensity > strongest.intensity)
            strongest = felt->items[i];
    return strongest;
}

/* Hearsay and one's own doings do not stir. */
static bool stir(emobet_game *game, uint32_t npc, const struct memory *news)
{
    const struct stimulus *stimulus = story_stimulus(game->story, npc, news->event);
    const struct temper *temper = &game->story->npcs[npc].temper;

    if (!stimulus || news->is_hearsay || news->by == npc)
        return false;
    stirring_add(&game->lives[npc].stirring, temper,
                 reaction_to(stimulus, &game->minds[npc].personality, &temper->factors),
                 news->to == npc ? 1 : WITNESS_SHARE);
    return true;
}

static double retention(const emobet_game *game, uint32_t npc)
{
    if (!game->story->npcs[npc].lifestyle.exists)
        return 1;
    return villager_retention(game->story->routines, &game->lives[npc].villager);
}

void experience(emobet_game *game, uint32_t npc, struct memory news)
{
    double *liking = news.by == npc ? NULL : game_changing_liking(game, npc, news.by);
    struct feelings felt;

    appraise_news(game, npc, &news, &felt);
    game_feel(game, npc, &felt,
              (struct elicitor){game->story->event_names.list.items[news.event], false, news.teller,
                                stir(game, npc, &news)});
    if (liking)
        *liking = liking_after(*liking, &felt);
    news.emotion = strongest_of(&felt).emotion;
    news.strength = strongest_of(&felt).intensity * retention(game, npc);
    news.is_long_term = news.is_long_term && retention(game, npc) > 0.5;
    news.mood = game->minds[npc].mood;
    memories_add(&game->lives[npc].memories, news, game_moment(game, npc));
}
