#include "session/tree_watch.h"

#include "base/os.h"
#include "game/walker.h"
#include "play/explain.h"
#include "roam/controls.h"
#include "session/roaming.h"

/* Reasons cost a copy of the game each, so the others are traced only once they have been shown. */
enum { TRACED_FROM_THE_START = 8 };

static void hear_ending(void *subject, uint32_t npc, const struct node *node, enum outcome outcome)
{
    const struct tree_watch *watch = subject;

    if (watch->traces[npc])
        trace_ending(watch->traces[npc], node, outcome);
}

void tree_watch_show(struct tree_watch *watch, uint32_t place)
{
    uint32_t npc = watch->npcs.items[place];

    if (!watch->traces[npc])
        watch->traces[npc] = trace_new(&watch->arena, watch->game, npc);
    watch->place = place;
    watch->shown = watch->traces[npc];
}

void tree_watch_open(struct tree_watch *watch, struct playthrough *playthrough, uint32_t npc,
                     const struct npc_list *among)
{
    emobet_game *game =
        playthrough->world ? playthrough->game : or_exit(emobet_game_clone(playthrough->game));

    *watch = (struct tree_watch){
        .playthrough = playthrough, .game = game, .is_preview = !playthrough->world};
    watch->traces = NEW_ARRAY(&watch->arena, struct trace *, game->npc_count);
    game->probe = (struct probe){.subject = watch, .at_step = hear_ending};
    for (uint32_t i = 0; i < (among ? among->count : game->npc_count); i++)
        if (game_npc(game, among ? among->npcs[i] : i)->behaviour != NO_INDEX)
            PUSH(&watch->arena, watch->npcs, among ? among->npcs[i] : i);
    for (uint32_t place = MIN(watch->npcs.count, TRACED_FROM_THE_START); place-- > 0;)
        tree_watch_show(watch, place);
    for (uint32_t place = 0; place < watch->npcs.count; place++)
        if (watch->npcs.items[place] == npc)
            tree_watch_show(watch, place);
}

void tree_watch_close(struct tree_watch *watch)
{
    watch->game->probe = (struct probe){0};
    if (watch->is_preview)
        emobet_game_free(watch->game);
    arena_free(&watch->arena);
}

/* --- Moving on --- */

static void trace_all(const struct tree_watch *watch)
{
    for (uint32_t i = 0; i < watch->npcs.count; i++)
        if (watch->traces[watch->npcs.items[i]])
            trace_strands(watch->traces[watch->npcs.items[i]]);
}

static const char *fault_in_words(struct tree_watch *watch)
{
    if (!watch->game->fault)
        return NULL;

    emobet_problems *problems = or_exit(emobet_problems_new());

    emobet_game_report(watch->game, problems);

    const emobet_problem *fault = emobet_problems_get(problems, 0);
    const char *text =
        fault ? arena_format(&watch->arena, "%s:%u: %s", fault->file, fault->line, fault->message)
              : "A mistake in the story has stopped this game.";

    emobet_problems_free(problems);
    return text;
}

static const char *pass_real_turn(struct tree_watch *watch)
{
    struct arena arena = {0};
    bool is_asked = world_prompt(&arena, watch->playthrough->world).options.count > 0;

    arena_free(&arena);
    if (is_asked)
        return "The game is waiting for your answer. Press Esc to go back to it.";
    roaming_press(watch->playthrough, '.');
    trace_all(watch);
    return fault_in_words(watch);
}

static void preview_one_event(struct tree_watch *watch)
{
    emobet_game *game = watch->game;

    if (!watch->is_in_tick) {
        emobet_game_tick(game, floor(game->minutes) + 1 - game->minutes);
        /* Nobody here does the actions, so those with no `takes` must end as they do in play. */
        game->is_hosted = false;
    }
    watch->is_in_tick = emobet_game_poll(game) != NULL;
    trace_all(watch);
}

const char *tree_watch_tick(struct tree_watch *watch)
{
    if (!watch->is_preview)
        return pass_real_turn(watch);
    while (!watch->game->fault) {
        preview_one_event(watch);
        if (!watch->is_in_tick)
            break;
    }
    return fault_in_words(watch);
}

const char *tree_watch_step(struct tree_watch *watch)
{
    uint32_t logged = watch->shown->logged;
    uint32_t ticks = watch->game->ticks;

    while (!watch->game->fault && watch->shown->logged == logged) {
        if (!watch->is_in_tick && watch->game->ticks - ticks == MINUTES_PER_DAY)
            return "A day has passed, and this tree has done nothing new.";
        preview_one_event(watch);
    }
    return fault_in_words(watch);
}

void tree_watch_raise(struct tree_watch *watch, uint32_t event)
{
    const emobet_story *story = watch->game->story;
    const char *key = game_person_key(watch->game, watch->shown->npc);
    const char *to = story->events.items[event].to == PERSON_CURRENT ? key : NULL;
    struct arena arena = {0};

    if (emobet_game_raise(watch->game, story->event_names.list.items[event], NULL, to, &key, 1) ==
        EMOBET_OK)
        trace_log(watch->shown, STATE_NOT_TRIED,
                  arena_format(&arena, "[%s] Now %s.", event_in_words(&arena, story, event),
                               mood_in_words(&arena, watch->game, watch->shown->npc)));
    arena_free(&arena);
}

/* --- What stands beside a step --- */

bool is_open_arm(const struct tree_watch *watch, const struct traced_step *step)
{
    uint32_t npc = npc_at_step(watch->shown, step);

    game_update_npc(watch->game, npc);
    return step->node->kind == NODE_ARM &&
           arm_for(step->node->parent, watch->game->minds[npc].mood) == step->node;
}

static const char *time_left(struct arena *arena, const struct tree_watch *watch, double until)
{
    if (isinf(until))
        return watch->is_preview ? "until the next tick" : "until it is done";

    double minutes = until - watch->game->minutes;

    return minutes < 1 ? arena_format(arena, "%.0f s left", minutes * 60)
                       : arena_format(arena, "%.0f min left", minutes);
}

const char *step_remark(struct arena *arena, const struct tree_watch *watch,
                        const struct traced_step *step)
{
    const struct node *node = step->node;

    if (*step->why.text)
        return step->why.text;
    if (step->state == STATE_RUNNING && step->until > watch->game->minutes)
        return time_left(arena, watch, step->until);
    if (is_open_arm(watch, step))
        return arena_format(arena, "open: %s",
                            mood_in_words(arena, watch->game, npc_at_step(watch->shown, step)));
    if (node->guard && (node->kind != NODE_SEQUENCE || node->condition))
        return arena_format(arena, "while: %s", node->guard->written);
    if (node->condition && node->kind != NODE_SEQUENCE)
        return arena_format(arena, "if: %s", node->condition->written);
    return "";
}
