#include "format/routine_rows.h"

#include <math.h>

#include "base/decimal.h"
#include "format/fields.h"

enum { ALL, JOB, TRADES, OUTDOORS, GROUP_COUNT };
static const char *const groups[GROUP_COUNT] = {"all", "job", "trades", "outdoors"};

static const struct bounds STATE = {0, 2};
static const struct bounds CHANGE = {-2, 2};
static const struct bounds MULTIPLIER = {-4, 4};
static const struct bounds HABIT = {-16, 16};

/* Below 1000, so that no share is written with a thousands separator. */
static const struct bounds SHARE = {0, 999};

static int16_t rounded(const struct row_reading *reading, const char *column, double value,
                       double one)
{
    long steps = lround(value * one);

    if (steps == 0 && value != 0)
        report_warning(reading->entry.loader, entry_cell(&reading->entry, column).at,
                       "%s is kept in steps of %s, so this counts as 0", column,
                       decimal_format(1 / one, 5).text);
    return (int16_t)steps;
}

static int16_t scaled(const struct row_reading *reading, const char *column, struct bounds bounds,
                      double one)
{
    return rounded(reading, column, entry_number(&reading->entry, column, bounds, 0), one);
}

static uint8_t whole(const struct row_reading *reading, const char *column, int most, int if_empty)
{
    double value = entry_number(&reading->entry, column, (struct bounds){0, most}, if_empty);

    if (value != floor(value))
        report(reading->entry.loader, entry_cell(&reading->entry, column).at,
               "%s must be a whole number of hours", column);
    return (uint8_t)value;
}

void read_state_row(const struct row_reading *reading)
{
    const struct entry *entry = &reading->entry;
    static const char *const axes[AXIS_COUNT] = {"pleasure", "arousal", "dominance"};
    struct state_type state = {.name = read_new_name(reading, "name", 1 << WORD_STATE)};

    state.low = read_new_name(reading, "low", 1 << WORD_WANT);
    state.initial = (int16_t)lround(entry_number(entry, "initial", STATE, STATE.high) * STATE_ONE);
    state.multiplier = scaled(reading, "multiplier", MULTIPLIER, MULTIPLIER_ONE);
    state.decay = scaled(reading, "decay", CHANGE, STATE_ONE);
    state.need = scaled(reading, "need", STATE, STATE_ONE);
    state.urgency = scaled(reading, "urgency", (struct bounds){0, 8},
                           MULTIPLIER_ONE * (double)(1 << GAIN_SHIFT) / STATE_ONE);
    for (int i = 0; i < AXIS_COUNT; i++)
        state.strain.axis[i] = entry_number(entry, axes[i], SIGNED_UNIT, 0);
    PUSH(entry->loader->kept, reading->routines->states, state);
}

void read_action_row(const struct row_reading *reading)
{
    struct routines *routines = reading->routines;
    struct loader *loader = reading->entry.loader;
    struct action_type action = {
        .name = read_new_name(reading, "name", 1 << WORD_ACTION | 1 << WORD_JOB)};

    action.worker = read_new_name(reading, "worker", 1 << WORD_ACTION | 1 << WORD_JOB);
    action.outdoors = entry_truth(&reading->entry, "outdoors");
    action.habit = scaled(reading, "habit", HABIT, GAIN_ONE);
    for (uint32_t i = 0; i < routines->states.count; i++)
        action.change[i] = scaled(reading, routines->states.items[i].name, CHANGE, STATE_ONE);
    if (action.worker)
        PUSH(loader->kept, routines->trades, (uint8_t)routines->actions.count);
    PUSH(loader->kept, routines->actions, action);
}

void read_habit_row(const struct row_reading *reading)
{
    struct routines *routines = reading->routines;

    PUSH(reading->entry.loader->kept, routines->habits,
         (struct habit_type){.name = read_new_name(reading, "name", 1 << WORD_HABIT)});

    struct habit_type *habit = &routines->habits.items[routines->habits.count - 1];

    habit->opposite = read_new_name(reading, "opposite", 1 << WORD_HABIT);
    habit->cut = entry_number(&reading->entry, "cut", UNIT, 0.4);
    habit->shift = whole(reading, "shift", HOURS_PER_DAY - 1, 0);
}

void read_weather_row(const struct row_reading *reading)
{
    const char *name = read_new_name(reading, "name", 1 << WORD_HABIT | 1 << WORD_WEATHER);

    PUSH(reading->entry.loader->kept, reading->routines->weathers,
         (struct weather_type){name, entry_number(&reading->entry, "share", SHARE, 1)});
}

void read_sickness_row(const struct row_reading *reading)
{
    struct sickness *sickness = &reading->routines->sickness;
    double daily = entry_number(&reading->entry, "chance", UNIT, 0);

    sickness->name =
        read_new_name(reading, "name", 1 << WORD_HABIT | 1 << WORD_WEATHER | 1 << WORD_WANT);
    sickness->chance =
        (uint16_t)rounded(reading, "chance", daily, (UINT16_MAX + 1.0) / HOURS_PER_DAY);
    sickness->hours = whole(reading, "hours", UINT8_MAX, HOURS_PER_DAY);
}

static bool read_condition(const struct row_reading *reading, struct scope *scope)
{
    const struct routines *routines = reading->routines;
    struct cell cell = entry_cell(&reading->entry, "when");
    struct guess guess = {.typed = slice_of(cell.text)};
    uint32_t word = find_routine_word(routines, WORD_HABIT, guess.typed);
    uint32_t weather = find_routine_word(routines, WORD_WEATHER, guess.typed);

    if (word != NO_INDEX)
        *scope = (struct scope){.when = word % 2 ? WITH_OPPOSITE : WITH_HABIT, .subject = word / 2};
    else if (weather != NO_INDEX)
        *scope = (struct scope){.when = IN_WEATHER, .subject = weather};
    else if (names_agree(guess.typed, routines->sickness.name))
        *scope = (struct scope){.when = WHEN_SICK};
    if (scope->when != ALWAYS || !*cell.text || names_agree(guess.typed, "always"))
        return true;
    offer_routine_words(&guess, routines, WORD_HABIT);
    offer_routine_words(&guess, routines, WORD_WEATHER);
    if (!reading->is_built_in)
        report_unknown(reading->entry.loader, cell.at, "unknown condition", &guess,
                       "expected always, a trait or its opposite, a weather, or the sickness");
    return false;
}

static uint32_t read_known(const struct row_reading *reading, enum word_kind kind, struct cell cell)
{
    if (reading->is_built_in)
        return find_routine_word(reading->routines, kind, slice_of(cell.text));
    return read_routine_word(reading->entry.loader, reading->routines, kind, cell.at,
                             slice_of(cell.text));
}

static bool read_scope(const struct row_reading *reading, struct scope *scope)
{
    const struct routines *routines = reading->routines;
    struct cell cell = entry_cell(&reading->entry, "action");
    uint32_t group = keyword_index(slice_of(cell.text), groups, GROUP_COUNT);
    uint32_t named = find_routine_word(routines, WORD_JOB, slice_of(cell.text));
    bool is_known = read_condition(reading, scope);

    if (group == NO_INDEX && named == NO_INDEX)
        named = read_known(reading, WORD_ACTION, cell);
    scope->own_job = group == JOB;
    for (uint32_t i = 0; i < routines->actions.count; i++) {
        const struct action_type *action = &routines->actions.items[i];

        if (i == named || group == ALL || (group == OUTDOORS && action->outdoors) ||
            ((group == JOB || group == TRADES) && action->worker))
            scope->actions |= 1U << i;
    }
    return is_known && scope->actions;
}

void read_hours_row(const struct row_reading *reading)
{
    struct hour_factor rule = {0};
    bool is_known = read_scope(reading, &rule.scope);
    unsigned hour = whole(reading, "from", HOURS_PER_DAY - 1, 0);
    unsigned last = whole(reading, "to", HOURS_PER_DAY - 1, HOURS_PER_DAY - 1);

    rule.factor =
        rounded(reading, "factor",
                entry_number(&reading->entry, "factor", (struct bounds){0, 10}, 1), FACTOR_ONE);
    for (rule.hours = 1U << last; hour != last; hour = (hour + 1) % HOURS_PER_DAY)
        rule.hours |= 1U << hour;
    if (is_known)
        PUSH(reading->entry.loader->kept, reading->routines->hour_factors, rule);
}

void read_effect_row(const struct row_reading *reading)
{
    struct effect effect = {0};
    struct cell state = entry_cell(&reading->entry, "state");
    bool is_known = read_scope(reading, &effect.scope);

    effect.state = *state.text ? (uint8_t)read_known(reading, WORD_STATE, state) : NONE;
    effect.change = scaled(reading, "change", CHANGE, STATE_ONE);
    effect.multiplier = scaled(reading, "multiplier", MULTIPLIER, MULTIPLIER_ONE);
    effect.habit = scaled(reading, "habit", HABIT, GAIN_ONE);
    if (!*state.text && (effect.change || effect.multiplier))
        report(reading->entry.loader, state.at, "a change or a multiplier needs a state");
    if (is_known)
        PUSH(reading->entry.loader->kept, reading->routines->effects, effect);
}
