/* The names of moods (Gebhard, "ALMA: A Layered Model of Affect"). */
#ifndef AFFECT_MOOD_H
#define AFFECT_MOOD_H

#include "affect/pad.h"

/* The bits of an octant's number are its negative axes: 4 P, 2 A, 1 D. */
enum octant {
    EXUBERANT,
    DEPENDENT,
    RELAXED,
    DOCILE,
    HOSTILE,
    ANXIOUS,
    DISDAINFUL,
    BORED,
    OCTANT_COUNT
};

enum strength { SLIGHTLY, MODERATELY, FULLY, STRENGTH_COUNT };

/* A named mood is strength * OCTANT_COUNT + octant, or MOOD_NEUTRAL at the exact
 * origin. A set of them has one bit for each. */
enum { MOOD_NEUTRAL = STRENGTH_COUNT * OCTANT_COUNT, NAMED_MOOD_COUNT };
typedef uint32_t mood_set;

#define MOODS_ALL ((1U << NAMED_MOOD_COUNT) - 1)
#define MOODS_UNPLEASANT 0xf0f0f0U
#define MOODS_PLEASANT (MOODS_ALL & ~MOODS_UNPLEASANT)
#define MOODS_IN_OCTANT(octant) (0x010101U << (octant))
#define MOODS_OF_STRENGTH(strength) (0xffU << (OCTANT_COUNT * (strength)))

extern const char *const octant_names[OCTANT_COUNT];
extern const char *const strength_names[STRENGTH_COUNT];

/* A strength is for lengths above its own floor, up to the next one's. */
extern const double strength_floor[STRENGTH_COUNT + 1];

static inline bool octant_is_negative(unsigned octant, enum axis axis)
{
    return (octant >> (DOMINANCE - axis)) & 1;
}

static inline unsigned named_mood(struct pad mood)
{
    /* The greatest squares whose roots round to the floors of "moderately" and "fully". */
    const double slight = 0x1.0000000000001p-2;
    const double moderate = 0x1.0000000000001p0;
    double p = mood.axis[PLEASURE];
    double a = mood.axis[AROUSAL];
    double d = mood.axis[DOMINANCE];
    double square = p * p + a * a + d * d;

    if (square == 0 && p == 0 && a == 0 && d == 0)
        return MOOD_NEUTRAL;
    return (unsigned)(((square > slight) + (square > moderate)) * OCTANT_COUNT + (p < 0) * 4 +
                      (a < 0) * 2 + (d < 0));
}

/* Both say "neutral" for the neutral mood, as ALMA does. */
static inline const char *mood_name(unsigned named)
{
    return named < MOOD_NEUTRAL ? octant_names[named % OCTANT_COUNT] : "neutral";
}

static inline const char *mood_strength(unsigned named)
{
    return named < MOOD_NEUTRAL ? strength_names[named / OCTANT_COUNT] : "neutral";
}

struct mood_phrase {
    char text[sizeof "moderately disdainful"];
};

/* "slightly hostile", or just "neutral". */
struct mood_phrase mood_phrase(struct pad mood);

static inline bool mood_is_in(struct pad mood, mood_set set)
{
    return (set >> named_mood(mood)) & 1;
}

#endif
