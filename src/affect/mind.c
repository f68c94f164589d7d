#include "affect/mind.h"

#include "affect/dynamics.h"

const char *const dynamics_names[DYNAMICS_COUNT] = {"steady", "emobet"};

struct mind_config default_mind_config(const struct model *model)
{
    return (struct mind_config){.model = model,
                                .half_lives = {model->feelings.emotion_half_life,
                                               model->feelings.mood_half_life,
                                               model->memories.half_life}};
}

static bool lacks_mood(const struct mind *mind)
{
    return mind->config->model->lacks[PART_MOOD];
}

/* ALMA, and the paper after it, put neuroticism where Mehrabian has stability,
 * which makes the neurotic NPC the happier and calmer one. */
static struct pad resting_under(const struct mind_config *config,
                                const struct personality *personality)
{
    double neuroticism = personality->trait[NEUROTICISM];

    if (config->dynamics == DYNAMICS_EMOBET)
        return resting_mood(config->model, personality, neuroticism);
    return pad_limit(resting_mood(config->model, personality, -neuroticism), STEADY_MOOD_LIMIT);
}

void mind_set_mood(struct mind *mind, struct pad mood)
{
    mind->is_still = false;
    mind->mood = lacks_mood(mind) ? mind->resting : mood;
    if (mind->config->dynamics == DYNAMICS_EMOBET)
        return;
    mind->mood = pad_limit(mind->mood, STEADY_MOOD_LIMIT);
    mind->steady = steady_start(mind->config->model, mind->resting, mind->mood);
    mind->steady.residue = pad_subtract(mind->steady.residue, mind->strain);
}

void mind_start(struct mind *mind, const struct mind_config *config, struct rng *rng)
{
    *mind = (struct mind){.config = config,
                          .personality = personality_draw(&config->personality, rng),
                          .lifetime = config->starting_center,
                          .steady.model = config->model};
    if (config->model->lacks[PART_PERSONALITY])
        mind->personality = (struct personality){{0}};
    mind->resting = resting_under(config, &mind->personality);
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
            feelings_add(
                felt, emotion,
                felt_intensity(mind->config->model, &mind->personality, emotion, one->intensity));
        for (size_t i = 0; reaction && i < reaction->count; i++)
            feelings_add(felt, as_known(mind, reaction->items[i].emotion),
                         one->intensity * reaction->items[i].intensity);
    }
}

static void step_mood(struct mind *mind)
{
    mind->steady.is_eased = mind->is_still = false;
    if (lacks_mood(mind))
        return;
    if (mind->config->dynamics == DYNAMICS_EMOBET)
        mind->mood = alma_step(mind->mood, center_position(mind->lifetime),
                               mind->config->model->feelings.emobet_gain * mind->lifetime.weight);
    else
        steady_mood(&mind->steady, &mind->resting, &mind->strain, &mind->mood);
}

/* What lingers is left, so that a small kindness cannot end a grief. */
static void cancel_opposites(struct mind *mind, const struct feelings *felt)
{
    const struct model *model = mind->config->model;

    for (const struct feeling *one = felt->items; one < felt->items + felt->count; one++) {
        double gain =
            is_pleasant(model, one->emotion) ? model->feelings.soothing : model->feelings.souring;

        if (gain > 0)
            steady_ease(&mind->steady, opposites_of(one->emotion),
                        (struct easing){gain * one->intensity, HUGE_VAL, HUGE_VAL, 0});
    }
}

void mind_feel_lasting(struct mind *mind, const struct feelings *felt, double gravity, bool is_open)
{
    const struct model *model = mind->config->model;
    bool moved = false;

    cancel_opposites(mind, felt);
    for (const struct feeling *one = felt->items; one < felt->items + felt->count; one++) {
        bool awaits = is_open && (one->emotion == HOPE || one->emotion == FEAR);

        if (one->emotion == UNDEFINED)
            continue;
        steady_feel(
            &mind->steady, *one,
            MAX(gravity * model->feelings.lingering, awaits ? model->feelings.suspense : 0));
        if (mind->config->dynamics == DYNAMICS_EMOBET)
            mind->lifetime = center_add(model, mind->lifetime, *one);
        moved = true;
    }
    if (moved)
        step_mood(mind);
}

void mind_feel(struct mind *mind, const struct feelings *felt)
{
    mind_feel_lasting(mind, felt, 0, false);
}

void mind_settle(struct mind *mind)
{
    if (mind->config->dynamics == DYNAMICS_STEADY)
        step_mood(mind);
}

void mind_strain(struct mind *mind, struct pad strain)
{
    struct pad change = pad_subtract(strain, mind->strain);

    mind->strain = strain;
    if (pad_reach(change) == 0 || lacks_mood(mind))
        return;
    if (mind->config->dynamics == DYNAMICS_EMOBET)
        mind->mood = pad_limit(pad_add(mind->mood, change), 1);
    else
        step_mood(mind);
}

void mind_wait(struct mind *mind, double minutes, uint64_t times)
{
    if (mind->is_still || mind->config->dynamics == DYNAMICS_EMOBET || minutes <= 0)
        return;
    if (mind->fading.minutes != minutes)
        mind->fading = fading_over(mind->config->model, &mind->config->half_lives, minutes);
    steady_wait(&mind->steady, &mind->fading, times);
    step_mood(mind);
    mind->is_still = !mind_is_fading(mind);
}

bool mind_is_fading(const struct mind *mind)
{
    return mind->config->dynamics == DYNAMICS_STEADY &&
           (mind->steady.are_active || mind->steady.are_lasting ||
            pad_reach(mind->steady.residue) > 0);
}

struct center mind_center(const struct mind *mind)
{
    return mind->config->dynamics == DYNAMICS_EMOBET ? mind->lifetime
                                                     : steady_center(&mind->steady);
}

double mind_intensity(const struct mind *mind, enum emotion emotion)
{
    return emotion == UNDEFINED || mind->is_still ? 0 : steady_intensity(&mind->steady, emotion);
}
