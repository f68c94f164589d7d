#include <stdlib.h>

#include "routine/crowd.h"
#include "routine/reader.h"
#include "routine/tables.h"
#include "routine/village_names.h"
#include "suite.h"

enum { VILLAGERS = 64, HOURS = 10 * HOURS_PER_DAY };

static const struct span EVERYONE = {0, VILLAGERS};

static struct crowd *village(struct arena *arena, uint64_t seed)
{
    const struct routines *routines;

    assert_int_equal(open_routines(arena, NULL, NULL, NULL, &routines), EMOBET_OK);

    struct crowd *crowd = crowd_new(routines, seed, VILLAGERS);

    assert_non_null(crowd);
    arena_defer(arena, free, crowd);
    crowd_populate(crowd, EVERYONE);
    return crowd;
}

static uint32_t word(const struct crowd *crowd, enum word_kind kind, const char *name)
{
    uint32_t found = find_routine_word(crowd->routines, kind, slice_of(name));

    assert_int_not_equal(found, NO_INDEX);
    return found;
}

/* Everyone has these two traits, and no other. */
static struct census days_of(const char *one, const char *other, struct span hours)
{
    struct arena arena = {0};
    struct crowd *crowd = village(&arena, 1);
    struct census census = {0};
    uint32_t bits[2] = {0};

    for (const char *const *name = (const char *const[]){one, other, NULL}; *name; name++)
        bits[word(crowd, WORD_TRAIT, *name) % 2] |= 1U << word(crowd, WORD_TRAIT, *name) / 2;
    for (size_t i = 0; i < VILLAGERS; i++) {
        crowd->traits[i] = bits[0];
        crowd->opposites[i] = bits[1];
    }
    crowd_live(crowd, EVERYONE, (struct span){0, hours.first}, &(struct census){0});
    crowd_live(crowd, EVERYONE, hours, &census);
    arena_free(&arena);
    return census;
}

enum { SLEEPING, EATING, DRINKING, FIGHTING = 6 };

static double hours_of(int action, const char *one, const char *other)
{
    return (double)days_of(one, other, (struct span){0, HOURS}).doing[action];
}

TEST(an_alcoholic_who_dislikes_his_job_drinks_clearly_more)
{
    double unhappy = hours_of(DRINKING, "alcoholic", "dislikes_work");

    assert_true(unhappy > 3 * hours_of(DRINKING, NULL, NULL));
    assert_true(unhappy > 1.2 * hours_of(DRINKING, "alcoholic", "likes_work"));
}

TEST(other_traits_show_too)
{
    assert_true(hours_of(EATING, "gluttonous", NULL) > 1.5 * hours_of(EATING, "frugal", NULL));
    assert_true(hours_of(FIGHTING, "neurotic", NULL) > 3 * hours_of(FIGHTING, "placid", NULL));
}

TEST(an_insomniac_sleeps_by_day)
{
    struct span afternoon = {60, 6};
    struct span night = {48, 6};

    assert_true(days_of("insomniac", NULL, afternoon).doing[SLEEPING] > UINT64_C(4) * VILLAGERS);
    assert_true(days_of("insomniac", NULL, night).doing[SLEEPING] < VILLAGERS / 4);
    assert_true(days_of(NULL, NULL, afternoon).doing[SLEEPING] < VILLAGERS / 4);
}

TEST(jobs_are_spread_evenly)
{
    struct arena arena = {0};
    struct crowd *crowd = village(&arena, 5);
    unsigned workers[MOST_ACTIONS] = {0};

    for (size_t i = 0; i < VILLAGERS; i++)
        workers[crowd->jobs[i]]++;
    assert_int_equal(crowd->routines->trades.count, 8);
    for (uint32_t i = 0; i < crowd->routines->trades.count; i++)
        assert_int_equal(workers[crowd->routines->trades.items[i]], VILLAGERS / 8);
    arena_free(&arena);
}

static void assert_same(struct villager got, struct villager wanted)
{
    assert_memory_equal(got.states, wanted.states, sizeof got.states);
    assert_int_equal(got.action, wanted.action);
    assert_int_equal(got.sick_hours, wanted.sick_hours);
}

TEST(staggered_updates_equal_one_villager_at_a_time)
{
    struct arena arena = {0};
    struct crowd *crowd = village(&arena, 2);
    struct census census = {0};
    struct rng rng = {3};

    for (struct span hours = {0, 0}; hours.first < HOURS; hours.first += hours.count) {
        uint64_t wanted = 1 + rng_below(&rng, 30);
        uint64_t split = rng_below(&rng, VILLAGERS);

        hours.count = MIN(wanted, HOURS - hours.first);
        crowd_live(crowd, (struct span){split, VILLAGERS - split}, hours, &census);
        crowd_live(crowd, (struct span){0, split}, hours, &census);
    }
    assert_true(census.sick > 0);
    for (size_t i = 0; i < VILLAGERS; i++) {
        struct villager alone = crowd_newcomer(crowd->routines, crowd->seed, i);

        for (uint64_t hour = 0; hour < HOURS; hour++) {
            villager_begin_hour(crowd->routines, &alone,
                                hour_at(crowd->routines, crowd->seed, hour));
            villager_end_hour(crowd->routines, &alone, hour_at(crowd->routines, crowd->seed, hour));
        }
        assert_same(crowd_get(crowd, i), alone);
    }
    arena_free(&arena);
}

TEST(the_best_four_are_drawn_in_proportion)
{
    enum { DRAWS = 4000 };
    static const int16_t traits[] = {100, 400, -50, 200, 300, 50, 900};
    static const double shares[] = {0.1, 0.4, 0, 0.2, 0.3, 0, 0};
    struct routines routines = {.actions.count = COUNT_OF(traits)};
    struct outlook outlook = {0};
    unsigned picked[COUNT_OF(traits)] = {0};

    for (size_t i = 0; i < COUNT_OF(traits); i++) {
        outlook.habit[i] = traits[i];
        outlook.factor[0][i] = i + 1 < COUNT_OF(traits) ? FACTOR_ONE : 0;
    }
    for (uint32_t stream = 0; stream < DRAWS; stream++) {
        struct decision decision;

        decide(&routines, &(struct villager){.stream = stream}, &outlook, (struct hour){0},
               &decision);
        picked[decision.action]++;
    }
    for (size_t i = 0; i < COUNT_OF(traits); i++)
        assert_near((double)picked[i] / DRAWS, shares[i], shares[i] > 0 ? 0.025 : 0);
}

TEST(no_two_villagers_share_a_name)
{
    struct arena arena = {0};
    struct names names = {0};

    for (uint32_t i = 0; i < DISTINCT_VILLAGE_NAMES; i++)
        assert_int_equal(names_intern(&arena, &names, slice_of(village_name(7, i).full)), i);
    arena_free(&arena);
}

SUITE(routines_suite, cmocka_unit_test(no_two_villagers_share_a_name),
      cmocka_unit_test(an_alcoholic_who_dislikes_his_job_drinks_clearly_more),
      cmocka_unit_test(other_traits_show_too), cmocka_unit_test(an_insomniac_sleeps_by_day),
      cmocka_unit_test(jobs_are_spread_evenly),
      cmocka_unit_test(staggered_updates_equal_one_villager_at_a_time),
      cmocka_unit_test(the_best_four_are_drawn_in_proportion));
