#include "session/tree_trace.h"

#include "base/os.h"
#include "game/walker.h"
#include "play/explain.h"

/* It is cut between two characters. */
static struct reason reason_of(const char *text)
{
    struct reason reason = {""};
    size_t length = MIN(strlen(text), sizeof reason.text - 1);

    while ((text[length] & 0xc0) == 0x80)
        length--;
    memcpy(reason.text, text, length);
    return reason;
}

void trace_log(struct trace *trace, enum step_state state, const char *text)
{
    trace->log[trace->logged++ % TRACE_LOG_SIZE] =
        (struct trace_entry){trace->game->minutes, state, reason_of(text)};
}

/* --- The outline --- */

#define FOR_STEPS_IN(each, step) \
    for (struct traced_step * (each) = (step)->child; (each); (each) = (each)->next)

/* In written order; NULL after the last. */
static struct traced_step *traced_after(const struct traced_step *step)
{
    if (step->child)
        return step->child;
    while (step && !step->next)
        step = step->parent;
    return step ? step->next : NULL;
}

/* It is added if it is not there, with all the steps in it. */
static struct traced_step *child_for(struct trace *trace, struct traced_step *parent,
                                     const struct node *node)
{
    struct traced_step **place = &parent->child;

    while (*place && (*place)->node != node)
        place = &(*place)->next;
    if (*place)
        return *place;
    *place = NEW(trace->arena, struct traced_step);
    **place = (struct traced_step){node, parent,
                                   .label = step_label(trace->arena, trace->game->story, node)};
    FOR_CHILDREN (child, node)
        child_for(trace, *place, child);
    return *place;
}

static struct traced_step *find_under(struct trace *trace, struct traced_step *call,
                                      const struct node *node)
{
    return child_for(trace, node->parent ? find_under(trace, call, node->parent) : call, node);
}

/* A review sets `call_depth` back, but leaves the frames. */
static struct traced_step *find_step(struct trace *trace, const struct strand *strand,
                                     const struct node *node)
{
    struct traced_step *call = &trace->root;

    for (uint32_t i = 0, depth = 0; depth < strand->call_depth; i++) {
        if (strand->frames[i].is_call) {
            call = find_under(trace, call, strand->frames[i].node);
            depth++;
        }
    }
    return find_under(trace, call, node);
}

static void mark(struct traced_step *step, enum step_state state, const char *why)
{
    step->state = state;
    step->why = reason_of(why);
}

static void wipe_inside(struct traced_step *step)
{
    FOR_STEPS_IN (child, step) {
        mark(child, STATE_NOT_TRIED, "");
        wipe_inside(child);
    }
}

/* --- Steps that start --- */

static void log_start(struct trace *trace, const struct traced_step *step)
{
    const emobet_event *event = &trace->game->event;
    enum node_kind kind = step->node->kind;
    struct arena arena = {0};

    if (kind == NODE_LINE && event->kind == EMOBET_EVENT_LINE &&
        event->details == step->node->line.details)
        trace_log(trace, STATE_NOT_TRIED,
                  line_in_words(&arena, event->name, event->details->direction, event->text));
    else if (kind == NODE_DO || kind == NODE_WAIT)
        trace_log(trace, STATE_RUNNING, step->label);
    else if (kind == NODE_EVENT || kind == NODE_FEEL || kind == NODE_TELL || kind == NODE_SIGNAL ||
             kind == NODE_END)
        trace_log(trace, STATE_SUCCEEDED, step->label);
    arena_free(&arena);
}

/* Also each step above it. */
static void begin(struct trace *trace, struct traced_step *step)
{
    if (!step->node || step->state == STATE_RUNNING)
        return;
    begin(trace, step->parent);
    wipe_inside(step);
    mark(step, STATE_RUNNING, "");
    step->until = 0;
    log_start(trace, step);
}

/* --- Steps that are cut short --- */

static const char *why_aborted(struct arena *arena, struct trace *trace,
                               const struct traced_step *step)
{
    const struct node *above = step->node->parent;

    if (step->node->kind == NODE_ARM)
        return arena_format(arena, "the mood changed: %s",
                            mood_in_words(arena, trace->game, npc_at_step(trace, step)));
    FOR_STEPS_IN (other, step->parent) {
        if (!above || other == step)
            continue;
        if (above->kind == NODE_PARALLEL && other->state == STATE_FAILED)
            return arena_format(arena, "'%s' failed beside it", other->label);
        if (above->kind == NODE_PRIORITY && other->node->number < step->node->number &&
            (other->has_strand || other->state == STATE_SUCCEEDED))
            return arena_format(arena, "'%s' took over", other->label);
    }
    return "the tree went elsewhere";
}

static void abort_step(struct trace *trace, struct traced_step *step, const char *why)
{
    struct arena arena = {0};

    FOR_STEPS_IN (child, step) {
        if (child->state == STATE_RUNNING) {
            abort_step(trace, child, why);
            mark(child, STATE_ABORTED, "with the step above");
        }
    }
    mark(step, STATE_ABORTED, why);
    if (step->node->kind == NODE_DO || step->node->kind == NODE_WAIT)
        trace_log(trace, STATE_ABORTED, arena_format(&arena, "%s aborted: %s", step->label, why));
    arena_free(&arena);
}

/* --- Steps that end --- */

static void end_step(struct arena *arena, struct trace *trace, struct traced_step *step,
                     enum outcome outcome)
{
    const char *why = outcome == FAILURE ? why_failed(arena, trace->game, step->node) : "";

    begin(trace, step);
    FOR_STEPS_IN (child, step)
        if (child->state == STATE_RUNNING)
            abort_step(trace, child, why_aborted(arena, trace, child));
    if (outcome == SKIPPED)
        mark(step, STATE_SKIPPED, "every step in it was skipped");
    else
        mark(step, outcome == SUCCESS ? STATE_SUCCEEDED : STATE_FAILED, why);
    if (outcome == FAILURE && step->node->kind == NODE_DO)
        trace_log(trace, STATE_FAILED, arena_format(arena, "%s failed", step->label));
}

static void refuse_step(struct trace *trace, struct traced_step *step, enum step_state state,
                        const char *why)
{
    begin(trace, step->parent);
    wipe_inside(step);
    mark(step, state, why);
}

void trace_ending(struct trace *trace, const struct node *node, enum outcome outcome)
{
    struct traced_step *step = find_step(trace, trace->game->strand, node);
    struct arena arena = {0};
    bool has_begun = step->state == STATE_RUNNING;
    const char *broken = outcome == FAILURE ? why_while_failed(&arena, trace->game, node) : NULL;

    if (broken && has_begun)
        abort_step(trace, step, broken);
    else if (broken)
        refuse_step(trace, step, STATE_FAILED, broken);
    else if (outcome == SKIPPED && !has_begun)
        refuse_step(trace, step, STATE_SKIPPED, why_skipped(&arena, trace->game, node));
    else
        end_step(&arena, trace, step, outcome);
    /* The steps that a jump leaves have no ending of their own. */
    while (outcome == SUCCESS && node_is(node, STEP_NEVER_RETURNS) && step->node->parent)
        end_step(&arena, trace, step = step->parent, SUCCESS);
    arena_free(&arena);
}

/* --- Where the strands stand --- */

/* The innermost that it has entered; NULL if it is over. */
static struct traced_step *step_of(struct trace *trace, const struct strand *strand)
{
    if (strand->phase == PHASE_OVER)
        return NULL;

    struct traced_step *step = find_step(trace, strand, strand->node);

    return strand->phase == PHASE_ENTER ? step->parent : step;
}

static void abort_those_left(struct trace *trace)
{
    struct arena arena = {0};

    for (struct traced_step *step = trace->root.child; step; step = traced_after(step))
        if (step->state == STATE_RUNNING && !step->has_strand)
            abort_step(trace, step, why_aborted(&arena, trace, step));
    for (struct traced_step *step = trace->root.child; step; step = traced_after(step))
        step->has_strand = false;
    arena_free(&arena);
}

/* The game tells of the actions that a `while` has aborted first, and of the `while` just after. */
static bool is_while_failing(struct run *run, const struct run_layout *layout)
{
    const struct strand *strand = strand_of(run, layout, run->current);

    return strand->phase == PHASE_FINISH && strand->outcome == FAILURE && strand->node->guard;
}

/* What was aborted comes before what replaced it, as in the game's own events. */
void trace_strands(struct trace *trace)
{
    struct run *run = behaviour_of(trace->game, trace->npc);
    const struct run_layout *layout = &trace->game->behaviour_layout;

    if (is_while_failing(run, layout))
        return;
    FOR_BITS (index, run->live)
        for (struct traced_step *step = step_of(trace, strand_of(run, layout, index)); step;
             step = step->parent)
            step->has_strand = true;
    abort_those_left(trace);
    FOR_BITS (index, run->live) {
        const struct strand *strand = strand_of(run, layout, index);
        struct traced_step *step = step_of(trace, strand);

        if (step) {
            begin(trace, step);
            step->until = strand->phase == PHASE_RUNNING ? strand->until : 0;
        }
    }
}

/* --- Steps that were passed before the trace began --- */

/* A `priority` asks its earlier steps at each tick, so asking again gives what it was told. */
static void ask_again(struct trace *trace, emobet_game *copy, struct traced_step *step)
{
    const struct node *node = step->node;

    copy->run->failed = node;

    const char *broken = why_while_failed(trace->arena, copy, node);

    if (!passes_conditions(copy, node))
        mark(step, STATE_SKIPPED, why_skipped(trace->arena, copy, node));
    else if (broken || node->kind == NODE_E_SELECTOR)
        mark(step, STATE_FAILED, broken ? broken : why_failed(trace->arena, copy, node));
}

static void guess_passed(struct trace *trace, emobet_game *copy, struct traced_step *step)
{
    const struct node *node = step->node;

    if (node_is(node->parent, STEP_IN_ORDER) && !node->condition && !node->once)
        mark(step, STATE_SUCCEEDED, "");
    else if (node_is(node->parent, STEP_IN_ORDER | STEP_FALLS_BACK))
        mark(step, STATE_NOT_TRIED, "passed before you looked");
    if (node->parent->kind == NODE_PRIORITY)
        ask_again(trace, copy, step);
}

static void guess_above_strand(struct trace *trace, emobet_game *copy)
{
    for (const struct traced_step *step = find_step(trace, copy->strand, copy->strand->node);
         step->node; step = step->parent) {
        copy->strand->presence.npc = npc_at_step(trace, step->parent);
        if (!step->node->parent && step->parent->node)
            copy->strand->call_depth--;
        for (struct traced_step *passed = step->parent->child; step->node->parent && passed != step;
             passed = passed->next)
            guess_passed(trace, copy, passed);
    }
}

/* A tree that is over has left no sign of the way it took, so this says what is closed now. */
static void ask_all(struct trace *trace, emobet_game *copy)
{
    for (struct traced_step *step = trace->root.child; step; step = traced_after(step)) {
        copy->strand->presence.npc = npc_at_step(trace, step->parent);
        if (!passes_conditions(copy, step->node))
            mark(step, STATE_NOT_TRIED,
                 arena_format(trace->arena, "would be skipped: %s",
                              why_skipped(trace->arena, copy, step->node)));
    }
}

struct trace *trace_new(struct arena *arena, emobet_game *game, uint32_t npc)
{
    struct trace *trace = NEW(arena, struct trace);
    emobet_game *copy = or_exit(emobet_game_clone(game));

    *trace = (struct trace){.arena = arena, .game = game, .npc = npc};
    child_for(trace, &trace->root, &game->story->scenes[game_npc(game, npc)->behaviour]);
    trace_strands(trace);
    trace->logged = 0;
    game_update_cast(copy);
    enter_behaviour(copy, npc);
    FOR_BITS (index, copy->run->live) {
        enter_strand(copy, index);
        if (copy->strand->phase == PHASE_OVER)
            ask_all(trace, copy);
        else
            guess_above_strand(trace, copy);
    }
    emobet_game_free(copy);
    return trace;
}
