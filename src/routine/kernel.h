/* The plan that the crowd's vector kernel runs: a village's tables, flattened into lists.
 * kernel.c explains the kernel.
 *
 * The kernel's outlook is a list of rows: a habit term for each action, then a change and a
 * multiplier for each cell. A cell is one state under one group of actions. Actions share a cell
 * if the tables always treat them alike there, as they do most trades, and have none if they
 * never change that state. */
#ifndef ROUTINE_KERNEL_H
#define ROUTINE_KERNEL_H

#include "routine/crowd.h"
#include "routine/tables.h"

enum { MOST_CELLS = MOST_STATES * MOST_ACTIONS, MOST_ROWS = MOST_ACTIONS + 2 * MOST_CELLS };

/* Places in the kernel's arrays are given in bytes, which saves a shift at each use. */
enum { ROW_SIZE = 32 };

/* Changes and multipliers are scaled up, so that the high 16 bits of their product are a gain. */
enum {
    CHANGE_SHIFT = 4,
    CHANGE_SCALE = 1 << CHANGE_SHIFT,
    MULTIPLIER_SCALE = 1 << (16 - GAIN_SHIFT - CHANGE_SHIFT),
};

/* The kernel keeps a mask for each of these, of the villagers for whom it holds. */
enum {
    MASK_NEVER,
    MASK_ALWAYS,
    MASK_SICK,
    MASK_TRAITS,
    MASK_OPPOSITES = MASK_TRAITS + MOST_TRAITS,
    MASK_JOBS = MASK_OPPOSITES + MOST_TRAITS,
    MASK_WEATHERS = MASK_JOBS + MOST_ACTIONS,
    MOST_MASKS = MASK_WEATHERS + UINT8_MAX,
};

/* What one effect adds to one row, where both masks hold. */
struct addition {
    uint16_t row_at, mask_at, job_mask_at;
    int16_t amount, least, most;
};

struct state_plan {
    int16_t need, urgency; /* scaled as a change and a multiplier are */
    uint16_t rows_at, rows_end, gains_at;
    uint8_t cell_of[MOST_ACTIONS]; /* counting from 1 within the state; 0 for none */
    bool counts;                   /* false if every multiplier is always 0 */
};

struct crowd_plan {
    struct state_plan states[MOST_STATES];
    /* An action's gain is the sum of these cells' gains. Past the last cell there is a 0. */
    uint16_t gain_at[MOST_ACTIONS][MOST_STATES];
    int16_t first_values[MOST_ROWS];
    uint32_t row_count, cell_count;
    uint32_t shifting_traits; /* one bit for each */
    uint32_t turning_hours;   /* those whose factors may differ from the hour before's */
    size_t addition_count;
    struct addition additions[];
};

static inline uint32_t mask_of(const struct routines *routines, const struct scope *scope)
{
    if (scope->when == WITH_TRAIT || scope->when == WITH_OPPOSITE)
        return (scope->when == WITH_TRAIT ? MASK_TRAITS : MASK_OPPOSITES) + scope->subject;
    if (scope->when == IN_WEATHER)
        return scope->subject < routines->weathers.count ? MASK_WEATHERS + scope->subject
                                                         : MASK_NEVER;
    return scope->when == WHEN_SICK ? MASK_SICK : MASK_ALWAYS;
}

size_t crowd_plan_size(const struct routines *routines);
/* Into that many bytes. */
void plan_crowd(const struct routines *routines, struct crowd_plan *plan);

/* --- The crowd's vector kernel. It gives what villager.c gives, bit for bit --- */

/* A way to live some hours in a row. */
typedef void crowd_kernel(struct crowd *crowd, struct span villagers, const struct hour *hours,
                          size_t hour_count, struct census *census);

/* NULL if the processor or the compiler lacks AVX2. */
crowd_kernel *avx2_kernel(void);

#endif
