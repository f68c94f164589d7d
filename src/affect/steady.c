#include "affect/dynamics.h"

static const double RESIDUE_GAIN = 0.6;
static const double RESIDUE_LIMIT = 1.5;
static const double CENTER_GAIN = 0.6;
/* Without a floor, an NPC who rests on 0 would stay faintly hostile for ever. */
static const double FADED = 0.005;

static double squash(double x)
{
    return x / sqrt(1 + x * x);
}

static double unsquash(double y)
{
    return y / sqrt(1 - y * y);
}

struct steady steady_start(struct pad resting, struct pad mood)
{
    struct steady steady = {0};

    FOR_AXES (i) {
        steady.rest.axis[i] = unsquash(resting.axis[i]);
        steady.residue.axis[i] = unsquash(mood.axis[i]) - steady.rest.axis[i];
    }
    return steady;
}

void steady_feel(struct steady *steady, struct feeling feeling)
{
    struct pad point = emotion_types[feeling.emotion].point;

    steady->active[feeling.emotion] += feeling.intensity * (1 - steady->active[feeling.emotion]);
    steady->are_active |= 1U << feeling.emotion;
    FOR_AXES (i) {
        double held = steady->residue.axis[i];

        /* A starting mood may lie past the limit. Snapping back to it would
         * let joy lower pleasure, so the limit only stops further growth. */
        steady->residue.axis[i] = clamp(held + RESIDUE_GAIN * feeling.intensity * point.axis[i],
                                        MIN(held, -RESIDUE_LIMIT), MAX(held, RESIDUE_LIMIT));
    }
}

/* One factor at a time, so that the result does not depend on how the waits are grouped. */
static double faded(double value, double factor, uint64_t times)
{
    for (; times > 0 && fabs(value) >= FADED; times--)
        value *= factor;
    return fabs(value) < FADED ? 0 : value;
}

struct fading fading_over(const struct half_lives *half_lives, double minutes)
{
    return (struct fading){minutes, exp2(-minutes / half_lives->emotion),
                           exp2(-minutes / half_lives->mood)};
}

void steady_wait(struct steady *steady, const struct fading *fading, uint64_t times)
{
    FOR_BITS (emotion, steady->are_active) {
        steady->active[emotion] = faded(steady->active[emotion], fading->emotion, times);
        if (steady->active[emotion] == 0)
            steady->are_active &= ~(1U << emotion);
    }
    FOR_AXES (i)
        steady->residue.axis[i] = faded(steady->residue.axis[i], fading->mood, times);
}

struct center steady_center(const struct steady *steady)
{
    struct center center = {0};

    FOR_BITS (emotion, steady->are_active)
        center =
            center_add(center, (struct feeling){(enum emotion)emotion, steady->active[emotion]});
    return center;
}

void steady_mood(const struct steady *steady, const struct pad *resting, const struct pad *strain,
                 struct pad *mood)
{
    struct pad pull = steady_center(steady).sum;

    FOR_AXES (i) {
        double shift = steady->residue.axis[i] + strain->axis[i] + pull.axis[i] * CENTER_GAIN;

        /* An unmoved axis is left exact, since rounding could change the mood's name. */
        mood->axis[i] = shift == 0 ? resting->axis[i] : squash(steady->rest.axis[i] + shift);
    }
}

struct pad steady_limit(const struct steady *start, struct pad resting, const double *totals,
                        int direction)
{
    FOR_AXES (i) {
        double held = MAX(direction * start->residue.axis[i], 0);
        double residue = held;
        double active = 0;

        for (enum emotion emotion = 0; emotion < UNDEFINED; emotion++) {
            double pull = direction * emotion_types[emotion].point.axis[i];

            residue += pull > 0 ? RESIDUE_GAIN * totals[emotion] * pull : 0;
            active += pull > 0 ? CENTER_GAIN * MIN(totals[emotion], 1) * pull : 0;
        }

        double shift = MIN(residue, MAX(held, RESIDUE_LIMIT)) + active;

        if (shift > 0)
            resting.axis[i] = squash(unsquash(resting.axis[i]) + direction * shift);
    }
    return resting;
}
