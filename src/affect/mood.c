#include "affect/mood.h"

#include <stdio.h>

const char *const octant_names[OCTANT_COUNT] = {
    "exuberant", "dependent", "relaxed", "docile", "hostile", "anxious", "disdainful", "bored",
};

const char *const strength_names[STRENGTH_COUNT] = {"slightly", "moderately", "fully"};

const double strength_floor[STRENGTH_COUNT + 1] = {0, 0.5, 1, 2};

struct mood_phrase mood_phrase(struct pad mood)
{
    unsigned named = named_mood(mood);
    struct mood_phrase phrase = {"neutral"};

    if (named != MOOD_NEUTRAL)
        snprintf(phrase.text, sizeof phrase.text, "%s %s", mood_strength(named), mood_name(named));
    return phrase;
}
