/* Looks again at the way that has led to a strand, from the outside in, and interrupts it at the
 * first step that would now decide otherwise.
 *
 * Each condition is asked as it was at first: with whoever was present there, and in that call's
 * parameters. So the strand is set back to each such step in turn, and afterwards put as it was. */
#include "game/walker.h"

struct review {
    emobet_game *game;
    struct strand *strand;
    /* The strand as it was */
    struct presence presence;
    uint16_t call_depth;
    /* How far the review has come */
    uint32_t frame;
    uint16_t depth, priorities;
    bool is_own; /* it is below the strand's fork, above which the parent has looked */
    bool is_under_priority;
    bool only_whiles;
};

static void set_back(const struct review *review)
{
    struct strand *strand = review->strand;

    strand->presence = review->frame < strand->frame_count ? strand->frames[review->frame].outside
                                                           : review->presence;
    strand->call_depth = review->depth;
}

/* Between two steps nothing is running, so the strand itself can go back. */
static bool go_back(struct review *review, const struct node *fork, const struct node *node,
                    enum phase phase)
{
    emobet_game *game = review->game;

    if (game->fault || (!review->only_whiles && !fork_strand(game, fork)))
        return false;
    game->strand->frame_count = review->frame;
    move_to(game, node, phase);
    return true;
}

/* Whether it is sure to succeed or to start something, so that it needs no trial. */
static bool is_sure(const struct node *node)
{
    if (node->guard)
        return false;
    if (node->kind != NODE_SEQUENCE)
        return node->kind == NODE_DO || node->kind == NODE_WAIT || node->kind == NODE_LINE ||
               node->kind == NODE_SET || node->kind == NODE_SIGNAL || node->kind == NODE_FEEL ||
               node->kind == NODE_EVENT;
    FOR_CHILDREN (child, node) {
        if (!is_sure(child))
            return false;
        if (node_is(child, STEP_RESTS) && !child->condition && !child->once)
            break;
    }
    return true;
}

/* As node_is_open(), with less to do for the usual bare `if`. */
static bool is_open_here(emobet_game *game, const struct node *node)
{
    if (!node->condition || node->once || node_is_scoped(node))
        return node_is_open(game, node);
    return evaluate(game, node->condition, game->strand->presence.npc) != 0;
}

static bool try_earlier_steps(struct review *review, const struct node *running)
{
    emobet_game *game = review->game;

    if (++review->priorities <= review->strand->reviewed)
        return false;
    set_back(review);
    for (const struct node *earlier = running->parent->child; earlier != running;
         earlier = earlier->next) {
        if (!is_open_here(game, earlier)) {
            note_step(game, earlier, SKIPPED);
            continue;
        }
        if (!go_back(review, running, earlier, PHASE_RUN))
            return true;
        /* If the trial comes to nothing, the review goes on from here. */
        review->strand->reviewed = review->priorities;
        game->run->unreviewed |= 1U << game->strand->parent;
        game->strand->is_trial = true;
        if (is_sure(earlier))
            take_over(game);
        return true;
    }
    return false;
}

static bool has_mood_changed(struct review *review, const struct node *arm)
{
    emobet_game *game = review->game;

    set_back(review);

    uint32_t npc = require_npc(game);

    if (npc == PERSON_NOBODY || arm_for(arm->parent, game->minds[npc].mood) == arm)
        return false;
    if (go_back(review, arm, arm->parent, PHASE_CONTINUE))
        take_over(game);
    return true;
}

static bool has_stopped_holding(struct review *review, const struct node *node)
{
    emobet_game *game = review->game;

    set_back(review);
    note_decision(game);
    if (evaluate(game, node->guard, review->strand->presence.npc) != 0)
        return false;
    if (!go_back(review, node, node, PHASE_FINISH))
        return true;
    fail_here(game);
    if (!review->only_whiles)
        take_over(game);
    return true;
}

/* True once it has interrupted the strand. A step that has ended is past its own `while`. */
static bool look_at(struct review *review, const struct node *node, bool has_ended)
{
    const struct strand *strand = review->strand;
    bool has_priority = node->parent && node->parent->kind == NODE_PRIORITY;
    bool is_at_fork = !review->is_own && review->depth == strand->fork_depth;

    review->is_own |= is_at_fork && strand->is_trial && node->parent == strand->fork->parent;
    if (review->is_own && !review->only_whiles) {
        if (has_priority && node != node->parent->child && try_earlier_steps(review, node))
            return true;
        if (node->kind == NODE_ARM && review->is_under_priority && has_mood_changed(review, node))
            return true;
    }
    review->frame += node_is_scoped(node);
    review->is_under_priority |= has_priority;
    if (node->guard && review->is_own && !has_ended && has_stopped_holding(review, node))
        return true;
    review->is_own |= is_at_fork && node == strand->fork;
    return false;
}

/* Those of one scene, from the outside in. Only the strand's own step can have ended. */
static bool look_down_to(struct review *review, const struct node *last, bool has_ended)
{
    const struct node *path[2 * MAX_NESTING + 2];
    const struct node *node = last && !last->is_watched ? last->watched_above : last;
    size_t count = 0;

    if (!node)
        return false;
    for (; node->watched_above; node = node->watched_above)
        path[count++] = node;
    while (!look_at(review, node, has_ended && node == last)) {
        if (count == 0)
            return false;
        node = path[--count];
    }
    return true;
}

static bool look_again(struct review *review)
{
    const struct strand *strand = review->strand;
    const struct node *last = is_inside_node(strand) ? strand->node : strand->node->parent;
    bool has_ended = strand->phase == PHASE_ENDING || strand->phase == PHASE_FINISH;

    for (uint32_t frame = 0;; frame++) {
        bool is_last = frame == strand->frame_count;

        if (!is_last && !strand->frames[frame].is_call)
            continue;
        if (look_down_to(review, is_last ? last : strand->frames[frame].node, is_last && has_ended))
            return true;
        if (is_last)
            return false;
        review->frame = frame + 1;
        review->depth++;
    }
}

static bool review_of(emobet_game *game, bool only_whiles)
{
    struct strand *strand = game->strand;
    struct review review = {game,
                            strand,
                            strand->presence,
                            strand->call_depth,
                            .is_own = !strand->fork,
                            .only_whiles = only_whiles};
    bool is_interrupted = look_again(&review);

    if (!is_interrupted || !only_whiles) {
        strand->presence = review.presence;
        strand->call_depth = review.call_depth;
    }
    return is_interrupted;
}

/* Every behaviour comes through here at every tick. */
__attribute__((flatten)) bool review_strand(emobet_game *game)
{
    game->run->unreviewed &= ~(1U << game->run->current);
    return game->strand->phase != PHASE_OVER && review_of(game, false);
}

bool review_whiles(emobet_game *game)
{
    return review_of(game, true);
}
