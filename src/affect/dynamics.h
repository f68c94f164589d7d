/* The two rules by which emotions move a mood. docs/model.md states both.
 *
 * `dynamics: steady`: emotions flare and fade in minutes, and leave a residue or a trace that
 * fades in hours. Part of a grave one lingers for days. */
#ifndef AFFECT_DYNAMICS_H
#define AFFECT_DYNAMICS_H

#include "affect/model.h"

/* Resting and starting moods stay this far inside the cube, whose walls lie
 * infinitely far away on the scale where emotions add up. */
#define STEADY_MOOD_LIMIT 0.95

/* In minutes. */
struct half_lives {
    double emotion, mood;
    double memory; /* of the strongest; a weaker one's is shorter in proportion */
};

struct steady {
    const struct model *model;
    double active[DEFINED_EMOTION_COUNT];
    double traces[DEFINED_EMOTION_COUNT];    /* residue that is kept by emotion */
    double lingering[DEFINED_EMOTION_COUNT]; /* the least that is felt, for days */
    /* One bit for each that may be above 0, since few ever are. */
    uint32_t are_active, are_lasting;
    bool is_eased; /* since the mood was last worked out */
    struct pad residue;
    struct pad rest; /* the resting mood, on the scale where emotions add up */
};

/* What is left after some minutes. */
struct fading {
    double minutes, emotion, mood, lingering;
};

/* Takes `share` of an emotion away, counting no more of each layer than is given here. */
struct easing {
    double share;
    double active, trace, lingering;
};

struct steady steady_start(const struct model *model, struct pad resting, struct pad mood);
/* `lasting` is the share that lingers. */
void steady_feel(struct steady *steady, struct feeling feeling, double lasting);
/* `emotions` has one bit for each. */
void steady_ease(struct steady *steady, uint32_t emotions, struct easing easing);
struct fading fading_over(const struct model *model, const struct half_lives *half_lives,
                          double minutes);
/* `times` is at least 1. */
void steady_wait(struct steady *steady, const struct fading *fading, uint64_t times);
struct center steady_center(const struct steady *steady);
void steady_mood(const struct steady *steady, const struct pad *resting, const struct pad *strain,
                 struct pad *mood);
/* The furthest that each axis can go from `start`, up or down by the sign of
 * `direction`, if the intensities of each emotion add up to at most `totals`. */
struct pad steady_limit(const struct steady *start, struct pad resting, const double *totals,
                        int direction);

static inline double steady_intensity(const struct steady *steady, unsigned emotion)
{
    return MAX(steady->active[emotion], steady->lingering[emotion]);
}

/* ALMA's pull-and-push mood step, which `dynamics: emobet` takes once for each
 * Emotion Adder. docs/model.md states the rule. */

/* `stride` is the gain times the center's weight. */
struct pad alma_step(struct pad mood, struct pad center, double stride);

#endif
