/* Follows decide() and end_hour() step by step, for a block of villagers at once. */
#include "town/crowd_avx2.h"

#include "town/crowd_block.h"

#if CAN_BUILD_AVX2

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
