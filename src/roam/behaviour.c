/* The world as the host of its NPCs' trees: it carries out what they do.
 *
 * Each action is one turn's worth, and is ended as soon as it starts. So a tree goes on in the
 * same tick, past any action that cannot be done, and next turn it decides afresh. */
#include "roam/world.h"

enum { MINUTES_OF_OLD_NEWS = 30 };

void host_game(struct world *world)
{
    emobet_game_set_answerer(world->game, answer_question, world);
    keep_the_clock(world);
}

/* A deed that is broken off and taken up again is told of only once. */
static void announce(struct world *world, uint32_t npc, const char *news)
{
    struct body *body = &world->bodies[npc];
    bool is_new = body->deed != body->noted || minutes_now(world) > body->noted_until;

    if (is_new && news && *news)
        narrate(world, "%s", news);
    else if (is_new && !news)
        narrate_of(world, npc, "%s", body->deed->news);
    body->noted = body->deed;
    body->noted_until = minutes_now(world) + MINUTES_OF_OLD_NEWS;
}

/* Under the built-in tree the log tells of each change of stance, so a deed needs no line. */
void take_up_deed(struct world *world)
{
    const struct world_action *deed = world->action;
    uint32_t npc = world->actor;
    bool has_changed = deed != world->bodies[npc].deed;

    world->bodies[npc].deed = deed;
    if (has_own_tree(world, npc))
        take_stance(world, npc, deed->stance);
    if (!(deed->news || world->news) || !is_watched(world, npc))
        return;
    if (has_own_tree(world, npc) || deed->stance == PATROLLING)
        announce(world, npc, world->news);
    else if (has_changed && world->listener.hear_deed)
        world->listener.hear_deed(world->listener.context);
}

void carry_out(struct world *world, const emobet_event *event)
{
    uint32_t npc = (uint32_t)event->npc;
    const struct world_action *action = action_named(event->text);

    world->actor = npc;
    world->action = action;
    world->news = event->value_count ? event->values[0].text : NULL;

    bool is_done =
        world->bodies[npc].where != AWAY && !is_down(world, npc) && action->carry_out(world, npc);

    if (is_done)
        take_up_deed(world);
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
    while (!has_stopped(world) && (event = emobet_game_poll(world->game))) {
        if (event->kind == EMOBET_EVENT_ACTION && event->status == EMOBET_STARTED)
            carry_out(world, event);
        else if (is_heard(world, event))
            pass_event(world, event);
    }
}
