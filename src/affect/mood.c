#include "affect/mood.h"

#include <stdio.h>

const char *const octant_names[OCTANT_COUNT] = {
    "exuberant", "dependent", "relaxed", "docile", "hostile", "anxious", "disdainful", "bored",
};

const char *const strength_names[STRENGTH_COUNT] = {"slightly", "moderately", "fully"};

const double strength_floor[STRENGTH_COUNT + 1] = {0, 0.5, 1, 2};

unsigned named_mood(struct pad mood)
{
    if (mood.axis[PLEASURE] == 0 && mood.axis[AROUSAL] == 0 && mood.axis[DOMINANCE] == 0)
        return MOOD_NEUTRAL;

    double length = pad_length(mood);
    unsigned strength = (length > strength_floor[MODERATELY] ? 1U : 0U) +
                        (length > strength_floor[FULLY] ? 1U : 0U);
    unsigned octant = 0;

    for (int i = 0; i < AXIS_COUNT; i++)
        octant = octant * 2 + (mood.axis[i] < 0);
    return strength * OCTANT_COUNT + octant;
}

const char *mood_name(unsigned named)
{
    return named < MOOD_NEUTRAL ? octant_names[named % OCTANT_COUNT] : "neutral";
}

const char *mood_strength(unsigned named)
{
    return named < MOOD_NEUTRAL ? strength_names[named / OCTANT_COUNT] : "neutral";
}

struct mood_phrase mood_phrase(struct pad mood)
{
    unsigned named = named_mood(mood);
    struct mood_phrase phrase = {"neutral"};

    if (named != MOOD_NEUTRAL)
        snprintf(phrase.text, sizeof phrase.text, "%s %s", mood_strength(named), mood_name(named));
    return phrase;
}
