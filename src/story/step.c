/* Steps the tree until something happens that the host should hear of. */
#include "story/flow.h"

static void speak(emobet_game *game)
{
    const struct node *node = game->node;
    char *space = game->text_space;
    uint32_t speaker =
        node->line.speaker == PERSON_CURRENT ? require_npc(game) : node->line.speaker;

    if (speaker < story_npc_count(game->story))
        game->lives[speaker].last_met = game->minutes;
    game_emit(game, EMOBET_EVENT_LINE, speaker,
              fill_in(game, node->line.text, game->stage.npc, &space));
    finish(game, SUCCESS);
}

static bool test_holds(emobet_game *game)
{
    note_decision(game);
    return evaluate(game, game->node->test, game->stage.npc) != 0;
}

static void require(emobet_game *game)
{
    if (test_holds(game))
        finish(game, SUCCESS);
    else
        fail_here(game);
}

static void branch_on_test(emobet_game *game)
{
    const struct node *then = game->node->child;

    move_to(game, test_holds(game) ? then : then->next, PHASE_ENTER);
}

static void assign(emobet_game *game)
{
    double value = evaluate(game, game->node->set.value, game->stage.npc);

    if (!game->fault)
        game->variables[game->node->set.variable] = value;
    finish(game, SUCCESS);
}

static void pass_time(emobet_game *game)
{
    double minutes = game->node->wait.minutes;

    if (game->node->wait.until)
        minutes =
            fmod(minutes + MINUTES_PER_DAY - minute_of_day_at(game->story->calendar, game->minutes),
                 MINUTES_PER_DAY);
    game_wait(game, minutes);
    finish(game, SUCCESS);
}

static void send_signal(emobet_game *game)
{
    game_emit(game, EMOBET_EVENT_SIGNAL, PERSON_NOBODY, game_string(game, game->node->name));
    finish(game, SUCCESS);
}

static void change_company(emobet_game *game)
{
    game->stage = stage_of(game->node->company);
    move_to(game, game->node, PHASE_MEET);
}

static void start_afresh(emobet_game *game)
{
    game_mark(game, game->node, MARK_SETBACK, false);
    run_children(game);
}

static void end_story(emobet_game *game)
{
    game->ending = game->node->name;
    game->outcome = SUCCESS;
    game->phase = PHASE_OVER;
}

typedef void node_action(emobet_game *game);

/* With no default, a new kind fails the build until it has a meaning. */
static node_action *action_of(enum node_kind kind)
{
    // clang-format off
    switch (kind) {
    case NODE_SEQUENCE:
    case NODE_ARM:
    case NODE_OPTION:
    case NODE_INVERT:
    case NODE_TRY:        break;
    case NODE_SCENE:      return run_scene;
    case NODE_REPEAT:
    case NODE_SELECTOR:   return start_afresh;
    case NODE_E_SELECTOR: return select_by_mood;
    case NODE_CHOICE:     return open_menu;
    case NODE_IF_ELSE:    return branch_on_test;
    case NODE_CYCLE:      return deal_in_turn;
    case NODE_SHUFFLE:    return deal_at_random;
    case NODE_LINE:       return speak;
    case NODE_FEEL:       return add_emotions;
    case NODE_EVENT:      return appraise_event;
    case NODE_RECALL:     return recall_memory;
    case NODE_FORGET:     return forget_memory;
    case NODE_TELL:       return tell_memory;
    case NODE_REQUIRE:    return require;
    case NODE_SET:        return assign;
    case NODE_WAIT:       return pass_time;
    case NODE_SIGNAL:     return send_signal;
    case NODE_WITH:       return change_company;
    case NODE_CALL:       return call_scene;
    case NODE_GOTO:       return go_to_scene;
    case NODE_LEAVE:      return leave_scene;
    case NODE_END:        return end_story;
    }
    // clang-format on
    return run_children;
}

static void run_node(emobet_game *game)
{
    const struct node *node = game->node;

    if (node->once)
        game_mark(game, node, MARK_SPENT, true);
    if (node_is_scoped(node))
        open_scope(game, node);
    if (node->with)
        move_to(game, node, PHASE_MEET);
    else
        action_of(node->kind)(game);
}

/* A selector whose children were all skipped is skipped too, so a list of
 * optional lines cannot abort its scene. */
static void resume_selector(emobet_game *game, const struct node *child)
{
    if (game->outcome == SUCCESS)
        return;
    if (game->outcome == FAILURE)
        game_mark(game, child->parent, MARK_SETBACK, true);
    if (child->next)
        move_to(game, child->next, PHASE_ENTER);
    else if (game->outcome == SKIPPED && game_has_mark(game, child->parent, MARK_SETBACK))
        fail_here(game);
}

/* The list under this node has ended; the node decides what that means. */
static void conclude(emobet_game *game, bool failed)
{
    const struct node *node = game->node;

    if (node->kind == NODE_REPEAT && !failed && !game_has_mark(game, node, MARK_SETBACK)) {
        watch_for_loop(game);
        run_children(game);
    } else if (node->kind == NODE_INVERT && !failed) {
        fail_here(game);
    } else {
        bool forgives =
            node->kind == NODE_REPEAT || node->kind == NODE_INVERT || node->kind == NODE_TRY;

        finish(game, failed && !forgives ? FAILURE : SUCCESS);
    }
}

static void hand_to_parent(emobet_game *game)
{
    const struct node *child = game->node;

    if (!child->parent) {
        return_from_scene(game);
        return;
    }
    game->node = child->parent;
    if (game->node->kind == NODE_SELECTOR)
        resume_selector(game, child);
    else if (!node_runs_in_order(game->node))
        return; /* it picked this one child, whose outcome is its own */
    else if (game->outcome != FAILURE && child->next)
        move_to(game, child->next, PHASE_ENTER);
    else
        conclude(game, game->outcome == FAILURE);
}

static void enter_node(emobet_game *game)
{
    if (game->steps >= MAX_STEPS_WITHOUT_MENU) {
        game_fault(game, FAULT_ENDLESS_LOOP, (game->loop.jump ? game->loop.jump : game->node)->at);
    } else if (node_is_open(game, game->node)) {
        run_node(game);
    } else {
        finish(game, SKIPPED);
        hand_to_parent(game);
    }
}

static void finish_node(emobet_game *game)
{
    if (node_is_scoped(game->node))
        close_scope(game);
    hand_to_parent(game);
}

static void announce_end(emobet_game *game)
{
    game_emit(game, EMOBET_EVENT_END, PERSON_NOBODY,
              game->ending == NO_INDEX ? NULL : game_string(game, game->ending));
}

static node_action *action_in(enum phase phase, const struct node *node)
{
    // clang-format off
    switch (phase) {
    case PHASE_ENTER:    return enter_node;
    case PHASE_RUN:      return run_node;
    case PHASE_MEET:     return meet;
    case PHASE_CONTINUE: return action_of(node->kind);
    case PHASE_FINISH:   return finish_node;
    case PHASE_MENU:     return offer_menu;
    case PHASE_CHOSEN:   return take_option;
    case PHASE_OVER:     break;
    }
    // clang-format on
    return announce_end;
}

const emobet_event *emobet_game_next(emobet_game *game)
{
    game->has_event = false;
    while (!game->has_event && !game->fault)
        action_in(game->phase, game->node)(game);
    if (game->fault)
        game_emit(game, EMOBET_EVENT_FAULT, PERSON_NOBODY, NULL);
    return &game->event;
}
