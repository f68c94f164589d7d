#include "town/crowd_block.h"

#if CAN_BUILD_AVX2

AVX2 static void make_rows(struct block *block, struct hour hour)
{
    const struct crowd_plan *plan = block->plan;
    const struct addition *end = plan->additions + plan->addition_count;

    block->masks[MASK_SICK] = block->sick_hours > 0;
    for (int i = 0; i < (int)block->routines->weathers.count; i++)
        block->masks[MASK_WEATHERS + i] = each(-(hour.weather == i));
#pragma GCC unroll 4
    for (size_t i = 0; i < plan->row_count; i++)
        block->rows[i] = each(plan->first_values[i]);
#pragma GCC unroll 2
    for (const struct addition *add = plan->additions; add < end; add++) {
        lanes *row = place(block->rows, add->row_at);
        lanes affected =
            *place(block->masks, add->mask_at) & *place(block->masks, add->job_mask_at);

        *row = between(saturated_sum(*row, affected & each(add->amount)), each(add->least),
                       each(add->most));
    }
}

AVX2_INLINE void set_key_parts(struct block *block, uint32_t action, lanes factor)
{
    lanes closed = (factor == 0) & INT16_MIN;
    lanes scaled = factor << KEY_BITS;

    if (action == block->routines->sleeping)
        block->bedtime = (factor > FACTOR_ONE) & block->present;
#pragma GCC unroll 2
    for (int i = 0; i < 2; i++)
        block->keys[action][i] =
            (struct key_parts){join(i, scaled, scaled), join(i, each((int)action), closed)};
}

/* The factor at one's own job is kept apart, so that a rule for it is one step for all trades. */
AVX2 static void set_factors(struct block *block, struct members own_hour)
{
    const struct routines routines = *block->routines;
    struct members jobs = as_members(block->job);
    lanes factors[MOST_ACTIONS];
    lanes at_job = each(FACTOR_ONE);

    for (uint32_t action = 0; action < routines.actions.count; action++)
        factors[action] = each(FACTOR_ONE);
    for (uint32_t i = 0; i < routines.hour_factors.count; i++) {
        const struct hour_factor *rule = &routines.hour_factors.items[i];
        lanes affected =
            block->masks[mask_of(&routines, &rule->scope)] & are_in(own_hour, rule->hours);

        at_job = where(affected & are_in(jobs, rule->scope.actions), each(rule->factor), at_job);
        FOR_BITS (action, rule->scope.own_job ? 0 : rule->scope.actions)
            factors[action] = where(affected, each(rule->factor), factors[action]);
    }
    block->bedtime = each(0);
    block->worktime = (at_job > FACTOR_ONE) & block->present;
    for (uint32_t action = 0; action < routines.actions.count; action++)
        set_key_parts(block, action,
                      where(block->masks[MASK_JOBS + action], at_job, factors[action]));
}

AVX2_INLINE lanes within_a_day(lanes hours)
{
    return hours - ((hours >= HOURS_PER_DAY) & HOURS_PER_DAY);
}

AVX2 void update_block_outlook(struct block *block, struct hour hour, bool is_stale)
{
    struct members own_hour =
        as_members(within_a_day(each(hour.of_day + HOURS_PER_DAY) - block->shift));

    is_stale = is_stale || count_lanes(block->masks[MASK_SICK] ^ (block->sick_hours > 0));
    if (is_stale)
        make_rows(block, hour);
    if (is_stale || count_lanes(are_in(own_hour, block->plan->turning_hours)))
        set_factors(block, own_hour);
}

/* A mask for each habit, from its bit. */
AVX2_INLINE void load_habits(lanes *masks, uint32_t habits, const uint32_t *from, size_t count)
{
    unsigned_half halves[2];

    load_halves(halves, from, count);

    lanes bits = low_bits(halves);

    for (size_t i = 0; i < habits; i++, bits >>= 1) {
        if (i == 16)
            bits = high_bits(halves);
        masks[i] = bits << 15 >> 15;
    }
}

AVX2 void load_block(struct block *block, const struct crowd *crowd, size_t at, size_t count)
{
    const struct routines routines = *crowd->routines;

    block->routines = crowd->routines;
    block->plan = crowd->plan;
    block->masks[MASK_NEVER] = each(0);
    block->masks[MASK_ALWAYS] = each(-1);
    block->present =
        (lanes){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15} < each((int)count);
    load_habits(block->masks + MASK_HABITS, routines.habits.count, crowd->habits + at, count);
    load_habits(block->masks + MASK_OPPOSITES, routines.habits.count, crowd->opposites + at, count);
    load_halves(block->stream, crowd->streams + at, count);
    for (uint32_t i = 0; i < routines.states.count; i++) {
        block->states[i] = each(0);
        copy_lanes(&block->states[i], crowd->states[i] + at, count, sizeof(int16_t));
    }
    block->sick_hours = load_bytes(crowd->sick_hours + at, count);
    block->job = load_bytes(crowd->jobs + at, count);
    for (int i = 0; i < (int)routines.actions.count; i++)
        block->masks[MASK_JOBS + i] = block->job == each(i);
    block->shift = each(0);
    FOR_BITS (habit, crowd->plan->shifting_habits)
        block->shift = within_a_day(block->shift + (block->masks[MASK_HABITS + habit] &
                                                    each(routines.habits.items[habit].shift)));
}

AVX2 void store_block(const struct block *block, struct crowd *crowd, size_t at, size_t count)
{
    for (uint32_t i = 0; i < crowd->routines->states.count; i++)
        copy_lanes(crowd->states[i] + at, &block->states[i], count, sizeof(int16_t));
    store_bytes(crowd->actions + at, block->action, count);
    store_bytes(crowd->sick_hours + at, block->sick_hours, count);
}

#endif
