#include "affect/mind.h"

#include "affect/dynamics.h"

/* Recovered from the tables of Belle et al.; ALMA itself uses 0.01. */
static const double EMOBET_GAIN = 0.4;

const char *const dynamics_names[DYNAMICS_COUNT] = {"steady", "emobet"};

struct mind_config default_mind_config(void)
{
    return (struct mind_config){.half_lives = {.emotion = 5, .mood = 360, .memory = 21 * 24 * 60}};
}

/* ALMA, and the paper after it, put neuroticism where Mehrabian has stability,
 * which makes the neurotic NPC the happier and calmer one. */
static struct pad resting_under(enum dynamics dynamics, const struct personality *personality)
{
    double neuroticism = personality->trait[NEUROTICISM];

    if (dynamics == DYNAMICS_EMOBET)
        return resting_mood(personality, neuroticism);
    return pad_limit(resting_mood(personality, -neuroticism), STEADY_MOOD_LIMIT);
}

void mind_set_mood(struct mind *mind, struct pad mood)
{
    mind->mood = mood;
    if (mind->config->dynamics == DYNAMICS_EMOBET)
        return;
    mind->mood = pad_limit(mood, STEADY_MOOD_LIMIT);
    mind->steady = steady_start(mind->resting, mind->mood);
    mind->steady.residue = pad_subtract(mind->steady.residue, mind->strain);
}

void mind_start(struct mind *mind, const struct mind_config *config, struct rng *rng)
{
    *mind = (struct mind){.config = config,
                          .personality = personality_draw(&config->personality, rng),
                          .lifetime = config->starting_center};
    mind->resting = resting_under(config->dynamics, &mind->personality);
    mind_set_mood(mind, config->has_starting_mood ? config->starting_mood : mind->resting);
}

static enum emotion as_known(const struct mind *mind, enum emotion emotion)
{
    return (mind->config->unknown_emotions >> emotion) & 1 ? UNDEFINED : emotion;
}

void mind_apply_personality(const struct mind *mind, const struct feeling *raw, size_t count,
                            struct feelings *felt)
{
    felt->count = 0;
    for (const struct feeling *one = raw; one < raw + count; one++) {
        const struct feelings *reaction = mind->config->reactions[one->emotion];
        enum emotion emotion = as_known(mind, one->emotion);

        if (!reaction)
            feelings_add(felt, emotion,
                         felt_intensity(&mind->personality, emotion, one->intensity));
        for (size_t i = 0; reaction && i < reaction->count; i++)
            feelings_add(felt, as_known(mind, reaction->items[i].emotion),
                         one->intensity * reaction->items[i].intensity);
    }
}

static void step_mood(struct mind *mind)
{
    if (mind->config->dynamics == DYNAMICS_EMOBET)
        mind->mood = alma_step(mind->mood, center_position(mind->lifetime),
                               EMOBET_GAIN * mind->lifetime.weight);
    else
        steady_mood(&mind->steady, &mind->resting, &mind->strain, &mind->mood);
}

void mind_feel(struct mind *mind, const struct feelings *felt)
{
    bool moved = false;

    for (const struct feeling *one = felt->items; one < felt->items + felt->count; one++) {
        if (one->emotion == UNDEFINED)
            continue;
        steady_feel(&mind->steady, *one);
        if (mind->config->dynamics == DYNAMICS_EMOBET)
            mind->lifetime = center_add(mind->lifetime, *one);
        moved = true;
    }
    if (moved)
        step_mood(mind);
}

void mind_strain(struct mind *mind, struct pad strain)
{
    struct pad change = pad_subtract(strain, mind->strain);

    mind->strain = strain;
    if (pad_reach(change) == 0)
        return;
    if (mind->config->dynamics == DYNAMICS_EMOBET)
        mind->mood = pad_limit(pad_add(mind->mood, change), 1);
    else
        step_mood(mind);
}

void mind_wait(struct mind *mind, double minutes, uint64_t times)
{
    if (mind->config->dynamics == DYNAMICS_EMOBET || minutes <= 0)
        return;
    if (mind->fading.minutes != minutes)
        mind->fading = fading_over(&mind->config->half_lives, minutes);
    steady_wait(&mind->steady, &mind->fading, times);
    step_mood(mind);
}

bool mind_is_fading(const struct mind *mind)
{
    return mind->config->dynamics == DYNAMICS_STEADY &&
           (mind->steady.are_active || pad_reach(mind->steady.residue) > 0);
}

struct center mind_center(const struct mind *mind)
{
    return mind->config->dynamics == DYNAMICS_EMOBET ? mind->lifetime
                                                     : steady_center(&mind->steady);
}

double mind_intensity(const struct mind *mind, enum emotion emotion)
{
    return emotion == UNDEFINED ? 0 : mind->steady.active[emotion];
}
