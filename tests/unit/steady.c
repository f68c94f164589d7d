/* The properties that docs/model.md promises of `dynamics: steady`, on seeded random lives. */
#include "affect/appraisal.h"
#include "affect/mind.h"
#include "affect/mood.h"
#include "suite.h"

enum { LIVES = 500, MOMENTS = 60, A_MONTH = 30 * 24 * 60 };

struct life {
    struct rng rng;
    struct nature nature;
    struct mind mind;
};

/* One life in three starts in a mood of its own, and one in five rests on 0. */
static void be_born(struct life *life, uint64_t seed)
{
    life->rng = rng_stream(seed, "life");
    life->nature = default_nature();
    for (int i = 0; i < TRAIT_COUNT && seed % 5 != 0; i++) {
        life->nature.personality.low.trait[i] = -1;
        life->nature.personality.high.trait[i] = 1;
    }
    life->nature.has_starting_mood = seed % 3 == 1;
    for (int i = 0; i < AXIS_COUNT; i++)
        life->nature.starting_mood.axis[i] = rng_between(&life->rng, -1, 1);
    mind_start(&life->mind, &life->nature, &life->rng);
}

static enum emotion any_emotion(struct life *life)
{
    return (enum emotion)rng_below(&life->rng, EMOTION_COUNT);
}

static void feel(struct life *life, enum emotion emotion, double raw)
{
    struct feelings felt;

    mind_colour(&life->mind, &(struct feeling){emotion, raw}, 1, &felt);
    mind_feel(&life->mind, &felt);
}

static void live(struct life *life, int moments)
{
    for (int i = 0; i < moments; i++) {
        feel(life, any_emotion(life), rng_unit(&life->rng));
        mind_wait(&life->mind, rng_below(&life->rng, 3));
    }
}

TEST(an_emotion_never_moves_an_axis_against_its_sign)
{
    struct life life;

    for (uint64_t seed = 0; seed < LIVES; seed++) {
        be_born(&life, seed);
        for (int moment = 0; moment < MOMENTS; moment++) {
            struct pad before = life.mind.mood;
            enum emotion emotion = any_emotion(&life);

            feel(&life, emotion, rng_unit(&life.rng));
            for (int i = 0; i < AXIS_COUNT; i++)
                assert_true((life.mind.mood.axis[i] - before.axis[i]) *
                                emotion_types[emotion].point.axis[i] >=
                            -1e-12);
            mind_wait(&life.mind, rng_below(&life.rng, 3));
        }
    }
}

TEST(the_mood_stays_inside_the_cube)
{
    struct life life;

    for (uint64_t seed = 0; seed < LIVES; seed++) {
        be_born(&life, seed);
        for (enum emotion emotion = 0; emotion < UNDEFINED; emotion++) {
            for (int i = 0; i < 5 && emotion_types[emotion].point.axis[seed % 3] < 0; i++)
                feel(&life, emotion, 1);
            assert_true(pad_reach(life.mind.mood) < 1);
        }
    }
}

TEST(two_waits_equal_one_wait_of_their_sum)
{
    struct life life;

    for (uint64_t seed = 0; seed < LIVES; seed++) {
        be_born(&life, seed);
        live(&life, 10);

        struct mind other = life.mind;
        double first = pow(3000, rng_unit(&life.rng));
        double second = pow(3000, rng_unit(&life.rng));

        mind_wait(&life.mind, first);
        mind_wait(&life.mind, second);
        mind_wait(&other, first + second);
        assert_pad_near(life.mind.mood, other.mood, 1e-12);
    }
}

TEST(left_alone_the_mood_and_its_name_return_to_rest)
{
    struct life life;

    for (uint64_t seed = 0; seed < LIVES; seed++) {
        be_born(&life, seed);
        live(&life, MOMENTS);
        mind_wait(&life.mind, 3 * 24 * 60);
        assert_pad_near(life.mind.mood, life.mind.resting, 0);
        assert_int_equal(named_mood(life.mind.mood), named_mood(life.mind.resting));
    }
}

TEST(one_plain_npc_can_reach_all_24_moods)
{
    struct life life;
    mood_set seen = 0;

    for (uint64_t seed = 0; seed < LIVES; seed++) {
        be_born(&life, seed * 15);

        enum emotion pair[] = {any_emotion(&life), any_emotion(&life)};

        for (int moment = 0; moment < MOMENTS; moment++) {
            feel(&life, pair[moment % 2], 0.3);
            seen |= 1U << named_mood(life.mind.mood);
        }
    }
    assert_int_equal(seen | 1U << MOOD_NEUTRAL, MOODS_ALL);
}

/* Mildly friendly: at rest, pleasure is above 0 and at most 0.5. */
TEST(three_insults_turn_a_mildly_friendly_npc_unpleasant)
{
    struct feelings insult;
    struct life life;
    int tried = 0;

    appraise((struct worth){{-0.6, 1, -0.8, 0}}, &(struct standpoint){.is_target = true}, &insult);
    for (uint64_t seed = 0; seed < LIVES; seed++) {
        be_born(&life, seed * 3);
        if (life.mind.mood.axis[PLEASURE] <= 0 || life.mind.mood.axis[PLEASURE] > 0.5)
            continue;
        for (int i = 0; i < 3; i++) {
            mind_wait(&life.mind, 1);
            feel(&life, insult.items[0].emotion, insult.items[0].intensity);
        }
        assert_true(mood_is_in(life.mind.mood, MOODS_UNPLEASANT));
        tried++;
    }
    assert_true(tried > 100);
}

/* A mind is a fixed struct, so it is enough that it takes no memory besides,
 * and that a long past leaves nothing in it. */
TEST(a_long_history_costs_nothing)
{
    struct life young;
    struct life old;
    long allocations = allocations_made();

    be_born(&young, 3);
    be_born(&old, 3);
    live(&old, 100000);
    mind_wait(&old.mind, A_MONTH);
    old.rng = young.rng;
    live(&young, MOMENTS);
    live(&old, MOMENTS);
    assert_pad_near(old.mind.mood, young.mind.mood, 0);
    assert_int_equal(allocations_made(), allocations);
}

SUITE(steady_suite, cmocka_unit_test(an_emotion_never_moves_an_axis_against_its_sign),
      cmocka_unit_test(the_mood_stays_inside_the_cube),
      cmocka_unit_test(two_waits_equal_one_wait_of_their_sum),
      cmocka_unit_test(left_alone_the_mood_and_its_name_return_to_rest),
      cmocka_unit_test(one_plain_npc_can_reach_all_24_moods),
      cmocka_unit_test(three_insults_turn_a_mildly_friendly_npc_unpleasant),
      cmocka_unit_test(a_long_history_costs_nothing));
