#include "affect/ties.h"

/* So that no number of small kindnesses makes a close friend, or buys off a wrong. */
static double ceiling_of(const struct model *model, struct deed deed)
{
    double ceiling = MIN(model->likes.ceiling + model->likes.reach * deed.size, 1);

    return ceiling - model->likes.grudge * deed.grudge * (1 + ceiling);
}

double liking_after(const struct model *model, double liking, struct deed deed)
{
    const struct feelings *felt = deed.felt;
    double ceiling = ceiling_of(model, deed);
    double gain = model->likes.gain * (1 + model->likes.gravity * deed.gravity);

    for (const struct feeling *one = felt->items; one < felt->items + felt->count; one++) {
        double pull = clamp(gain * one->intensity * model->emotions[one->emotion].liking, -1, 1);

        liking += pull > 0 ? pull * MAX(ceiling - liking, 0) : -pull * (-1 - liking);
    }
    return liking;
}

double hurt_of(const struct model *model, const struct feelings *felt)
{
    double hurt = 0;

    for (const struct feeling *one = felt->items; one < felt->items + felt->count; one++)
        hurt = MAX(hurt, one->intensity * -model->emotions[one->emotion].liking);
    return hurt;
}

struct offence presumed_offence(const struct model *model, const struct memory *memory)
{
    return (struct offence){.hurt =
                                MAX(memory->strength * -model->emotions[memory->emotion].liking, 0),
                            .unanswered = memory->times};
}

double grudge_against(const struct memories *memories, uint32_t doer, struct moment moment)
{
    double worst = 0;

    for (uint32_t i = 0; i < memories->count && moment.model->likes.grudge > 0; i++) {
        const struct memory *memory = &memories->items[i];

        if (memory->by == doer && memory->offence.hurt > worst) {
            double hurt = memory->offence.hurt * memory_strength(memory, moment) / memory->strength;

            worst = MAX(worst, hurt);
        }
    }
    return worst * worst;
}

static double share_mended(const struct mind *mind, const struct memory *memory)
{
    const struct model *model = mind->config->model;
    double nature = 1 + model->apology.agreeableness * mind->personality.trait[AGREEABLENESS];

    return MIN(model->apology.share * nature, 1) * (1 - model->apology.gravity * memory->gravity) *
           pow(model->apology.wear, memory->offence.apologies);
}

static uint32_t emotions_held_against_a_doer(const struct model *model)
{
    uint32_t set = 0;

    for (unsigned i = 0; i < DEFINED_EMOTION_COUNT; i++)
        set |= (unsigned)(model->emotions[i].liking < 0) << i;
    return set;
}

/* No more is eased than this wrong can have caused, so a trifle's apology mends nothing else. */
struct amends mend(struct mind *mind, struct memory *memory, double certainty, struct moment moment)
{
    const struct model *model = moment.model;
    struct offence *offence = &memory->offence;
    double share = offence->unanswered ? certainty * share_mended(mind, memory) : 0;
    double strength = memory_strength(memory, moment);
    struct amends amends = {share, share * strength * model->apology.relief,
                            share * offence->liking_lost * model->apology.liking};

    if (share == 0)
        return amends;
    steady_ease(&mind->steady, emotions_held_against_a_doer(model),
                (struct easing){share, strength,
                                strength * model->feelings.trace_gain * offence->unanswered,
                                strength * model->feelings.lingering * memory->gravity});
    *offence =
        (struct offence){.hurt = offence->hurt * (1 - share),
                         .mended = share,
                         .apologies = offence->apologies + (offence->apologies < UINT32_MAX)};
    return amends;
}
