#include "affect/memory.h"

#include <assert.h>

/* So that a strength written as 0.5 counts as that. */
static const double ROUNDING = 1e-9;

/* What decides how long it lasts. */
static double staying_power(const struct memory *memory)
{
    return MAX(memory->strength, memory->worth);
}

static double half_life(const struct memory *memory, struct moment moment)
{
    double lasting = memory->gravity * moment.model->memories.permanence;

    if (memory->is_permanent || lasting >= 1 - ROUNDING)
        return HUGE_VAL;
    return moment.half_lives->memory * staying_power(memory) / (1 - lasting);
}

static double lifetime(const struct memory *memory, struct moment moment)
{
    if (!memory->is_long_term)
        return moment.model->memories.short_term;

    double half = half_life(memory, moment);

    return isinf(half) ? half
                       : half * log2(staying_power(memory) / moment.model->memories.forgotten);
}

double memory_strength(const struct memory *memory, struct moment moment)
{
    if (!memory->is_long_term)
        return memory->strength;
    return memory->strength * exp2((memory->fades_from - moment.now) / half_life(memory, moment));
}

double memory_repeats(const struct memory *memory, struct moment moment)
{
    if (!memory || moment.model->appraisal.wear == 1)
        return 0;
    return memory->repeats *
           exp2((memory->when - moment.now) / moment.model->appraisal.wear_half_life);
}

struct memory *memories_find(const struct memories *memories, const struct memory *like)
{
    for (uint32_t i = 0; i < memories->count; i++) {
        struct memory *memory = &memories->items[i];

        if (memory->event == like->event && memory->by == like->by && memory->to == like->to)
            return memory;
    }
    return NULL;
}

/* The rest keep their order, which is that of their last happening. */
void memories_drop(struct memories *memories, struct memory *memory)
{
    const struct memory *end = memories->items + --memories->count;

    memmove(memory, memory + 1, (size_t)(end - memory) * sizeof *memory);
}

static struct memory *faintest_of(const struct memories *memories, bool long_term,
                                  struct moment moment)
{
    struct memory *faintest = NULL;
    double least = HUGE_VAL;

    for (struct memory *memory = memories->items; memory < memories->items + memories->count;
         memory++) {
        double strength = memory->is_long_term == long_term
                              ? memory_strength(memory, moment) + memory->is_permanent
                              : HUGE_VAL;

        if (strength < least) {
            faintest = memory;
            least = strength;
        }
    }
    return faintest;
}

static void make_room(struct memories *memories, bool long_term, struct moment moment)
{
    uint32_t count = 0;

    for (uint32_t i = 0; i < memories->count; i++)
        count += memories->items[i].is_long_term == long_term;

    struct memory *faintest = count >= (long_term ? LONG_TERM_SIZE : SHORT_TERM_SIZE)
                                  ? faintest_of(memories, long_term, moment)
                                  : NULL;

    if (faintest)
        memories_drop(memories, faintest);
}

void memories_restore(struct memories *memories, struct memory memory, struct moment moment)
{
    struct memory *same = memories_find(memories, &memory);

    if (same)
        memories_drop(memories, same);
    memory.is_long_term = memory.is_long_term || memory.is_permanent;
    make_room(memories, memory.is_long_term, moment);
    memory.strength = MAX(memory.strength, moment.model->memories.least);
    memory.fades_out = memory.fades_from + lifetime(&memory, moment);
    memories->all_last_until = MIN(memories->all_last_until, memory.fades_out);
    assert(memories->count < memories->room);
    memories->items[memories->count++] = memory;
}

static struct offence repeated(struct offence old, double left, struct offence fresh)
{
    return (struct offence){.hurt = old.hurt * left + fresh.hurt * (1 - old.hurt * left),
                            .liking_lost = MIN(old.liking_lost + fresh.liking_lost, 2),
                            .unanswered = old.unanswered + (old.unanswered < UINT32_MAX),
                            .apologies = old.apologies};
}

/* Hearsay brings its own count, since it may tell of times already known. */
static struct memory merged(const struct memory *old, struct memory fresh, struct moment moment)
{
    double left = memory_strength(old, moment);

    if (!fresh.is_hearsay)
        fresh.times = old->times + (old->times < UINT32_MAX);
    if (fresh.emotion == UNDEFINED)
        fresh.emotion = old->emotion;
    fresh.is_hearsay = fresh.is_hearsay && old->is_hearsay;
    fresh.certainty = MAX(fresh.certainty, old->certainty);
    fresh.worth = MAX(fresh.worth, old->worth);
    fresh.gravity = MAX(fresh.gravity, old->gravity);
    fresh.offence = repeated(old->offence, left / old->strength, fresh.offence);
    fresh.strength = left + fresh.strength * (1 - left);
    return fresh;
}

void memories_add(struct memories *memories, struct memory fresh, struct moment moment)
{
    const struct memory *old = memories_find(memories, &fresh);

    if (old)
        fresh = merged(old, fresh, moment);
    fresh.is_long_term = fresh.is_long_term || old ||
                         staying_power(&fresh) >= moment.model->memories.strong - ROUNDING;
    fresh.when = fresh.fades_from = moment.now;
    memories_restore(memories, fresh, moment);
}

void memories_fade(struct memories *memories, double now)
{

    memories->all_last_until = HUGE_VAL;
    for (uint32_t i = memories->count; i-- > 0;) {
        if (memories->items[i].fades_out < now)
            memories_drop(memories, &memories->items[i]);
        else
            memories->all_last_until = MIN(memories->all_last_until, memories->items[i].fades_out);
    }
}

/* Recalling a memory wears it out. The wear heals more slowly than a mood fades, so repeated
 * recalls cannot build a mood up. */
double memory_recall(struct memory *memory, struct moment moment)
{
    double healing = moment.model->memories.healing * moment.half_lives->mood;
    double freshness = 1 - memory->worn * exp2((memory->recalled_at - moment.now) / healing);
    double intensity = moment.model->memories.recall * memory_strength(memory, moment) * freshness *
                       (1 - memory->offence.mended);

    /* Under the paper's rule even the faintest emotion takes a full mood step,
     * so faint repeats must not be felt at all. */
    if (memory->emotion == UNDEFINED ||
        (freshness < 0.5 && intensity < moment.model->memories.faintest))
        return 0;
    memory->worn = 1 - freshness * moment.model->memories.damping;
    memory->recalled_at = moment.now;
    return intensity;
}

double hearsay_certainty(const struct memory *told, struct moment tellers, double liking_for_teller,
                         double liking_for_victim)
{
    const struct model *model = tellers.model;
    double freshness = memory_strength(told, tellers) / told->strength;
    double trust =
        clamp(model->gossip.trust + model->gossip.trust_liking * liking_for_teller, 0, 1);
    double care = clamp(model->gossip.care + model->gossip.care_liking * liking_for_victim, 0, 1);

    return told->certainty * freshness * trust * care;
}
