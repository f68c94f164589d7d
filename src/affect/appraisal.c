#include "affect/appraisal.h"

static const struct compound {
    enum emotion first, second, merged;
} compounds[] = {
    {JOY, PRIDE, GRATIFICATION}, {JOY, ADMIRATION, GRATITUDE}, {DISTRESS, SHAME, REMORSE},
    {DISTRESS, REPROACH, ANGER}, {LIKING, ADMIRATION, LOVE},   {DISLIKING, REPROACH, HATE},
};

static void arouse(double *strengths, double value, enum emotion if_good, enum emotion if_bad)
{
    strengths[value >= 0 ? if_good : if_bad] = fabs(value);
}

static double expected_value(struct appraisal appraisal)
{
    return appraisal.of[DESIRABILITY] * appraisal.of[LIKELIHOOD];
}

static void appraise_outcome(double *strengths, struct appraisal appraisal,
                             const struct standpoint *from)
{
    double value = expected_value(appraisal);

    if (from->is_target && is_prospect(appraisal))
        arouse(strengths, value, HOPE, FEAR);
    else if (from->is_target)
        arouse(strengths, value, JOY, DISTRESS);
    else if (from->liking_for_target >= 0)
        arouse(strengths, value * from->liking_for_target, HAPPY_FOR, PITY);
    else
        arouse(strengths, value * -from->liking_for_target, RESENTMENT, GLOATING);
    arouse(strengths, from->confirmed.of[DESIRABILITY], SATISFACTION, FEARS_CONFIRMED);
    arouse(strengths, expected_value(from->disconfirmed), DISAPPOINTMENT, RELIEF);
}

static void appraise_agent(double *strengths, struct appraisal appraisal,
                           const struct standpoint *from)
{
    if (from->is_agent) {
        arouse(strengths, appraisal.of[PRAISEWORTHINESS], PRIDE, SHAME);
        return;
    }
    arouse(strengths, appraisal.of[PRAISEWORTHINESS], ADMIRATION, REPROACH);
    arouse(strengths, appraisal.of[APPEAL], LIKING, DISLIKING);
}

static void merge_compounds(double *strengths)
{
    for (const struct compound *c = compounds; c < compounds + COUNT_OF(compounds); c++) {
        if (strengths[c->first] > 0 && strengths[c->second] > 0) {
            strengths[c->merged] = MAX(strengths[c->first], strengths[c->second]);
            strengths[c->first] = strengths[c->second] = 0;
        }
    }
}

void appraise(struct appraisal appraisal, const struct standpoint *standpoint, struct feelings *raw)
{
    double strengths[DEFINED_EMOTION_COUNT] = {0};

    appraise_outcome(strengths, appraisal, standpoint);
    appraise_agent(strengths, appraisal, standpoint);
    merge_compounds(strengths);
    raw->count = 0;
    for (enum emotion emotion = 0; emotion < UNDEFINED; emotion++)
        feelings_add(raw, emotion, strengths[emotion]);
}
