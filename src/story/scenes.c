/* Moving between scenes: call, goto, leave. */
#include <assert.h>

#include "story/flow.h"

void run_scene(emobet_game *game)
{
    uint32_t *visits = &game->visits[game->node->scene];

    *visits += *visits < UINT32_MAX;
    run_children(game);
}

void call_scene(emobet_game *game)
{
    if (game->call_depth >= MAX_CALL_DEPTH) {
        game_fault(game, FAULT_CALLS_TOO_DEEP, game->node->at);
        return;
    }
    assert(game->frame_count < game->story->needs.frames + game->extras.frames);
    game->frames[game->frame_count++] = (struct frame){game->node, true, game->stage};
    game->call_depth++;
    watch_for_loop(game);
    move_to(game, &game->story->scenes[game->node->scene], PHASE_RUN);
}

static void close_scopes_of_scene(emobet_game *game)
{
    while (game->frame_count > 0 && !game->frames[game->frame_count - 1].is_call)
        close_scope(game);
}

void go_to_scene(emobet_game *game)
{
    watch_for_loop(game);
    close_scopes_of_scene(game);
    game->stage = stage_inside(game, game->node);
    move_to(game, &game->story->scenes[game->node->scene], PHASE_RUN);
}

void return_from_scene(emobet_game *game)
{
    if (game->frame_count == 0) {
        game->phase = PHASE_OVER;
        return;
    }
    game->node = game->frames[game->frame_count - 1].node;
    close_scope(game);
}

/* After a goto, a scene also answers to the name that it was called by. */
static bool is_in_scene(const emobet_game *game, uint32_t scene)
{
    uint32_t called =
        game->frame_count ? game->frames[game->frame_count - 1].node->scene : game->first_scene;

    return scene == NO_INDEX || scene == called || scene == node_scene(game->node);
}

void leave_scene(emobet_game *game)
{
    const struct node *leave = game->node;

    close_scopes_of_scene(game);
    while (!is_in_scene(game, leave->scene)) {
        if (game->frame_count == 0) {
            game->node = leave;
            game_fault(game, FAULT_SCENE_NOT_RUNNING, leave->at);
            return;
        }
        return_from_scene(game);
        close_scopes_of_scene(game);
    }
    finish(game, SUCCESS);
    return_from_scene(game);
}
