#include "affect/dynamics.h"

static const double NOISE = 1e-12;      /* rounding error, to be read as zero */
static const double ARRIVED = 0.001;    /* a mood this near the center is on it */
static const double NO_COURSE = 0.0001; /* a shorter course points nowhere */

static double sign(double value)
{
    return fabs(value) < NOISE ? 0 : copysign(1, value);
}

static struct pad without_noise(struct pad point)
{
    for (int i = 0; i < AXIS_COUNT; i++)
        if (sign(point.axis[i]) == 0)
            point.axis[i] = 0;
    return point;
}

static bool in_same_octant(struct pad mood, struct pad center)
{
    for (int i = 0; i < AXIS_COUNT; i++)
        if (sign(mood.axis[i]) * sign(center.axis[i]) <= 0)
            return false;
    return true;
}

static bool is_beyond(struct pad mood, struct pad center)
{
    for (int i = 0; i < AXIS_COUNT; i++)
        if (sign(mood.axis[i] - center.axis[i]) == (center.axis[i] >= 0 ? -1 : 1))
            return false;
    return true;
}

/* Where the line through `origin` meets the cube. ALMA tries the faces in this
 * order and keeps the last hit, mirrored if it lies behind. */
static struct pad hit_on_cube(struct pad origin, struct pad course)
{
    static const enum axis face_order[] = {AROUSAL, PLEASURE, DOMINANCE};
    struct pad target = {{0}};

    for (size_t i = 0; i < COUNT_OF(face_order); i++) {
        for (int face = -1; face <= 1; face += 2) {
            double t = (face - origin.axis[face_order[i]]) / course.axis[face_order[i]];
            struct pad hit = pad_add(origin, pad_scale(course, t));

            if (pad_reach(hit) <= 1 + NOISE)
                target = pad_scale(hit, sign(t) > 0 ? 1 : -1);
        }
    }
    return target;
}

static struct pad direction(struct pad origin, struct pad center)
{
    struct pad course = pad_subtract(center, origin);
    struct pad signs = {{sign(course.axis[0]), sign(course.axis[1]), sign(course.axis[2])}};

    if (pad_reach(course) <= NO_COURSE)
        return (struct pad){{0}};
    if (signs.axis[0] * signs.axis[1] * signs.axis[2] == 0)
        return signs;
    return hit_on_cube(origin, course);
}

struct pad alma_step(struct pad mood, struct pad center, double stride)
{
    center = without_noise(center);
    if (pad_reach(pad_subtract(mood, center)) <= ARRIVED)
        mood = center;

    bool same = in_same_octant(mood, center);
    bool push =
        (same && sign(pad_length(center) - pad_length(mood)) <= 0) || is_beyond(mood, center);
    struct pad origin = push ? (struct pad){{0}} : mood;
    struct pad moved = pad_limit(pad_add(mood, pad_scale(direction(origin, center), stride)), 1);

    for (int i = 0; i < AXIS_COUNT; i++)
        if (same && moved.axis[i] * mood.axis[i] < 0)
            moved.axis[i] = 0;
    return without_noise(moved);
}
