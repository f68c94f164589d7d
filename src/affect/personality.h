/* The Big Five traits, and the mood they rest in. */
#ifndef AFFECT_PERSONALITY_H
#define AFFECT_PERSONALITY_H

#include "affect/pad.h"
#include "base/rng.h"

enum trait { OPENNESS, CONSCIENTIOUSNESS, EXTRAVERSION, AGREEABLENESS, NEUROTICISM, TRAIT_COUNT };

extern const char *const trait_names[TRAIT_COUNT];

/* Each in [-1, 1], fixed for life. */
struct personality {
    double trait[TRAIT_COUNT];
};

/* A written trait is a range whose ends are equal. */
struct personality_range {
    struct personality low, high;
};

struct personality personality_draw(const struct personality_range *range, struct rng *rng);

/* --- Type letters and temperaments from the Big Five (Baffa et al., Tables 1 and 2) --- */

struct type_letters {
    char text[sizeof "INTJ"];
};

struct temperament {
    const char *keirsey, *classic;
};

struct type_letters type_letters(const struct personality *personality);
struct temperament temperament_of(struct type_letters letters);

#endif
