#include "affect/emotion.h"

static const double PERSONALITY_INFLUENCE = 0.2;

const char *const emotion_names[EMOTION_COUNT] = {
    [ADMIRATION] = "admiration",
    [ANGER] = "anger",
    [DISAPPOINTMENT] = "disappointment",
    [DISLIKING] = "disliking",
    [DISTRESS] = "distress",
    [FEAR] = "fear",
    [FEARS_CONFIRMED] = "fears_confirmed",
    [GLOATING] = "gloating",
    [GRATIFICATION] = "gratification",
    [GRATITUDE] = "gratitude",
    [HAPPY_FOR] = "happy_for",
    [HATE] = "hate",
    [HOPE] = "hope",
    [JOY] = "joy",
    [LIKING] = "liking",
    [LOVE] = "love",
    [PITY] = "pity",
    [PRIDE] = "pride",
    [RELIEF] = "relief",
    [REMORSE] = "remorse",
    [REPROACH] = "reproach",
    [RESENTMENT] = "resentment",
    [SATISFACTION] = "satisfaction",
    [SHAME] = "shame",
    [UNDEFINED] = "undefined",
};

/* Points are from Gebhard, "ALMA: A Layered Model of Affect", and signs from
 * ALMA 3.0. Hate's dominance is 0.4 for his 0.3: Table II of Belle et al. can
 * be reproduced only with that value. */
const struct emotion_type emotion_types[EMOTION_COUNT] = {
    [ADMIRATION] = {{{0.5, 0.3, -0.2}}, {1, 0, 1, 1, 0}},
    [ANGER] = {{{-0.51, 0.59, 0.25}}, {0, 0, 0, -1, 1}},
    [DISAPPOINTMENT] = {{{-0.3, 0.1, -0.4}}, {-1, 0, 0, 0, 1}},
    [DISLIKING] = {{{-0.4, 0.2, 0.1}}, {0, 0, 0, -1, 1}},
    [DISTRESS] = {{{-0.4, -0.2, -0.5}}, {1, 0, 0, 0, 1}},
    [FEAR] = {{{-0.64, 0.6, -0.43}}, {-1, 0, 0, 0, 1}},
    [FEARS_CONFIRMED] = {{{-0.5, -0.3, -0.7}}, {-1, 0, 0, 0, 1}},
    [GLOATING] = {{{0.3, -0.3, -0.1}}, {1, 1, 0, -1, 1}},
    [GRATIFICATION] = {{{0.6, 0.5, 0.4}}, {1, 0, 1, 0, 0}},
    [GRATITUDE] = {{{0.4, 0.2, -0.3}}, {1, 0, 1, 0, 0}},
    [HAPPY_FOR] = {{{0.4, 0.2, 0.2}}, {1, 0, 1, 1, 0}},
    [HATE] = {{{-0.6, 0.6, 0.4}}, {1, 0, 0, -1, 1}},
    [HOPE] = {{{0.2, 0.2, -0.1}}, {0, 0, 1, 0, 0}},
    [JOY] = {{{0.4, 0.2, 0.1}}, {1, 0, 1, 0, 0}},
    [LIKING] = {{{0.4, 0.16, -0.24}}, {1, 0, 1, 1, 0}},
    [LOVE] = {{{0.3, 0.1, 0.2}}, {1, 0, 1, 1, 0}},
    [PITY] = {{{-0.4, -0.2, -0.5}}, {1, 0, 0, 1, 1}},
    [PRIDE] = {{{0.4, 0.3, 0.3}}, {1, 0, 1, 0, 0}},
    [RELIEF] = {{{0.2, -0.3, 0.4}}, {0, 0, 1, 0, 0}},
    [REMORSE] = {{{-0.3, 0.1, -0.6}}, {1, 0, 0, 0, 1}},
    [REPROACH] = {{{-0.3, -0.1, 0.4}}, {0, 0, 0, -1, 1}},
    [RESENTMENT] = {{{-0.2, -0.3, -0.2}}, {1, 1, 0, -1, 1}},
    [SATISFACTION] = {{{0.3, -0.2, 0.4}}, {1, 0, 1, 0, 0}},
    [SHAME] = {{{-0.3, 0.1, -0.6}}, {-1, 0, 0, 0, 1}},
    [UNDEFINED] = {{{0, 0, 0}}, {0, 0, 0, 0, 0}},
};

void feelings_add(struct feelings *feelings, enum emotion emotion, double intensity)
{
    size_t at = 0;

    if (intensity <= 0)
        return;
    while (at < feelings->count && feelings->items[at].emotion != emotion)
        at++;
    if (at == feelings->count)
        feelings->items[feelings->count++] = (struct feeling){emotion, 0};
    feelings->items[at].intensity = MIN(feelings->items[at].intensity + intensity, 1.0);
}

double felt_intensity(const struct personality *personality, enum emotion emotion, double raw)
{
    double leaning = 0;

    for (int i = 0; i < TRAIT_COUNT; i++)
        leaning += emotion_types[emotion].trait_sign[i] * personality->trait[i];
    return clamp(raw * (1 + PERSONALITY_INFLUENCE * leaning), 0, 1);
}
