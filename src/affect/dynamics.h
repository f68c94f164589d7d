/* The two rules by which emotions move a mood. docs/model.md states both.
 *
 * `dynamics: steady`: emotions flare and fade in minutes, and leave a residue that fades in
 * hours. */
#ifndef AFFECT_DYNAMICS_H
#define AFFECT_DYNAMICS_H

#include "affect/emotion.h"
#include "affect/pad.h"

/* Resting and starting moods stay this far inside the cube, whose walls lie
 * infinitely far away on the scale where emotions add up. */
#define STEADY_MOOD_LIMIT 0.95

/* In minutes. */
struct half_lives {
    double emotion, mood;
    double memory; /* of the strongest; a weaker one's is shorter in proportion */
};

struct steady {
    double active[DEFINED_EMOTION_COUNT];
    uint32_t are_active; /* one bit for each above 0, since few ever are */
    struct pad residue;
    struct pad rest; /* the resting mood, on the scale where emotions add up */
};

/* What is left after some minutes. */
struct fading {
    double minutes, emotion, mood;
};

struct steady steady_start(struct pad resting, struct pad mood);
void steady_feel(struct steady *steady, struct feeling feeling);
struct fading fading_over(const struct half_lives *half_lives, double minutes);
/* `times` is at least 1. */
void steady_wait(struct steady *steady, const struct fading *fading, uint64_t times);
struct center steady_center(const struct steady *steady);
void steady_mood(const struct steady *steady, const struct pad *resting, const struct pad *strain,
                 struct pad *mood);
/* The furthest that each axis can go from `start`, up or down by the sign of
 * `direction`, if the intensities of each emotion add up to at most `totals`. */
struct pad steady_limit(const struct steady *start, struct pad resting, const double *totals,
                        int direction);

/* ALMA's pull-and-push mood step, which `dynamics: emobet` takes once for each
 * Emotion Adder. docs/model.md states the rule. */

/* `stride` is the gain times the center's weight. */
struct pad alma_step(struct pad mood, struct pad center, double stride);

#endif
