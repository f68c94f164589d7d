#include "affect/emotion.h"

static const double PERSONALITY_INFLUENCE = 0.2;

/* Points are from Gebhard, "ALMA: A Layered Model of Affect", and signs from
 * ALMA 3.0. Hate's dominance is 0.4 for his 0.3: Table II of Belle et al. can
 * be reproduced only with that value. */
const struct emotion_type emotion_types[EMOTION_COUNT] = {
    [ADMIRATION] = {"admiration", {{0.5, 0.3, -0.2}}, {1, 0, 1, 1, 0}},
    [ANGER] = {"anger", {{-0.51, 0.59, 0.25}}, {0, 0, 0, -1, 1}},
    [DISAPPOINTMENT] = {"disappointment", {{-0.3, 0.1, -0.4}}, {-1, 0, 0, 0, 1}},
    [DISLIKING] = {"disliking", {{-0.4, 0.2, 0.1}}, {0, 0, 0, -1, 1}},
    [DISTRESS] = {"distress", {{-0.4, -0.2, -0.5}}, {1, 0, 0, 0, 1}},
    [FEAR] = {"fear", {{-0.64, 0.6, -0.43}}, {-1, 0, 0, 0, 1}},
    [FEARS_CONFIRMED] = {"fears_confirmed", {{-0.5, -0.3, -0.7}}, {-1, 0, 0, 0, 1}},
    [GLOATING] = {"gloating", {{0.3, -0.3, -0.1}}, {1, 1, 0, -1, 1}},
    [GRATIFICATION] = {"gratification", {{0.6, 0.5, 0.4}}, {1, 0, 1, 0, 0}},
    [GRATITUDE] = {"gratitude", {{0.4, 0.2, -0.3}}, {1, 0, 1, 0, 0}},
    [HAPPY_FOR] = {"happy_for", {{0.4, 0.2, 0.2}}, {1, 0, 1, 1, 0}},
    [HATE] = {"hate", {{-0.6, 0.6, 0.4}}, {1, 0, 0, -1, 1}},
    [HOPE] = {"hope", {{0.2, 0.2, -0.1}}, {0, 0, 1, 0, 0}},
    [JOY] = {"joy", {{0.4, 0.2, 0.1}}, {1, 0, 1, 0, 0}},
    [LIKING] = {"liking", {{0.4, 0.16, -0.24}}, {1, 0, 1, 1, 0}},
    [LOVE] = {"love", {{0.3, 0.1, 0.2}}, {1, 0, 1, 1, 0}},
    [PITY] = {"pity", {{-0.4, -0.2, -0.5}}, {1, 0, 0, 1, 1}},
    [PRIDE] = {"pride", {{0.4, 0.3, 0.3}}, {1, 0, 1, 0, 0}},
    [RELIEF] = {"relief", {{0.2, -0.3, 0.4}}, {0, 0, 1, 0, 0}},
    [REMORSE] = {"remorse", {{-0.3, 0.1, -0.6}}, {1, 0, 0, 0, 1}},
    [REPROACH] = {"reproach", {{-0.3, -0.1, 0.4}}, {0, 0, 0, -1, 1}},
    [RESENTMENT] = {"resentment", {{-0.2, -0.3, -0.2}}, {1, 1, 0, -1, 1}},
    [SATISFACTION] = {"satisfaction", {{0.3, -0.2, 0.4}}, {1, 0, 1, 0, 0}},
    [SHAME] = {"shame", {{-0.3, 0.1, -0.6}}, {-1, 0, 0, 0, 1}},
    [UNDEFINED] = {"undefined", {{0, 0, 0}}, {0, 0, 0, 0, 0}},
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
