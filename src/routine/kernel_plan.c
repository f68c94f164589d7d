#include "routine/kernel.h"

_Static_assert(MOST_ROWS <= UINT16_MAX / ROW_SIZE, "a row's place fits 16 bits");
_Static_assert(STATE_FULL <= INT16_MAX / CHANGE_SCALE, "a scaled change fits 16 bits");

size_t crowd_plan_size(const struct routines *routines)
{
    size_t most = 0;

    for (uint32_t i = 0; i < routines->effects.count; i++) {
        const struct effect *effect = &routines->effects.items[i];
        int amounts = (effect->habit != 0) + (effect->change != 0) + (effect->multiplier != 0);

        most += (size_t)(amounts * __builtin_popcount(effect->scope.actions));
    }
    return sizeof(struct crowd_plan) + most * sizeof(struct addition);
}

/* The actions that an effect treats as it treats this one. */
static uint32_t treated_alike(const struct scope *scope, uint32_t action)
{
    if (!(scope->actions >> action & 1))
        return ~scope->actions;
    return scope->own_job ? 1U << action : scope->actions;
}

/* The actions that share this one's cell; none if it needs no cell. */
static uint32_t sharing_cell(const struct routines *routines, uint32_t state, uint32_t action)
{
    const struct action_type *actions = routines->actions.items;
    bool changes = actions[action].change[state];
    uint32_t alike = 0;

    for (uint32_t i = 0; i < routines->actions.count; i++)
        alike |= (uint32_t)(actions[i].change[state] == actions[action].change[state]) << i;
    for (uint32_t i = 0; i < routines->effects.count; i++) {
        const struct effect *effect = &routines->effects.items[i];

        if (effect->state != state)
            continue;
        alike &= treated_alike(&effect->scope, action);
        changes |= effect->change && (effect->scope.actions >> action & 1);
    }
    return changes ? alike : 0;
}

static void add_row(struct crowd_plan *plan, int first_value)
{
    plan->first_values[plan->row_count++] = (int16_t)first_value;
}

static void plan_state(const struct routines *routines, uint32_t number, struct crowd_plan *plan)
{
    const struct state_type *type = &routines->states.items[number];
    struct state_plan *state = &plan->states[number];
    uint8_t cells = 0;

    *state = (struct state_plan){.need = (int16_t)(type->need * CHANGE_SCALE),
                                 .urgency = (int16_t)(type->urgency * MULTIPLIER_SCALE),
                                 .rows_at = (uint16_t)(plan->row_count * ROW_SIZE),
                                 .gains_at = (uint16_t)(plan->cell_count * ROW_SIZE),
                                 .counts = type->multiplier || type->urgency};
    for (uint32_t action = 0; action < routines->actions.count; action++) {
        uint32_t sharing = state->cell_of[action] ? 0 : sharing_cell(routines, number, action);

        if (!sharing)
            continue;
        add_row(plan, routines->actions.items[action].change[number] * CHANGE_SCALE);
        add_row(plan, type->multiplier * MULTIPLIER_SCALE);
        cells++;
        FOR_BITS (sharer, sharing)
            state->cell_of[sharer] = cells;
    }
    state->rows_end = (uint16_t)(plan->row_count * ROW_SIZE);
    plan->cell_count += cells;
}

static void plan_addition(struct crowd_plan *plan, struct addition scoped, uint32_t row, int amount,
                          int limit)
{
    scoped.row_at = (uint16_t)(row * ROW_SIZE);
    scoped.amount = (int16_t)amount;
    scoped.least = (int16_t)-limit;
    scoped.most = (int16_t)limit;
    if (amount != 0)
        plan->additions[plan->addition_count++] = scoped;
}

static void plan_effect(const struct routines *routines, const struct effect *effect,
                        struct crowd_plan *plan)
{
    struct state_plan *state = effect->state == NONE ? NULL : &plan->states[effect->state];
    struct addition scoped = {.mask_at = (uint16_t)(mask_of(routines, &effect->scope) * ROW_SIZE)};
    uint32_t cells_done = 0;

    FOR_BITS (action, effect->scope.actions) {
        scoped.job_mask_at =
            (uint16_t)((effect->scope.own_job ? MASK_JOBS + action : MASK_ALWAYS) * ROW_SIZE);
        plan_addition(plan, scoped, action, effect->habit, HABIT_LIMIT);
        /* Cells are numbered in the order of their first actions. */
        if (!state || state->cell_of[action] <= cells_done)
            continue;
        cells_done = state->cell_of[action];

        uint32_t row = state->rows_at / ROW_SIZE + 2 * (cells_done - 1);

        plan_addition(plan, scoped, row, effect->change * CHANGE_SCALE, STATE_FULL * CHANGE_SCALE);
        plan_addition(plan, scoped, row + 1, effect->multiplier * MULTIPLIER_SCALE,
                      MULTIPLIER_LIMIT * MULTIPLIER_SCALE);
        state->counts |= effect->multiplier != 0;
    }
}

static void plan_sum(uint32_t action, struct crowd_plan *plan)
{
    for (uint32_t i = 0; i < MOST_STATES; i++) {
        const struct state_plan *state = &plan->states[i];

        plan->gain_at[action][i] =
            (uint16_t)(state->counts && state->cell_of[action]
                           ? state->gains_at + (state->cell_of[action] - 1U) * ROW_SIZE
                           : plan->cell_count * ROW_SIZE);
    }
}

void plan_crowd(const struct routines *routines, struct crowd_plan *plan)
{
    *plan = (struct crowd_plan){0};
    for (uint32_t i = 0; i < routines->actions.count; i++)
        add_row(plan, routines->actions.items[i].habit);
    for (uint32_t i = 0; i < routines->states.count; i++)
        plan_state(routines, i, plan);
    for (uint32_t i = 0; i < routines->effects.count; i++)
        plan_effect(routines, &routines->effects.items[i], plan);
    for (uint32_t i = 0; i < routines->actions.count; i++)
        plan_sum(i, plan);
    for (uint32_t i = 0; i < routines->traits.count; i++)
        plan->shifting_traits |= (uint32_t)(routines->traits.items[i].shift > 0) << i;
    for (uint32_t i = 0; i < routines->hour_factors.count; i++) {
        uint32_t hours = routines->hour_factors.items[i].hours;

        plan->turning_hours |= hours ^ hours_put_back(hours, 1);
    }
}
