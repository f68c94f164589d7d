#include "affect/plutchik.h"

enum { FIRST_DYAD = PETAL_COUNT * PETAL_LEVELS, CALM = WHEEL_WORD_COUNT - 1 };

/* The faintest reaction that the paper gives an inclination is 0.022. */
static const double FAINTEST = 0.02;

const double petal_levels[PETAL_LEVELS] = {0.2, 0.5, 1};

const struct petal_type petal_types[PETAL_COUNT] = {
    {{"apprehension", "fear", "terror"}, "awe", ANGER_FEAR, 1},
    {{"distraction", "surprise", "amazement"}, "disappointment", ANTICIPATION_SURPRISE, 1},
    {{"pensiveness", "sadness", "grief"}, "remorse", SADNESS_JOY, -1},
    {{"boredom", "disgust", "loathing"}, "contempt", DISGUST_TRUST, -1},
    {{"annoyance", "anger", "rage"}, "aggression", ANGER_FEAR, -1},
    {{"interest", "anticipation", "vigilance"}, "optimism", ANTICIPATION_SURPRISE, -1},
    {{"serenity", "joy", "ecstasy"}, "love", SADNESS_JOY, 1},
    {{"acceptance", "trust", "admiration"}, "submission", DISGUST_TRUST, 1},
};

// clang-format off
const struct factors published_factors = {{
    /*                       O   C   E   A   N */
    [PETAL_FEAR]         = {-1,  0,  0,  0,  1},
    [PETAL_TRUST]        = { 1,  0,  1,  1, -1},
    [PETAL_JOY]          = { 1,  0,  1,  1, -1},
    [PETAL_SURPRISE]     = {-1,  0,  1,  1, -1},
    [PETAL_ANGER]        = { 0, -1,  0,  0,  1},
    [PETAL_DISGUST]      = {-1,  0,  0, -1,  1},
    [PETAL_SADNESS]      = {-1,  1,  1,  0,  1},
    [PETAL_ANTICIPATION] = {-1,  1, -1, -1,  1},
}};
// clang-format on

/* The paper's traits run from 0 to 1. Taking the mean is recovered from its tables. */
static double sensitivity(const struct personality *personality, const double *factors)
{
    double sum = 0;

    for (int i = 0; i < TRAIT_COUNT; i++)
        sum += factors[i] * (personality->trait[i] + 1) / 2;
    return sum / TRAIT_COUNT;
}

struct wheel reaction_to(const struct stimulus *stimulus, const struct personality *personality,
                         const struct factors *factors)
{
    struct wheel reaction = {{0}};

    for (int i = 0; i < PETAL_COUNT; i++)
        if (stimulus->of[i] > 0)
            reaction.axis[petal_types[i].axis] +=
                petal_types[i].sign * stimulus->of[i] * sensitivity(personality, factors->of[i]);
    return reaction;
}

enum petal strongest_petal(struct wheel wheel)
{
    enum petal strongest = 0;

    for (enum petal petal = 0; petal < PETAL_COUNT; petal++)
        if (petal_strength(wheel, petal) > petal_strength(wheel, strongest))
            strongest = petal;
    return strongest;
}

static unsigned nearest_level(double strength)
{
    unsigned level = 0;

    while (level + 1 < PETAL_LEVELS &&
           2 * strength >= petal_levels[level] + petal_levels[level + 1])
        level++;
    return level;
}

unsigned named_wheel(struct wheel wheel)
{
    enum petal first = strongest_petal(wheel);
    double strength = petal_strength(wheel, first);

    if (strength < FAINTEST)
        return CALM;
    wheel.axis[petal_types[first].axis] = 0;

    enum petal second = strongest_petal(wheel);

    if (petal_strength(wheel, second) >= fmax(petal_levels[0], strength / 2)) {
        if (second == (first + 1) % PETAL_COUNT)
            return FIRST_DYAD + first;
        if (first == (second + 1) % PETAL_COUNT)
            return FIRST_DYAD + second;
    }
    return first * PETAL_LEVELS + nearest_level(strength);
}

const char *wheel_word(unsigned named)
{
    if (named < FIRST_DYAD)
        return petal_types[named / PETAL_LEVELS].words[named % PETAL_LEVELS];
    return named == CALM ? "calm" : petal_types[named - FIRST_DYAD].dyad;
}
