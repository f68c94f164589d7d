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

double written_size(struct appraisal appraisal)
{
    double moral = MAX(fabs(appraisal.of[PRAISEWORTHINESS]), fabs(appraisal.of[APPEAL]));

    return MAX(fabs(expected_value(appraisal)), moral);
}

static double stake_of(const struct model *model, const struct standpoint *from)
{
    double liking = MAX(from->liking_for_target, 0);

    return from->is_target ? 1 : model->appraisal.closeness * liking * liking;
}

/* How far a witness feels for the target; negative for an enemy. */
static double fellow_feeling(const struct model *model, const struct standpoint *from)
{
    double liking = from->liking_for_target;
    double sympathy = model->appraisal.sympathy * (1 + from->agreeableness) * (1 - fabs(liking));

    return from->befalls_nobody
               ? 0
               : liking + sympathy - model->appraisal.overlap * stake_of(model, from);
}

static void appraise_outcome(double *strengths, struct appraisal appraisal,
                             const struct standpoint *from, double stake, double fellowship)
{
    double value = expected_value(appraisal);

    if (is_prospect(appraisal))
        arouse(strengths, value * stake, HOPE, FEAR);
    else
        arouse(strengths, value * stake, JOY, DISTRESS);
    if (!from->is_target && fellowship >= 0)
        arouse(strengths, value * fellowship, HAPPY_FOR, PITY);
    else if (!from->is_target)
        arouse(strengths, value * -fellowship, RESENTMENT, GLOATING);
    arouse(strengths, from->confirmed.of[DESIRABILITY], SATISFACTION, FEARS_CONFIRMED);
    arouse(strengths, expected_value(from->disconfirmed), DISAPPOINTMENT, RELIEF);
}

static double self_blame(const struct model *model, struct appraisal appraisal)
{
    double excused = clamp(appraisal.of[PRAISEWORTHINESS] / model->appraisal.excuse, 0, 1);

    return model->appraisal.self_blame * -expected_value(appraisal) * (1 - excused);
}

static void appraise_agent(const struct model *model, double *strengths, struct appraisal appraisal,
                           const struct standpoint *from)
{
    if (!from->is_agent) {
        arouse(strengths, appraisal.of[PRAISEWORTHINESS], ADMIRATION, REPROACH);
        arouse(strengths, appraisal.of[APPEAL], LIKING, DISLIKING);
        return;
    }
    arouse(strengths, appraisal.of[PRAISEWORTHINESS], PRIDE, SHAME);
    if (!from->befalls_nobody)
        strengths[SHAME] = MAX(strengths[SHAME], self_blame(model, appraisal));
}

/* The harmonic mean, since it is small while either part is: so there is no cliff at 0. */
static void merge_compounds(double *strengths, double blend)
{
    for (const struct compound *c = compounds; c < compounds + COUNT_OF(compounds); c++) {
        double first = strengths[c->first];
        double second = strengths[c->second];

        if (first <= 0 || second <= 0)
            continue;

        double merged =
            (1 - blend) * MAX(first, second) + blend * 2 * first * second / (first + second);

        strengths[c->merged] = merged;
        strengths[c->first] = MAX(first - merged, 0);
        strengths[c->second] = MAX(second - merged, 0);
    }
}

static struct slant slant_of(const struct model *model, struct appraisal appraisal,
                             const struct standpoint *from)
{
    double liking = from->liking_for_agent;
    double beyond_teasing = written_size(appraisal) - model->appraisal.teasing;
    double bias = model->appraisal.mood_bias * clamp(from->cheer, -1, 1);
    double stake = stake_of(model, from);
    double at_stake =
        MAX(stake * fabs(expected_value(appraisal)), fabs(from->confirmed.of[DESIRABILITY]));
    double grave = at_stake - model->appraisal.grave_from;

    return (struct slant){
        .stake = stake,
        .gravity = grave > 0 ? grave / (1 - model->appraisal.grave_from) : 0,
        .wear = from->repeats > 0 ? pow(model->appraisal.wear, from->repeats) : 1,
        .doer = {1 + model->appraisal.betrayal * MAX(liking, 0) * beyond_teasing,
                 1 + model->appraisal.suspicion * MIN(liking, 0)},
        .mood = {1 - bias, 1 + bias},
    };
}

static void list_strengths(const struct model *model, const double *strengths,
                           const struct slant *slant, struct feelings *raw)
{
    const double factors[] = {slant->doer[0] * slant->mood[0],
                              slant->doer[1] * slant->mood[1] * slant->wear};

    raw->count = 0;
    for (enum emotion emotion = 0; emotion < UNDEFINED; emotion++)
        if (strengths[emotion] > 0)
            feelings_add(raw, emotion, strengths[emotion] * factors[is_pleasant(model, emotion)]);
}

struct slant appraise(const struct model *model, struct appraisal appraisal,
                      const struct standpoint *standpoint, struct feelings *raw)
{
    double strengths[DEFINED_EMOTION_COUNT] = {0};
    struct slant slant = slant_of(model, appraisal, standpoint);

    appraise_outcome(strengths, appraisal, standpoint, slant.stake,
                     fellow_feeling(model, standpoint));
    appraise_agent(model, strengths, appraisal, standpoint);
    merge_compounds(strengths, model->appraisal.blend);
    list_strengths(model, strengths, &slant, raw);
    return slant;
}

/* Where the parts are kept, any of them may be nearly whole. */
static void merge_at_most(double *strengths)
{
    for (const struct compound *c = compounds; c < compounds + COUNT_OF(compounds); c++)
        if (strengths[c->first] > 0 && strengths[c->second] > 0)
            strengths[c->merged] = MAX(strengths[c->first], strengths[c->second]);
}

void appraise_at_most(const struct model *model, struct appraisal appraisal,
                      const struct standpoint *standpoint, struct feelings *raw)
{
    double strengths[DEFINED_EMOTION_COUNT] = {0};
    double beyond_teasing = MAX(written_size(appraisal) - model->appraisal.teasing, 0);
    double bias = 1 + model->appraisal.mood_bias;
    struct slant slant = {.wear = 1,
                          .doer = {1 + model->appraisal.betrayal * beyond_teasing, 1},
                          .mood = {bias, bias}};

    appraise_outcome(strengths, appraisal, standpoint, stake_of(model, standpoint),
                     standpoint->liking_for_target);
    appraise_agent(model, strengths, appraisal, standpoint);
    if (model->appraisal.blend > 0)
        merge_at_most(strengths);
    else
        merge_compounds(strengths, 0);
    list_strengths(model, strengths, &slant, raw);
}
