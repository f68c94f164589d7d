#include "town/villager.h"

enum { HOURS_PER_SPELL = 6 };

/* Below a weight, a key holds the action's number, scrambled so that no action wins every tie. */
enum { KEY_BITS = 5, KEY_MASK = (1 << KEY_BITS) - 1 };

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

void draw_habits(const struct routines *routines, struct villager *villager, struct rng *rng)
{
    for (uint32_t i = 0; i < routines->habits.count; i++) {
        const struct habit_type *habit = &routines->habits.items[i];
        double drawn = rng_between(rng, -1, 1);

        villager->habits |= (uint32_t)(drawn >= habit->cut) << i;
        villager->opposites |= (uint32_t)(habit->opposite && drawn < -habit->cut) << i;
    }
}

struct villager villager_from(const struct routines *routines, const struct lifestyle *lifestyle,
                              struct rng *rng)
{
    struct villager villager = plain_villager(routines, rng);
    uint32_t trade = rng_below(rng, routines->trades.count);

    if (!lifestyle->exists)
        return villager;
    villager.job = lifestyle->draws_job && routines->trades.count ? routines->trades.items[trade]
                                                                  : lifestyle->job;
    if (lifestyle->draws_habits)
        draw_habits(routines, &villager, rng);
    villager.habits = (villager.habits & ~lifestyle->opposites) | lifestyle->habits;
    villager.opposites = (villager.opposites & ~lifestyle->habits) | lifestyle->opposites;
    FOR_BITS (state, lifestyle->given_states)
        villager.states[state] = lifestyle->states[state];
    return villager;
}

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

static uint32_t actions_in(const struct scope *scope, const struct villager *villager,
                           struct hour hour)
{
    if (!holds(scope, villager, hour) || (scope->own_job && villager->job == NONE))
        return 0;
    return scope->own_job ? scope->actions & 1U << villager->job : scope->actions;
}

static int16_t within(int32_t value, int32_t low, int32_t high)
{
    return (int16_t)(value < low ? low : MIN(value, high));
}

static void add_limited(int16_t *value, int32_t amount, int32_t limit)
{
    *value = within(*value + amount, -limit, limit);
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
                        struct hour now, struct outlook *outlook)
{
    uint32_t shift = 0;

    FOR_BITS (habit, villager->habits)
        shift += routines->habits.items[habit].shift;
    for (uint32_t hour = 0; hour < HOURS_PER_DAY; hour++)
        for (uint32_t action = 0; action < MOST_ACTIONS; action++)
            outlook->factor[hour][action] = FACTOR_ONE;
    for (uint32_t i = 0; i < routines->hour_factors.count; i++) {
        const struct hour_factor *rule = &routines->hour_factors.items[i];

        FOR_BITS (action, actions_in(&rule->scope, villager, now))
            FOR_BITS (hour, rule->hours)
                outlook->factor[(hour + shift) % HOURS_PER_DAY][action] = rule->factor;
    }
}

void make_outlook(const struct routines *routines, const struct villager *villager,
                  struct hour hour, struct outlook *outlook)
{
    int16_t multipliers[MOST_STATES] = {0};

    for (uint32_t state = 0; state < routines->states.count; state++)
        multipliers[state] = routines->states.items[state].multiplier;
    for (uint32_t action = 0; action < routines->actions.count; action++) {
        outlook->habit[action] = routines->actions.items[action].habit;
        memcpy(outlook->change[action], routines->actions.items[action].change,
               sizeof *outlook->change);
        memcpy(outlook->multiplier[action], multipliers, sizeof multipliers);
    }
    for (uint32_t i = 0; i < routines->effects.count; i++)
        add_effect(outlook, &routines->effects.items[i],
                   actions_in(&routines->effects.items[i].scope, villager, hour));
    set_factors(routines, villager, hour, outlook);
    outlook->weather = hour.weather;
    outlook->sick = villager->sick_hours > 0;
}

int32_t state_gain(const struct routines *routines, const struct villager *villager,
                   const struct outlook *outlook, uint32_t action, uint32_t state,
                   int32_t *multiplier)
{
    const struct state_type *type = &routines->states.items[state];
    int32_t value = villager->states[state];
    int32_t urgency = MAX(type->need - value, 0) * type->urgency >> GAIN_SHIFT;

    *multiplier = MIN(outlook->multiplier[action][state] + urgency, MULTIPLIER_LIMIT);
    return (within(value + outlook->change[action][state], 0, STATE_FULL) - value) * *multiplier >>
           GAIN_SHIFT;
}

static int32_t action_gain(const struct routines *routines, const struct villager *villager,
                           const struct outlook *outlook, uint32_t action)
{
    int32_t gain = 0;
    int32_t multiplier;

    for (uint32_t state = 0; state < routines->states.count; state++)
        gain += state_gain(routines, villager, outlook, action, state, &multiplier);
    return gain;
}

static void keep_best(int32_t *keys, int32_t key)
{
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

    for (uint32_t action = 0; action < routines->actions.count; action++) {
        int32_t factor = outlook->factor[hour.of_day][action];

        decision->gain[action] = action_gain(routines, villager, outlook, action);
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
            within(villager->states[i] + change - routines->states.items[i].decay, 0, STATE_FULL);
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

    make_outlook(routines, villager, hour, &outlook);
    decide(routines, villager, &outlook, hour, &decision);
    villager->action = decision.action;
}

void villager_end_hour(const struct routines *routines, struct villager *villager, struct hour hour)
{
    struct outlook outlook;

    make_outlook(routines, villager, hour, &outlook);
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
