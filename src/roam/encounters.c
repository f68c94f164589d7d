/* Plays the story's scenes among those who are there to see them. */
#include "roam/world.h"

/* The feelings of bystanders, and of everyone passed in the street, are left out of the log. */
static bool is_appraisal_telling(const struct world *world, const emobet_event *event)
{
    if (event->kind != EMOBET_EVENT_EMOTION)
        return true;
    return world->game->event_person == world->game->strand->presence.npc &&
           (!world->is_passing || event->recalled);
}

void resume_scene(struct world *world)
{
    const emobet_event *event;

    do {
        event = emobet_game_next(world->game);
        if (world->listener.hear_event && is_appraisal_telling(world, event))
            world->listener.hear_event(world->listener.context, event);
    } while (!event_ends_turn(event));
    game_update_cast(world->game);
}

static void find_those_present(struct world *world, uint32_t npc, int earshot)
{
    uint32_t near[MOST_PRESENT];
    uint32_t count = find_witnesses(world, earshot, near, MOST_PRESENT);

    world->present_list = (struct npc_list){world->present, 0};
    if (npc != PERSON_NOBODY)
        world->present[world->present_list.count++] = npc;
    for (uint32_t i = 0; i < count; i++)
        if (near[i] != npc)
            world->present[world->present_list.count++] = near[i];
}

static void stage_scene(struct world *world, uint32_t scene, struct call call)
{
    if (world->game->fault)
        return;
    find_those_present(world, call.npc, call.earshot);

    uint32_t npc = world->present_list.count ? world->present[0] : PERSON_NOBODY;

    *stat_of(world, DEPTH) = call.depth;
    *stat_of(world, TOKEN) = call.token;
    *stat_of(world, NEARBY) = world->present_list.count;
    *stat_of(world, ASLEEP) = npc != PERSON_NOBODY && is_asleep(world, npc);
    *stat_of(world, IS_CREATURE) = npc != PERSON_NOBODY && is_creature(world, npc);
    world->is_passing = call.cue == CUE_APPROACH;
    game_meet_in(world->game, scene, &world->present_list);
    resume_scene(world);
}

void play_scene(struct world *world, uint32_t scene, uint32_t npc, int earshot)
{
    stage_scene(world, scene, (struct call){CUE_COUNT, npc, earshot, depth_here(world), 0});
}

void play_waiting_cues(struct world *world)
{
    while (world->call_count > 0 && !is_talking(world)) {
        struct call call = world->calls[0];

        memmove(world->calls, world->calls + 1, --world->call_count * sizeof call);
        if (world->config->cues[call.cue] != NO_INDEX)
            stage_scene(world, world->config->cues[call.cue], call);
    }
    if (!is_talking(world))
        *stat_of(world, DEPTH) = depth_here(world);
}

/* No turn passes while any waits, so only an edited save can fill the list. */
static void add_call(struct world *world, struct call call)
{
    if (world->call_count < MOST_CALLS)
        world->calls[world->call_count++] = call;
    play_waiting_cues(world);
}

void play_cue(struct world *world, enum cue cue, uint32_t npc, int earshot)
{
    add_call(world, (struct call){cue, npc, earshot, depth_here(world), 0});
}

void play_offer(struct world *world, enum token token)
{
    add_call(world, (struct call){CUE_OFFER, PERSON_NOBODY, 0, depth_here(world), token + 1});
}

void take_reply(struct world *world, size_t option)
{
    world->is_passing = false;
    if (emobet_game_choose(world->game, option) == EMOBET_OK)
        resume_scene(world);
}
