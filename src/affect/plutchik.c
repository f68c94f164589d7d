#include "affect/plutchik.h"

#include "base/common.h"

enum { FIRST_DYAD = BASIC_EMOTION_COUNT * WHEEL_LEVELS, CALM = WHEEL_WORD_COUNT - 1 };

/* The faintest reaction that the paper gives an inclination is 0.022. */
static const double FAINTEST = 0.02;

const double wheel_levels[WHEEL_LEVELS] = {0.2, 0.5, 1};

const struct basic_emotion_type basic_emotions[BASIC_EMOTION_COUNT] = {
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
    [BASIC_FEAR]         = {-1,  0,  0,  0,  1},
    [BASIC_TRUST]        = { 1,  0,  1,  1, -1},
    [BASIC_JOY]          = { 1,  0,  1,  1, -1},
    [BASIC_SURPRISE]     = {-1,  0,  1,  1, -1},
    [BASIC_ANGER]        = { 0, -1,  0,  0,  1},
    [BASIC_DISGUST]      = {-1,  0,  0, -1,  1},
    [BASIC_SADNESS]      = {-1,  1,  1,  0,  1},
    [BASIC_ANTICIPATION] = {-1,  1, -1, -1,  1},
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

    for (int i = 0; i < BASIC_EMOTION_COUNT; i++)
        if (stimulus->of[i] > 0)
            reaction.axis[basic_emotions[i].axis] +=
                basic_emotions[i].sign * stimulus->of[i] * sensitivity(personality, factors->of[i]);
    return reaction;
}

enum basic_emotion strongest_basic_emotion(struct wheel wheel)
{
    enum basic_emotion strongest = 0;

    for (enum basic_emotion basic = 0; basic < BASIC_EMOTION_COUNT; basic++)
        if (wheel_strength(wheel, basic) > wheel_strength(wheel, strongest))
            strongest = basic;
    return strongest;
}

static unsigned nearest_level(double strength)
{
    unsigned level = 0;

    while (level + 1 < WHEEL_LEVELS &&
           2 * strength >= wheel_levels[level] + wheel_levels[level + 1])
        level++;
    return level;
}

unsigned named_wheel(struct wheel wheel)
{
    enum basic_emotion first = strongest_basic_emotion(wheel);
    double strength = wheel_strength(wheel, first);

    if (strength < FAINTEST)
        return CALM;
    wheel.axis[basic_emotions[first].axis] = 0;

    enum basic_emotion second = strongest_basic_emotion(wheel);

    if (wheel_strength(wheel, second) >= fmax(wheel_levels[0], strength / 2)) {
        if (second == (first + 1) % BASIC_EMOTION_COUNT)
            return FIRST_DYAD + first;
        if (first == (second + 1) % BASIC_EMOTION_COUNT)
            return FIRST_DYAD + second;
    }
    return first * WHEEL_LEVELS + nearest_level(strength);
}

const char *wheel_word(unsigned named)
{
    if (named < FIRST_DYAD)
        return basic_emotions[named / WHEEL_LEVELS].words[named % WHEEL_LEVELS];
    return named == CALM ? "calm" : basic_emotions[named - FIRST_DYAD].dyad;
}

/* Nearer to its bias than this, an axis has arrived. */
static const double SETTLED = 0.001;

const char *const stance_names[STANCE_COUNT] = {"patrolling", "attacking", "running", "following"};

struct plutchik_config default_plutchik_config(void)
{
    return (struct plutchik_config){
        .factors = published_factors,
        .half_life = 30,
        .threshold = 0.1,
        .stances = {[BASIC_ANGER] = ATTACKING, [BASIC_FEAR] = RUNNING, [BASIC_TRUST] = FOLLOWING},
    };
}

/* The present stance has a head start of half the threshold, so that an NPC on the edge
 * does not flicker. `barred` has a bit for each stance that is out of the question. */
static enum stance next_stance(const struct plutchik_state *plutchik,
                               const struct plutchik_config *plutchik_config, unsigned barred)
{
    enum stance best = PATROLLING;
    double greatest = 0;

    for (enum basic_emotion basic = 0; basic < BASIC_EMOTION_COUNT; basic++) {
        enum stance stance = plutchik_config->stances[basic];
        double urge = wheel_strength(plutchik->wheel, basic) +
                      (stance == plutchik->stance ? plutchik_config->threshold / 2 : 0);

        if (stance != PATROLLING && !((barred >> stance) & 1) &&
            urge >= plutchik_config->threshold && urge > greatest) {
            best = stance;
            greatest = urge;
        }
    }
    return best;
}

struct plutchik_state plutchik_start(const struct plutchik_config *plutchik_config)
{
    struct plutchik_state plutchik = {.wheel = plutchik_config->bias};

    plutchik.stance = next_stance(&plutchik, plutchik_config, 0);
    return plutchik;
}

void plutchik_add(struct plutchik_state *plutchik, const struct plutchik_config *plutchik_config,
                  struct wheel reaction, double share)
{
    for (int i = 0; i < WHEEL_AXES; i++)
        plutchik->wheel.axis[i] = clamp(plutchik->wheel.axis[i] + share * reaction.axis[i], -1, 1);
    plutchik->is_off_bias = true;
    plutchik->stance = next_stance(plutchik, plutchik_config, 0);
}

void plutchik_wait(struct plutchik_state *plutchik, const struct plutchik_config *plutchik_config,
                   double minutes)
{
    double kept = -1;

    for (int i = 0; i < WHEEL_AXES; i++) {
        double away = plutchik->wheel.axis[i] - plutchik_config->bias.axis[i];

        if (away == 0)
            continue;
        kept = kept < 0 ? exp2(-minutes / plutchik_config->half_life) : kept;
        plutchik->wheel.axis[i] =
            plutchik_config->bias.axis[i] + (fabs(away * kept) < SETTLED ? 0 : away * kept);
    }
    plutchik->is_off_bias = kept >= 0;
    if (kept >= 0)
        plutchik->stance = next_stance(plutchik, plutchik_config, 0);
}

/* --- One mind: the wheel and the stance as the emotions, the mood and the liking leave them --- */

static const struct {
    enum emotion emotion;
    enum basic_emotion basic;
} counterparts[] = {
    {ANGER, BASIC_ANGER},       {HATE, BASIC_ANGER},       {FEAR, BASIC_FEAR},
    {GRATITUDE, BASIC_TRUST},   {ADMIRATION, BASIC_TRUST}, {LIKING, BASIC_TRUST},
    {LOVE, BASIC_TRUST},        {REPROACH, BASIC_DISGUST}, {DISLIKING, BASIC_DISGUST},
    {JOY, BASIC_JOY},           {HAPPY_FOR, BASIC_JOY},    {GRATIFICATION, BASIC_JOY},
    {PRIDE, BASIC_JOY},         {RELIEF, BASIC_JOY},       {SATISFACTION, BASIC_JOY},
    {DISTRESS, BASIC_SADNESS},  {PITY, BASIC_SADNESS},     {DISAPPOINTMENT, BASIC_SADNESS},
    {REMORSE, BASIC_SADNESS},   {SHAME, BASIC_SADNESS},    {FEARS_CONFIRMED, BASIC_SADNESS},
    {HOPE, BASIC_ANTICIPATION},
};

/* Cubed, so that a slight annoyance starts no fight. */
static struct wheel with_feelings(struct wheel wheel, const struct mind *mind)
{
    double gain = mind->config->model->stance.feelings;

    for (size_t i = 0; i < COUNT_OF(counterparts); i++) {
        const struct basic_emotion_type *type = &basic_emotions[counterparts[i].basic];
        double intensity = steady_intensity(&mind->steady, counterparts[i].emotion);

        wheel.axis[type->axis] += type->sign * gain * intensity * intensity * intensity;
    }
    for (int i = 0; i < WHEEL_AXES; i++)
        wheel.axis[i] = clamp(wheel.axis[i], -1, 1);
    return wheel;
}

struct plutchik_state plutchik_as_felt(struct plutchik_state plutchik,
                                       const struct plutchik_config *plutchik_config,
                                       const struct mind *mind, double liking)
{
    const struct model *model = mind->config->model;
    double pleasure = mind->mood.axis[PLEASURE];
    bool is_cold = liking < model->stance.follow_liking || pleasure < model->stance.follow_pleasure;
    bool is_warm = liking > model->stance.attack_liking || pleasure > model->stance.attack_pleasure;
    unsigned barred = (unsigned)is_cold << FOLLOWING | (unsigned)is_warm << ATTACKING;

    if (model->stance.feelings > 0)
        plutchik.wheel = with_feelings(plutchik.wheel, mind);
    if (model->stance.feelings > 0 || barred)
        plutchik.stance = next_stance(&plutchik, plutchik_config, barred);
    return plutchik;
}
