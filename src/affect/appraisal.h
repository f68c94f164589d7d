/* Which emotions an event arouses in one onlooker (Ortony, Clore and Collins,
 * "The Cognitive Structure of Emotions"). The strengths are ours. */
#ifndef AFFECT_APPRAISAL_H
#define AFFECT_APPRAISAL_H

#include "affect/emotion.h"

enum measure { DESIRABILITY, LIKELIHOOD, PRAISEWORTHINESS, APPEAL, MEASURE_COUNT };

/* What an event is worth to someone. Likelihood is 1 for what has happened. */
struct worth {
    double of[MEASURE_COUNT];
};

/* Where the onlooker stands. */
struct standpoint {
    bool is_agent;  /* the event is by them */
    bool is_target; /* the event happens to them */
    double liking_for_target;
    /* Their own open prospects that the event settles; all zeroes for none. */
    struct worth confirmed, disconfirmed;
};

/* Whether the target is left hoping or fearing. */
static inline bool is_prospect(struct worth worth)
{
    return worth.of[DESIRABILITY] != 0 && worth.of[LIKELIHOOD] < 1;
}

/* Fills `raw` with strengths that personality has not yet coloured. */
void appraise(struct worth worth, const struct standpoint *standpoint, struct feelings *raw);

#endif
