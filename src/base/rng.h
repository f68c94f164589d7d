/* Seeded random numbers: SplitMix64 (Steele, Lea and Flood, "Fast Splittable
 * Pseudorandom Number Generators"). The state is one word, so it copies and
 * saves cheaply. */
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include "base/slice.h"

struct rng {
    uint64_t state;
};

static inline uint64_t rng_next(struct rng *rng)
{
    uint64_t mixed = rng->state += UINT64_C(0x9e3779b97f4a7c15);

    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ (mixed >> 31);
}

/* A stream of its own for each name, so that adding one user of a seed does
 * not change what the others draw. */
static inline struct rng rng_stream(uint64_t seed, const char *name)
{
    struct rng root = {seed};

    return (struct rng){slice_hash(rng_next(&root), slice_of(name))};
}

/* A stream of its own for each number. */
static inline struct rng rng_numbered(struct rng root, uint64_t number)
{
    root.state += number * UINT64_C(0xd1342543de82ef95);
    return (struct rng){rng_next(&root)};
}

/* Scrambles a word with what vector units have (Wellons's "lowbias32"). */
static inline uint32_t rng_mix32(uint32_t word)
{
    word = (word ^ (word >> 16)) * 0x7feb352dU;
    word = (word ^ (word >> 15)) * 0x846ca68bU;
    return word ^ (word >> 16);
}

/* In [0, 1). */
static inline double rng_unit(struct rng *rng)
{
    return (double)(rng_next(rng) >> 11) * 0x1p-53;
}

static inline double rng_between(struct rng *rng, double low, double high)
{
    return low + (high - low) * rng_unit(rng);
}

static inline uint32_t rng_below(struct rng *rng, uint32_t count)
{
    return (uint32_t)(rng_unit(rng) * count);
}

#endif
