/* Applies the tables to one villager, picks its action, and ends its hour. kernel.c does the
 * same for a crowd, and must agree bit for bit. */
#include "routine/villager.h"

static bool holds(const struct scope *scope, const struct villager *villager, struct hour hour)
{
    switch (scope->when) {
    case WITH_TRAIT:
        return (villager->traits >> scope->subject) & 1;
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

    FOR_BITS (trait, villager->traits)
        shift += routines->traits.items[trait].shift;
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

/* With no factors, and only some actions, one bit for each. */
static void make_actions_outlook(const struct routines *routines, const struct villager *villager,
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

enum { HOURS_PER_SPELL = 6 };

static uint8_t weather_in(const struct routines *routines, struct rng rng)
{
    double total = 0;

    for (uint32_t i = 0; i < routines->weathers.count; i++)
        total += routines->weathers.items[i].share;

    double left = rng_unit(&rng) * total;

    for (uint32_t i = 0; i < routines->weathers.count; i++) {
        left -= routines->weathers.items[i].share;
        if (left < 0)
            return (uint8_t)i;
    }
    return NONE;
}

struct hour hour_at(const struct routines *routines, uint64_t seed, uint64_t number)
{
    struct rng luck = rng_numbered(rng_stream(seed, "hours"), number);

    return (struct hour){
        .luck = (uint32_t)rng_next(&luck),
        .of_day = (uint8_t)(number % HOURS_PER_DAY),
        .weather = weather_in(routines,
                              rng_numbered(rng_stream(seed, "weather"), number / HOURS_PER_SPELL)),
    };
}

struct villager plain_villager(const struct routines *routines, struct rng *rng)
{
    struct villager villager = {.stream = (uint32_t)rng_next(rng), .job = NONE, .action = NONE};

    for (uint32_t i = 0; i < routines->states.count; i++)
        villager.states[i] = routines->states.items[i].initial;
    return villager;
}

void draw_traits(const struct routines *routines, struct villager *villager, struct rng *rng)
{
    uint32_t traits = 0;
    uint32_t opposites = 0;

    for (uint32_t i = 0; i < routines->traits.count; i++) {
        const struct routine_trait *trait = &routines->traits.items[i];
        double drawn = rng_between(rng, -1, 1);

        traits |= (uint32_t)(drawn >= trait->cut) << i;
        opposites |= (uint32_t)(trait->opposite && drawn < -trait->cut) << i;
    }
    villager->traits = traits;
    villager->opposites = opposites;
}

struct villager villager_from(const struct routines *routines,
                              const struct routine_config *routine_config, struct rng *rng)
{
    struct villager villager = plain_villager(routines, rng);
    uint32_t trade = rng_below(rng, routines->trades.count);

    if (!routine_config->exists)
        return villager;
    villager.job = routine_config->draws_job && routines->trades.count
                       ? routines->trades.items[trade]
                       : routine_config->job;
    if (routine_config->draws_traits)
        draw_traits(routines, &villager, rng);
    villager.traits = (villager.traits & ~routine_config->opposites) | routine_config->traits;
    villager.opposites = (villager.opposites & ~routine_config->traits) | routine_config->opposites;
    FOR_BITS (state, routine_config->given_states)
        villager.states[state] = routine_config->states[state];
    return villager;
}

static int16_t urgency_at(const struct state_type *type, int16_t value)
{
    return (int16_t)(MAX(type->need - value, 0) * type->urgency >> GAIN_SHIFT);
}

static int16_t urgent_multiplier(int16_t multiplier, int16_t urgency)
{
    int16_t sum = (int16_t)(multiplier + urgency);

    return (int16_t)MIN(sum, MULTIPLIER_LIMIT);
}

static int16_t change_gain(int16_t value, int16_t change, int16_t multiplier)
{
    int16_t reached = limited((int16_t)(value + change), 0, STATE_FULL);

    return (int16_t)((int16_t)(reached - value) * multiplier >> GAIN_SHIFT);
}

int32_t state_gain(const struct routines *routines, const struct villager *villager,
                   const struct outlook *outlook, uint32_t action, uint32_t state,
                   int32_t *multiplier)
{
    int16_t value = villager->states[state];

    *multiplier = urgent_multiplier(outlook->multiplier[action][state],
                                    urgency_at(&routines->states.items[state], value));
    return change_gain(value, outlook->change[action][state], (int16_t)*multiplier);
}

/* Unused states add 0. A fixed count and 16 bits let a compiler do all eight at once. */
static int16_t gain_of_eight(const int16_t *values, const int16_t *changes,
                             const int16_t *multipliers, const int16_t *urgencies)
{
    int16_t gain = 0;

    for (int i = 0; i < 8; i++)
        gain = (int16_t)(gain + change_gain(values[i], changes[i],
                                            urgent_multiplier(multipliers[i], urgencies[i])));
    return gain;
}

static int32_t action_gain(const struct routines *routines, const struct villager *villager,
                           const struct outlook *outlook, const int16_t *urgencies, uint32_t action)
{
    int32_t gain = 0;

    for (uint32_t i = 0; i < routines->states.count; i += 8)
        gain += gain_of_eight(villager->states + i, outlook->change[action] + i,
                              outlook->multiplier[action] + i, urgencies + i);
    return gain;
}

static void keep_best(int32_t *keys, int32_t key)
{
#pragma GCC unroll 4
    for (int i = 0; i < BEST_FEW; i++) {
        int32_t lesser = MIN(keys[i], key);

        keys[i] = MAX(keys[i], key);
        key = lesser;
    }
}

/* A negative weight counts as 0, and if none is positive the best is taken. */
static uint8_t draw_among_best(const struct decision *decision)
{
    int32_t left = (int32_t)((uint64_t)decision->draw * (uint32_t)decision->total >> 32);

    for (int i = 0; decision->total > 0; i++) {
        left -= decision->weight[decision->best[i]];
        if (left < 0)
            return decision->best[i];
    }
    return decision->best[0];
}

static uint32_t first_luck(const struct villager *villager, struct hour hour)
{
    return rng_mix32(villager->stream ^ hour.luck);
}

/* Its low bits break ties, and its high half decides on sickness. */
static uint32_t second_luck(const struct villager *villager, struct hour hour)
{
    return rng_mix32(~first_luck(villager, hour));
}

void decide(const struct routines *routines, const struct villager *villager,
            const struct outlook *outlook, struct hour hour, struct decision *decision)
{
    uint32_t scramble = second_luck(villager, hour) & KEY_MASK;
    int32_t keys[BEST_FEW] = {INT32_MIN, INT32_MIN, INT32_MIN, INT32_MIN};
    int16_t urgencies[MOST_STATES] = {0};

    for (uint32_t i = 0; i < routines->states.count; i++)
        urgencies[i] = urgency_at(&routines->states.items[i], villager->states[i]);
    for (uint32_t action = 0; action < routines->actions.count; action++) {
        int32_t factor = outlook->factor[hour.of_day][action];

        decision->gain[action] = action_gain(routines, villager, outlook, urgencies, action);
        decision->weight[action] = (decision->gain[action] + outlook->habit[action]) * factor;
        if (factor > 0)
            keep_best(keys,
                      decision->weight[action] * (1 << KEY_BITS) + (int32_t)(action ^ scramble));
    }
    decision->total = 0;
    for (int i = 0; i < BEST_FEW; i++) {
        decision->best[i] =
            keys[i] == INT32_MIN ? NONE : (uint8_t)(((uint32_t)keys[i] & KEY_MASK) ^ scramble);
        decision->total += MAX(keys[i] >> KEY_BITS, 0);
    }
    decision->draw = first_luck(villager, hour);
    decision->action = draw_among_best(decision);
}

void end_hour(const struct routines *routines, struct villager *villager,
              const struct outlook *outlook, struct hour hour)
{
    for (uint32_t i = 0; i < routines->states.count; i++) {
        int32_t change = villager->action == NONE ? 0 : outlook->change[villager->action][i];

        villager->states[i] =
            limited((int16_t)(villager->states[i] + change - routines->states.items[i].decay), 0,
                    STATE_FULL);
    }
    if (villager->sick_hours > 0)
        villager->sick_hours--;
    else if (second_luck(villager, hour) >> 16 < routines->sickness.chance)
        villager->sick_hours = routines->sickness.hours;
}

void villager_begin_hour(const struct routines *routines, struct villager *villager,
                         struct hour hour)
{
    struct outlook outlook;
    struct decision decision;

    make_short_outlook(routines, villager, hour, 1U << hour.of_day, &outlook);
    decide(routines, villager, &outlook, hour, &decision);
    villager->action = decision.action;
}

void villager_end_hour(const struct routines *routines, struct villager *villager, struct hour hour)
{
    struct outlook outlook;

    if (villager->action != NONE)
        make_actions_outlook(routines, villager, hour, 1U << villager->action, &outlook);
    end_hour(routines, villager, &outlook, hour);
}

double state_lack(const struct routines *routines, const struct villager *villager, uint32_t state)
{
    int32_t need = routines->states.items[state].need;

    return villager->states[state] < need ? 1 - (double)villager->states[state] / need : 0;
}

struct pad villager_strain(const struct routines *routines, const struct villager *villager)
{
    struct pad strain = {{0}};

    for (uint32_t i = 0; i < routines->states.count; i++)
        strain = pad_add(
            strain, pad_scale(routines->states.items[i].strain, state_lack(routines, villager, i)));
    return strain;
}

double villager_retention(const struct routines *routines, const struct villager *villager)
{
    return routines->memory == NONE ? 1 : 1 - state_lack(routines, villager, routines->memory);
}
