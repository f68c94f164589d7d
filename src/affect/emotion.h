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

struct emotion_type {
    struct pad point;
    int8_t trait_sign[TRAIT_COUNT]; /* whether a trait strengthens or weakens it */
};

extern const char *const emotion_names[EMOTION_COUNT];
extern const struct emotion_type emotion_types[EMOTION_COUNT];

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
/* How strongly this personality feels an emotion of raw strength `raw`. */
double felt_intensity(const struct personality *personality, enum emotion emotion, double raw);

/* --- The Emotion Center: emotions as an intensity-weighted mean (Belle et al., IV.D.4) --- */

/* A running sum is enough, so a long life costs no more than a short one.
 * All zeroes has felt nothing. */
struct center {
    struct pad sum;
    double weight;
};

static inline struct center center_add(struct center center, struct feeling feeling)
{
    struct pad pull = pad_scale(emotion_types[feeling.emotion].point, feeling.intensity);

    return (struct center){pad_add(center.sum, pull), center.weight + feeling.intensity};
}

/* An empty center has no position; it is given as the origin. */
static inline struct pad center_position(struct center center)
{
    const double *sum = center.sum.axis;

    if (center.weight <= 0)
        return (struct pad){{0}};
    return (struct pad){{sum[0] / center.weight, sum[1] / center.weight, sum[2] / center.weight}};
}

#endif
