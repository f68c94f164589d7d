/* Starts a game, and makes its events. */
#include "game/game.h"

#include "game/walker.h"

emobet_game *game_new(const emobet_story *story, uint64_t seed, struct game_extras extras)
{
    emobet_game *game = allocate_game(story, extras);

    if (!game)
        return NULL;
    game->seed = seed;
    game->rng = rng_stream(seed, "");
    game->most_steps = MAX_STEPS_WITHOUT_MENU;
    game->owes_tick = story->has_ticks;
    game->has_ticks = story->has_ticks || extras.strands > 0;
    game->ticking = NO_INDEX;
    game->npc_count = story_npc_count(story);
    for (uint32_t npc = 0; npc < game->npc_count; npc++)
        game->npc_states[npc].config = &story->npcs[npc];
    for (uint32_t npc = 0; npc < game->npc_count; npc++)
        game_start_npc(game, npc, rng_stream(seed, story_person_key(story, npc)));
    for (uint32_t i = 0; i < story->variable_names.list.count; i++)
        game->variables[i] = story->variables.items[i].initial;
    add_conversations(game, 0);
    game_start_at(game, story->start);
    return game;
}

emobet_game *emobet_game_new(const emobet_story *story, uint64_t seed)
{
    return game_new(story, seed, (struct game_extras){0});
}

static void clear_details(emobet_event *event)
{
    event->options = NULL;
    event->option_count = 0;
    event->option_details = NULL;
    if (event->kind == EMOBET_EVENT_CHOICE)
        return;
    event->status = EMOBET_STARTED;
    event->values = NULL;
    event->value_count = 0;
    event->mood = event->mood_before = event->center = (emobet_pad){0, 0, 0};
    event->mood_name = event->mood_strength = event->told_by = NULL;
    event->reaction = event->stance = NULL;
    event->emotions = NULL;
    event->emotion_count = 0;
    event->recalled = false;
    event->center_weight = 0;
}

static void name_person(emobet_game *game, emobet_event *event, uint32_t person)
{
    const emobet_story *story = game->story;

    event->npc = person < game->npc_count ? person : SIZE_MAX;
    if (person == PERSON_NOBODY) {
        event->who = event->name = NULL;
    } else if (person < story_npc_count(story) && !story->needs.name_templates) {
        event->who = story->npc_names.list.items[person];
        event->name = story_shown(story, story->npcs[person].name);
    } else {
        event->who = game_person_key(game, person);
        event->name = person == PERSON_YOU ? story_person_name(story, person)
                                           : game_person_name(game, person);
    }
}

emobet_event *game_emit(emobet_game *game, emobet_event_kind kind, uint32_t person,
                        const char *text)
{
    emobet_event *event = &game->event;

    /* The rest is clear already; clearing it all each time cost a seventh of a turn. */
    if (event->kind != EMOBET_EVENT_LINE)
        clear_details(event);
    game->has_event = true;
    game->event_person = person;
    event->kind = kind;
    name_person(game, event, person);
    event->details = NULL;
    event->text = text;
    event->file = game->strand->node->at.source->path;
    event->line = game->strand->node->at.line;
    event->minutes = game->minutes;
    return event;
}
