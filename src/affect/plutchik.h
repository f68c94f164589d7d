/* Reactions on Plutchik's wheel (Baffa, Sampaio, Feijo and Lana, "Dealing with the
 * emotions of Non Player Characters"). */
#ifndef AFFECT_PLUTCHIK_H
#define AFFECT_PLUTCHIK_H

#include <math.h>

#include "affect/personality.h"

/* In order round the wheel: neighbours form dyads, and opposites share an axis. */
enum petal {
    PETAL_FEAR,
    PETAL_SURPRISE,
    PETAL_SADNESS,
    PETAL_DISGUST,
    PETAL_ANGER,
    PETAL_ANTICIPATION,
    PETAL_JOY,
    PETAL_TRUST,
    PETAL_COUNT
};

/* In the paper's order; the second emotion of each is the positive side. */
enum wheel_axis { ANGER_FEAR, DISGUST_TRUST, SADNESS_JOY, ANTICIPATION_SURPRISE, WHEEL_AXES };

enum { PETAL_LEVELS = 3 };

struct petal_type {
    const char *words[PETAL_LEVELS]; /* the middle one names the petal */
    const char *dyad;                /* with the next petal */
    enum wheel_axis axis;
    int sign;
};

extern const struct petal_type petal_types[PETAL_COUNT];
extern const double petal_levels[PETAL_LEVELS];

/* Each axis is in [-1, 1]. */
struct wheel {
    double axis[WHEEL_AXES];
};

/* Each strength is in [0, 1]. Opposite petals have factors of their own, so they do not cancel. */
struct stimulus {
    double of[PETAL_COUNT];
};

struct factors {
    double of[PETAL_COUNT][TRAIT_COUNT];
};

/* Tables 11 and 12. */
extern const struct factors published_factors;

static inline const char *petal_name(enum petal petal)
{
    return petal_types[petal].words[1];
}

static inline enum petal opposite_petal(enum petal petal)
{
    return (petal + PETAL_COUNT / 2) % PETAL_COUNT;
}

/* 0 while the axis leans the other way. */
static inline double petal_strength(struct wheel wheel, enum petal petal)
{
    return fmax(petal_types[petal].sign * wheel.axis[petal_types[petal].axis], 0);
}

enum petal strongest_petal(struct wheel wheel);

/* What the stimulus adds to each axis in this personality. */
struct wheel reaction_to(const struct stimulus *stimulus, const struct personality *personality,
                         const struct factors *factors);

/* Words are numbered: each petal's levels, then the dyads, then "calm". */
enum { WHEEL_WORD_COUNT = PETAL_COUNT * (PETAL_LEVELS + 1) + 1 };

unsigned named_wheel(struct wheel wheel);
const char *wheel_word(unsigned named);

#endif
