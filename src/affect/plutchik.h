/* Reactions on Plutchik's wheel (Baffa, Sampaio, Feijo and Lana, "Dealing with the
 * emotions of Non Player Characters"). */
#ifndef AFFECT_PLUTCHIK_H
#define AFFECT_PLUTCHIK_H

#include <math.h>

#include "affect/mind.h"

/* In order round the wheel: neighbours form dyads, and opposites share an axis. */
enum basic_emotion {
    BASIC_FEAR,
    BASIC_SURPRISE,
    BASIC_SADNESS,
    BASIC_DISGUST,
    BASIC_ANGER,
    BASIC_ANTICIPATION,
    BASIC_JOY,
    BASIC_TRUST,
    BASIC_EMOTION_COUNT
};

/* In the paper's order; the second emotion of each is the positive side. */
enum wheel_axis { ANGER_FEAR, DISGUST_TRUST, SADNESS_JOY, ANTICIPATION_SURPRISE, WHEEL_AXES };

enum { WHEEL_LEVELS = 3 };

struct basic_emotion_type {
    const char *words[WHEEL_LEVELS]; /* the middle one names the emotion */
    const char *dyad;                /* with the next emotion */
    enum wheel_axis axis;
    int sign;
};

extern const struct basic_emotion_type basic_emotions[BASIC_EMOTION_COUNT];
extern const double wheel_levels[WHEEL_LEVELS];

/* Each axis is in [-1, 1]. */
struct wheel {
    double axis[WHEEL_AXES];
};

/* Each strength is in [0, 1]. Opposite emotions have factors of their own, so they do not cancel.
 */
struct stimulus {
    double of[BASIC_EMOTION_COUNT];
};

struct factors {
    double of[BASIC_EMOTION_COUNT][TRAIT_COUNT];
};

/* Tables 11 and 12. */
extern const struct factors published_factors;

static inline const char *basic_emotion_name(enum basic_emotion basic)
{
    return basic_emotions[basic].words[1];
}

static inline enum basic_emotion opposite_basic_emotion(enum basic_emotion basic)
{
    return (basic + BASIC_EMOTION_COUNT / 2) % BASIC_EMOTION_COUNT;
}

/* 0 while the axis leans the other way. */
static inline double wheel_strength(struct wheel wheel, enum basic_emotion basic)
{
    return fmax(basic_emotions[basic].sign * wheel.axis[basic_emotions[basic].axis], 0);
}

enum basic_emotion strongest_basic_emotion(struct wheel wheel);

/* What the stimulus adds to each axis in this personality. */
struct wheel reaction_to(const struct stimulus *stimulus, const struct personality *personality,
                         const struct factors *factors);

/* Words are numbered: each emotion's levels, then the dyads, then "calm". */
enum { WHEEL_WORD_COUNT = BASIC_EMOTION_COUNT * (WHEEL_LEVELS + 1) + 1 };

unsigned named_wheel(struct wheel wheel);
const char *wheel_word(unsigned named);

/* What an NPC does about its place on the wheel. The four states are from Baffa et al.;
 * the thresholds are ours, and docs/reactions.md states them. */

enum stance { PATROLLING, ATTACKING, RUNNING, FOLLOWING, STANCE_COUNT };

extern const char *const stance_names[STANCE_COUNT];

/* What an NPC's file says about how it reacts. */
struct plutchik_config {
    struct factors factors;
    struct wheel bias;
    double half_life; /* in minutes */
    double threshold;
    enum stance stances[BASIC_EMOTION_COUNT];
};

struct plutchik_state {
    struct wheel wheel;
    enum stance stance;
    bool is_off_bias; /* it may be away from its bias */
};

struct plutchik_config default_plutchik_config(void);
struct plutchik_state plutchik_start(const struct plutchik_config *plutchik_config);
/* Adds `share` of a reaction. */
void plutchik_add(struct plutchik_state *plutchik, const struct plutchik_config *plutchik_config,
                  struct wheel reaction, double share);
void plutchik_wait(struct plutchik_state *plutchik, const struct plutchik_config *plutchik_config,
                   double minutes);
/* What shows: the state that stimuli have left, with the mind's emotions added, and without a
 * stance that its mood or its liking for the player rules out. */
struct plutchik_state plutchik_as_felt(struct plutchik_state plutchik,
                                       const struct plutchik_config *plutchik_config,
                                       const struct mind *mind, double liking);

#endif
