/* The Emotion Center: emotions as an intensity-weighted mean (Belle et al., IV.D.4). */
#ifndef AFFECT_CENTER_H
#define AFFECT_CENTER_H

#include "affect/emotion.h"

/* A running sum is enough, so a long life costs no more than a short one.
 * All zeroes has felt nothing. */
struct center {
    struct pad sum;
    double weight;
};

static inline struct center center_add(struct center center, struct feeling feeling)
{
    struct pad pull = pad_scale(emotion_types[feeling.emotion].point, feeling.intensity);

    return (struct center){pad_add(center.sum, pull), center.weight + feeling.intensity};
}

/* An empty center is nowhere; it is given as the origin. */
static inline struct pad center_position(struct center center)
{
    const double *sum = center.sum.axis;

    if (center.weight <= 0)
        return (struct pad){{0}};
    return (struct pad){{sum[0] / center.weight, sum[1] / center.weight, sum[2] / center.weight}};
}

#endif
