#include "check/searches.h"

#include "affect/ties.h"
#include "game/texts.h"

/* Budgets are counted in turns, not seconds, so that every machine gives the same answer. */
enum {
    EXHAUSTIVE_TURNS = 600000,
    NOVELTY_TURNS = 40000,
    STEERING_TURNS = 20000,
    WIDEST_LAYER = 600,
    LAYER_BYTES = 32 << 20,
    STACK_BYTES = 256 << 20,
    KEPT_AT_EACH_MENU = 4,
    NOVELTY_BITS = 1 << 23,
    MOOD_GRADES = 25,
    LIKING_GRADES = 10,
};

struct position {
    emobet_game *game; /* NULL if it is over */
    struct stop stop;
    const struct trail *trail;
    double distance;
    uint32_t moves_tried; /* in the exhaustive search */
};

struct layer {
    VECTOR(struct position) positions;
};

struct search {
    struct coverage *coverage;
    const struct search_task *task;
    struct arena arena;
    uint64_t end_of_budget, copy_work;
    uint64_t widest_layer;
    uint8_t *seen; /* for novelty: a bit for each hash of a feature */
};

static uint64_t behaviour_bytes(struct run_needs needs)
{
    uint64_t strand =
        72 + 32 * (uint64_t)needs.frames + 8 * (uint64_t)needs.parameter_slots * (needs.calls + 2);

    return needs.strands * strand + needs.marks + 8 * (uint64_t)needs.tallies;
}

uint64_t typical_game_bytes(const emobet_story *story)
{
    uint64_t npc = 600 + behaviour_bytes(story->needs.behaviour) +
                   112 * (uint64_t)story->needs.memories + 8 * (uint64_t)story->needs.doers;
    uint64_t parameters =
        (story->needs.conversation.calls + 2) * (uint64_t)story->needs.conversation.parameter_slots;

    return 2000 + 8 * (parameters + story->needs.tallies) +
           (story->makes_texts ? story->needs.made_text_bytes : 0) + npc * story_npc_count(story) +
           4 * (uint64_t)story_scene_count(story) + story->marked_count +
           8 * (uint64_t)story->variable_names.list.count;
}

static struct search start_search(struct coverage *coverage, const struct search_task *task,
                                  uint64_t turns)
{
    uint64_t fitting = LAYER_BYTES / typical_game_bytes(coverage->story);

    return (struct search){.coverage = coverage,
                           .task = task,
                           .end_of_budget = coverage->work + turns,
                           .copy_work = copy_work(coverage->story),
                           .widest_layer = MIN(MAX(fitting, KEPT_AT_EACH_MENU), WIDEST_LAYER)};
}

static bool has_budget(const struct search *search)
{
    return search->coverage->work < search->end_of_budget;
}

static struct position new_position(struct search *search, emobet_game *game,
                                    const struct trail *trail)
{
    struct coverage *coverage = search->coverage;

    coverage->work += search->copy_work;
    coverage->here = (struct replay){NULL, trail ? trail->length : 0, search->task->rank};
    coverage->seed = search->task->seed;
    coverage->route = NULL;
    coverage->trail = trail;
    return (struct position){.game = or_exit(game), .trail = trail};
}

static struct position freed_if_over(struct position position, struct stop stop)
{
    position.stop = stop;
    if (stop.count == 0) {
        emobet_game_free(position.game);
        position.game = NULL;
    }
    return position;
}

static struct position first_position(struct search *search)
{
    struct position first = new_position(
        search, game_with_stand_ins(search->coverage->moves, search->task->seed), NULL);

    return freed_if_over(first, observe_start(search->coverage, first.game));
}

static struct position after_move(struct search *search, struct position from, uint32_t index)
{
    uint32_t move = from.stop.first + index;
    struct position next = new_position(search, emobet_game_clone(from.game),
                                        extend_trail(&search->coverage->arena, from.trail, move));

    return freed_if_over(next, observe_move(search->coverage, next.game, from.stop, move));
}

static void free_positions(struct layer *layer)
{
    for (uint32_t i = 0; i < layer->positions.count; i++)
        emobet_game_free(layer->positions.items[i].game);
    layer->positions.count = 0;
}

/* Depth first, so that it holds one game for each choice on the way down. */
bool search_everything(struct coverage *coverage, const struct search_task *task)
{
    enum { SHOWINGS = 100 };
    struct search search = start_search(coverage, task, EXHAUSTIVE_TURNS);
    uint64_t deepest = MIN(task->most_turns, STACK_BYTES / typical_game_bytes(coverage->story));
    uint64_t first_work = coverage->work;
    uint64_t next_showing = first_work;
    struct layer stack = {0};
    struct position next = first_position(&search);

    while (next.game || stack.positions.count > 0) {
        if (next.game)
            PUSH(&search.arena, stack.positions, next);
        if (!has_budget(&search) || stack.positions.count > deepest)
            break;
        if (task->show_progress && coverage->work >= next_showing) {
            task->show_progress("trying every path",
                                (double)(coverage->work - first_work) / EXHAUSTIVE_TURNS);
            next_showing = coverage->work + EXHAUSTIVE_TURNS / SHOWINGS;
        }

        struct position *top = &stack.positions.items[stack.positions.count - 1];

        next = after_move(&search, *top, top->moves_tried++);
        if (top->moves_tried == top->stop.count) {
            emobet_game_free(top->game);
            stack.positions.count--;
        }
    }

    bool finished = stack.positions.count == 0;

    free_positions(&stack);
    arena_free(&search.arena);
    return finished;
}

/* Adds a position to the next layer, or frees it. */
typedef void position_filter(struct search *search, struct position position, struct layer *next);

static void expand(struct search *search, struct position from, position_filter *offer,
                   struct layer *next)
{
    for (uint32_t i = 0; i < from.stop.count && has_budget(search); i++) {
        struct position position = after_move(search, from, i);

        if (position.game)
            offer(search, position, next);
    }
}

static void search_in_layers(struct search *search, position_filter *offer)
{
    struct position first = first_position(search);
    struct layer layers[2] = {0};

    if (first.game)
        PUSH(&search->arena, layers[0].positions, first);
    for (uint32_t turn = 0; layers[turn % 2].positions.count > 0 && turn < search->task->most_turns;
         turn++) {
        struct layer *layer = &layers[turn % 2];

        for (uint32_t i = 0; i < layer->positions.count; i++)
            expand(search, layer->positions.items[i], offer, &layers[1 - turn % 2]);
        free_positions(layer);
    }
    free_positions(&layers[0]);
    free_positions(&layers[1]);
    arena_free(&search->arena);
}

/* Whether this is the first time that thing has had that value at this menu. */
static bool is_new(struct search *search, const emobet_game *game, uint64_t thing, double value)
{
    struct rng hash = {(uint64_t)game->strand->node->number << 40 ^ thing};

    hash.state = slice_hash(rng_next(&hash), (struct slice){(const char *)&value, sizeof value});

    uint64_t bit = rng_next(&hash) % NOVELTY_BITS;
    bool was_seen = (search->seen[bit / 8] >> (bit % 8)) & 1;

    search->seen[bit / 8] |= (uint8_t)(1U << (bit % 8));
    return !was_seen;
}

static bool npc_is_new(struct search *search, const emobet_game *game, uint32_t npc)
{
    const struct memories *memories = &game->npc_states[npc].memories;
    uint64_t thing = (uint64_t)(npc + 1) << 24;
    bool found = is_new(search, game, thing++, named_mood(game->minds[npc].mood));

    for (int i = 0; i < AXIS_COUNT; i++)
        found |= is_new(search, game, thing++, floor(game->minds[npc].mood.axis[i] * MOOD_GRADES));
    found |=
        is_new(search, game, thing++, floor(game_liking(game, npc, PERSON_YOU) * LIKING_GRADES));
    found |= is_new(search, game, thing++, memories->count);
    for (uint32_t i = 0; i < memories->count; i++)
        found |= is_new(search, game, thing + memories->items[i].event,
                        memories->items[i].times +
                            0.5 * is_forgiven(game->story->model, &memories->items[i]));
    return found;
}

/* At which steps it rests, and for how much longer. */
static bool behaviour_is_new(struct search *search, const emobet_game *game, uint32_t npc)
{
    struct run *run = behaviour_of(game, npc);
    uint64_t thing = (uint64_t)(npc + 1) << 24 | 1U << 23;
    bool found = false;

    FOR_BITS (index, run->live) {
        const struct strand *strand = strand_of(run, &game->behaviour_layout, index);

        found |= is_new(search, game, thing + strand->node->number,
                        strand->phase == PHASE_RUNNING ? ceil(strand->until - game->minutes) : 0);
    }
    return found;
}

/* A made text's number says only where it is kept, and the order of a set's members is no news. */
static double content_of(const emobet_game *game, enum value_type type, double value)
{
    if (type != TYPE_SET && (type != TYPE_STRING || value < FIRST_MADE_VALUE))
        return value;

    const char *text = game_string(game, value);
    uint32_t known =
        type == TYPE_SET ? NO_INDEX : names_find(&game->story->strings, slice_of(text));
    double sum = 0;

    for (struct slice member; next_member(&text, &member);)
        sum -= (double)(rng_next(&(struct rng){slice_hash(HASH_START, member)}) >> 24);
    return known == NO_INDEX ? sum : known;
}

/* Parameters, of which those in odd slots are textual, and how often counted steps have run. */
static bool progress_is_new(struct search *search, const emobet_game *game, uint64_t thing)
{
    const struct game_needs *needs = &game->story->needs;
    bool found = false;

    for (uint32_t i = 0; i < needs->tallies; i++)
        found |= is_new(search, game, thing++, game->tallies[i].runs);
    for (uint32_t i = 0; i < (game->strand->call_depth + 1U) * game->layout->parameter_slots; i++)
        found |= is_new(search, game, thing++,
                        content_of(game, i % 2 ? TYPE_SET : TYPE_NUMBER, game->parameters[i]));
    return found;
}

/* How many variables have changed counts as a thing, so that flags pile up in one game. */
static bool game_is_new(struct search *search, emobet_game *game)
{
    const emobet_story *story = game->story;
    uint32_t count = story->variable_names.list.count;
    uint32_t changed = 0;
    bool found = false;

    for (uint32_t i = 0; i < count; i++) {
        const struct variable *variable = &story->variables.items[i];
        double content = content_of(game, variable->type, game->variables[i]);

        changed += content != content_of(game, variable->type, variable->initial);
        found |= is_new(search, game, i, content);
    }
    found |= is_new(search, game, count, changed);
    found |= progress_is_new(search, game, count + 1);
    game_update_cast(game);
    for (uint32_t npc = 0; npc < story_npc_count(story); npc++) {
        found |= npc_is_new(search, game, npc);
        if (story->npcs[npc].behaviour != NO_INDEX)
            found |= behaviour_is_new(search, game, npc);
    }
    return found;
}

static void keep_if_new(struct search *search, struct position position, struct layer *next)
{
    if (game_is_new(search, position.game) && next->positions.count < search->widest_layer)
        PUSH(&search->arena, next->positions, position);
    else
        emobet_game_free(position.game);
}

void search_for_novelty(struct coverage *coverage, const struct search_task *task)
{
    struct search search = start_search(coverage, task, NOVELTY_TURNS);

    search.seen = arena_alloc(&search.arena, NOVELTY_BITS / 8);
    search_in_layers(&search, keep_if_new);
}

static bool comes_before(struct position a, struct position b)
{
    if (a.game->strand->node != b.game->strand->node)
        return a.game->strand->node->number < b.game->strand->node->number;
    return a.distance < b.distance;
}

static double distance_of(emobet_game *game, const struct search_task *task)
{
    double distance = HUGE_VAL;

    for (uint32_t npc = 0; npc < story_npc_count(game->story); npc++) {
        if (!(task->npcs & npc_bit(npc)))
            continue;
        game_update_npc(game, npc);
        distance = fmin(distance, distance_to_moods(game->minds[npc].mood, task->moods));
    }
    return distance;
}

static void drop_position(struct layer *layer, uint32_t at)
{
    struct position *positions = layer->positions.items;

    emobet_game_free(positions[at].game);
    memmove(positions + at, positions + at + 1,
            (--layer->positions.count - at) * sizeof *positions);
}

/* The layer is kept in the order of menus, and at each menu of distance. */
static void keep_the_nearest(struct search *search, struct position position, struct layer *next)
{
    uint32_t at = next->positions.count;

    position.distance = distance_of(position.game, search->task);
    PUSH(&search->arena, next->positions, position);

    struct position *positions = next->positions.items;

    for (; at > 0 && comes_before(position, positions[at - 1]); at--)
        positions[at] = positions[at - 1];
    positions[at] = position;
    while (at > 0 && positions[at - 1].game->strand->node == position.game->strand->node)
        at--;
    at += KEPT_AT_EACH_MENU;
    if (at < next->positions.count &&
        positions[at].game->strand->node == position.game->strand->node)
        drop_position(next, at);
    if (next->positions.count > search->widest_layer)
        drop_position(next, next->positions.count - 1);
}

void search_toward_moods(struct coverage *coverage, const struct search_task *task)
{
    struct search search = start_search(coverage, task, STEERING_TURNS);

    search_in_layers(&search, keep_the_nearest);
}
