/* Which emotions an event arouses in one NPC (Ortony, Clore and Collins,
 * "The Cognitive Structure of Emotions"). The strengths are ours. */
#ifndef AFFECT_APPRAISAL_H
#define AFFECT_APPRAISAL_H

#include "affect/model.h"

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

/* How the NPC is involved in the event, and how it stands just then. */
struct standpoint {
    bool is_agent;  /* the event is by them */
    bool is_target; /* the event happens to them */
    bool befalls_nobody;
    double liking_for_target, liking_for_agent;
    double agreeableness;
    double cheer;   /* their pleasure, less that at rest */
    double repeats; /* how often it has happened lately */
    /* Their own open prospects that the event settles; all zeroes for none. */
    struct appraisal confirmed, disconfirmed;
};

/* What makes an event count for more or less than is written. A factor of 1 changes nothing. */
struct slant {
    double stake;   /* how far it befalls the NPC itself */
    double gravity; /* from 0 to 1 */
    double wear;
    double doer[2], mood[2]; /* for unpleasant emotions, and for pleasant ones */
};

/* Whether the target is left hoping or fearing. */
static inline bool is_prospect(struct appraisal appraisal)
{
    return appraisal.of[DESIRABILITY] != 0 && appraisal.of[LIKELIHOOD] < 1;
}

static inline double expected_value(struct appraisal appraisal)
{
    return appraisal.of[DESIRABILITY] * appraisal.of[LIKELIHOOD];
}

/* The largest of its numbers, whoever sees it. */
double written_size(struct appraisal appraisal);
/* Fills `raw` with strengths to which personality has not yet been applied. */
struct slant appraise(const struct model *model, struct appraisal appraisal,
                      const struct standpoint *standpoint, struct feelings *raw);
/* The most of each emotion in any mood, with any repeats, agreeableness and liking for the agent.
 * A witness must be tried with a liking for the target of 1 and of -1. */
void appraise_at_most(const struct model *model, struct appraisal appraisal,
                      const struct standpoint *standpoint, struct feelings *raw);

#endif
