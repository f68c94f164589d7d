#include "affect/steady.h"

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

    for (int i = 0; i < AXIS_COUNT; i++)
        steady.residue.axis[i] = unsquash(mood.axis[i]) - unsquash(resting.axis[i]);
    return steady;
}

void steady_feel(struct steady *steady, struct feeling feeling)
{
    struct pad point = emotion_types[feeling.emotion].point;

    steady->active[feeling.emotion] += feeling.intensity * (1 - steady->active[feeling.emotion]);
    for (int i = 0; i < AXIS_COUNT; i++) {
        double held = steady->residue.axis[i];

        /* A starting mood may lie past the limit. Snapping back to it would
         * let joy lower pleasure, so the limit only stops further growth. */
        steady->residue.axis[i] = clamp(held + RESIDUE_GAIN * feeling.intensity * point.axis[i],
                                        MIN(held, -RESIDUE_LIMIT), MAX(held, RESIDUE_LIMIT));
    }
}

static void fade(double *values, size_t count, double factor)
{
    for (size_t i = 0; i < count; i++)
        values[i] = fabs(values[i] * factor) < FADED ? 0 : values[i] * factor;
}

void steady_wait(struct steady *steady, struct half_lives half_lives, double minutes)
{
    fade(steady->active, DEFINED_EMOTION_COUNT, exp2(-minutes / half_lives.emotion));
    fade(steady->residue.axis, AXIS_COUNT, exp2(-minutes / half_lives.mood));
}

struct center steady_center(const struct steady *steady)
{
    struct center center = {0};

    for (enum emotion emotion = 0; emotion < UNDEFINED; emotion++)
        if (steady->active[emotion] > 0)
            center = center_add(center, (struct feeling){emotion, steady->active[emotion]});
    return center;
}

struct pad steady_mood(const struct steady *steady, struct pad resting, struct pad strain)
{
    struct pad shift = pad_add(pad_add(steady->residue, strain),
                               pad_scale(steady_center(steady).sum, CENTER_GAIN));

    /* An unmoved axis is left exact, since rounding could change the mood's name. */
    for (int i = 0; i < AXIS_COUNT; i++)
        if (shift.axis[i] != 0)
            resting.axis[i] = squash(unsquash(resting.axis[i]) + shift.axis[i]);
    return resting;
}

struct pad steady_limit(const struct steady *start, struct pad resting, const double *totals,
                        int direction)
{
    for (int i = 0; i < AXIS_COUNT; i++) {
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
