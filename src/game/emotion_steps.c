/* The steps that Belle et al. add to a behaviour tree: the Emotion Adder (`feel` and `event`)
 * and the E-Selector (`mood`). */
#include "game/walker.h"

static void describe_mood(emobet_event *event, struct pad mood)
{
    unsigned named = named_mood(mood);

    event->mood = public_pad(mood);
    event->mood_name = mood_name(named);
    event->mood_strength = mood_strength(named);
}

/* Without a stimulus, only a stance is worth telling. */
static void describe_reaction(emobet_event *event, struct plutchik_state reaction, bool is_stimulus)
{
    if (!is_stimulus && reaction.stance == PATROLLING)
        return;
    event->reaction = wheel_word(named_wheel(reaction.wheel));
    event->stance = stance_names[reaction.stance];
}

static void feel(struct mind *mind, const struct feelings *felt, const struct reasons *reasons)
{
    if (reasons)
        mind_feel_lasting(mind, felt, reasons->slant.gravity, reasons->is_open);
    else
        mind_feel(mind, felt);
}

void game_feel(emobet_game *game, uint32_t npc, const struct feelings *felt,
               struct elicitor elicitor)
{
    struct mind *mind = &game->minds[npc];

    if (felt->count == 0 && !elicitor.is_stimulus)
        return;

    if (game->is_quiet) {
        feel(mind, felt, elicitor.reasons);
        return;
    }

    emobet_event *event = game_emit(game, EMOBET_EVENT_EMOTION, npc, elicitor.cause);

    event->recalled = elicitor.recalled;
    event->told_by = game_person_key(game, elicitor.teller);
    event->mood_before = public_pad(mind->mood);
    game->reasons.is_appraised = false;
    if (elicitor.reasons)
        game->reasons = *elicitor.reasons;
    feel(mind, felt, elicitor.reasons);
    describe_mood(event, mind->mood);
    if (elicitor.is_stimulus || game->story->model->stance.feelings > 0)
        describe_reaction(event, game_reaction(game, npc), elicitor.is_stimulus);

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
    const struct node *node = game->strand->node;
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
    const struct npc_list present = game_present(game, game->strand->presence);
    const struct story_event *event = &game->story->events.items[game->strand->node->event];
    uint32_t turn = game->strand->progress++;
    uint32_t npc = turn == 0               ? game->strand->presence.npc
                   : turn <= present.count ? present.npcs[turn - 1]
                                           : PERSON_NOBODY;
    struct memory news = {.event = game->strand->node->event,
                          .by = event->by,
                          .to = event->to == PERSON_CURRENT ? require_npc(game) : event->to,
                          .teller = PERSON_NOBODY,
                          .times = 1,
                          .certainty = 1};

    game->strand->phase = PHASE_CONTINUE;
    if (npc != PERSON_NOBODY && (turn == 0 || npc != game->strand->presence.npc)) {
        game_update_npc(game, npc);
        game->npc_states[npc].last_met = game->minutes;
        experience(game, npc, news);
    }
    if (turn >= present.count)
        finish(game, SUCCESS);
}

const struct node *arm_for(const struct node *selector, struct pad mood)
{
    mood_set present = 1U << named_mood(mood);

    FOR_CHILDREN (arm, selector)
        if (arm->arm.moods & present)
            return arm;
    return NULL;
}

void select_by_mood(emobet_game *game)
{
    uint32_t npc = require_npc(game);

    if (npc == PERSON_NOBODY)
        return;

    struct pad mood = game->minds[npc].mood;
    const struct node *arm = arm_for(game->strand->node, mood);

    note_decision(game);
    if (game->probe.at_selector)
        game->probe.at_selector(game->probe.subject, game->strand->node, npc, mood);
    if (!arm) {
        fail_here(game);
        return;
    }
    move_to(game, arm, PHASE_RUN);
    describe_mood(game_emit(game, EMOBET_EVENT_BRANCH, npc, arm->arm.label), mood);
}
