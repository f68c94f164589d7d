/* Points in Mehrabian's pleasure-arousal-dominance space. */
#ifndef AFFECT_PAD_H
#define AFFECT_PAD_H

#include <math.h>

#include "base/common.h"

enum axis { PLEASURE, AROUSAL, DOMINANCE, AXIS_COUNT };

/* Unrolled, so that a point stays in registers on a turn's path. */
#define FOR_AXES(each) _Pragma("GCC unroll 3") for (int(each) = 0; (each) < AXIS_COUNT; (each)++)

struct pad {
    double axis[AXIS_COUNT];
};

static inline struct pad pad_add(struct pad a, struct pad b)
{
    return (struct pad){{a.axis[0] + b.axis[0], a.axis[1] + b.axis[1], a.axis[2] + b.axis[2]}};
}

static inline struct pad pad_scale(struct pad a, double factor)
{
    return (struct pad){{a.axis[0] * factor, a.axis[1] * factor, a.axis[2] * factor}};
}

static inline struct pad pad_subtract(struct pad a, struct pad b)
{
    return pad_add(a, pad_scale(b, -1.0));
}

static inline double pad_length(struct pad a)
{
    return sqrt(a.axis[0] * a.axis[0] + a.axis[1] * a.axis[1] + a.axis[2] * a.axis[2]);
}

/* The distance from the origin along the axis where it is greatest. */
static inline double pad_reach(struct pad a)
{
    return fmax(fabs(a.axis[0]), fmax(fabs(a.axis[1]), fabs(a.axis[2])));
}

static inline struct pad pad_limit(struct pad a, double limit)
{
    for (int i = 0; i < AXIS_COUNT; i++)
        a.axis[i] = clamp(a.axis[i], -limit, limit);
    return a;
}

#endif
