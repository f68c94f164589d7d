/* The properties that docs/model.md promises of `dynamics: steady`, on seeded random lives. */
#include "affect/appraisal.h"
#include "affect/mind.h"
#include "affect/mood.h"
#include "suite.h"

enum { LIVES = 500, MOMENTS = 60, A_MONTH = 30 * 24 * 60 };

struct npc_state {
    struct rng rng;
    struct mind_config mind_config;
    struct mind mind;
};

/* One life in three starts in a mood of its own, and one in five rests on 0. */
static void be_born(struct npc_state *npc_state, uint64_t seed)
{
    npc_state->rng = rng_stream(seed, "life");
    npc_state->mind_config = default_mind_config(&classic_model);
    for (int i = 0; i < TRAIT_COUNT && seed % 5 != 0; i++) {
        npc_state->mind_config.personality.low.trait[i] = -1;
        npc_state->mind_config.personality.high.trait[i] = 1;
    }
    npc_state->mind_config.has_starting_mood = seed % 3 == 1;
    for (int i = 0; i < AXIS_COUNT; i++)
        npc_state->mind_config.starting_mood.axis[i] = rng_between(&npc_state->rng, -1, 1);
    mind_start(&npc_state->mind, &npc_state->mind_config, &npc_state->rng);
}

static enum emotion any_emotion(struct npc_state *npc_state)
{
    return (enum emotion)rng_below(&npc_state->rng, EMOTION_COUNT);
}

static void feel(struct npc_state *npc_state, enum emotion emotion, double raw)
{
    struct feelings felt;

    mind_apply_personality(&npc_state->mind, &(struct feeling){emotion, raw}, 1, &felt);
    mind_feel(&npc_state->mind, &felt);
}

static void live(struct npc_state *npc_state, int moments)
{
    for (int i = 0; i < moments; i++) {
        feel(npc_state, any_emotion(npc_state), rng_unit(&npc_state->rng));
        mind_wait(&npc_state->mind, rng_below(&npc_state->rng, 3), 1);
    }
}

TEST(an_emotion_never_moves_an_axis_against_its_sign)
{
    struct npc_state npc_state;

    for (uint64_t seed = 0; seed < LIVES; seed++) {
        be_born(&npc_state, seed);
        for (int moment = 0; moment < MOMENTS; moment++) {
            struct pad before = npc_state.mind.mood;
            enum emotion emotion = any_emotion(&npc_state);

            feel(&npc_state, emotion, rng_unit(&npc_state.rng));
            for (int i = 0; i < AXIS_COUNT; i++)
                assert_true((npc_state.mind.mood.axis[i] - before.axis[i]) *
                                classic_model.emotions[emotion].point.axis[i] >=
                            -1e-12);
            mind_wait(&npc_state.mind, rng_below(&npc_state.rng, 3), 1);
        }
    }
}

TEST(the_mood_stays_inside_the_cube)
{
    struct npc_state npc_state;

    for (uint64_t seed = 0; seed < LIVES; seed++) {
        be_born(&npc_state, seed);
        for (enum emotion emotion = 0; emotion < UNDEFINED; emotion++) {
            for (int i = 0; i < 5 && classic_model.emotions[emotion].point.axis[seed % 3] < 0; i++)
                feel(&npc_state, emotion, 1);
            assert_true(pad_reach(npc_state.mind.mood) < 1);
        }
    }
}

TEST(two_waits_equal_one_wait_of_their_sum)
{
    struct npc_state npc_state;

    for (uint64_t seed = 0; seed < LIVES; seed++) {
        be_born(&npc_state, seed);
        live(&npc_state, 10);

        struct mind other = npc_state.mind;
        double first = pow(3000, rng_unit(&npc_state.rng));
        double second = pow(3000, rng_unit(&npc_state.rng));

        mind_wait(&npc_state.mind, first, 1);
        mind_wait(&npc_state.mind, second, 1);
        mind_wait(&other, first + second, 1);
        assert_pad_near(npc_state.mind.mood, other.mood, 1e-12);
    }
}

TEST(left_alone_the_mood_and_its_name_return_to_rest)
{
    struct npc_state npc_state;

    for (uint64_t seed = 0; seed < LIVES; seed++) {
        be_born(&npc_state, seed);
        live(&npc_state, MOMENTS);
        mind_wait(&npc_state.mind, 3 * 24 * 60, 1);
        assert_pad_near(npc_state.mind.mood, npc_state.mind.resting, 0);
        assert_int_equal(named_mood(npc_state.mind.mood), named_mood(npc_state.mind.resting));
    }
}

TEST(one_plain_npc_can_reach_all_24_moods)
{
    struct npc_state npc_state;
    mood_set seen = 0;

    for (uint64_t seed = 0; seed < LIVES; seed++) {
        be_born(&npc_state, seed * 15);

        enum emotion pair[] = {any_emotion(&npc_state), any_emotion(&npc_state)};

        for (int moment = 0; moment < MOMENTS; moment++) {
            feel(&npc_state, pair[moment % 2], 0.3);
            seen |= 1U << named_mood(npc_state.mind.mood);
        }
    }
    assert_int_equal(seen | 1U << MOOD_NEUTRAL, MOODS_ALL);
}

/* Mildly friendly: at rest, pleasure is above 0 and at most 0.5. */
TEST(three_insults_turn_a_mildly_friendly_npc_unpleasant)
{
    struct feelings insult;
    struct npc_state npc_state;
    int tried = 0;

    appraise(&classic_model, (struct appraisal){{-0.6, 1, -0.8, 0}},
             &(struct standpoint){.is_target = true}, &insult);
    for (uint64_t seed = 0; seed < LIVES; seed++) {
        be_born(&npc_state, seed * 3);
        if (npc_state.mind.mood.axis[PLEASURE] <= 0 || npc_state.mind.mood.axis[PLEASURE] > 0.5)
            continue;
        for (int i = 0; i < 3; i++) {
            mind_wait(&npc_state.mind, 1, 1);
            feel(&npc_state, insult.items[0].emotion, insult.items[0].intensity);
        }
        assert_true(mood_is_in(npc_state.mind.mood, MOODS_UNPLEASANT));
        tried++;
    }
    assert_true(tried > 100);
}

/* A mind is a fixed struct, so it is enough that it takes no memory besides,
 * and that a long past leaves nothing in it. */
TEST(a_long_history_costs_nothing)
{
    struct npc_state young;
    struct npc_state old;
    long allocations = allocations_made();

    be_born(&young, 3);
    be_born(&old, 3);
    live(&old, 100000);
    mind_wait(&old.mind, A_MONTH, 1);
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
