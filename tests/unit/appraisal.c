#include "affect/appraisal.h"

#include <stdio.h>

#include "suite.h"

static const struct standpoint TARGET = {.is_target = true};
static const struct standpoint AGENT = {.is_agent = true};
static const struct standpoint BOTH = {.is_agent = true, .is_target = true};
static const struct standpoint FRIEND = {.liking_for_target = 0.5};
static const struct standpoint FOE = {.liking_for_target = -0.5};
static const struct standpoint STRANGER = {0};

static void expect(struct standpoint from, struct appraisal appraisal, const char *wanted)
{
    struct feelings raw;
    char got[200] = "";

    appraise(&classic_model, appraisal, &from, &raw);
    for (size_t i = 0; i < raw.count; i++)
        snprintf(got + strlen(got), sizeof got - strlen(got), "%s%s %g", i ? ", " : "",
                 emotion_names[raw.items[i].emotion], raw.items[i].intensity);
    assert_string_equal(got, wanted);
}

static struct appraisal deed(double desirability, double praiseworthiness, double appeal)
{
    return (struct appraisal){{desirability, 1, praiseworthiness, appeal}};
}

static struct appraisal prospect(double desirability)
{
    return (struct appraisal){{[DESIRABILITY] = desirability, [LIKELIHOOD] = 0.25}};
}

TEST(outcomes)
{
    expect(TARGET, deed(0.4, 0, 0), "joy 0.4");
    expect(TARGET, deed(-0.4, 0, 0), "distress 0.4");
    expect(FRIEND, deed(0.4, 0, 0), "happy_for 0.2");
    expect(FRIEND, deed(-0.4, 0, 0), "pity 0.2");
    expect(FOE, deed(0.4, 0, 0), "resentment 0.2");
    expect(FOE, deed(-0.4, 0, 0), "gloating 0.2");
    expect(STRANGER, deed(-0.4, 0, 0), "");
}

TEST(prospects)
{
    expect(TARGET, prospect(0.8), "hope 0.2");
    expect(TARGET, prospect(-0.8), "fear 0.2");
    expect(FRIEND, prospect(-0.8), "pity 0.1");
    expect((struct standpoint){.confirmed = prospect(0.8)}, deed(0, 0, 0), "satisfaction 0.8");
    expect((struct standpoint){.confirmed = prospect(-0.8)}, deed(0, 0, 0), "fears_confirmed 0.8");
    expect((struct standpoint){.disconfirmed = prospect(0.8)}, deed(0, 0, 0), "disappointment 0.2");
    expect((struct standpoint){.disconfirmed = prospect(-0.8)}, deed(0, 0, 0), "relief 0.2");
}

TEST(actions_and_appeal)
{
    expect(AGENT, deed(0, 0.3, 0.9), "pride 0.3");
    expect(AGENT, deed(0, -0.3, -0.9), "shame 0.3");
    expect(STRANGER, deed(0, 0.3, -0.9), "admiration 0.3, disliking 0.9");
    expect(STRANGER, deed(0, -0.3, 0.9), "liking 0.9, reproach 0.3");
}

TEST(compounds_merge_in_order_at_the_larger_strength)
{
    expect(BOTH, deed(0.2, 0.7, 0), "gratification 0.7");
    expect(BOTH, deed(-0.7, -0.2, 0), "remorse 0.7");
    expect(STRANGER, deed(0, 0.2, 0.7), "love 0.7");
    expect(STRANGER, deed(0, -0.7, -0.2), "hate 0.7");
    expect(TARGET, deed(0.2, 0.7, 0.9), "gratitude 0.7, liking 0.9");
    expect(TARGET, deed(-0.7, -0.2, -0.9), "anger 0.7, disliking 0.9");
}

SUITE(appraisal_suite, cmocka_unit_test(outcomes), cmocka_unit_test(prospects),
      cmocka_unit_test(actions_and_appeal),
      cmocka_unit_test(compounds_merge_in_order_at_the_larger_strength));
