/* The walker: steps a tree until something happens that the host should hear of.
 *
 * It does not recurse. All that it knows is in a strand (runs.h): the present `node`, and a
 * `phase` that says what to do with it next. A node is entered (its `if` and `once` are
 * checked), run, and finished with an outcome. Finishing hands the outcome to the parent, which
 * picks the next child or finishes too. Nodes know their parents, so only calls and the scopes
 * of `who` and `with` need a stack.
 *
 * So the walker can stop after any event, and a game can be copied or saved where it stands. A
 * step that gives several events stays in PHASE_CONTINUE and counts in `progress`. At a menu or
 * an action the strand rests, and ticks.c decides which goes on. */
#include "game/walker.h"

#include "game/texts.h"

/* The running step has been counted already. */
static struct filling filling_here(emobet_game *game)
{
    return (struct filling){&game->event_space, game->strand->presence.npc,
                            .turn = game_runs(game, game->strand->node) - 1};
}

static void say_line(emobet_game *game)
{
    const struct node *node = game->strand->node;
    struct filling filling = filling_here(game);
    uint32_t speaker =
        node->line.speaker == PERSON_CURRENT ? require_npc(game) : node->line.speaker;

    /* One that a host has added says the lines of the NPC that it is made like. */
    if (speaker == game_like(game, game->strand->presence.npc))
        speaker = game->strand->presence.npc;
    if (speaker < game->npc_count)
        game->npc_states[speaker].last_met = game->minutes;
    game->event_space.used = 0;

    const char *text = fill_in(game, node->line.text, &filling);

    game->variants = filling.variants;
    /* A line that its variations leave empty is not said. */
    if (*text || !node->line.text->contents || node->line.text->contents->variants.count == 0)
        game_emit(game, EMOBET_EVENT_LINE, speaker, text)->details = node->line.details;
    finish(game, SUCCESS);
}

static bool holds(emobet_game *game, const struct expression *test)
{
    note_decision(game);
    return evaluate(game, test, game->strand->presence.npc) != 0;
}

static void require(emobet_game *game)
{
    if (holds(game, game->strand->node->test))
        finish(game, SUCCESS);
    else
        fail_here(game);
}

static void branch_on_test(emobet_game *game)
{
    const struct node *then = game->strand->node->child;

    move_to(game, holds(game, game->strand->node->test) ? then : then->next, PHASE_ENTER);
}

static void assign(emobet_game *game)
{
    double value =
        evaluate_to_keep(game, game->strand->node->set.value, game->strand->presence.npc);

    if (!game->fault)
        *game_variable(game, game->strand->node->set.variable) = value;
    share_parameter(game, game->strand->node->set.variable);
    tidy_texts(game);
    finish(game, SUCCESS);
}

static emobet_value work_out(emobet_game *game, const struct signal_argument *argument)
{
    struct filling filling = filling_here(game);

    filling.is_for_host = true;
    if (argument->text)
        return (emobet_value){argument->name, EMOBET_TEXT, 0,
                              fill_in(game, argument->text, &filling)};
    return public_value(game, argument->name, argument->value->type,
                        evaluate(game, argument->value, filling.npc));
}

void add_arguments(emobet_game *game, emobet_event *event)
{
    const struct signal_arguments *args = game->strand->node->args;

    game->event_space.used = 0;
    event->values = args ? game->values : NULL;
    event->value_count = args ? args->list.count : 0;
    for (size_t i = 0; args && i < args->list.count; i++)
        game->values[i] = work_out(game, &args->list.items[i]);
}

static void send_signal(emobet_game *game)
{
    add_arguments(game, game_emit(game, EMOBET_EVENT_SIGNAL, game->behaving,
                                  game_string(game, game->strand->node->name)));
    finish(game, SUCCESS);
}

static void change_npc_list(emobet_game *game)
{
    game->strand->presence = presence_of(game->strand->node->present);
    move_to(game, game->strand->node, PHASE_MEET);
}

static void run_list_afresh(emobet_game *game)
{
    game_mark(game, game->strand->node, MARK_SETBACK, false);
    run_children(game);
}

/* From a behaviour, it ends the first conversation and any other that is under way. */
static void end_story(emobet_game *game)
{
    const struct node *end = game->strand->node;
    uint32_t npc = game->behaving;
    uint32_t focus = game->focus;

    note_step(game, end, SUCCESS);
    stop_run(game, end);
    if (npc == PERSON_NOBODY) {
        game->talk->ending = end->name;
        game->owes_tick = false;
        return;
    }
    game->run->has_started = true;
    for (uint32_t i = 0; i <= game->extras.conversations; i++) {
        enter_conversation(game, i);
        if (game->strand->phase == PHASE_OVER && (i > 0 || game->talk->ending != NO_INDEX))
            continue;
        stop_run(game, end);
        game->talk->ending = end->name;
    }
    enter_conversation(game, focus);
    enter_behaviour(game, npc);
}

static void act(emobet_game *game)
{
    /* What a trial has replaced is told of first, and then this step is run again. */
    if (game->strand->is_trial && node_is(game->strand->node, STEP_RESTS)) {
        take_over(game);
        game->strand->phase = PHASE_CONTINUE;
        return;
    }
    // clang-format off
    switch (game->strand->node->kind) {
    case NODE_SEQUENCE:
    case NODE_ARM:
    case NODE_OPTION:
    case NODE_INVERT:
    case NODE_TRY:        run_children(game); break;
    case NODE_SCENE:      run_scene(game); break;
    case NODE_REPEAT:
    case NODE_PRIORITY:
    case NODE_SELECTOR:   run_list_afresh(game); break;
    case NODE_E_SELECTOR: select_by_mood(game); break;
    case NODE_CHOICE:     open_menu(game); break;
    case NODE_IF_ELSE:    branch_on_test(game); break;
    case NODE_CYCLE:      run_cycle(game); break;
    case NODE_SHUFFLE:    run_shuffle(game); break;
    case NODE_BEST:       run_best(game); break;
    case NODE_LINE:       say_line(game); break;
    case NODE_FEEL:       add_emotions(game); break;
    case NODE_EVENT:      appraise_event(game); break;
    case NODE_RECALL:     recall_memory(game); break;
    case NODE_FORGET:     forget_memory(game); break;
    case NODE_TELL:       tell_memory(game); break;
    case NODE_REQUIRE:    require(game); break;
    case NODE_SET:        assign(game); break;
    case NODE_ASK:        start_asking(game); break;
    case NODE_WAIT:       start_waiting(game); break;
    case NODE_DO:         start_action(game); break;
    case NODE_PARALLEL:   start_parallel(game); break;
    case NODE_SIGNAL:     send_signal(game); break;
    case NODE_WITH:       change_npc_list(game); break;
    case NODE_CALL:       call_scene(game); break;
    case NODE_GOTO:       go_to_scene(game); break;
    case NODE_LEAVE:      leave_scene(game); break;
    case NODE_END:        end_story(game); break;
    }
    // clang-format on
}

static void run_node(emobet_game *game)
{
    const struct node *node = game->strand->node;

    if (node_is_scoped(node))
        open_scope(game, node);
    if (node->guard && !holds(game, node->guard)) {
        fail_here(game);
        return;
    }
    if (node->once)
        game_mark(game, node, MARK_SPENT, true);
    if (node->tally != NO_INDEX) {
        game_mark(game, node, MARK_TALLIED, true);
        game->tallies[node->tally].runs += game->tallies[node->tally].runs < UINT32_MAX;
    }
    if (node->with)
        move_to(game, node, PHASE_MEET);
    else
        act(game);
}

/* A selector whose children were all skipped is skipped too, so a list of
 * optional lines cannot abort its scene. */
static void resume_selector(emobet_game *game, const struct node *child)
{
    const struct strand *strand = game->strand;
    bool is_tried = strand->is_trial && strand->call_depth == strand->fork_depth &&
                    child->parent == strand->fork->parent;

    if (strand->outcome == SUCCESS) {
        if (is_tried)
            take_over(game);
        return;
    }
    if (game->strand->outcome == FAILURE)
        game_mark(game, child->parent, MARK_SETBACK, true);
    if (is_tried && child->next == strand->fork)
        end_strand(game);
    else if (child->next)
        move_to(game, child->next, PHASE_ENTER);
    else if (game->strand->outcome == SKIPPED && game_has_mark(game, child->parent, MARK_SETBACK))
        fail_here(game);
}

/* The list under this node has ended; the node decides what that means. */
static void conclude(emobet_game *game, bool failed)
{
    const struct node *node = game->strand->node;

    if (node->kind == NODE_REPEAT && !failed && !game_has_mark(game, node, MARK_SETBACK)) {
        watch_for_loop(game);
        run_children(game);
    } else if (node->kind == NODE_INVERT && !failed) {
        fail_here(game);
    } else {
        finish(game, failed && !node_is(node, STEP_HIDES_FAILURE) ? FAILURE : SUCCESS);
    }
}

static void hand_to_parent(emobet_game *game)
{
    const struct node *child = game->strand->node;

    note_step(game, child, game->strand->outcome);
    if (!child->parent) {
        return_from_scene(game);
        return;
    }
    game->strand->node = child->parent;
    if (node_is(child->parent, STEP_FALLS_BACK))
        resume_selector(game, child);
    else if (child->parent->kind == NODE_PARALLEL)
        join_parallel(game);
    else if (!node_is(game->strand->node, STEP_IN_ORDER))
        return; /* it picked this one child, whose outcome is its own */
    else if (game->strand->outcome != FAILURE && child->next)
        move_to(game, child->next, PHASE_ENTER);
    else
        conclude(game, game->strand->outcome == FAILURE);
}

static void enter_node(emobet_game *game)
{
    if (game->run->steps >= step_limit(game)) {
        game_fault(game, FAULT_ENDLESS_LOOP,
                   (game->loop.jump ? game->loop.jump : game->strand->node)->at);
    } else if (game->story->has_whiles && review_whiles(game)) {
        return;
    } else if (node_is_open(game, game->strand->node)) {
        run_node(game);
    } else {
        finish(game, SKIPPED);
        hand_to_parent(game);
    }
}

static void finish_node(emobet_game *game)
{
    if (node_is_scoped(game->strand->node))
        close_scope(game);
    hand_to_parent(game);
}

void tell_of_rest(emobet_game *game)
{
    if (game->strand->phase == PHASE_MENU)
        offer_menu(game);
    else if (game->strand->phase == PHASE_ASK)
        ask_for_answer(game);
    else if (game->strand->phase != PHASE_OVER)
        game_emit(game, EMOBET_EVENT_BUSY, PERSON_NOBODY, NULL);
    else
        game_emit(game, EMOBET_EVENT_END, PERSON_NOBODY,
                  game->talk->ending == NO_INDEX ? NULL : game_string(game, game->talk->ending));
}

void step(emobet_game *game)
{
    // clang-format off
    switch (game->strand->phase) {
    case PHASE_ENTER:    enter_node(game); break;
    case PHASE_RUN:      run_node(game); break;
    case PHASE_CHOSEN:   take_option(game); break;
    case PHASE_MEET:     meet(game); break;
    case PHASE_CONTINUE: act(game); break;
    case PHASE_ENDING:   tell_of_ending(game); break;
    case PHASE_FINISH:   finish_node(game); break;
    case PHASE_MENU: case PHASE_ASK: case PHASE_RUNNING: case PHASE_JOINING:
    case PHASE_OVER:     tell_of_rest(game); break;
    }
    // clang-format on
}

/* With the walker's own steps inlined, a turn takes a tenth fewer instructions. */
__attribute__((flatten)) void walk_on(emobet_game *game)
{
    while (!game->has_event && !game->fault)
        step(game);
}
