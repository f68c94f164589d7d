#include "affect/emotion.h"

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

#define SET(emotion) (1U << (emotion))

static const struct {
    uint32_t one, other;
} opposed[] = {
    {SET(GRATITUDE) | SET(ADMIRATION) | SET(LIKING) | SET(LOVE),
     SET(ANGER) | SET(REPROACH) | SET(DISLIKING) | SET(HATE)},
    {SET(JOY) | SET(GRATITUDE) | SET(GRATIFICATION), SET(DISTRESS)},
    {SET(JOY), SET(ANGER) | SET(REMORSE)},
    {SET(PRIDE) | SET(GRATIFICATION), SET(SHAME) | SET(REMORSE)},
};

uint32_t opposites_of(enum emotion emotion)
{
    uint32_t set = 0;

    for (size_t i = 0; i < COUNT_OF(opposed); i++)
        set |= (opposed[i].one & SET(emotion) ? opposed[i].other : 0) |
               (opposed[i].other & SET(emotion) ? opposed[i].one : 0);
    return set;
}
