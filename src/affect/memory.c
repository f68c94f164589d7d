#include "affect/memory.h"

#include <assert.h>

static const double SHORT_TERM_MINUTES = 60;
static const double STRONG = 0.5 - 1e-9;    /* so that a strength written as 0.5 counts */
static const double LEAST_IMPRESSION = 0.1; /* even an event that causes no emotion is noticed */
static const double FORGOTTEN = 0.05;

static const double RECALL_STRENGTH = 0.5;
static const double RECALL_DAMPING = 0.25;
/* Recalling a memory wears it out. The wear heals more slowly than a mood fades, so repeated
 * recalls cannot build a mood up. */
static const double HEALING_IN_MOOD_HALF_LIVES = 4;
static const double FAINTEST_REPEAT = 0.05;

static const double LIKING_GAIN = 0.6;

static double half_life(const struct memory *memory, struct moment moment)
{
    return moment.half_lives->memory * memory->strength;
}

double memory_strength(const struct memory *memory, struct moment moment)
{
    if (!memory->is_long_term)
        return memory->strength;
    return memory->strength * exp2((memory->fades_from - moment.now) / half_life(memory, moment));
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
        double strength =
            memory->is_long_term == long_term ? memory_strength(memory, moment) : HUGE_VAL;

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
    make_room(memories, memory.is_long_term, moment);
    memory.strength = MAX(memory.strength, LEAST_IMPRESSION);
    memory.fades_out =
        memory.fades_from + (memory.is_long_term
                                 ? half_life(&memory, moment) * log2(memory.strength / FORGOTTEN)
                                 : SHORT_TERM_MINUTES);
    assert(memories->count < memories->room);
    memories->items[memories->count++] = memory;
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
    fresh.strength = left + fresh.strength * (1 - left);
    return fresh;
}

void memories_add(struct memories *memories, struct memory fresh, struct moment moment)
{
    const struct memory *old = memories_find(memories, &fresh);

    if (old)
        fresh = merged(old, fresh, moment);
    fresh.is_long_term = fresh.is_long_term || old || fresh.strength >= STRONG;
    fresh.when = fresh.fades_from = moment.now;
    memories_restore(memories, fresh, moment);
}

void memories_fade(struct memories *memories, double now)
{
    for (uint32_t i = memories->count; i-- > 0;)
        if (memories->items[i].fades_out < now)
            memories_drop(memories, &memories->items[i]);
}

double memory_recall(struct memory *memory, struct moment moment)
{
    double healing = HEALING_IN_MOOD_HALF_LIVES * moment.half_lives->mood;
    double freshness = 1 - memory->worn * exp2((memory->recalled_at - moment.now) / healing);
    double intensity = RECALL_STRENGTH * memory_strength(memory, moment) * freshness;

    /* Under the paper's rule even the faintest emotion takes a full mood step,
     * so faint repeats must not be felt at all. */
    if (memory->emotion == UNDEFINED || (freshness < 0.5 && intensity < FAINTEST_REPEAT))
        return 0;
    memory->worn = 1 - freshness * RECALL_DAMPING;
    memory->recalled_at = moment.now;
    return intensity;
}

double hearsay_certainty(const struct memory *told, struct moment tellers, double liking_for_teller,
                         double liking_for_victim)
{
    double freshness = memory_strength(told, tellers) / told->strength;
    double trust = 0.6 + 0.3 * liking_for_teller;
    double care = 0.75 + 0.25 * liking_for_victim;

    return told->certainty * freshness * trust * care;
}

double liking_after(double liking, const struct feelings *felt)
{
    for (const struct feeling *one = felt->items; one < felt->items + felt->count; one++) {
        double pull =
            LIKING_GAIN * one->intensity * emotion_types[one->emotion].point.axis[PLEASURE];

        liking += fabs(pull) * (copysign(1, pull) - liking);
    }
    return liking;
}
