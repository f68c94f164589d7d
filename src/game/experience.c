/* What an event does to one NPC, who sees it or hears of it. It mends what it apologises for, and
 * settles the prospects that it names. Then the NPC appraises it, changes its liking for whoever
 * did it, feels it and remembers it. */
#include "affect/ties.h"
#include "game/walker.h"

static double *stake_in(const emobet_game *game, uint32_t npc, uint32_t event)
{
    uint32_t prospect = event == NO_INDEX ? NO_INDEX : game->story->events.items[event].prospect;

    return prospect == NO_INDEX
               ? NULL
               : &game->stakes[(size_t)npc * game->story->prospect_count + prospect];
}

double game_stake(const emobet_game *game, uint32_t npc, uint32_t event)
{
    const double *stake = stake_in(game, npc, event);

    return stake ? *stake : 0;
}

bool game_set_stake(emobet_game *game, uint32_t npc, uint32_t event, double stake)
{
    double *slot = stake_in(game, npc, event);

    if (slot)
        *slot = stake;
    return slot != NULL;
}

/* All zeroes unless the NPC awaits it. */
static struct appraisal prospect_of(const emobet_game *game, uint32_t npc, uint32_t event)
{
    double stake = game_stake(game, npc, event);
    struct appraisal prospect = {{0}};

    if (stake > 0) {
        prospect = story_appraisal(game->story, game_like(game, npc), event);
        prospect.of[DESIRABILITY] *= stake;
    }
    return prospect;
}

/* Other open prospects keep their share of the hope or fear. */
static void end_suspense(emobet_game *game, uint32_t npc, double value)
{
    double all = 0;

    for (uint32_t event = 0; event < game->story->events.count; event++)
        all += MAX(copysign(1, value) * expected_value(prospect_of(game, npc, event)), 0);
    steady_ease(&game->minds[npc].steady, 1U << (value > 0 ? HOPE : FEAR),
                (struct easing){game->story->model->feelings.settling * fabs(value) / all, HUGE_VAL,
                                HUGE_VAL, HUGE_VAL});
}

static struct appraisal settle_prospect(emobet_game *game, uint32_t npc, uint32_t event)
{
    struct appraisal prospect = prospect_of(game, npc, event);

    if (expected_value(prospect) != 0 && game->story->model->feelings.settling > 0)
        end_suspense(game, npc, expected_value(prospect));
    game_set_stake(game, npc, event, 0);
    return prospect;
}

/* An apology to one victim does nothing for another. */
static bool answers(const emobet_game *game, uint32_t npc, const struct memory *news,
                    const struct memory *wrong)
{
    const struct story_event *event = &game->story->events.items[news->event];
    bool is_to_all = news->to >= game->npc_count;

    for (uint32_t i = 0; i < event->mends.count; i++)
        if (event->mends.items[i] == wrong->event)
            return wrong->by != npc && (is_to_all || news->to == npc || news->to == wrong->to);
    return false;
}

/* Returns the relief that it brings. */
static double mend_wrongs(emobet_game *game, uint32_t npc, const struct memory *news,
                          struct reasons *reasons)
{
    struct memories *memories = &game->npc_states[npc].memories;
    double relief = 0;

    for (struct memory *wrong = memories->items; wrong < memories->items + memories->count;
         wrong++) {
        if (!answers(game, npc, news, wrong))
            continue;

        struct amends amends =
            mend(&game->minds[npc], wrong, news->certainty, game_moment(game, npc));
        double *liking = game_changing_liking(game, npc, wrong->by);

        if (liking)
            *liking = MIN(*liking + amends.liking, 1);
        reasons->sway += wrong->by == news->by ? amends.liking : 0;
        relief = MAX(relief, amends.relief);
        if (amends.share > reasons->mended) {
            reasons->mended = amends.share;
            reasons->offence = wrong->event;
            reasons->apologies = wrong->offence.apologies;
        }
    }
    return relief;
}

static struct standpoint standpoint_of(emobet_game *game, uint32_t npc, const struct memory *news)
{
    const struct story_event *event = &game->story->events.items[news->event];
    const struct mind *mind = &game->minds[npc];
    struct standpoint standpoint = {
        .is_agent = npc == news->by,
        .is_target = npc == news->to,
        .befalls_nobody = news->to == PERSON_NOBODY,
        .liking_for_target = game_liking(game, npc, news->to),
        .liking_for_agent = npc == news->by ? 0 : game_liking(game, npc, news->by),
        .agreeableness = mind->personality.trait[AGREEABLENESS],
        .cheer = mind->mood.axis[PLEASURE] - mind->resting.axis[PLEASURE],
        .repeats = memory_repeats(memories_find(&game->npc_states[npc].memories, news),
                                  game_moment(game, npc)),
    };

    standpoint.confirmed = settle_prospect(game, npc, event->confirms);
    standpoint.disconfirmed = settle_prospect(game, npc, event->disconfirms);
    return standpoint;
}

/* Fills in what the memory of it will need too. */
static void appraise_news(emobet_game *game, uint32_t npc, struct memory *news,
                          struct feelings *felt, struct reasons *reasons)
{
    struct appraisal appraisal = story_appraisal(game->story, game_like(game, npc), news->event);
    struct standpoint standpoint = standpoint_of(game, npc, news);
    struct feelings raw;

    reasons->slant = appraise(game->story->model, appraisal, &standpoint, &raw);
    reasons->slant.gravity *= news->certainty;
    reasons->by = news->by;
    reasons->to = news->to;
    reasons->size = written_size(appraisal) * news->certainty;
    reasons->repeats = standpoint.repeats;
    reasons->is_open = reasons->slant.stake > 0 && is_prospect(appraisal) &&
                       game_set_stake(game, npc, news->event, reasons->slant.stake);
    for (size_t i = 0; i < raw.count; i++)
        raw.items[i].intensity *= news->certainty;
    mind_apply_personality(&game->minds[npc], raw.items, raw.count, felt);
}

/* Returns the liking that is lost. */
static double change_liking(emobet_game *game, uint32_t npc, const struct feelings *felt,
                            struct reasons *reasons)
{
    double *liking = reasons->by == npc ? NULL : game_changing_liking(game, npc, reasons->by);

    if (!liking || game->story->model->lacks[PART_MEMORY])
        return 0;

    double before = *liking;

    reasons->grudge =
        grudge_against(&game->npc_states[npc].memories, reasons->by, game_moment(game, npc));
    *liking =
        liking_after(game->story->model, before,
                     (struct deed){felt, reasons->size, reasons->slant.gravity, reasons->grudge});
    reasons->sway += *liking - before;
    return MAX(before - *liking, 0);
}

static struct feeling strongest_of(const struct feelings *felt)
{
    struct feeling strongest = {UNDEFINED, 0};

    for (size_t i = 0; i < felt->count; i++)
        if (felt->items[i].emotion != UNDEFINED && felt->items[i].intensity > strongest.intensity)
            strongest = felt->items[i];
    return strongest;
}

/* A Plutchik stimulus applies only to an NPC who saw someone else act. */
static bool apply_stimulus(emobet_game *game, uint32_t npc, const struct memory *news)
{
    const struct stimulus *stimulus =
        story_stimulus(game->story, game_like(game, npc), news->event);
    const struct plutchik_config *plutchik_config = &game_npc(game, npc)->plutchik_config;

    if (!stimulus || news->is_hearsay || news->by == npc)
        return false;
    plutchik_add(&game->npc_states[npc].plutchik, plutchik_config,
                 reaction_to(stimulus, &game->minds[npc].personality, &plutchik_config->factors),
                 news->to == npc ? 1 : game->story->model->stance.witness);
    return true;
}

static double retention(const emobet_game *game, uint32_t npc)
{
    if (!game_npc(game, npc)->routine_config.exists)
        return 1;
    return villager_retention(game->story->routines, &game->npc_states[npc].villager);
}

static void remember(emobet_game *game, uint32_t npc, struct memory news,
                     const struct feelings *felt, const struct reasons *reasons)
{
    const struct model *model = game->story->model;
    struct feeling strongest = strongest_of(felt);
    double retained = retention(game, npc);

    news.emotion = strongest.emotion;
    news.strength = strongest.intensity * retained;
    news.worth = model->memories.worth * reasons->size * retained;
    news.gravity = reasons->slant.gravity;
    news.repeats = reasons->repeats + 1;
    news.is_long_term = news.is_long_term && retained > 0.5;
    news.is_permanent = game->story->events.items[news.event].is_permanent;
    news.offence.hurt = hurt_of(model, felt);
    news.offence.unanswered = 1;
    news.mood = game->minds[npc].mood;
    memories_add(&game->npc_states[npc].memories, news, game_moment(game, npc));
}

void experience(emobet_game *game, uint32_t npc, struct memory news)
{
    bool apologises = game->story->events.items[news.event].mends.count > 0;
    struct reasons reasons = {.is_appraised = true};
    double relief = apologises ? mend_wrongs(game, npc, &news, &reasons) : 0;
    struct feelings felt;

    appraise_news(game, npc, &news, &felt, &reasons);
    news.offence.liking_lost = change_liking(game, npc, &felt, &reasons);
    if (!((game->minds[npc].config->unknown_emotions >> RELIEF) & 1))
        feelings_add(&felt, RELIEF, relief);
    game_feel(game, npc, &felt,
              (struct elicitor){.cause = game->story->event_names.list.items[news.event],
                                .teller = news.teller,
                                .is_stimulus = apply_stimulus(game, npc, &news),
                                .reasons = &reasons});
    /* Something may have been taken back, though nothing new is felt. */
    if (game->minds[npc].steady.is_eased)
        mind_settle(&game->minds[npc]);
    if (!game->story->model->lacks[PART_MEMORY])
        remember(game, npc, news, &felt, &reasons);
}
