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
    const char *name;
    struct pad point;
    int8_t trait_sign[TRAIT_COUNT]; /* whether a trait strengthens or weakens it */
};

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

#endif
