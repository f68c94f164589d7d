/* The world as the host of its NPCs' trees: it answers their questions, and carries out what they
 * do.
 *
 * Each action is one turn's worth, and is ended as soon as it starts. So a tree goes on in the
 * same tick, past any action that cannot be done, and next turn it decides afresh. */
#include "roam/world.h"

enum { FAR_AWAY = 999, MINUTES_OF_OLD_NEWS = 30 };

static double distance(struct world *world, uint32_t npc)
{
    return MIN(steps_to_player(world, npc), FAR_AWAY);
}

static double sees_you(struct world *world, uint32_t npc)
{
    return !world->is_in_bed && is_witness(world, npc, sight_range(world));
}

static double in_cellar(struct world *world, uint32_t npc)
{
    return world->bodies[npc].where == IN_CELLAR;
}

static double wounds(struct world *world, uint32_t npc)
{
    const struct body *body = &world->bodies[npc];

    return (double)(body->max_health - body->health) / MAX(body->max_health, 1);
}

const struct world_question world_questions[] = {
    {"distance", EMOBET_NUMBER, distance},
    {"sees_you", EMOBET_TRUTH, sees_you},
    {"in_cellar", EMOBET_TRUTH, in_cellar},
    {"wounds", EMOBET_NUMBER, wounds},
};

const size_t world_question_count = COUNT_OF(world_questions);

static void answer_question(void *world, const emobet_question *question, emobet_value *answer)
{
    for (size_t i = 0; i < world_question_count && question->who; i++)
        if (strcmp(question->name, world_questions[i].name) == 0)
            answer->number = world_questions[i].answer(world, (uint32_t)question->npc);
}

void host_game(struct world *world)
{
    emobet_game_set_answerer(world->game, answer_question, world);
    keep_the_clock(world);
}

/* A deed that is broken off and taken up again is told of only once. */
static void announce(struct world *world, uint32_t npc)
{
    struct body *body = &world->bodies[npc];

    if (body->deed != body->noted || minutes_now(world) > body->noted_until)
        narrate_of(world, npc, "%s", body->deed->news);
    body->noted = body->deed;
    body->noted_until = minutes_now(world) + MINUTES_OF_OLD_NEWS;
    if (body->deed->stance != STANCE_COUNT)
        body->stance = body->deed->stance;
}

/* The log tells of each change of stance, so a deed that follows from one needs no line. */
static void note_deed(struct world *world, uint32_t npc, const struct world_action *deed)
{
    struct body *body = &world->bodies[npc];
    bool has_changed = deed != body->deed;

    body->deed = deed;
    body->felt = deed->stance == STANCE_COUNT ? PATROLLING : felt_stance(world, npc);
    if (!deed->news || !is_watched(world, npc))
        return;
    if (deed->stance != body->felt || deed->stance == PATROLLING)
        announce(world, npc);
    else if (has_changed && world->listener.hear_deed)
        world->listener.hear_deed(world->listener.context);
}

void carry_out(struct world *world, const emobet_event *event)
{
    uint32_t npc = (uint32_t)event->npc;
    const struct world_action *action = action_named(event->text);

    world->actor = npc;
    world->action = action;

    bool is_done =
        world->bodies[npc].where != AWAY && !is_down(world, npc) && action->carry_out(world, npc);

    if (is_done)
        note_deed(world, npc, action);
    world->actor = PERSON_NOBODY;
    world->action = NULL;
    emobet_game_end_action(world->game, key_of(world, npc), action->name, is_done);
}

/* Feelings and arms would fill the log at each turn. */
static bool is_heard(const struct world *world, const emobet_event *event)
{
    if (event->kind != EMOBET_EVENT_LINE && event->kind != EMOBET_EVENT_SIGNAL)
        return event->kind == EMOBET_EVENT_FAULT;

    uint32_t npc = event->npc == SIZE_MAX ? current_npc(world) : (uint32_t)event->npc;

    return npc != PERSON_NOBODY && is_watched(world, npc) && !is_down(world, npc);
}

void tick_trees(struct world *world, double minutes)
{
    const emobet_event *event;

    emobet_game_tick(world->game, minutes);
    while (!has_fault(world) && (event = emobet_game_poll(world->game))) {
        if (event->kind == EMOBET_EVENT_ACTION && event->status == EMOBET_STARTED)
            carry_out(world, event);
        else if (is_heard(world, event))
            pass_event(world, event);
    }
}
