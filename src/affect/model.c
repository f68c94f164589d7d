#include "affect/model.h"

const char *const model_names[MODEL_COUNT] = {"classic", "social"};
const char *const model_part_names[PART_COUNT] = {"mood", "memory", "personality"};

#define AS_CLASSIC(group, name, low, high, classic, ...) .group.name = (classic),
#define CLASSIC_GROUP(ROWS, group) ROWS(AS_CLASSIC, group)

/* Points are from Gebhard, "ALMA: A Layered Model of Affect", and signs from ALMA 3.0. Hate's
 * dominance is 0.4 for his 0.3: Table II of Belle et al. can be reproduced only with that value.
 * An emotion pulls liking as far as it does pleasure. */
// clang-format off
const struct model classic_model = {
    PARAMETER_GROUPS(CLASSIC_GROUP)
    .resting = {
        [PLEASURE] = {0, 0, 0.21, 0.59, 0.19},
        [AROUSAL] = {0.15, 0, 0, 0.30, -0.57},
        [DOMINANCE] = {0.25, 0.17, 0.60, -0.32, 0},
    },
    .emotions = {
        [ADMIRATION] = {{{0.5, 0.3, -0.2}}, {1, 0, 1, 1, 0}, 0.5},
        [ANGER] = {{{-0.51, 0.59, 0.25}}, {0, 0, 0, -1, 1}, -0.51},
        [DISAPPOINTMENT] = {{{-0.3, 0.1, -0.4}}, {-1, 0, 0, 0, 1}, -0.3},
        [DISLIKING] = {{{-0.4, 0.2, 0.1}}, {0, 0, 0, -1, 1}, -0.4},
        [DISTRESS] = {{{-0.4, -0.2, -0.5}}, {1, 0, 0, 0, 1}, -0.4},
        [FEAR] = {{{-0.64, 0.6, -0.43}}, {-1, 0, 0, 0, 1}, -0.64},
        [FEARS_CONFIRMED] = {{{-0.5, -0.3, -0.7}}, {-1, 0, 0, 0, 1}, -0.5},
        [GLOATING] = {{{0.3, -0.3, -0.1}}, {1, 1, 0, -1, 1}, 0.3},
        [GRATIFICATION] = {{{0.6, 0.5, 0.4}}, {1, 0, 1, 0, 0}, 0.6},
        [GRATITUDE] = {{{0.4, 0.2, -0.3}}, {1, 0, 1, 0, 0}, 0.4},
        [HAPPY_FOR] = {{{0.4, 0.2, 0.2}}, {1, 0, 1, 1, 0}, 0.4},
        [HATE] = {{{-0.6, 0.6, 0.4}}, {1, 0, 0, -1, 1}, -0.6},
        [HOPE] = {{{0.2, 0.2, -0.1}}, {0, 0, 1, 0, 0}, 0.2},
        [JOY] = {{{0.4, 0.2, 0.1}}, {1, 0, 1, 0, 0}, 0.4},
        [LIKING] = {{{0.4, 0.16, -0.24}}, {1, 0, 1, 1, 0}, 0.4},
        [LOVE] = {{{0.3, 0.1, 0.2}}, {1, 0, 1, 1, 0}, 0.3},
        [PITY] = {{{-0.4, -0.2, -0.5}}, {1, 0, 0, 1, 1}, -0.4},
        [PRIDE] = {{{0.4, 0.3, 0.3}}, {1, 0, 1, 0, 0}, 0.4},
        [RELIEF] = {{{0.2, -0.3, 0.4}}, {0, 0, 1, 0, 0}, 0.2},
        [REMORSE] = {{{-0.3, 0.1, -0.6}}, {1, 0, 0, 0, 1}, -0.3},
        [REPROACH] = {{{-0.3, -0.1, 0.4}}, {0, 0, 0, -1, 1}, -0.3},
        [RESENTMENT] = {{{-0.2, -0.3, -0.2}}, {1, 1, 0, -1, 1}, -0.2},
        [SATISFACTION] = {{{0.3, -0.2, 0.4}}, {1, 0, 1, 0, 0}, 0.3},
        [SHAME] = {{{-0.3, 0.1, -0.6}}, {-1, 0, 0, 0, 1}, -0.3},
        [UNDEFINED] = {{{0, 0, 0}}, {0, 0, 0, 0, 0}, 0},
    },
};

static const double social_likings[EMOTION_COUNT] = {
    [ANGER] = -1,      [HATE] = -1,       [REPROACH] = -0.5,   [DISLIKING] = -0.5,
    [FEAR] = -0.5,     [DISTRESS] = -0.2, [PITY] = -0.2,       [FEARS_CONFIRMED] = -0.3,
    [DISAPPOINTMENT] = -0.3,              [RESENTMENT] = -0.2,
    [GRATITUDE] = 0.6, [LOVE] = 0.6,      [ADMIRATION] = 0.3,  [LIKING] = 0.3,
    [JOY] = 0.3,       [HAPPY_FOR] = 0.2, [GLOATING] = 0.2,    [SATISFACTION] = 0.2,
    [HOPE] = 0.1,      [RELIEF] = 0.1,
};
// clang-format on

static void make_emotions_social(struct emotion_type *emotions)
{
    for (int i = 0; i < EMOTION_COUNT; i++)
        emotions[i].liking = social_likings[i];
    /* Kindness makes nobody submissive, and thanks do not keep an angry NPC aroused. */
    emotions[GRATITUDE].point.axis[DOMINANCE] = emotions[ADMIRATION].point.axis[DOMINANCE] = 0;
    emotions[LIKING].point.axis[DOMINANCE] = 0;
    emotions[GRATITUDE].point.axis[AROUSAL] = 0.1;
    emotions[SHAME].trait_sign[CONSCIENTIOUSNESS] = 1;
    emotions[REMORSE].trait_sign[CONSCIENTIOUSNESS] = 1;
    emotions[GLOATING].trait_sign[CONSCIENTIOUSNESS] = 0;
    emotions[RESENTMENT].trait_sign[CONSCIENTIOUSNESS] = 0;
}

#define AS_SOCIAL(group, name, low, high, classic, social, ...) model.group.name = (social);
#define SOCIAL_GROUP(ROWS, group) ROWS(AS_SOCIAL, group)

struct model named_model(unsigned which)
{
    struct model model = classic_model;

    if (which == MODEL_SOCIAL) {
        model.base = which;
        PARAMETER_GROUPS(SOCIAL_GROUP)
        make_emotions_social(model.emotions);
    }
    return model;
}

/* --- Parameters by name --- */

// NOLINTBEGIN(bugprone-macro-parentheses): they are names
#define AS_ROW(group, name, low, high, classic, social, meaning) \
    {#group, #name, {low, high}, meaning, offsetof(struct model, group.name)},
// NOLINTEND(bugprone-macro-parentheses)
#define ROW_GROUP(ROWS, group) ROWS(AS_ROW, group)

static const struct parameter listed[] = {PARAMETER_GROUPS(ROW_GROUP)};

enum {
    RESTING_COUNT = AXIS_COUNT * TRAIT_COUNT,
    EMOTION_SIZE = AXIS_COUNT + TRAIT_COUNT + 1, /* in the order of struct emotion_type */
};

_Static_assert(sizeof(struct emotion_type) == EMOTION_SIZE * sizeof(double), "it is all numbers");

size_t parameter_count(void)
{
    return COUNT_OF(listed) + RESTING_COUNT + (size_t)DEFINED_EMOTION_COUNT * EMOTION_SIZE;
}

static struct parameter resting_parameter(size_t index)
{
    static const char *const groups[AXIS_COUNT] = {"resting_pleasure", "resting_arousal",
                                                   "resting_dominance"};
    size_t trait = index % TRAIT_COUNT;

    return (struct parameter){groups[index / TRAIT_COUNT],
                              trait == NEUROTICISM ? "stability" : trait_names[trait],
                              {-1, 1},
                              "The weight of each trait in the resting mood",
                              offsetof(struct model, resting) + index * sizeof(double)};
}

static struct parameter emotion_parameter(size_t index)
{
    static const char *const axes[AXIS_COUNT] = {"pleasure", "arousal", "dominance"};
    size_t part = index % EMOTION_SIZE;
    struct parameter parameter = {emotion_names[index / EMOTION_SIZE],
                                  "liking",
                                  {-1, 1},
                                  "Its pull on the liking for whoever caused it",
                                  offsetof(struct model, emotions) + index * sizeof(double)};

    if (part < AXIS_COUNT) {
        parameter.name = axes[part];
        parameter.meaning = "Its point in mood space";
    } else if (part < AXIS_COUNT + TRAIT_COUNT) {
        parameter.name = trait_names[part - AXIS_COUNT];
        parameter.meaning = "How each trait strengthens or weakens it";
    }
    return parameter;
}

struct parameter parameter_at(size_t index)
{
    if (index < COUNT_OF(listed))
        return listed[index];
    index -= COUNT_OF(listed);
    return index < RESTING_COUNT ? resting_parameter(index)
                                 : emotion_parameter(index - RESTING_COUNT);
}

/* --- What the traits do --- */

double felt_intensity(const struct model *model, const struct personality *personality,
                      enum emotion emotion, double raw)
{
    double leaning = 0;

    for (int i = 0; i < TRAIT_COUNT; i++)
        leaning += model->emotions[emotion].trait_sign[i] * personality->trait[i];
    return clamp(raw * (1 + model->appraisal.trait_gain * leaning), 0, 1);
}

struct pad resting_mood(const struct model *model, const struct personality *personality,
                        double stability)
{
    struct pad mood = {{0}};

    FOR_AXES (axis)
        for (int i = 0; i < TRAIT_COUNT; i++)
            mood.axis[axis] +=
                model->resting[axis][i] * (i == NEUROTICISM ? stability : personality->trait[i]);
    return pad_limit(mood, 1.0);
}
