/* Which emotions an event arouses in one NPC (Ortony, Clore and Collins,
 * "The Cognitive Structure of Emotions"). The strengths are ours. */
#ifndef AFFECT_APPRAISAL_H
#define AFFECT_APPRAISAL_H

#include "affect/emotion.h"

enum appraisal_variable {
    DESIRABILITY,
    LIKELIHOOD,
    PRAISEWORTHINESS,
    APPEAL,
    APPRAISAL_VARIABLE_COUNT
};

/* The appraisal variables of an event, for one NPC. Likelihood is 1 for what has happened. */
struct appraisal {
    double of[APPRAISAL_VARIABLE_COUNT];
};

/* How the NPC is involved in the event. */
struct standpoint {
    bool is_agent;  /* the event is by them */
    bool is_target; /* the event happens to them */
    double liking_for_target;
    /* Their own open prospects that the event settles; all zeroes for none. */
    struct appraisal confirmed, disconfirmed;
};

/* Whether the target is left hoping or fearing. */
static inline bool is_prospect(struct appraisal appraisal)
{
    return appraisal.of[DESIRABILITY] != 0 && appraisal.of[LIKELIHOOD] < 1;
}

/* Fills `raw` with strengths to which personality has not yet been applied. */
void appraise(struct appraisal appraisal, const struct standpoint *standpoint,
              struct feelings *raw);

#endif
