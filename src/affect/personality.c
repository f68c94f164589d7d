#include "affect/personality.h"

#include "base/common.h"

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

/* McCrae and Costa's correlations. A positive score gives the second letter. */
static const struct {
    const char *letters;
    double correlation[TRAIT_COUNT];
} scales[] = {
    {"EI", {0.03, 0.08, -0.74, -0.03, 0.16}},
    {"SN", {0.72, -0.15, 0.10, 0.04, -0.06}},
    {"TF", {0.02, -0.15, 0.19, 0.44, 0.06}},
    {"JP", {0.30, -0.49, 0.15, -0.06, 0.11}},
};

struct type_letters type_letters(const struct personality *personality)
{
    struct type_letters letters = {""};

    for (size_t scale = 0; scale < COUNT_OF(scales); scale++) {
        double score = 0;

        for (int i = 0; i < TRAIT_COUNT; i++)
            score += scales[scale].correlation[i] * personality->trait[i];
        letters.text[scale] = scales[scale].letters[score > 0];
    }
    return letters;
}

struct temperament temperament_of(struct type_letters letters)
{
    if (letters.text[1] == 'S')
        return letters.text[3] == 'P' ? (struct temperament){"artisan", "sanguine"}
                                      : (struct temperament){"guardian", "phlegmatic"};
    return letters.text[2] == 'T' ? (struct temperament){"rational", "choleric"}
                                  : (struct temperament){"idealist", "melancholic"};
}
