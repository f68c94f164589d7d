/* Plays the story's scenes among those who are there to see them. */
#include "roam/world.h"

enum { MINUTES_PER_REPLY = 1 };

/* The feelings of bystanders, and of everyone passed in the street, are left out of the log. */
static bool is_appraisal_telling(const struct world *world, const emobet_event *event)
{
    if (event->kind != EMOBET_EVENT_EMOTION)
        return true;
    return event->npc == current_npc(world) && (!world->is_passing || event->recalled);
}

void pass_event(struct world *world, const emobet_event *event)
{
    if (event->kind == EMOBET_EVENT_CHOICE || event->kind == EMOBET_EVENT_END ||
        event->kind == EMOBET_EVENT_FAULT)
        world->stopped_at = event->kind;
    if (event->kind == EMOBET_EVENT_END && story_ending_title(world->config->story, event->text))
        world->is_over = true;
    if (world->listener.hear_event)
        world->listener.hear_event(world->listener.context, event);
}

void resume_scene(struct world *world)
{
    for (world->stopped_at = EMOBET_EVENT_BUSY; world->stopped_at == EMOBET_EVENT_BUSY;) {
        const emobet_event *event = emobet_game_next(world->game);

        if (event->kind == EMOBET_EVENT_ACTION && event->status == EMOBET_STARTED)
            carry_out(world, event);
        else if (event->kind == EMOBET_EVENT_BUSY)
            break_off_talk(world); /* only an edited save has an action that is still running */
        else if (event->kind != EMOBET_EVENT_ACTION && is_appraisal_telling(world, event))
            pass_event(world, event);
    }
    if (is_talking(world))
        world->question = ASK_NOTHING;
    update_minds(world);
}

static void stage_scene(struct world *world, uint32_t scene, struct call call)
{
    if (has_stopped(world))
        return;

    uint32_t near[MOST_PRESENT];
    uint32_t witnesses = find_witnesses(world, call.earshot, near, MOST_PRESENT);
    uint32_t npc = call.npc == PERSON_NOBODY && witnesses > 0 ? near[0] : call.npc;
    const char *present[MOST_PRESENT + 1] = {key_of(world, npc)};
    uint32_t count = npc != PERSON_NOBODY;

    for (uint32_t i = 0; i < witnesses; i++)
        if (near[i] != npc)
            present[count++] = key_of(world, near[i]);
    set_stat(world, DEPTH, call.depth);
    set_stat(world, TOKEN, call.token);
    set_stat(world, NEARBY, count);
    set_stat(world, ASLEEP, npc != PERSON_NOBODY && is_asleep(world, npc));
    set_stat(world, IS_CREATURE, npc != PERSON_NOBODY && is_creature(world, npc));
    world->is_passing = call.cue == CUE_APPROACH;
    emobet_game_start_with(world->game, emobet_game_list(world->game, EMOBET_SCENES, scene),
                           present, count);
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
        set_stat(world, DEPTH, depth_here(world));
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
    if (emobet_game_choose(world->game, option) != EMOBET_OK)
        return;
    emobet_game_wait(world->game, MINUTES_PER_REPLY);
    resume_scene(world);
}
