#include "check/searches.h"

#include <stdlib.h>

/* Budgets are counted in turns, not seconds, so that every machine gives the same answer. */
enum {
    EXHAUSTIVE_TURNS = 600000,
    NOVELTY_TURNS = 40000,
    STEERING_TURNS = 20000,
    STEPS_PER_TURN = 100, /* what a turn is charged by, if it ends in an endless loop */
    WIDEST_LAYER = 600,
    KEPT_AT_EACH_MENU = 4,
    NOVELTY_BITS = 1 << 23,
    MOOD_GRADES = 25,
    LIKING_GRADES = 10,
};

struct position {
    emobet_game *game; /* at a menu */
    const struct trail *trail;
    double distance;
    uint32_t order;
};

struct layer {
    VECTOR(struct position) positions;
};

struct search {
    struct coverage *coverage;
    const struct search_task *task;
    struct arena arena;
    int64_t budget;
    uint8_t *seen; /* for novelty: a bit for each hash of a feature */
};

static void stand_at(struct search *search, const struct trail *trail)
{
    struct coverage *coverage = search->coverage;

    coverage->here = (struct replay){NULL, trail ? trail->length : 0, search->task->rank};
    coverage->seed = search->task->seed;
    coverage->route = NULL;
    coverage->trail = trail;
}

/* Its game is NULL if it is over. */
static struct position settled(struct search *search, struct position position, uint32_t options)
{
    search->budget -= 1 + position.game->steps / STEPS_PER_TURN;
    if (options == 0) {
        emobet_game_free(position.game);
        position.game = NULL;
    }
    return position;
}

static struct position first_position(struct search *search)
{
    struct coverage *coverage = search->coverage;
    struct position first = {
        .game = game_or_give_up(coverage, emobet_game_new(coverage->story, search->task->seed))};

    stand_at(search, NULL);
    return settled(search, first, observe_start(coverage, first.game));
}

static struct position after_choice(struct search *search, struct position from, uint32_t option)
{
    struct coverage *coverage = search->coverage;
    struct position next = {.game = game_or_give_up(coverage, emobet_game_clone(from.game)),
                            .trail = extend_trail(&coverage->arena, from.trail, option)};

    stand_at(search, next.trail);
    return settled(search, next, observe_choice(coverage, next.game, option));
}

static void free_positions(struct layer *layer)
{
    for (uint32_t i = 0; i < layer->positions.count; i++)
        emobet_game_free(layer->positions.items[i].game);
    layer->positions.count = 0;
}

/* Depth first, so that it holds one game for each choice on the way down.
 * A position's `order` is the option to try next. */
bool search_everything(struct coverage *coverage, const struct search_task *task)
{
    struct search search = {coverage, task, {0}, EXHAUSTIVE_TURNS, NULL};
    struct layer stack = {0};
    struct position next = first_position(&search);

    while (next.game || stack.positions.count > 0) {
        if (next.game)
            PUSH(&search.arena, stack.positions, next);
        if (search.budget <= 0 || stack.positions.count > task->most_turns)
            break;

        struct position *top = &stack.positions.items[stack.positions.count - 1];

        next = after_choice(&search, *top, top->order++);
        if (top->order == top->game->option_count) {
            emobet_game_free(top->game);
            stack.positions.count--;
        }
    }

    bool finished = stack.positions.count == 0;

    free_positions(&stack);
    arena_free(&search.arena);
    return finished;
}

static void expand(struct search *search, struct layer *from, struct layer *to)
{
    for (uint32_t i = 0; i < from->positions.count; i++) {
        struct position position = from->positions.items[i];

        for (uint32_t option = 0; option < position.game->option_count && search->budget > 0;
             option++) {
            struct position next = after_choice(search, position, option);

            next.order = to->positions.count;
            if (next.game)
                PUSH(&search->arena, to->positions, next);
        }
    }
    free_positions(from);
}

/* `thin` moves the positions worth following from its first layer to its second. */
static void search_in_layers(struct search *search,
                             void (*thin)(struct search *, struct layer *, struct layer *))
{
    struct position first = first_position(search);
    struct layer kept = {0};
    struct layer all = {0};

    if (first.game)
        PUSH(&search->arena, kept.positions, first);
    for (uint32_t turn = 0; kept.positions.count > 0 && turn < search->task->most_turns; turn++) {
        expand(search, &kept, &all);
        thin(search, &all, &kept);
        free_positions(&all);
    }
    free_positions(&kept);
    arena_free(&search->arena);
}

static void keep(struct search *search, struct position *position, struct layer *kept)
{
    if (kept->positions.count == WIDEST_LAYER)
        return;
    PUSH(&search->arena, kept->positions, *position);
    position->game = NULL;
}

/* Whether this is the first time that thing has had that value at this menu. */
static bool is_new(struct search *search, const emobet_game *game, uint64_t thing, double value)
{
    struct rng hash = {(uint64_t)game->node->number << 40 ^ thing};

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
        found |= is_new(search, game, thing + memories->items[i].event, memories->items[i].times);
    return found;
}

/* How many variables have changed counts as a thing, so that flags pile up in one game. */
static bool game_is_new(struct search *search, const emobet_game *game)
{
    const emobet_story *story = game->story;
    uint32_t count = story->variable_names.list.count;
    uint32_t changed = 0;
    bool found = false;

    for (uint32_t i = 0; i < count; i++) {
        changed += game->variables[i] != story->variables[i].initial;
        found |= is_new(search, game, i, game->variables[i]);
    }
    found |= is_new(search, game, count, changed);
    for (uint32_t npc = 0; npc < story_npc_count(story); npc++)
        found |= npc_is_new(search, game, npc);
    return found;
}

static void keep_the_new(struct search *search, struct layer *all, struct layer *kept)
{
    for (uint32_t i = 0; i < all->positions.count; i++)
        if (game_is_new(search, all->positions.items[i].game))
            keep(search, &all->positions.items[i], kept);
}

void search_for_novelty(struct coverage *coverage, const struct search_task *task)
{
    struct search search = {coverage, task, {0}, NOVELTY_TURNS, NULL};

    search.seen = arena_alloc(&search.arena, NOVELTY_BITS / 8);
    search_in_layers(&search, keep_the_new);
}

static int by_menu_then_distance(const void *a, const void *b)
{
    const struct position *x = a;
    const struct position *y = b;

    if (x->game->node != y->game->node)
        return x->game->node->number < y->game->node->number ? -1 : 1;
    if (x->distance != y->distance)
        return x->distance < y->distance ? -1 : 1;
    return x->order < y->order ? -1 : 1;
}

static double distance_of(const emobet_game *game, const struct search_task *task)
{
    double distance = HUGE_VAL;

    for (uint32_t npc = 0; npc < story_npc_count(game->story); npc++)
        if (task->npcs & npc_bit(npc))
            distance = fmin(distance, distance_to_moods(game->minds[npc].mood, task->moods));
    return distance;
}

static void keep_the_nearest(struct search *search, struct layer *all, struct layer *kept)
{
    struct position *positions = all->positions.items;
    const struct node *menu = NULL;
    uint32_t at_menu = 0;

    if (all->positions.count == 0)
        return;
    for (uint32_t i = 0; i < all->positions.count; i++)
        positions[i].distance = distance_of(positions[i].game, search->task);
    qsort(positions, all->positions.count, sizeof *positions, by_menu_then_distance);
    for (uint32_t i = 0; i < all->positions.count; i++) {
        at_menu = positions[i].game->node == menu ? at_menu + 1 : 0;
        menu = positions[i].game->node;
        if (at_menu < KEPT_AT_EACH_MENU)
            keep(search, &positions[i], kept);
    }
}

void search_toward_moods(struct coverage *coverage, const struct search_task *task)
{
    struct search search = {coverage, task, {0}, STEERING_TURNS, NULL};

    search_in_layers(&search, keep_the_nearest);
}
