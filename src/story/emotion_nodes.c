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

void game_feel(emobet_game *game, uint32_t npc, const struct feelings *felt,
               struct elicitor elicitor)
{
    struct mind *mind = &game->minds[npc];

    if (felt->count == 0 && !elicitor.stirred)
        return;

    emobet_event *event = game_emit(game, EMOBET_EVENT_EMOTION, npc, elicitor.cause);

    if (elicitor.stirred) {
        event->reaction = wheel_word(named_wheel(game->lives[npc].stirring.wheel));
        event->stance = stance_names[game->lives[npc].stirring.stance];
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
    game_feel(game, npc, &felt,
              (struct elicitor){.cause = node->feel.cause, .teller = PERSON_NOBODY});
    finish(game, SUCCESS);
}

/* One NPC a step, since each gets an event of its own. The current NPC goes
 * first, and takes part even if `who` brought it in from outside the company. */
void appraise_event(emobet_game *game)
{
    const struct company *company = game->stage.company;
    const struct story_event *event = &game->story->events.items[game->node->event];
    uint32_t turn = game->progress++;
    uint32_t npc = turn == 0 ? game->stage.npc : company->npcs[turn - 1];
    struct memory news = {.event = game->node->event,
                          .by = event->by,
                          .to = event->to == PERSON_CURRENT ? require_npc(game) : event->to,
                          .teller = PERSON_NOBODY,
                          .times = 1,
                          .certainty = 1};

    game->phase = PHASE_CONTINUE;
    if (npc != PERSON_NOBODY && (turn == 0 || npc != game->stage.npc)) {
        game->lives[npc].last_met = game->minutes;
        experience(game, npc, news);
    }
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
