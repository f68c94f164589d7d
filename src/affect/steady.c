#include "affect/dynamics.h"

static double squash(double x)
{
    return x / sqrt(1 + x * x);
}

static double unsquash(double y)
{
    return y / sqrt(1 - y * y);
}

struct steady steady_start(const struct model *model, struct pad resting, struct pad mood)
{
    struct steady steady = {.model = model};

    FOR_AXES (i) {
        steady.rest.axis[i] = unsquash(resting.axis[i]);
        steady.residue.axis[i] = unsquash(mood.axis[i]) - steady.rest.axis[i];
    }
    return steady;
}

static void add_residue(struct steady *steady, struct feeling feeling)
{
    struct pad point = steady->model->emotions[feeling.emotion].point;
    double gain = steady->model->feelings.residue_gain;
    double limit = steady->model->feelings.residue_limit;

    FOR_AXES (i) {
        double held = steady->residue.axis[i];

        /* A starting mood may lie past the limit. Snapping back to it would
         * let joy lower pleasure, so the limit only stops further growth. */
        steady->residue.axis[i] = clamp(held + gain * feeling.intensity * point.axis[i],
                                        MIN(held, -limit), MAX(held, limit));
    }
}

void steady_feel(struct steady *steady, struct feeling feeling, double lasting)
{
    enum emotion emotion = feeling.emotion;
    double traced = steady->model->feelings.trace_gain * feeling.intensity;

    steady->active[emotion] += feeling.intensity * (1 - steady->active[emotion]);
    steady->are_active |= 1U << emotion;
    add_residue(steady, feeling);
    if (traced == 0 && lasting == 0)
        return;
    steady->traces[emotion] +=
        traced * MAX(1 - steady->traces[emotion] / steady->model->feelings.trace_limit, 0);
    steady->lingering[emotion] += lasting * feeling.intensity * (1 - steady->lingering[emotion]);
    steady->are_lasting |= 1U << emotion;
}

void steady_ease(struct steady *steady, uint32_t emotions, struct easing easing)
{
    FOR_BITS (i, emotions & (steady->are_active | steady->are_lasting)) {
        steady->is_eased = true;
        steady->active[i] -= easing.share * MIN(steady->active[i], easing.active);
        steady->traces[i] -= easing.share * MIN(steady->traces[i], easing.trace);
        steady->lingering[i] -= easing.share * MIN(steady->lingering[i], easing.lingering);
    }
}

/* One factor at a time, so that the result does not depend on how the waits are grouped. Without
 * the floor, an NPC who rests on 0 would stay faintly hostile for ever. */
static double faded(double value, double factor, uint64_t times, double floor)
{
    for (; times > 0 && fabs(value) >= floor; times--)
        value *= factor;
    return fabs(value) < floor ? 0 : value;
}

struct fading fading_over(const struct model *model, const struct half_lives *half_lives,
                          double minutes)
{
    return (struct fading){minutes, exp2(-minutes / half_lives->emotion),
                           exp2(-minutes / half_lives->mood),
                           exp2(-minutes / model->feelings.lingering_half_life)};
}

void steady_wait(struct steady *steady, const struct fading *fading, uint64_t times)
{
    double floor = steady->model->feelings.faded;

    FOR_BITS (i, steady->are_active) {
        steady->active[i] = faded(steady->active[i], fading->emotion, times, floor);
        if (steady->active[i] == 0)
            steady->are_active &= ~(1U << i);
    }
    FOR_BITS (i, steady->are_lasting) {
        steady->traces[i] = faded(steady->traces[i], fading->mood, times, floor);
        steady->lingering[i] = faded(steady->lingering[i], fading->lingering, times, floor);
        if (steady->traces[i] == 0 && steady->lingering[i] == 0)
            steady->are_lasting &= ~(1U << i);
    }
    FOR_AXES (i)
        steady->residue.axis[i] = faded(steady->residue.axis[i], fading->mood, times, floor);
}

struct center steady_center(const struct steady *steady)
{
    struct center center = {0};

    FOR_BITS (i, steady->are_active | steady->are_lasting)
        center = center_add(steady->model, center,
                            (struct feeling){(enum emotion)i, steady_intensity(steady, i)});
    return center;
}

void steady_mood(const struct steady *steady, const struct pad *resting, const struct pad *strain,
                 struct pad *mood)
{
    const struct model *model = steady->model;
    struct pad pull = steady_center(steady).sum;
    struct pad held = steady->residue;

    FOR_BITS (i, steady->are_lasting)
        held = pad_add(held, pad_scale(model->emotions[i].point, steady->traces[i]));
    FOR_AXES (i) {
        double shift = held.axis[i] + strain->axis[i] + pull.axis[i] * model->feelings.center_gain;

        /* An unmoved axis is left exact, since rounding could change the mood's name. */
        mood->axis[i] = shift == 0 ? resting->axis[i] : squash(steady->rest.axis[i] + shift);
    }
}

/* A gain of 0 gives nothing, even of a total that has no end. */
static double gained(double gain, double total)
{
    return gain > 0 ? gain * total : 0;
}

struct pad steady_limit(const struct steady *start, struct pad resting, const double *totals,
                        int direction)
{
    const struct model *model = start->model;

    FOR_AXES (i) {
        double held = MAX(direction * start->residue.axis[i], 0);
        double residue = held;
        double own = 0;

        for (enum emotion emotion = 0; emotion < UNDEFINED; emotion++) {
            double pull = direction * model->emotions[emotion].point.axis[i];

            if (pull <= 0)
                continue;
            residue += gained(model->feelings.residue_gain, totals[emotion]) * pull;
            own += model->feelings.center_gain * MIN(totals[emotion], 1) * pull;
            own += MIN(gained(model->feelings.trace_gain, totals[emotion]),
                       model->feelings.trace_limit) *
                   pull;
        }

        double shift = MIN(residue, MAX(held, model->feelings.residue_limit)) + own;

        if (shift > 0)
            resting.axis[i] = squash(unsquash(resting.axis[i]) + direction * shift);
    }
    return resting;
}
