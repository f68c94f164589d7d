/* Sixteen villagers and their outlook, with one in each lane. */
#ifndef TOWN_CROWD_BLOCK_H
#define TOWN_CROWD_BLOCK_H

#include "town/crowd.h"
#include "town/crowd_plan.h"

#if defined(__x86_64__) && (defined(__clang__) || (defined(__GNUC__) && __GNUC__ >= 9))
#define CAN_BUILD_AVX2 1
#else
#define CAN_BUILD_AVX2 0
#endif

#if CAN_BUILD_AVX2

#include "town/lanes.h"

_Static_assert(sizeof(lanes) == ROW_SIZE, "the plan's places are those of lanes");
_Static_assert(MOST_STATES <= INT16_MAX / STATE_FULL, "a gain fits a lane");
_Static_assert(FACTOR_LIMIT <= INT16_MAX >> KEY_BITS, "a key's factor fits a lane");

/* An action's key is its gain and habit term times `factor`, with the bits of `tag`: its number,
 * and the sign bit if it is closed. That puts it below any open action. */
struct key_parts {
    half factor, tag;
};

struct block {
    const struct routines *routines;
    const struct crowd_plan *plan;
    lanes present; /* the last block of a range may not be full */
    unsigned_half stream[2];
    lanes states[MOST_STATES], job, action, sick_hours, shift;
    lanes masks[MOST_MASKS];
    /* These last until the weather or someone's health changes, */
    lanes rows[MOST_ROWS];
    /* and these until a turning hour at the most. */
    struct key_parts keys[MOST_ACTIONS][2];
    lanes bedtime, worktime;
};

AVX2_INLINE lanes *place(lanes *array, size_t bytes)
{
    return (lanes *)((char *)array + bytes);
}

/* They touch only the `count` villagers from `at` on. */
AVX2 void load_block(struct block *block, const struct crowd *crowd, size_t at, size_t count);
AVX2 void store_block(const struct block *block, struct crowd *crowd, size_t at, size_t count);

/* It is stale after a load, and when the weather has changed. */
AVX2 void update_block_outlook(struct block *block, struct hour hour, bool is_stale);

#endif
#endif
