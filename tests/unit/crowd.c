#include <stdlib.h>

#include "research/town.h"
#include "routine/kernel.h"
#include "routine/reader.h"
#include "suite.h"

enum { TABLES = 400, VILLAGERS = 53, MOST_WEATHERS = 3, MOST_URGENCY = 2097 };

/* Often a limit, 0 or a round number: those overflow, tie, and make actions alike. */
static int16_t number_in(struct rng *rng, int low, int high)
{
    int any = low + (int)rng_below(rng, (uint32_t)(high - low + 1));
    int choices[] = {low,      high, MAX(low, 0), MAX(low, 0),
                     high / 2, any,  any,         any / 8 + MAX(low, 0)};
    int chosen = choices[rng_below(rng, COUNT_OF(choices))];

    return (int16_t)MIN(MAX(chosen, low), high);
}

static int16_t signed_number(struct rng *rng, int limit)
{
    return number_in(rng, -limit, limit);
}

static uint32_t count_in(struct rng *rng, int low, int high)
{
    return (uint32_t)number_in(rng, low, high);
}

/* All, one or some of the lowest `count` bits. */
static uint32_t some_of(struct rng *rng, uint32_t count)
{
    uint32_t one = 1U << rng_below(rng, count);
    uint32_t choices[] = {UINT32_MAX, one, (uint32_t)rng_next(rng)};

    return choices[rng_below(rng, COUNT_OF(choices))] & (uint32_t)((UINT64_C(1) << count) - 1);
}

static uint8_t one_or_none(struct rng *rng, uint32_t count)
{
    return count > 0 && rng_below(rng, 5) ? (uint8_t)rng_below(rng, count) : NONE;
}

static struct scope random_scope(struct rng *rng, const struct routines *routines)
{
    struct scope scope = {.when = (enum condition)rng_below(rng, WHEN_SICK + 1)};

    scope.subject =
        rng_below(rng, scope.when == IN_WEATHER ? MOST_WEATHERS : routines->traits.count);
    if (routines->traits.count == 0 && (scope.when == WITH_TRAIT || scope.when == WITH_OPPOSITE))
        scope.when = ALWAYS;
    scope.actions = some_of(rng, routines->actions.count);
    scope.own_job = rng_below(rng, 4) == 0;
    return scope;
}

static void add_state(struct arena *arena, struct rng *rng, struct routines *routines)
{
    struct state_type state = {.initial = number_in(rng, 0, STATE_FULL)};

    state.multiplier = signed_number(rng, MULTIPLIER_LIMIT);
    state.decay = signed_number(rng, rng_below(rng, 4) ? 50 : STATE_FULL);
    state.need = number_in(rng, 0, STATE_FULL);
    state.urgency = number_in(rng, 0, MOST_URGENCY);
    PUSH(arena, routines->states, state);
}

static void add_action(struct arena *arena, struct rng *rng, struct routines *routines)
{
    struct action_type action = {.habit = signed_number(rng, HABIT_LIMIT)};

    for (uint32_t i = 0; i < routines->states.count; i++)
        action.change[i] = signed_number(rng, STATE_FULL);
    PUSH(arena, routines->actions, action);
}

static void add_effect(struct arena *arena, struct rng *rng, struct routines *routines)
{
    struct effect effect = {.scope = random_scope(rng, routines)};

    effect.state = one_or_none(rng, routines->states.count);
    effect.change = signed_number(rng, effect.state == NONE ? 0 : STATE_FULL);
    effect.multiplier = signed_number(rng, effect.state == NONE ? 0 : MULTIPLIER_LIMIT);
    effect.habit = signed_number(rng, HABIT_LIMIT);
    PUSH(arena, routines->effects, effect);
}

static void add_hour_factor(struct arena *arena, struct rng *rng, struct routines *routines)
{
    struct hour_factor rule = {.scope = random_scope(rng, routines)};

    rule.hours = some_of(rng, HOURS_PER_DAY);
    rule.factor = number_in(rng, 0, FACTOR_LIMIT);
    PUSH(arena, routines->hour_factors, rule);
}

static struct routines random_routines(struct arena *arena, struct rng *rng)
{
    struct routines routines = {0};

    for (uint32_t left = count_in(rng, 0, MOST_STATES); left > 0; left--)
        add_state(arena, rng, &routines);
    for (uint32_t left = count_in(rng, 1, MOST_ACTIONS); left > 0; left--)
        add_action(arena, rng, &routines);
    for (uint32_t left = count_in(rng, 0, MOST_TRAITS); left > 0; left--)
        PUSH(arena, routines.traits,
             ((struct routine_trait){"is", "is not", 0.3, (uint8_t)count_in(rng, 0, 23)}));
    for (uint32_t left = count_in(rng, 0, MOST_WEATHERS); left > 0; left--)
        PUSH(arena, routines.weathers, (struct weather_type){.share = 1});
    for (uint32_t left = count_in(rng, 0, 60); left > 0; left--)
        add_effect(arena, rng, &routines);
    for (uint32_t left = count_in(rng, 0, 12); left > 0; left--)
        add_hour_factor(arena, rng, &routines);
    FOR_BITS (action, rng_below(rng, 4) ? some_of(rng, routines.actions.count) : 0)
        PUSH(arena, routines.trades, (uint8_t)action);
    routines.sickness.chance = (uint16_t)(2 * number_in(rng, 0, INT16_MAX));
    routines.sickness.hours = (uint8_t)count_in(rng, 0, rng_below(rng, 2) ? 4 : UINT8_MAX);
    routines.sleeping = one_or_none(rng, routines.actions.count);
    return routines;
}

static struct crowd *populated(struct arena *arena, const struct routines *routines, uint64_t seed,
                               size_t count)
{
    struct crowd *crowd = crowd_new(routines, seed, count);

    assert_non_null(crowd);
    arena_defer(arena, free, crowd);
    crowd_populate(crowd, (struct span){0, count});
    for (size_t i = 0; i < count; i += 7)
        crowd->jobs[i] = NONE;
    return crowd;
}

static void assert_same_villagers(const struct crowd *one, const struct crowd *other)
{
    for (size_t i = 0; i < one->count; i++) {
        struct villager got = crowd_get(one, i);
        struct villager wanted = crowd_get(other, i);

        assert_memory_equal(&got, &wanted, offsetof(struct villager, sick_hours) + 1);
    }
}

/* Those outside each range are compared too, so a stray write shows. */
static void compare_with_fallback(struct arena *arena, const struct routines *routines,
                                  struct rng *rng)
{
    uint64_t seed = rng_next(rng);
    struct crowd *fast = populated(arena, routines, seed, VILLAGERS);
    struct crowd *portable = populated(arena, routines, seed, VILLAGERS);
    struct census got = {0};
    struct census wanted = {0};
    struct span hours = {rng_below(rng, 1000), 0};

    for (int round = 0; round < 4; round++) {
        struct span villagers = {count_in(rng, 0, VILLAGERS / 2), 0};

        villagers.count = VILLAGERS - villagers.first;
        villagers.count -= count_in(rng, 0, (int)villagers.count - 1);
        hours = (struct span){hours.first + hours.count, count_in(rng, 1, 26)};
        crowd_live(fast, villagers, hours, &got);
        crowd_live_portably(portable, villagers, hours, &wanted);
        assert_same_villagers(fast, portable);
        assert_memory_equal(&got, &wanted, sizeof got);
    }
}

TEST(the_kernel_equals_the_fallback_on_any_tables)
{
    if (!avx2_kernel())
        skip();
    for (uint64_t seed = 0; seed < TABLES; seed++) {
        struct arena arena = {0};
        struct rng rng = {seed};
        struct routines routines = random_routines(&arena, &rng);

        compare_with_fallback(&arena, &routines, &rng);
        arena_free(&arena);
    }
}

/* Random tables never have every state pull the same way. The habit takes the sum past 16 bits. */
TEST(the_greatest_and_least_weights_do_not_overflow)
{
    struct state_type states[MOST_STATES];
    struct action_type actions[2] = {{.habit = HABIT_LIMIT}, {.habit = -HABIT_LIMIT}};
    struct hour_factor factor = {.scope.actions = 3, .hours = 1, .factor = FACTOR_LIMIT};
    struct routines routines = {.states = {.items = states, .count = MOST_STATES},
                                .actions = {.items = actions, .count = 2},
                                .hour_factors = {.items = &factor, .count = 1}};
    struct arena arena = {0};
    struct census census = {0};

    for (int winner = 0; winner < 2; winner++) {
        for (int i = 0; i < MOST_STATES; i++) {
            states[i] =
                (struct state_type){.multiplier = winner ? -MULTIPLIER_LIMIT : MULTIPLIER_LIMIT};
            actions[winner].change[i] = STATE_FULL;
            actions[!winner].change[i] = 0;
        }
        crowd_live(populated(&arena, &routines, 0, VILLAGERS), (struct span){0, VILLAGERS},
                   (struct span){0, 1}, &census);
    }
    assert_int_equal(census.doing[0], 2 * VILLAGERS);
    arena_free(&arena);
}

static uint64_t hash_in(uint64_t hash, uint64_t value)
{
    return rng_next(&(struct rng){hash ^ value});
}

static uint64_t town_hash(const struct crowd *crowd, const struct census *census)
{
    uint64_t totals[] = {census->bedtime, census->asleep, census->worktime, census->working,
                         census->sick};
    uint64_t hash = 0;

    for (size_t i = 0; i < COUNT_OF(totals); i++)
        hash = hash_in(hash, totals[i]);
    for (size_t i = 0; i < MOST_ACTIONS; i++)
        hash = hash_in(hash, census->doing[i]);
    for (size_t i = 0; i < crowd->count; i++) {
        hash = hash_in(hash_in(hash, crowd->actions[i]), crowd->sick_hours[i]);
        for (uint32_t state = 0; state < crowd->routines->states.count; state++)
            hash = hash_in(hash, (uint64_t)crowd->states[state][i]);
    }
    return hash;
}

/* The hash is what villager.c alone gives. It changes only with the rule or the built-in tables. */
TEST(any_number_of_workers_leaves_the_same_town)
{
    static const unsigned jobs[] = {1, 2, 7};
    struct arena arena = {0};
    const struct routines *routines;

    assert_int_equal(open_routines(&arena, NULL, NULL, NULL, &routines), EMOBET_OK);
    for (size_t i = 0; i < COUNT_OF(jobs); i++) {
        struct town_run run = {populated(&arena, routines, 11, 333), {0, 800}, jobs[i], NULL};
        struct census census = take_census(run);

        assert_int_equal(town_hash(run.crowd, &census), UINT64_C(0xe0fcb851fef6b33b));
    }
    arena_free(&arena);
}

SUITE(crowd_suite, cmocka_unit_test(the_kernel_equals_the_fallback_on_any_tables),
      cmocka_unit_test(the_greatest_and_least_weights_do_not_overflow),
      cmocka_unit_test(any_number_of_workers_leaves_the_same_town));
