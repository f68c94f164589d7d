/* What an NPC does about its place on the wheel. The four states are from Baffa et al.;
 * the thresholds are ours, and docs/reactions.md states them. */
#ifndef AFFECT_STANCE_H
#define AFFECT_STANCE_H

#include "affect/plutchik.h"

enum stance { PATROLLING, ATTACKING, RUNNING, FOLLOWING, STANCE_COUNT };

extern const char *const stance_names[STANCE_COUNT];

/* What an NPC's file says about how it reacts. */
struct temper {
    struct factors factors;
    struct wheel bias;
    double half_life; /* in minutes */
    double threshold;
    enum stance stances[PETAL_COUNT];
};

struct stirring {
    struct wheel wheel;
    enum stance stance;
    bool is_stirred; /* it may be away from its bias */
};

struct temper default_temper(void);
struct stirring stirring_start(const struct temper *temper);
/* Adds `share` of a reaction. */
void stirring_add(struct stirring *stirring, const struct temper *temper, struct wheel reaction,
                  double share);
void stirring_wait(struct stirring *stirring, const struct temper *temper, double minutes);

#endif
