/* Plays the story's scenes among those who are there to see them. */
#include "world/world.h"

/* Bystanders' feelings would drown the log, and so would those of everyone passed in the street. */
static bool is_worth_telling(const struct world *world, const emobet_event *event)
{
    if (event->kind != EMOBET_EVENT_EMOTION)
        return true;
    return world->game->event_person == world->game->stage.npc &&
           (!world->is_passing || event->recalled);
}

void resume_scene(struct world *world)
{
    const emobet_event *event;

    do {
        event = emobet_game_next(world->game);
        if (world->onlooker.hear_event && is_worth_telling(world, event))
            world->onlooker.hear_event(world->onlooker.context, event);
    } while (!event_ends_turn(event));
}

static void gather_company(struct world *world, uint32_t npc, int earshot)
{
    uint32_t near[MOST_PRESENT];
    uint32_t count = find_witnesses(world, earshot, near, MOST_PRESENT);

    world->company = (struct company){world->present, 0};
    if (npc != PERSON_NOBODY)
        world->present[world->company.count++] = npc;
    for (uint32_t i = 0; i < count; i++)
        if (near[i] != npc)
            world->present[world->company.count++] = near[i];
}

bool play_scene(struct world *world, uint32_t scene, uint32_t npc, int earshot)
{
    if (scene == NO_INDEX || is_talking(world) || world->game->fault)
        return false;
    gather_company(world, npc, earshot);
    npc = world->company.count ? world->present[0] : PERSON_NOBODY;
    *stat_of(world, NEARBY) = world->company.count;
    *stat_of(world, ASLEEP) = npc != PERSON_NOBODY && is_asleep(world, npc);
    *stat_of(world, IS_CREATURE) = npc != PERSON_NOBODY && role_of(world, npc)->rank == CREATURE;
    world->is_passing = scene == world->setting->cues[CUE_APPROACH];
    game_meet_in(world->game, scene, &world->company);
    resume_scene(world);
    return true;
}

void take_reply(struct world *world, size_t option)
{
    world->is_passing = false;
    if (emobet_game_choose(world->game, option) == EMOBET_OK)
        resume_scene(world);
}
