/* Applies the tables' effects and hours to one villager. */
#include "town/villager.h"

static bool holds(const struct scope *scope, const struct villager *villager, struct hour hour)
{
    switch (scope->when) {
    case WITH_HABIT:
        return (villager->habits >> scope->subject) & 1;
    case WITH_OPPOSITE:
        return (villager->opposites >> scope->subject) & 1;
    case IN_WEATHER:
        return hour.weather == scope->subject;
    case WHEN_SICK:
        return villager->sick_hours > 0;
    case ALWAYS:
        break;
    }
    return true;
}

static inline uint32_t actions_in(const struct scope *scope, const struct villager *villager,
                                  struct hour hour)
{
    if (!holds(scope, villager, hour) || (scope->own_job && villager->job == NONE))
        return 0;
    return scope->own_job ? scope->actions & 1U << villager->job : scope->actions;
}

static void add_limited(int16_t *value, int16_t amount, int16_t limit)
{
    *value = limited((int16_t)(*value + amount), (int16_t)-limit, limit);
}

static void add_effect(struct outlook *outlook, const struct effect *effect, uint32_t actions)
{
    FOR_BITS (action, actions) {
        add_limited(&outlook->habit[action], effect->habit, HABIT_LIMIT);
        if (effect->state == NONE)
            continue;
        add_limited(&outlook->change[action][effect->state], effect->change, STATE_FULL);
        add_limited(&outlook->multiplier[action][effect->state], effect->multiplier,
                    MULTIPLIER_LIMIT);
    }
}

static void set_factors(const struct routines *routines, const struct villager *villager,
                        struct hour now, uint32_t hours_of_day, struct outlook *outlook)
{
    uint32_t shift = 0;

    FOR_BITS (habit, villager->habits)
        shift += routines->habits.items[habit].shift;
    FOR_BITS (hour, hours_of_day)
        for (uint32_t action = 0; action < MOST_ACTIONS; action++)
            outlook->factor[hour][action] = FACTOR_ONE;
    for (uint32_t i = 0; i < routines->hour_factors.count; i++) {
        const struct hour_factor *rule = &routines->hour_factors.items[i];

        FOR_BITS (action, actions_in(&rule->scope, villager, now))
            FOR_BITS (hour, hours_put_back(rule->hours, shift % HOURS_PER_DAY) & hours_of_day)
                outlook->factor[hour][action] = rule->factor;
    }
}

void make_actions_outlook(const struct routines *routines, const struct villager *villager,
                          struct hour hour, uint32_t actions, struct outlook *outlook)
{
    int16_t multipliers[MOST_STATES] = {0};

    for (uint32_t state = 0; state < routines->states.count; state++)
        multipliers[state] = routines->states.items[state].multiplier;
    FOR_BITS (action, actions) {
        outlook->habit[action] = routines->actions.items[action].habit;
        memcpy(outlook->change[action], routines->actions.items[action].change,
               sizeof *outlook->change);
        memcpy(outlook->multiplier[action], multipliers, sizeof multipliers);
    }
    for (uint32_t i = 0; i < routines->effects.count; i++) {
        const struct effect *effect = &routines->effects.items[i];

        if (effect->scope.actions & actions)
            add_effect(outlook, effect, actions_in(&effect->scope, villager, hour) & actions);
    }
}

void make_short_outlook(const struct routines *routines, const struct villager *villager,
                        struct hour hour, uint32_t hours_of_day, struct outlook *outlook)
{
    uint32_t every_action = (uint32_t)((UINT64_C(1) << routines->actions.count) - 1);

    make_actions_outlook(routines, villager, hour, every_action, outlook);
    set_factors(routines, villager, hour, hours_of_day, outlook);
    outlook->weather = hour.weather;
    outlook->sick = villager->sick_hours > 0;
}

void make_outlook(const struct routines *routines, const struct villager *villager,
                  struct hour hour, struct outlook *outlook)
{
    make_short_outlook(routines, villager, hour, WHOLE_DAY, outlook);
}
