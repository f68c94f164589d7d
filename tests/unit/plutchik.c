#include "affect/stance.h"
#include "affect/temperament.h"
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

static enum stance after(struct stirring *stirring, double fear, double trust, double joy)
{
    struct temper temper = default_temper();

    stirring_add(stirring, &temper, (struct wheel){{fear, trust, joy, 0}}, 1);
    return stirring->stance;
}

TEST(a_stance_is_harder_to_take_than_to_keep)
{
    struct stirring stirring = {0};

    assert_int_equal(after(&stirring, -0.08, 0, 0), PATROLLING);
    assert_int_equal(after(&stirring, -0.03, 0, 0), ATTACKING);
    assert_int_equal(after(&stirring, 0.03, 0.12, 0), ATTACKING);
    assert_int_equal(after(&stirring, 0, 0.02, 1), FOLLOWING);
    assert_int_equal(after(&stirring, 0.08, -0.1, 0), PATROLLING);
    assert_int_equal(after(&stirring, 0.5, 0, 0), RUNNING);
}

TEST(the_wheel_stays_in_bounds_and_returns_to_its_bias)
{
    struct rng rng = {1};

    for (int run = 0; run < 500; run++) {
        struct temper temper = default_temper();
        struct wheel push;

        for (int i = 0; i < WHEEL_AXES; i++) {
            temper.bias.axis[i] = rng_between(&rng, -1, 1);
            push.axis[i] = rng_between(&rng, -3, 3);
        }

        struct stirring once = stirring_start(&temper);

        stirring_add(&once, &temper, push, 1);

        struct stirring twice = once;

        stirring_wait(&once, &temper, 30);
        stirring_wait(&twice, &temper, 10);
        stirring_wait(&twice, &temper, 20);
        for (int i = 0; i < WHEEL_AXES; i++) {
            assert_near(once.wheel.axis[i],
                        (clamp(temper.bias.axis[i] + push.axis[i], -1, 1) + temper.bias.axis[i]) /
                            2,
                        0.001);
            assert_near(twice.wheel.axis[i], once.wheel.axis[i], 1e-12);
        }
        stirring_wait(&once, &temper, 600);
        for (int i = 0; i < WHEEL_AXES; i++)
            assert_near(once.wheel.axis[i], temper.bias.axis[i], 0);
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
