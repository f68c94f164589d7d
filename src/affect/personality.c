#include "affect/personality.h"

const char *const trait_names[TRAIT_COUNT] = {
    "openness", "conscientiousness", "extraversion", "agreeableness", "neuroticism",
};

struct personality personality_draw(const struct personality_range *range, struct rng *rng)
{
    struct personality drawn;

    for (int i = 0; i < TRAIT_COUNT; i++)
        drawn.trait[i] = rng_between(rng, range->low.trait[i], range->high.trait[i]);
    return drawn;
}

struct pad resting_mood(const struct personality *personality, double stability)
{
    double o = personality->trait[OPENNESS];
    double c = personality->trait[CONSCIENTIOUSNESS];
    double e = personality->trait[EXTRAVERSION];
    double a = personality->trait[AGREEABLENESS];
    struct pad mood = {{
        [PLEASURE] = 0.21 * e + 0.59 * a + 0.19 * stability,
        [AROUSAL] = 0.15 * o + 0.30 * a - 0.57 * stability,
        [DOMINANCE] = 0.25 * o + 0.17 * c + 0.60 * e - 0.32 * a,
    }};

    return pad_limit(mood, 1.0);
}
