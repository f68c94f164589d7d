/* The game's stack: calls between scenes, and the scopes in which `who` and `with` change who is
 * present. */
#include "game/texts.h"
#include "game/walker.h"

struct presence presence_inside(const emobet_game *game, const struct node *node)
{
    struct presence presence = node->with ? presence_of(node->with) : game->strand->presence;

    if (node->who != PERSON_CURRENT)
        presence.npc = node->who;
    return presence;
}

bool passes_conditions(emobet_game *game, const struct node *node)
{
    note_decision(game);
    if (node->once && game_has_mark(game, node, MARK_SPENT))
        return false;
    return !node->condition ||
           evaluate(game, node->condition, presence_inside(game, node).npc) != 0;
}

/* Only a game that was saved before an edit can run out of frames. */
static void push_frame(emobet_game *game, const struct node *node, bool is_call)
{
    struct strand *strand = game->strand;

    if (strand->frame_count == game->layout->frames ||
        (is_call && strand->call_depth >= MIN(game->layout->calls, MAX_CALL_DEPTH)))
        game_fault(game, FAULT_CALLS_TOO_DEEP, node->at);
    else
        strand->frames[strand->frame_count++] = (struct frame){node, is_call, strand->presence};
}

void open_scope(emobet_game *game, const struct node *node)
{
    push_frame(game, node, false);
    game->strand->presence = presence_inside(game, node);
}

static bool same_npc_list(struct npc_list a, struct npc_list b)
{
    return a.count == b.count &&
           (a.count == 0 || memcmp(a.npcs, b.npcs, a.count * sizeof *a.npcs) == 0);
}

void close_scope(emobet_game *game)
{
    const struct frame *frame = &game->strand->frames[--game->strand->frame_count];

    /* `who` borrows only the current NPC, so a `with` step inside it lasts. */
    if (frame->is_call || frame->node->with ||
        same_npc_list(game_present(game, game->strand->presence),
                      game_present(game, frame->outside)))
        game->strand->presence = frame->outside;
    game->strand->call_depth = (uint16_t)(game->strand->call_depth - frame->is_call);
    /* Where it returns to depends on who called. */
    if (game->strand->call_depth < game->loop.milestone_depth)
        note_decision(game);
}

uint32_t require_npc(emobet_game *game)
{
    if (game->strand->presence.npc == PERSON_NOBODY)
        game_fault(game, FAULT_NOBODY_PRESENT, game->strand->node->at);
    else
        game_update_npc(game, game->strand->presence.npc);
    return game->strand->presence.npc;
}

static double *parameters_at(const emobet_game *game, uint32_t depth)
{
    return game->parameters + (size_t)depth * game->layout->parameter_slots;
}

void start_parameters(emobet_game *game, uint32_t depth, uint32_t scene)
{
    const struct node *node = &game->story->scenes[scene];
    double *values = parameters_at(game, depth);

    memset(values, 0, game->layout->parameter_slots * sizeof *values);
    for (uint32_t i = 0; i < node->argument_count; i++) {
        const struct variable *parameter =
            &game->story->variables.items[node->arguments[i].variable];

        values[parameter->slot] = parameter->initial;
    }
}

/* They are worked out one call deeper, since they may read the present ones. */
static void prepare_arguments(emobet_game *game)
{
    const struct node *jump = game->strand->node;
    double *values = parameters_at(game, game->strand->call_depth + 1);

    start_parameters(game, game->strand->call_depth + 1, jump->scene);
    for (const struct argument *each = jump->arguments;
         each && each < jump->arguments + jump->argument_count; each++)
        values[game->story->variables.items[each->variable].slot] =
            evaluate_to_keep(game, each->value, game->strand->presence.npc);
}

void run_scene(emobet_game *game)
{
    uint32_t *visits = &game->visits[game->strand->node->scene];

    *visits += *visits < UINT32_MAX;
    run_children(game);
}

void call_scene(emobet_game *game)
{
    push_frame(game, game->strand->node, true);
    if (game->fault)
        return;
    if (game->layout->parameter_slots > 0)
        prepare_arguments(game);
    game->strand->call_depth++;
    tidy_texts(game);
    watch_for_loop(game);
    move_to(game, &game->story->scenes[game->strand->node->scene], PHASE_RUN);
}

static void close_scopes_of_scene(emobet_game *game)
{
    while (game->strand->frame_count > 0 &&
           !game->strand->frames[game->strand->frame_count - 1].is_call)
        close_scope(game);
}

void go_to_scene(emobet_game *game)
{
    note_step(game, game->strand->node, SUCCESS);
    leave_forks(game);
    watch_for_loop(game);
    if (game->layout->parameter_slots > 0) {
        prepare_arguments(game);
        memcpy(parameters_at(game, game->strand->call_depth),
               parameters_at(game, game->strand->call_depth + 1),
               game->layout->parameter_slots * sizeof(double));
        tidy_texts(game);
    }
    close_scopes_of_scene(game);
    game->strand->presence = presence_inside(game, game->strand->node);
    move_to(game, &game->story->scenes[game->strand->node->scene], PHASE_RUN);
}

void return_from_scene(emobet_game *game)
{
    if (game->strand->frame_count == 0) {
        game->strand->phase = PHASE_OVER;
        return;
    }
    game->strand->node = game->strand->frames[game->strand->frame_count - 1].node;
    close_scope(game);
}

/* After a goto, `leave` also accepts the name of the scene that was called. */
static bool is_in_scene(const emobet_game *game, uint32_t scene)
{
    uint32_t called = game->strand->frame_count
                          ? game->strand->frames[game->strand->frame_count - 1].node->scene
                          : game->run->first_scene;

    return scene == NO_INDEX || scene == called || scene == node_scene(game->strand->node);
}

void leave_scene(emobet_game *game)
{
    const struct node *leave = game->strand->node;

    note_step(game, leave, SUCCESS);
    leave_forks(game);
    close_scopes_of_scene(game);
    while (!is_in_scene(game, leave->scene)) {
        if (game->strand->frame_count == 0) {
            game->strand->node = leave;
            game_fault(game, FAULT_SCENE_NOT_RUNNING, leave->at);
            return;
        }
        return_from_scene(game);
        leave_forks(game);
        close_scopes_of_scene(game);
    }
    finish(game, SUCCESS);
    return_from_scene(game);
}
