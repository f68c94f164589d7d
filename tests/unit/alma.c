/* The expected values are outputs of ALMA 3.0. */
#include "affect/dynamics.h"
#include "affect/mind.h"
#include "affect/mood.h"
#include "suite.h"

TEST(mood_steps_agree_with_alma)
{
    static const struct {
        struct pad mood, center;
        double weight;
        struct pad after;
    } steps[] = {
        {{{0.2002, 0.5005, -0.3003}}, {{0.2, 0.5, -0.3}}, 0.39, {{0.20156, 0.5039, -0.30234}}},
        {{{-0.3, 0.27, 0.26}},
         {{-0.3503311258278, -0.01324503311258, -0.5271523178808}},
         1.51,
         {{-0.2961844741713, 0.2619022025913, 0.2449}}},
        {{{0.04, 0.92, -0.42}},
         {{-0.5, 0.3, -0.7}},
         0.72,
         {{0.0328, 0.9180266666667, -0.4269066666667}}},
        {{{0.78, 0.15, 0.04}},
         {{-0.4244444444444, 0.2866666666667, 0.4444444444444}},
         1.17,
         {{0.7683, 0.1485370682657, 0.04039633210332}}},
        {{{0.96, 1, -0.05}},
         {{0.08636363636364, -0.0969696969697, 0.06515151515152}},
         1.32,
         {{0.947328, 0.9868, -0.04934}}},
        {{{0.52, 0.208, -0.312}}, {{0.4, 0.16, -0.24}}, 0.5, {{0.525, 0.21, -0.315}}},
        {{{-0.97, 0, -0.35}},
         {{-0.514, 0.465, 0.3055}},
         0.8,
         {{-0.9702469565217, 0.007661327231121, -0.342}}},
        {{{-0.49, 0.87, -1}},
         {{-0.02184466019417, 0.07281553398058, -0.3611650485437}},
         2.06,
         {{-0.4912459677419, 0.8741532258065, -1}}},
        {{{0.83, 0.2, 0.42}}, {{0.4, 0.2, 0.1}}, 0.42, {{0.8342, 0.2021, 0.42105}}},
    };

    for (size_t i = 0; i < COUNT_OF(steps); i++)
        assert_pad_near(alma_step(steps[i].mood, steps[i].center, 0.01 * steps[i].weight),
                        steps[i].after, 1e-9);
}

TEST(mood_words_agree_with_alma)
{
    static const struct {
        struct pad mood;
        const char *words;
    } moods[] = {
        {{{-0.0, -0.0, -0.0}}, "neutral"},
        {{{-1e-9, 0, 0}}, "slightly hostile"},
        {{{0, -0.5, 0}}, "slightly relaxed"},
        {{{0, 0, -0.500001}}, "moderately dependent"},
        {{{0.6, 0.8, 0}}, "moderately exuberant"},
        {{{1, 0.001, 0}}, "fully exuberant"},
        {{{-1, -1, 0}}, "fully disdainful"},
        {{{-0.2886, -0.2886, -0.2886}}, "slightly bored"},
        {{{1, -1, -1}}, "fully docile"},
        {{{-0.60433, 0.279841, -0.21243}}, "moderately anxious"},
    };

    for (size_t i = 0; i < COUNT_OF(moods); i++)
        assert_string_equal(mood_phrase(moods[i].mood).text, moods[i].words);
}

static struct pad rests_at(struct personality personality, enum dynamics dynamics)
{
    struct mind_config mind_config = {
        .model = &classic_model, .personality = {personality, personality}, .dynamics = dynamics};
    struct mind mind;

    mind_start(&mind, &mind_config, &(struct rng){0});
    return mind.mood;
}

TEST(resting_moods_agree_with_alma)
{
    assert_pad_near(rests_at((struct personality){{0.2, 0.6, -0.2, 0.4, -0.1}}, DYNAMICS_EMOBET),
                    ((struct pad){{0.175, 0.207, -0.096}}), 1e-12);
    assert_pad_near(rests_at((struct personality){{0.7, 0.5, -0.4, -0.8, 0.9}}, DYNAMICS_EMOBET),
                    ((struct pad){{-0.385, -0.648, 0.276}}), 1e-12);
}

TEST(neuroticism_makes_a_steady_npc_uneasy_and_the_papers_calm)
{
    struct personality neurotic = {{[NEUROTICISM] = 1}};

    assert_pad_near(rests_at(neurotic, DYNAMICS_STEADY), ((struct pad){{-0.19, 0.57, 0}}), 1e-12);
    assert_pad_near(rests_at(neurotic, DYNAMICS_EMOBET), ((struct pad){{0.19, -0.57, 0}}), 1e-12);
}

TEST(strengths_change_exactly_at_their_floors)
{
    for (int strength = MODERATELY; strength <= FULLY; strength++) {
        for (int nudge = 0; nudge < 40; nudge++) {
            struct pad mood = {{strength_floor[strength], nudge * 1e-9, 0}};

            assert_int_equal(named_mood(mood) / OCTANT_COUNT,
                             strength - (pad_length(mood) <= strength_floor[strength]));
        }
    }
}

SUITE(alma_suite, cmocka_unit_test(strengths_change_exactly_at_their_floors),
      cmocka_unit_test(mood_steps_agree_with_alma), cmocka_unit_test(mood_words_agree_with_alma),
      cmocka_unit_test(resting_moods_agree_with_alma),
      cmocka_unit_test(neuroticism_makes_a_steady_npc_uneasy_and_the_papers_calm));
