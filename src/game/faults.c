/* What can go wrong while a story runs, and how to tell its writer. */
#include <stdio.h>

#include "base/problems.h"
#include "game/walker.h"

void game_fault(emobet_game *game, enum fault fault, struct place at)
{
    if (game->fault)
        return;
    game->fault = fault;
    game->fault_at = at;
    game->fault_npc = game->behaving;
    game->fault_focus = game->focus;
    game->fault_node =
        fault == FAULT_ENDLESS_LOOP && game->loop.jump ? game->loop.jump : game->strand->node;
}

static void note_scene(struct loop_watch *loop, uint32_t scene)
{
    for (uint32_t i = 0; i < loop->scene_count; i++)
        if (loop->scenes[i] == scene)
            return;
    if (loop->scene_count < COUNT_OF(loop->scenes))
        loop->scenes[loop->scene_count++] = scene;
}

/* A lap of a loop in which nothing was decided will repeat for ever. So the remaining steps are cut
 * to the few that it takes to name the loop. The milestone moves on at doubling distances, which
 * finds a lap of any length (Brent's method). */
static void cut_short_if_endless(emobet_game *game)
{
    struct loop_watch *loop = &game->loop;

    if (loop->milestone == game->strand->node &&
        loop->milestone_depth == game->strand->call_depth) {
        uint32_t lap = game->run->steps - loop->milestone_steps;

        if (lap < step_limit(game) / 100)
            game->run->steps = MAX(game->run->steps, step_limit(game) - 2 * lap);
    } else if (!loop->milestone || game->run->steps >= 2 * loop->milestone_steps) {
        loop->milestone = game->strand->node;
        loop->milestone_steps = game->run->steps;
        loop->milestone_depth = game->strand->call_depth;
    }
}

/* Called at each call, goto and turn of a repeat. Whatever still runs late in
 * the allowance of steps is part of the loop, not of the way into it. */
void watch_for_loop(emobet_game *game)
{
    const struct node *node = game->strand->node;
    struct loop_watch *loop = &game->loop;

    if (node->kind != NODE_CALL)
        cut_short_if_endless(game);
    if (game->run->steps < step_limit(game) / 10 * 9)
        return;
    note_scene(loop, node_scene(node));
    if (node->kind == NODE_CALL) {
        note_scene(loop, node->scene);
        return;
    }

    /* A goto leaves every repeat of its scene, so it counts as further out. */
    uint32_t depth = game->strand->call_depth * 2 * MAX_NESTING;

    for (const struct node *above = node; above && node->kind == NODE_REPEAT; above = above->parent)
        depth++;
    if (!loop->jump || depth < loop->jump_depth) {
        loop->jump = node;
        loop->jump_depth = depth;
    }
}

void game_allow_more_steps(emobet_game *game)
{
    game->fault = FAULT_NONE;
    game->loop = (struct loop_watch){0};
    game->most_steps = MAX_STEPS_WITHOUT_MENU;
}

static const char *scene_name(const emobet_game *game, uint32_t scene)
{
    return game->story->scene_names.list.items[scene];
}

static void describe_loop(const emobet_game *game, char *message)
{
    const struct loop_watch *loop = &game->loop;
    int used = game->fault_npc == PERSON_NOBODY
                   ? snprintf(message, MESSAGE_SIZE,
                              "this never comes to a menu within the limit of %d steps",
                              MAX_STEPS_WITHOUT_MENU)
                   : snprintf(message, MESSAGE_SIZE,
                              "the behaviour of %.60s spins: it comes to no 'do' or 'wait' that "
                              "lasts, within the limit of %d steps in a tick",
                              game_person_key(game, game->fault_npc), MAX_STEPS_IN_A_TICK);

    for (uint32_t i = 0; i < loop->scene_count; i++)
        used += snprintf(message + used, (size_t)(MESSAGE_SIZE - used), "%s'%.60s'",
                         i == 0 ? "; the story loops through " : ", ",
                         scene_name(game, loop->scenes[i]));
}

static void describe_fault(const emobet_game *game, char *message)
{
    switch (game->fault) {
    case FAULT_NONE:
        break;
    case FAULT_NO_ANSWER:
        snprintf(message, MESSAGE_SIZE,
                 "this has no answer: it divides by zero, subtracts infinity from itself, or calls "
                 "random() with an empty range%s",
                 game->answerer ? "; or the host's answer cannot be used" : "");
        break;
    case FAULT_NOBODY_PRESENT:
        snprintf(message, MESSAGE_SIZE,
                 "this needs a current NPC, but nobody is present; add 'with:' or 'who:'");
        break;
    case FAULT_CALLS_TOO_DEEP:
        snprintf(message, MESSAGE_SIZE,
                 "calling '%s' here passes the limit of %d calls deep; use 'goto' where no return "
                 "is wanted",
                 scene_name(game, game->fault_node->kind == NODE_CALL
                                      ? game->fault_node->scene
                                      : node_scene(game->fault_node)),
                 MAX_CALL_DEPTH);
        break;
    case FAULT_SCENE_NOT_RUNNING:
        snprintf(message, MESSAGE_SIZE, "cannot leave '%s': that scene is not running",
                 scene_name(game, game->fault_node->scene));
        break;
    case FAULT_TEXT_TOO_LONG:
        snprintf(message, MESSAGE_SIZE,
                 "this passes a limit on text: %d bytes for one that is joined, %d for a set, and "
                 "%d for all in one step or in the parameters of all calls",
                 LONGEST_JOINED_TEXT, LONGEST_SET, MADE_TEXT_AT_ONCE);
        break;
    case FAULT_TOO_MANY_STRANDS:
        snprintf(message, MESSAGE_SIZE,
                 "at most %d steps can run at once, counting each 'parallel' as one",
                 MOST_STRANDS - 1);
        break;
    case FAULT_ENDLESS_LOOP:
        describe_loop(game, message);
        break;
    }
}

static const char *failure_reason(const struct node *node)
{
    if (node->kind == NODE_E_SELECTOR)
        return "no arm here matches the mood, so the story ended early; add an 'else:' arm";
    return "this step failed, so the story ended early; use 'if:' to skip a step, or put it "
           "under 'try:' or 'first:'";
}

emobet_status emobet_game_report(const emobet_game *game, emobet_problems *problems)
{
    char message[MESSAGE_SIZE];
    bool added = true;

    if (game->fault) {
        describe_fault(game, message);
        added = problems_add(problems, (struct raw_problem){true, game->fault_at, message, NULL});
    } else if (game->behaving == PERSON_NOBODY && game->strand->phase == PHASE_OVER &&
               game->strand->outcome == FAILURE) {
        added =
            problems_add(problems, (struct raw_problem){false, game->run->failed->at,
                                                        failure_reason(game->run->failed), NULL});
    }
    return added ? EMOBET_OK : EMOBET_NO_MEMORY;
}
