/* The 24 emotions of the OCC model as ALMA extends it. */
#ifndef AFFECT_EMOTION_H
#define AFFECT_EMOTION_H

#include "affect/personality.h"

enum emotion {
    ADMIRATION,
    ANGER,
    DISAPPOINTMENT,
    DISLIKING,
    DISTRESS,
    FEAR,
    FEARS_CONFIRMED,
    GLOATING,
    GRATIFICATION,
    GRATITUDE,
    HAPPY_FOR,
    HATE,
    HOPE,
    JOY,
    LIKING,
    LOVE,
    PITY,
    PRIDE,
    RELIEF,
    REMORSE,
    REPROACH,
    RESENTMENT,
    SATISFACTION,
    SHAME,
    UNDEFINED, /* stands for an emotion that an NPC does not know; it changes nothing */
};

enum { DEFINED_EMOTION_COUNT = UNDEFINED, EMOTION_COUNT };

extern const char *const emotion_names[EMOTION_COUNT];

struct feeling {
    enum emotion emotion;
    double intensity;
};

/* What is felt in one step. No emotion is listed twice, and none at 0. */
struct feelings {
    size_t count;
    struct feeling items[EMOTION_COUNT];
};

/* An emotion that is there already adds up, to at most 1. */
void feelings_add(struct feelings *feelings, enum emotion emotion, double intensity);
/* One bit for each emotion that this one works against. */
uint32_t opposites_of(enum emotion emotion);

/* --- The Emotion Center: emotions as an intensity-weighted mean (Belle et al., IV.D.4) --- */

/* A running sum is enough, so a long life costs no more than a short one.
 * All zeroes has felt nothing. */
struct center {
    struct pad sum;
    double weight;
};

/* An empty center has no position; it is given as the origin. */
static inline struct pad center_position(struct center center)
{
    const double *sum = center.sum.axis;

    if (center.weight <= 0)
        return (struct pad){{0}};
    return (struct pad){{sum[0] / center.weight, sum[1] / center.weight, sum[2] / center.weight}};
}

#endif
