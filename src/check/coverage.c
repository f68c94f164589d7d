#include "check/coverage.h"

#include <inttypes.h>
#include <stdio.h>

#include "check/tree_facts.h"

enum { STEPS_PER_TURN = 50, STEPS_OF_A_KNOWN_LOOP = 4000 };

static const struct mood_box EMPTY_BOX = {{{1, 1, 1}}, {{-1, -1, -1}}};
/* So that a mood on the edge of a set does not count as inside it. */
static const double EDGE = 1e-6;

static void free_coverage(void *coverage)
{
    arena_free(&((struct coverage *)coverage)->arena);
}

void coverage_start(struct arena *owner, struct coverage *coverage, const emobet_story *story,
                    const struct moves *moves)
{
    *coverage = (struct coverage){.story = story, .moves = moves};
    arena_defer(owner, free_coverage, coverage);
    coverage->nodes = NEW_ARRAY(&coverage->arena, struct node_coverage, story->node_count);
    coverage->ranges = NEW_ARRAY(&coverage->arena, struct mood_range, story_npc_count(story));
    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        coverage->ranges[npc].box = EMPTY_BOX;
}

static bool is_better(struct replay a, struct replay b)
{
    return !b.route || a.length < b.length || (a.length == b.length && a.rank < b.rank);
}

static bool is_nearer(double distance, struct replay replay, const struct node_coverage *known)
{
    if (!known->came_near.route || distance < known->distance)
        return true;
    return distance == known->distance && is_better(replay, known->came_near);
}

void merge_node(struct node_coverage *into, const struct node_coverage *other)
{
    into->games += other->games;
    into->variants |= other->variants;
    if (other->reached.route && is_better(other->reached, into->reached))
        into->reached = other->reached;
    if (other->went_wrong.route && is_better(other->went_wrong, into->went_wrong))
        into->went_wrong = other->went_wrong;
    if (other->came_near.route && is_nearer(other->distance, other->came_near, into)) {
        into->distance = other->distance;
        into->nearest = other->nearest;
        into->came_near = other->came_near;
    }
}

void coverage_merge(struct coverage *into, const struct coverage *other)
{
    for (uint32_t i = 0; i < into->story->node_count; i++)
        merge_node(&into->nodes[i], &other->nodes[i]);
    for (uint32_t npc = 0; npc < story_npc_count(into->story); npc++) {
        into->ranges[npc].named |= other->ranges[npc].named;
        if (!other->ranges[npc].named)
            continue;
        widen_box(&into->ranges[npc].box, other->ranges[npc].box.low);
        widen_box(&into->ranges[npc].box, other->ranges[npc].box.high);
    }
    into->longest_odds = MAX(into->longest_odds, other->longest_odds);
    into->turns += other->turns;
    into->unfinished += other->unfinished;
}

static struct replay replay_here(struct coverage *coverage)
{
    if (!coverage->route) {
        coverage->route = NEW(&coverage->arena, struct route);
        *coverage->route = (struct route){.seed = coverage->seed, .trail = coverage->trail};
    }
    coverage->route_length = coverage->here.length;
    return (struct replay){coverage->route, coverage->here.length, coverage->here.rank};
}

static void note_node(struct coverage *coverage, const struct node *node)
{
    struct node_coverage *known = &coverage->nodes[node->number];

    if (coverage->random_game && known->latest_game != coverage->random_game) {
        known->latest_game = coverage->random_game;
        known->games++;
    }
    if (is_better(coverage->here, known->reached))
        known->reached = replay_here(coverage);
}

static void note_mood(struct coverage *coverage, uint32_t npc, struct pad mood)
{
    widen_box(&coverage->ranges[npc].box, mood);
    coverage->ranges[npc].named |= 1U << named_mood(mood);
}

/* The game calls this at every E-Selector, also at one that has no arm for the mood. */
static void note_selection(void *subject, const struct node *selector, uint32_t npc,
                           struct pad mood)
{
    struct coverage *coverage = subject;

    note_mood(coverage, npc, mood);
    FOR_CHILDREN (arm, selector) {
        struct node_coverage *known = &coverage->nodes[arm->number];
        double distance =
            known->reached.route ? HUGE_VAL : distance_to_moods(mood, moods_left_for(arm));

        if (isinf(distance) || !is_nearer(distance, coverage->here, known))
            continue;
        known->distance = distance;
        known->nearest = mood;
        known->came_near = replay_here(coverage);
    }
}

static void note_ending(struct coverage *coverage, const emobet_game *game)
{
    const struct node *cause = game->fault_node;

    if (!game->fault && game->strand->node->kind == NODE_END)
        note_node(coverage, game->strand->node);
    if (!game->fault)
        cause = game->strand->outcome == FAILURE ? game->run->failed : NULL;
    if (cause && is_better(coverage->here, coverage->nodes[cause->number].went_wrong))
        coverage->nodes[cause->number].went_wrong = replay_here(coverage);
}

static void observe_events(struct coverage *coverage, emobet_game *game)
{
    const emobet_event *event;

    while (!event_ends_turn(event = emobet_game_next(game))) {
        if (event->kind == EMOBET_EVENT_EMOTION)
            note_mood(coverage, game->event_person, inner_pad(event->mood));
        else if (event->kind != EMOBET_EVENT_ACTION || event->status == EMOBET_STARTED)
            note_node(coverage, game->strand->node);
        if (event->kind == EMOBET_EVENT_LINE && game->variants)
            coverage->nodes[game->strand->node->number].variants |= game->variants;
    }
    for (size_t i = 0; i < event->option_count; i++)
        if (game->talk->option_variants[i])
            coverage->nodes[game->talk->options[i]->number].variants |=
                game->talk->option_variants[i];
}

/* Goes on from a fault at the lowered limit of steps. False if the game is dropped: its loop has
 * proved endless before, or has so many ticks that the real limit is out of reach. */
static bool finish_long_turn(struct coverage *coverage, emobet_game *game, uint32_t ticks)
{
    uint32_t jump = game->fault_node->number;
    uint64_t work = 1 + steps_in_turn(game, ticks) / STEPS_PER_TURN;

    if (coverage->endless[jump])
        return false;
    game_allow_more_steps(game);
    game->most_steps =
        (uint32_t)MIN(game->most_steps, (2 + MOST_WORK_WITH_TICKS / work) * STEPS_OF_A_KNOWN_LOOP);
    observe_events(coverage, game);
    if (!has_endless_conversation(game))
        return true;
    PUSH(&coverage->arena, coverage->newly_endless, jump);
    return game->most_steps == MAX_STEPS_WITHOUT_MENU;
}

/* An endless loop takes a million steps to prove, which is too slow to do in every game. So a
 * turn first gets a few steps. If they run out in a loop that has proved endless before, the game
 * is dropped without a verdict. Otherwise it gets all its steps. */
static struct stop observe_turn(struct coverage *coverage, emobet_game *game, uint32_t starts)
{
    uint32_t ticks = game->ticks;

    game->most_steps = coverage->endless ? STEPS_OF_A_KNOWN_LOOP : MAX_STEPS_WITHOUT_MENU;
    observe_events(coverage, game);

    bool is_dropped = coverage->endless && has_endless_conversation(game) &&
                      !finish_long_turn(coverage, game, ticks);

    coverage->work += 1 + steps_in_turn(game, ticks) / STEPS_PER_TURN;
    if (game->event.kind != EMOBET_EVENT_CHOICE && game->event.kind != EMOBET_EVENT_ASK &&
        !is_dropped)
        note_ending(coverage, game);
    return stop_of(coverage->moves, game, starts);
}

struct stop observe_start(struct coverage *coverage, emobet_game *game)
{
    game->probe = (struct probe){.at_selector = note_selection, .subject = coverage};
    for (uint32_t npc = 0; npc < story_npc_count(game->story); npc++)
        note_mood(coverage, npc, game->minds[npc].mood);
    return coverage->moves->opening.count ? coverage->moves->opening
                                          : observe_turn(coverage, game, 0);
}

struct stop observe_move(struct coverage *coverage, emobet_game *game, struct stop from,
                         uint32_t move)
{
    if (move < FIRST_LISTED_MOVE)
        note_node(coverage, game->talk->options[move]);
    play_move(coverage->moves, game, move);
    return observe_turn(coverage, game, from.starts + is_start(coverage->moves, move));
}

const struct trail *extend_trail(struct arena *arena, const struct trail *trail, uint32_t move)
{
    struct trail *longer = NEW(arena, struct trail);

    *longer = (struct trail){trail, move, trail ? trail->length + 1 : 1};
    return longer;
}

uint32_t *replay_moves(struct arena *arena, struct replay replay)
{
    uint32_t *moves = NEW_ARRAY(arena, uint32_t, replay.length);

    for (const struct trail *trail = replay.route->trail; trail; trail = trail->before)
        if (trail->length <= replay.length)
            moves[trail->length - 1] = trail->move;
    return moves;
}

const char *in_shell_quotes(struct arena *arena, const char *word)
{
    const char *quoted = "";

    if (!strpbrk(word, " !\"#$&'()*;<>?[\\]^`{|}~"))
        return word;
    for (const char *apostrophe; (apostrophe = strchr(word, '\'')); word = apostrophe + 1)
        quoted = arena_format(arena, "%s%.*s'\\''", quoted, (int)(apostrophe - word), word);
    return arena_format(arena, "'%s%s'", quoted, word);
}

const char *replay_options(struct arena *arena, const struct moves *moves, struct replay replay)
{
    const char *options = arena_format(arena, "--seed %" PRIu64, replay.route->seed);

    for (uint32_t i = 0; i < moves->stand_ins.count; i++) {
        const char *setting = stand_in_setting(arena, moves, i, replay.route->seed);

        if (setting)
            options = arena_format(arena, "%s --var %s", options, in_shell_quotes(arena, setting));
    }
    return options;
}

static void spell_out(struct arena *arena, const struct moves *moves, struct route *route)
{
    struct arena scratch = {0};
    uint32_t length = route->trail->length;
    const uint32_t *made = replay_moves(&scratch, (struct replay){route, length, 0});
    uint32_t *ends = NEW_ARRAY(arena, uint32_t, length);
    VECTOR(char) text = {0};

    for (uint32_t i = 0; i < length; i++) {
        const struct listed_move *listed = listed_move(moves, made[i]);
        char number[sizeof "4294967295"];

        snprintf(number, sizeof number, "%u", made[i] + 1);
        for (const char *c = listed ? route->speller(&scratch, listed->item) : number; *c; c++)
            PUSH(&scratch, text, *c);
        ends[i] = text.count;
        PUSH(&scratch, text, ',');
    }
    route->text = arena_text(arena, text.items, text.count);
    route->ends = ends;
    arena_free(&scratch);
}

struct slice replay_text(struct arena *arena, const struct moves *moves, struct replay replay,
                         item_speller *speller)
{
    if (replay.length == 0)
        return slice_of("");
    if (replay.route->speller != speller) {
        replay.route->speller = speller;
        spell_out(arena, moves, replay.route);
    }
    return (struct slice){replay.route->text, replay.route->ends[replay.length - 1]};
}

/* Into the octant first, then along the radius to the right strength. */
static double distance_to_named(struct pad mood, unsigned named)
{
    unsigned strength = named / OCTANT_COUNT;
    struct pad inside = mood;

    if (named == MOOD_NEUTRAL)
        return pad_length(mood);
    for (int i = 0; i < AXIS_COUNT; i++)
        if ((mood.axis[i] < 0) != octant_is_negative(named % OCTANT_COUNT, (enum axis)i))
            inside.axis[i] = 0;

    double length = pad_length(inside);

    return pad_length(pad_subtract(mood, inside)) +
           fabs(length - clamp(length, strength_floor[strength], strength_floor[strength + 1]));
}

double distance_to_moods(struct pad mood, mood_set moods)
{
    double distance = HUGE_VAL;

    if (mood_is_in(mood, moods))
        return 0;
    for (unsigned named = 0; named < NAMED_MOOD_COUNT; named++)
        if ((moods >> named) & 1)
            distance = fmin(distance, distance_to_named(mood, named) + EDGE);
    return distance;
}
