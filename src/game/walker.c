/* The walker: steps the tree until something happens that the host should hear of.
 *
 * It does not recurse. All that it knows is in the game: the present `node`, and a `phase` that
 * says what to do with it next. A node is entered (its `if` and `once` are checked), run, and
 * finished with an outcome. Finishing hands the outcome to the parent, which picks the next
 * child or finishes too. Nodes know their parents, so only calls and the scopes of `who` and
 * `with` need a stack.
 *
 * So the walker can stop after any event, and a game can be copied or saved where it stands. A
 * step that gives several events stays in PHASE_CONTINUE and counts in `progress`. At a menu,
 * the walker waits until the host chooses. */
#include "game/walker.h"

#include "game/texts.h"

/* The running step has been counted already. */
static struct filling filling_here(const emobet_game *game)
{
    return (struct filling){game->presence.npc, .turn = game_runs(game, game->node) - 1};
}

static void say_line(emobet_game *game)
{
    const struct node *node = game->node;
    struct filling filling = filling_here(game);
    uint32_t speaker =
        node->line.speaker == PERSON_CURRENT ? require_npc(game) : node->line.speaker;

    if (speaker < story_npc_count(game->story))
        game->npc_states[speaker].last_met = game->minutes;
    game->text_used = 0;

    const char *text = fill_in(game, node->line.text, &filling);

    game->variants = filling.variants;
    /* A line that its variations leave empty is not said. */
    if (*text || !node->line.text->contents || node->line.text->contents->variants.count == 0)
        game_emit(game, EMOBET_EVENT_LINE, speaker, text)->details = node->line.details;
    finish(game, SUCCESS);
}

static bool test_holds(emobet_game *game)
{
    note_decision(game);
    return evaluate(game, game->node->test, game->presence.npc) != 0;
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
    double value = evaluate_to_keep(game, game->node->set.value, game->presence.npc);

    if (!game->fault)
        *game_variable(game, game->node->set.variable) = value;
    tidy_texts(game);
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

static void send_signal(emobet_game *game)
{
    const struct signal_arguments *args = game->node->args;
    emobet_event *event =
        game_emit(game, EMOBET_EVENT_SIGNAL, PERSON_NOBODY, game_string(game, game->node->name));

    game->text_used = 0;
    event->values = args ? game->values : NULL;
    event->value_count = args ? args->list.count : 0;
    for (size_t i = 0; args && i < args->list.count; i++)
        game->values[i] = work_out(game, &args->list.items[i]);
    finish(game, SUCCESS);
}

static void change_npc_list(emobet_game *game)
{
    game->presence = presence_of(game->node->present);
    move_to(game, game->node, PHASE_MEET);
}

static void run_list_afresh(emobet_game *game)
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

static void act(emobet_game *game)
{
    // clang-format off
    switch (game->node->kind) {
    case NODE_SEQUENCE:
    case NODE_ARM:
    case NODE_OPTION:
    case NODE_INVERT:
    case NODE_TRY:        run_children(game); break;
    case NODE_SCENE:      run_scene(game); break;
    case NODE_REPEAT:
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
    case NODE_WAIT:       pass_time(game); break;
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
    const struct node *node = game->node;

    if (node->once)
        game_mark(game, node, MARK_SPENT, true);
    if (node->tally != NO_INDEX) {
        game_mark(game, node, MARK_TALLIED, true);
        game->tallies[node->tally].runs += game->tallies[node->tally].runs < UINT32_MAX;
    }
    if (node_is_scoped(node))
        open_scope(game, node);
    if (node->with)
        move_to(game, node, PHASE_MEET);
    else
        act(game);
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
        finish(game, failed && !node_is(node, STEP_HIDES_FAILURE) ? FAILURE : SUCCESS);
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
    else if (!node_is(game->node, STEP_IN_ORDER))
        return; /* it picked this one child, whose outcome is its own */
    else if (game->outcome != FAILURE && child->next)
        move_to(game, child->next, PHASE_ENTER);
    else
        conclude(game, game->outcome == FAILURE);
}

static void enter_node(emobet_game *game)
{
    if (game->steps >= game->most_steps) {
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

static void step(emobet_game *game)
{
    // clang-format off
    switch (game->phase) {
    case PHASE_ENTER:    enter_node(game); break;
    case PHASE_RUN:      run_node(game); break;
    case PHASE_MEET:     meet(game); break;
    case PHASE_CONTINUE: act(game); break;
    case PHASE_FINISH:   finish_node(game); break;
    case PHASE_MENU:     offer_menu(game); break;
    case PHASE_CHOSEN:   take_option(game); break;
    case PHASE_ASK:      ask_for_answer(game); break;
    case PHASE_OVER:     announce_end(game); break;
    }
    // clang-format on
}

const emobet_event *emobet_game_next(emobet_game *game)
{
    game->has_event = false;
    while (!game->has_event && !game->fault)
        step(game);
    if (game->fault)
        game_emit(game, EMOBET_EVENT_FAULT, PERSON_NOBODY, NULL);
    return &game->event;
}

void game_start_at(emobet_game *game, uint32_t scene)
{
    game->first_scene = scene;
    game->frame_count = game->call_depth = game->option_count = game->steps = 0;
    game->loop = (struct loop_watch){0};
    game->ending = NO_INDEX;
    game->presence = presence_of(&game->story->first_present);
    start_parameters(game, 0, scene);
    move_to(game, &game->story->scenes[scene], PHASE_RUN);
}

void game_meet_in(emobet_game *game, uint32_t scene, const struct npc_list *npc_list)
{
    game_start_at(game, scene);
    game->presence = presence_of(npc_list);
    game->phase = PHASE_MEET;
}

void game_break_off(emobet_game *game)
{
    game->frame_count = game->call_depth = game->option_count = 0;
    game->outcome = SUCCESS;
    game->phase = PHASE_OVER;
}
