/* The two nodes that Belle et al. add to a behaviour tree: the Emotion Adder,
 * direct or through appraisal, and the E-Selector. */
#include "story/flow.h"

static void describe_mood(emobet_event *event, struct pad mood)
{
    unsigned named = named_mood(mood);

    event->mood = public_pad(mood);
    event->mood_name = mood_name(named);
    event->mood_strength = mood_strength(named);
}

static void feel(emobet_game *game, uint32_t npc, const struct feelings *felt, const char *cause)
{
    struct mind *mind = &game->minds[npc];

    if (felt->count == 0)
        return;

    emobet_event *event = game_emit(game, EMOBET_EVENT_EMOTION, npc, cause);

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
            (emobet_emotion){emotion_types[felt->items[i].emotion].name, felt->items[i].intensity};
}

void add_emotions(emobet_game *game)
{
    const struct node *node = game->node;
    uint32_t npc = require_npc(game);
    struct feelings felt;

    if (npc == PERSON_NOBODY)
        return;
    mind_colour(&game->minds[npc], node->feel.raw, node->feel.count, &felt);
    feel(game, npc, &felt, node->feel.cause);
    finish(game, SUCCESS);
}

/* Opens or closes a prospect, and tells whether it was open. */
static bool set_prospect(emobet_game *game, uint32_t npc, uint32_t event, bool open)
{
    if (event == NO_INDEX || game->story->events[event].prospect == NO_INDEX)
        return false;

    size_t bit = (size_t)npc * game->story->prospect_count + game->story->events[event].prospect;
    uint8_t *byte = &game->open_prospects[bit / 8];
    bool was_open = (*byte >> (bit % 8)) & 1;

    *byte ^= (uint8_t)((unsigned)(was_open != open) << (bit % 8));
    return was_open;
}

static struct worth settle_prospect(emobet_game *game, uint32_t npc, uint32_t event)
{
    return set_prospect(game, npc, event, false) ? story_worth(game->story, npc, event)
                                                 : (struct worth){{0}};
}

static uint32_t person_meant(emobet_game *game, uint32_t person)
{
    return person == PERSON_CURRENT ? require_npc(game) : person;
}

static void witness(emobet_game *game, uint32_t npc, uint32_t index, uint32_t target)
{
    const struct story_event *event = &game->story->events[index];
    struct worth worth = story_worth(game->story, npc, index);
    struct standpoint standpoint = {.is_agent = npc == event->by,
                                    .is_target = npc == target,
                                    .liking_for_target = game_liking(game, npc, target)};
    struct feelings raw;
    struct feelings felt;

    standpoint.confirmed = settle_prospect(game, npc, event->confirms);
    standpoint.disconfirmed = settle_prospect(game, npc, event->disconfirms);
    if (standpoint.is_target && is_prospect(worth))
        set_prospect(game, npc, index, true);
    appraise(worth, &standpoint, &raw);
    mind_colour(&game->minds[npc], raw.items, raw.count, &felt);
    feel(game, npc, &felt, game->story->event_names.list.items[index]);
}

/* One NPC a step, since each gets an event of its own. The current NPC goes
 * first, and takes part even if `who` brought it in from outside the company. */
void appraise_event(emobet_game *game)
{
    const struct company *company = game->stage.company;
    uint32_t index = game->node->event;
    uint32_t target = person_meant(game, game->story->events[index].to);
    uint32_t turn = game->progress++;
    uint32_t npc = turn == 0 ? game->stage.npc : company->npcs[turn - 1];

    game->phase = PHASE_CONTINUE;
    if (npc != PERSON_NOBODY && (turn == 0 || npc != game->stage.npc))
        witness(game, npc, index, target);
    if (turn == company->count)
        finish(game, SUCCESS);
}

void select_by_mood(emobet_game *game)
{
    uint32_t npc = require_npc(game);

    if (npc == PERSON_NOBODY)
        return;

    struct pad mood = game->minds[npc].mood;
    mood_set present = 1U << named_mood(mood);

    FOR_CHILDREN (arm, game->node) {
        if (arm->arm.moods & present) {
            move_to(game, arm, PHASE_RUN);
            describe_mood(game_emit(game, EMOBET_EVENT_BRANCH, npc, arm->arm.label), mood);
            return;
        }
    }
    fail_here(game);
}
