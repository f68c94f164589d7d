#include "affect/plutchik.h"
#include "affect/personality.h"
#include "suite.h"

static const char *word_for(double fear, double trust, double joy, double surprise)
{
    return wheel_word(named_wheel((struct wheel){{fear, trust, joy, surprise}}));
}

TEST(the_strongest_axis_names_the_emotion)
{
    assert_string_equal(word_for(0, 0, 0, 0), "calm");
    assert_string_equal(word_for(-0.2, 0, 0, 0), "annoyance");
    assert_string_equal(word_for(-0.5, 0, 0, 0), "anger");
    assert_string_equal(word_for(-1, 0, 0.9, 0), "rage");
    assert_string_equal(word_for(1, 0.4, 0, 0), "terror");
}

TEST(strong_neighbours_name_the_papers_dyads)
{
    assert_string_equal(word_for(0, 0, 0.5, -0.4), "optimism");
    assert_string_equal(word_for(0, 0.5, 0.4, 0), "love");
    assert_string_equal(word_for(0.5, 0.4, 0, 0), "submission");
    assert_string_equal(word_for(0.4, 0.5, 0, 0), "submission");
    assert_string_equal(word_for(0.5, 0, 0, 0.4), "awe");
    assert_string_equal(word_for(0, 0, -0.5, 0.4), "disappointment");
    assert_string_equal(word_for(0, -0.5, -0.4, 0), "remorse");
    assert_string_equal(word_for(-0.5, -0.4, 0, 0), "contempt");
    assert_string_equal(word_for(-0.5, 0, 0, -0.4), "aggression");
}

static enum stance after(struct plutchik_state *plutchik, double fear, double trust, double joy)
{
    struct plutchik_config plutchik_config = default_plutchik_config();

    plutchik_add(plutchik, &plutchik_config, (struct wheel){{fear, trust, joy, 0}}, 1);
    return plutchik->stance;
}

TEST(a_stance_is_harder_to_take_than_to_keep)
{
    struct plutchik_state plutchik = {0};

    assert_int_equal(after(&plutchik, -0.08, 0, 0), PATROLLING);
    assert_int_equal(after(&plutchik, -0.03, 0, 0), ATTACKING);
    assert_int_equal(after(&plutchik, 0.03, 0.12, 0), ATTACKING);
    assert_int_equal(after(&plutchik, 0, 0.02, 1), FOLLOWING);
    assert_int_equal(after(&plutchik, 0.08, -0.1, 0), PATROLLING);
    assert_int_equal(after(&plutchik, 0.5, 0, 0), RUNNING);
}

TEST(the_wheel_stays_in_bounds_and_returns_to_its_bias)
{
    struct rng rng = {1};

    for (int run = 0; run < 500; run++) {
        struct plutchik_config plutchik_config = default_plutchik_config();
        struct wheel push;

        for (int i = 0; i < WHEEL_AXES; i++) {
            plutchik_config.bias.axis[i] = rng_between(&rng, -1, 1);
            push.axis[i] = rng_between(&rng, -3, 3);
        }

        struct plutchik_state once = plutchik_start(&plutchik_config);

        plutchik_add(&once, &plutchik_config, push, 1);

        struct plutchik_state twice = once;

        plutchik_wait(&once, &plutchik_config, 30);
        plutchik_wait(&twice, &plutchik_config, 10);
        plutchik_wait(&twice, &plutchik_config, 20);
        for (int i = 0; i < WHEEL_AXES; i++) {
            assert_near(once.wheel.axis[i],
                        (clamp(plutchik_config.bias.axis[i] + push.axis[i], -1, 1) +
                         plutchik_config.bias.axis[i]) /
                            2,
                        0.001);
            assert_near(twice.wheel.axis[i], once.wheel.axis[i], 1e-12);
        }
        plutchik_wait(&once, &plutchik_config, 600);
        for (int i = 0; i < WHEEL_AXES; i++)
            assert_near(once.wheel.axis[i], plutchik_config.bias.axis[i], 0);
    }
}

static void assert_type(struct personality personality, const char *letters, const char *keirsey)
{
    assert_string_equal(type_letters(&personality).text, letters);
    assert_string_equal(temperament_of(type_letters(&personality)).keirsey, keirsey);
}

TEST(traits_give_type_letters_and_a_temperament)
{
    assert_type((struct personality){{0.8, -0.8, 0.8, 0.8, 0}}, "ENFP", "idealist");
    assert_type((struct personality){{-0.8, 0.8, -0.8, -0.8, 0}}, "ISTJ", "guardian");
    assert_type((struct personality){{0.8, 0.8, -0.8, -0.8, 0}}, "INTJ", "rational");
    assert_type((struct personality){{-0.8, -0.8, 0.8, 0.8, 0}}, "ESFP", "artisan");
}

SUITE(plutchik_suite, cmocka_unit_test(the_strongest_axis_names_the_emotion),
      cmocka_unit_test(strong_neighbours_name_the_papers_dyads),
      cmocka_unit_test(a_stance_is_harder_to_take_than_to_keep),
      cmocka_unit_test(the_wheel_stays_in_bounds_and_returns_to_its_bias),
      cmocka_unit_test(traits_give_type_letters_and_a_temperament));
