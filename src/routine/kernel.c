/* Runs the hours of 16 villagers at once with AVX2, and gives the same bits as villager.c.
 *
 * A crowd is stored as one array for each field, so 16 neighbouring villagers load straight into
 * the 16 lanes of a register. That is a block. A block is simulated for all the requested hours
 * before it is written back, so memory is touched once.
 *
 * Villagers differ in traits, job and health, and lanes cannot branch. So each rule of the
 * tables becomes "add this amount where these two masks hold"; kernel_plan.c lists those
 * additions once for the whole crowd. To pick an action, each lane packs the action's weight and
 * number into one key, keeps the four greatest keys with min and max, and draws among them.
 *
 * live_hour() follows decide() and end_hour() of villager.c step by step. A change to one needs
 * the same change to the other; tests/unit/crowd.c compares them. */
#include "routine/kernel.h"

/* mingw's gcc does not align the stack for these registers. */
#if defined(__x86_64__) && (defined(__clang__) || (__GNUC__ >= 9 && !defined(__MINGW32__)))
#define CAN_BUILD_AVX2 1
#else
#define CAN_BUILD_AVX2 0
#endif

#if CAN_BUILD_AVX2

#include "routine/lanes.h"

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
    /* and these until the hour's factors change, at the latest. */
    struct key_parts keys[MOST_ACTIONS][2];
    lanes bedtime, worktime;
};

AVX2_INLINE lanes *place(lanes *array, size_t bytes)
{
    return (lanes *)((char *)array + bytes);
}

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

/* The outlook is stale after a load, and when the weather has changed. */
AVX2 static void update_block_outlook(struct block *block, struct hour hour, bool is_stale)
{
    struct members own_hour =
        as_members(within_a_day(each(hour.of_day + HOURS_PER_DAY) - block->shift));

    is_stale = is_stale || count_lanes(block->masks[MASK_SICK] ^ (block->sick_hours > 0));
    if (is_stale)
        make_rows(block, hour);
    if (is_stale || count_lanes(are_in(own_hour, block->plan->turning_hours)))
        set_factors(block, own_hour);
}

/* A mask for each trait, from its bit. */
AVX2_INLINE void load_traits(lanes *masks, uint32_t traits, const uint32_t *from, size_t count)
{
    unsigned_half halves[2];

    load_halves(halves, from, count);

    lanes bits = low_bits(halves);

    for (size_t i = 0; i < traits; i++, bits >>= 1) {
        if (i == 16)
            bits = high_bits(halves);
        masks[i] = bits << 15 >> 15;
    }
}

/* This and store_block() touch only the `count` villagers from `at` on. */
AVX2 static void load_block(struct block *block, const struct crowd *crowd, size_t at, size_t count)
{
    const struct routines routines = *crowd->routines;

    block->routines = crowd->routines;
    block->plan = crowd->plan;
    block->masks[MASK_NEVER] = each(0);
    block->masks[MASK_ALWAYS] = each(-1);
    block->present =
        (lanes){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15} < each((int)count);
    load_traits(block->masks + MASK_TRAITS, routines.traits.count, crowd->traits + at, count);
    load_traits(block->masks + MASK_OPPOSITES, routines.traits.count, crowd->opposites + at, count);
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
    FOR_BITS (trait, crowd->plan->shifting_traits)
        block->shift = within_a_day(block->shift + (block->masks[MASK_TRAITS + trait] &
                                                    each(routines.traits.items[trait].shift)));
}

AVX2 static void store_block(const struct block *block, struct crowd *crowd, size_t at,
                             size_t count)
{
    for (uint32_t i = 0; i < crowd->routines->states.count; i++)
        copy_lanes(crowd->states[i] + at, &block->states[i], count, sizeof(int16_t));
    store_bytes(crowd->actions + at, block->action, count);
    store_bytes(crowd->sick_hours + at, block->sick_hours, count);
}

/* One for each of the state's cells; a cell's rows are its change and its multiplier. */
AVX2_INLINE void find_state_gains(struct block *block, uint32_t state, lanes *gains)
{
    const struct state_plan *plan = &block->plan->states[state];
    const lanes *cell = place(block->rows, plan->rows_at);
    const lanes *end = place(block->rows, plan->rows_end);
    lanes value = block->states[state] * CHANGE_SCALE;
    lanes lack = most(each(plan->need) - value, each(0));
    lanes urgency = high_product(lack, each(plan->urgency)) * MULTIPLIER_SCALE;

    for (lanes *gain = place(gains, plan->gains_at); cell < end; cell += 2)
        *gain++ = high_product(between(cell[0], -value, each(STATE_FULL * CHANGE_SCALE) - value),
                               least(cell[1] + urgency, each(MULTIPLIER_LIMIT * MULTIPLIER_SCALE)));
}

AVX2_INLINE lanes sum_of_eight(lanes *gains, const uint16_t *places)
{
    lanes sum = each(0);

#pragma GCC unroll 8
    for (int i = 0; i < 8; i++)
        sum += *place(gains, places[i]);
    return sum;
}

AVX2_INLINE void keep_best(half *keys, half key)
{
#pragma GCC unroll 4
    for (int i = 0; i < BEST_FEW; i++) {
        half lesser = half_least(keys[i], key);

        keys[i] = half_most(keys[i], key);
        key = lesser;
    }
}

/* Gives the key that is drawn: the last that the draw reaches. */
AVX2_INLINE half draw_among_best(const half *keys, unsigned_half draw)
{
    half weights[BEST_FEW];
    half total = {0};
    half drawn = keys[0];

#pragma GCC unroll 4
    for (int i = 0; i < BEST_FEW; i++) {
        weights[i] = half_most(keys[i] >> KEY_BITS, (half){0});
        total += weights[i];
    }

    half left = half_high_product(draw, (unsigned_half)total);

#pragma GCC unroll 4
    for (int i = 1; i < BEST_FEW; i++) {
        left -= weights[i - 1];
        drawn = (half)where((lanes)((left >= 0) & (total > 0)), (lanes)keys[i], (lanes)drawn);
    }
    return drawn;
}

AVX2_INLINE lanes pick_actions(const struct block *block, lanes *gains, const unsigned_half *draw,
                               lanes scramble)
{
    half none = (half){0} + INT32_MIN;
    half best[2][BEST_FEW] = {{none, none, none, none}, {none, none, none, none}};

    for (size_t action = 0; action < block->routines->actions.count; action++) {
        const struct key_parts *parts = block->keys[action];
        lanes gain = sum_of_eight(gains, block->plan->gain_at[action]);

        if (block->routines->states.count > 8)
            gain += sum_of_eight(gains, block->plan->gain_at[action] + 8);
#pragma GCC unroll 2
        for (int i = 0; i < 2; i++)
            keep_best(best[i],
                      paired_products(join(i, gain, block->rows[action]), parts[i].factor) |
                          (parts[i].tag ^ join(i, scramble, each(0))));
    }

    lanes drawn = narrow(draw_among_best(best[0], draw[0]) & KEY_MASK,
                         draw_among_best(best[1], draw[1]) & KEY_MASK);

    return where(narrow(best[0][0] > none + KEY_MASK, best[1][0] > none + KEY_MASK),
                 drawn ^ scramble, each(NONE));
}

AVX2_INLINE void count_hour(const struct block *block, struct census *census)
{
    lanes action = block->action | ~block->present;
    lanes counted = each(0);

#pragma GCC unroll 4
    for (size_t i = 0; i < block->routines->actions.count; i++, counted += 1)
        census->doing[i] += count_lanes(action == counted);
    census->bedtime += count_lanes(block->bedtime);
    census->asleep += count_lanes(block->bedtime & (action == each(block->routines->sleeping)));
    census->worktime += count_lanes(block->worktime);
    census->working += count_lanes(block->worktime & (action == block->job));
    census->sick += count_lanes(block->masks[MASK_SICK] & block->present);
}

AVX2_INLINE void change_state(struct block *block, uint32_t state)
{
    const struct state_plan *plan = &block->plan->states[state];
    const lanes *cell = place(block->rows, plan->rows_at);
    const lanes *end = place(block->rows, plan->rows_end);
    lanes cells_to_go = look_up_32(plan->cell_of, block->action);
    lanes change = each(0);

    for (; cell < end; cell += 2) {
        cells_to_go -= 1;
        change |= *cell & (cells_to_go == 0);
    }
    change = (change >> CHANGE_SHIFT) - each(block->routines->states.items[state].decay);
    block->states[state] = between(block->states[state] + change, each(0), each(STATE_FULL));
}

AVX2_INLINE void change_health(struct block *block, lanes luck)
{
    const struct sickness *sickness = &block->routines->sickness;
    /* Lanes compare as signed numbers. */
    lanes falls_sick = (luck ^ INT16_MIN) < each(sickness->chance + INT16_MIN);

    block->sick_hours =
        where(block->masks[MASK_SICK], block->sick_hours - 1, falls_sick & each(sickness->hours));
}

/* As rng_mix32(). */
AVX2_INLINE unsigned_half mix(unsigned_half word)
{
    word = (word ^ (word >> 16)) * 0x7feb352dU;
    word = (word ^ (word >> 15)) * 0x846ca68bU;
    return word ^ (word >> 16);
}

AVX2 static void live_hour(struct block *block, struct hour hour, struct census *census)
{
    unsigned_half first_luck[] = {mix(block->stream[0] ^ hour.luck),
                                  mix(block->stream[1] ^ hour.luck)};
    unsigned_half second_luck[] = {mix(~first_luck[0]), mix(~first_luck[1])};
    uint32_t state_count = block->routines->states.count;
    lanes gains[MOST_CELLS + 1];

    gains[block->plan->cell_count] = each(0);
    for (uint32_t state = 0; state < state_count; state++)
        if (block->plan->states[state].counts)
            find_state_gains(block, state, gains);
    block->action = pick_actions(block, gains, first_luck, low_bits(second_luck) & KEY_MASK);
    count_hour(block, census);
    for (uint32_t state = 0; state < state_count; state++)
        change_state(block, state);
    change_health(block, high_bits(second_luck));
}

AVX2 static void live_in_blocks(struct crowd *crowd, struct span villagers,
                                const struct hour *hours, size_t hour_count, struct census *census)
{
    struct block block;

    for (size_t done = 0; done < villagers.count; done += LANES) {
        size_t count = MIN(villagers.count - done, LANES);

        load_block(&block, crowd, villagers.first + done, count);
        for (size_t i = 0; i < hour_count; i++) {
            update_block_outlook(&block, hours[i],
                                 i == 0 || hours[i].weather != hours[i - 1].weather);
            live_hour(&block, hours[i], census);
        }
        store_block(&block, crowd, villagers.first + done, count);
    }
}

crowd_kernel *avx2_kernel(void)
{
    return processor_has_avx2() ? live_in_blocks : NULL;
}

#else

crowd_kernel *avx2_kernel(void)
{
    return NULL;
}

#endif
