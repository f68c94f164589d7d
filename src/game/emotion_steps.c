/* The steps that Belle et al. add to a behaviour tree: the Emotion Adder (`feel` and `event`)
 * and the E-Selector (`mood`).
 *
 * An NPC who sees an event, or hears of it, appraises it, feels it, remembers it, and changes
 * its liking for whoever did it. experience() does those in that order. */
#include "game/walker.h"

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

static struct appraisal settle_prospect(emobet_game *game, uint32_t npc, uint32_t event)
{
    if (!game_awaits(game, npc, event))
        return (struct appraisal){{0}};
    game_set_awaiting(game, npc, event, false);
    return story_appraisal(game->story, npc, event);
}

static void appraise_news(emobet_game *game, uint32_t npc, const struct memory *news,
                          struct feelings *felt)
{
    const struct story_event *event = &game->story->events.items[news->event];
    struct appraisal appraisal = story_appraisal(game->story, npc, news->event);
    struct standpoint standpoint = {.is_agent = npc == news->by,
                                    .is_target = npc == news->to,
                                    .liking_for_target = game_liking(game, npc, news->to)};
    struct feelings raw;

    standpoint.confirmed = settle_prospect(game, npc, event->confirms);
    standpoint.disconfirmed = settle_prospect(game, npc, event->disconfirms);
    if (standpoint.is_target && is_prospect(appraisal))
        game_set_awaiting(game, npc, news->event, true);
    appraise(appraisal, &standpoint, &raw);
    for (size_t i = 0; i < raw.count; i++)
        raw.items[i].intensity *= news->certainty;
    mind_apply_personality(&game->minds[npc], raw.items, raw.count, felt);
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
    const struct stimulus *stimulus = story_stimulus(game->story, npc, news->event);
    const struct plutchik_config *plutchik_config = &game->story->npcs[npc].plutchik_config;

    if (!stimulus || news->is_hearsay || news->by == npc)
        return false;
    plutchik_add(&game->npc_states[npc].plutchik, plutchik_config,
                 reaction_to(stimulus, &game->minds[npc].personality, &plutchik_config->factors),
                 news->to == npc ? 1 : WITNESS_SHARE);
    return true;
}

static double retention(const emobet_game *game, uint32_t npc)
{
    if (!game->story->npcs[npc].routine_config.exists)
        return 1;
    return villager_retention(game->story->routines, &game->npc_states[npc].villager);
}

void experience(emobet_game *game, uint32_t npc, struct memory news)
{
    double *liking = news.by == npc ? NULL : game_changing_liking(game, npc, news.by);
    struct feelings felt;

    appraise_news(game, npc, &news, &felt);
    game_feel(game, npc, &felt,
              (struct elicitor){game->story->event_names.list.items[news.event], false, news.teller,
                                apply_stimulus(game, npc, &news)});
    if (liking)
        *liking = liking_after(*liking, &felt);
    news.emotion = strongest_of(&felt).emotion;
    news.strength = strongest_of(&felt).intensity * retention(game, npc);
    news.is_long_term = news.is_long_term && retention(game, npc) > 0.5;
    news.mood = game->minds[npc].mood;
    memories_add(&game->npc_states[npc].memories, news, game_moment(game, npc));
}

static void describe_mood(emobet_event *event, struct pad mood)
{
    unsigned named = named_mood(mood);

    event->mood = public_pad(mood);
    event->mood_name = mood_name(named);
    event->mood_strength = mood_strength(named);
}

void game_feel(emobet_game *game, uint32_t npc, const struct feelings *felt,
               struct elicitor elicitor)
{
    struct mind *mind = &game->minds[npc];

    if (felt->count == 0 && !elicitor.is_stimulus)
        return;

    emobet_event *event = game_emit(game, EMOBET_EVENT_EMOTION, npc, elicitor.cause);

    if (elicitor.is_stimulus) {
        event->reaction = wheel_word(named_wheel(game->npc_states[npc].plutchik.wheel));
        event->stance = stance_names[game->npc_states[npc].plutchik.stance];
    }
    event->recalled = elicitor.recalled;
    event->told_by = story_person_key(game->story, elicitor.teller);
    event->mood_before = public_pad(mind->mood);
    mind_feel(mind, felt);
    describe_mood(event, mind->mood);

    struct center center = mind_center(mind);

    event->center = public_pad(center_position(center));
    event->center_weight = center.weight;
    event->emotions = game->emotions;
    event->emotion_count = felt->count;
    for (size_t i = 0; i < felt->count; i++)
        game->emotions[i] =
            (emobet_emotion){emotion_names[felt->items[i].emotion], felt->items[i].intensity};
}

void add_emotions(emobet_game *game)
{
    const struct node *node = game->node;
    uint32_t npc = require_npc(game);
    struct feelings felt;

    if (npc == PERSON_NOBODY)
        return;
    mind_apply_personality(&game->minds[npc], node->feel.raw, node->feel.count, &felt);
    game_feel(game, npc, &felt,
              (struct elicitor){.cause = node->feel.cause, .teller = PERSON_NOBODY});
    finish(game, SUCCESS);
}

/* Each NPC gets an event of its own, so this handles one a step. The current NPC goes first, even
 * if `who` brought it in and it is not otherwise present. */
void appraise_event(emobet_game *game)
{
    const struct npc_list *npc_list = game->presence.present;
    const struct story_event *event = &game->story->events.items[game->node->event];
    uint32_t turn = game->progress++;
    uint32_t npc = turn == 0 ? game->presence.npc : npc_list->npcs[turn - 1];
    struct memory news = {.event = game->node->event,
                          .by = event->by,
                          .to = event->to == PERSON_CURRENT ? require_npc(game) : event->to,
                          .teller = PERSON_NOBODY,
                          .times = 1,
                          .certainty = 1};

    game->phase = PHASE_CONTINUE;
    if (npc != PERSON_NOBODY && (turn == 0 || npc != game->presence.npc)) {
        game_update_npc(game, npc);
        game->npc_states[npc].last_met = game->minutes;
        experience(game, npc, news);
    }
    if (turn == npc_list->count)
        finish(game, SUCCESS);
}

void select_by_mood(emobet_game *game)
{
    uint32_t npc = require_npc(game);

    if (npc == PERSON_NOBODY)
        return;

    struct pad mood = game->minds[npc].mood;
    mood_set present = 1U << named_mood(mood);

    note_decision(game);
    if (game->probe.at_selector)
        game->probe.at_selector(game->probe.subject, game->node, npc, mood);
    FOR_CHILDREN (arm, game->node) {
        if (arm->arm.moods & present) {
            move_to(game, arm, PHASE_RUN);
            describe_mood(game_emit(game, EMOBET_EVENT_BRANCH, npc, arm->arm.label), mood);
            return;
        }
    }
    fail_here(game);
}
