/* Reads one row of each routine table, and the names that it brings in. */
#include "routine/rows.h"

#include <math.h>

#include "base/decimal.h"
#include "base/unicode.h"

enum { LONGEST_NAME = 40 };

/* "PlayingMusic" and "Playing music" both become "playing_music". */
static const char *keep_name(struct loader *loader, const char *typed)
{
    char *name = arena_alloc(loader->kept, 2 * strlen(typed) + 1);
    char *out = name;

    for (const char *at = typed; *at; at++) {
        if (*at >= 'A' && *at <= 'Z' && at > typed && at[-1] >= 'a' && at[-1] <= 'z')
            *out++ = '_';
        *out++ = keyword_fold(*at);
    }
    return name;
}

/* The words that would mean something else where a name of that kind is used. */
static const struct {
    unsigned kinds;
    const char *words[12], *meaning;
} reserved[] = {
    {1 << WORD_STATE,
     {"name", "action", "worker", "outdoors", "habit", "enum", "note", "notes", "comment",
      "comments", "remarks", "description"},
     "heads another column"},
    {1 << WORD_ACTION, {"all", "job", "trades", "outdoors"}, "names a group of actions"},
    {1 << WORD_JOB, {"none", "random"}, "has its own meaning in an NPC's file"},
    {1 << WORD_TRAIT, {"random"}, "has its own meaning in an NPC's file"},
    {1 << WORD_TRAIT, {"always"}, "is the condition that always holds"},
};

static bool check_spelling(struct loader *loader, struct cell name, unsigned kinds)
{
    size_t errors = loader->errors;

    if (names_agree(slice_of(name.text), ""))
        report(loader, name.at, "'%s' cannot be a name; if there is none, leave the cell empty",
               name.text);
    if (count_characters(slice_of(name.text)) > LONGEST_NAME)
        report(loader, name.at, "this name is longer than the limit of %d characters",
               LONGEST_NAME);
    for (size_t i = 0; i < COUNT_OF(reserved); i++)
        for (size_t j = 0; (reserved[i].kinds & kinds) && j < COUNT_OF(reserved[i].words); j++)
            if (names_agree(slice_of(name.text), reserved[i].words[j]))
                report(loader, name.at, "'%s' %s; choose another name", name.text,
                       reserved[i].meaning);
    return loader->errors == errors;
}

static bool is_taken(const struct routines *routines, const char *name, unsigned kinds)
{
    FOR_BITS (kind, kinds)
        if (find_routine_word(routines, (enum word_kind)kind, slice_of(name)) != NO_INDEX)
            return true;
    return false;
}

/* Points at the user's own use of the name. If there is none, it was inherited twice, by a
 * repeated row that has been reported. */
static void report_built_in_clash(const struct row_reading *reading, const char *name)
{
    for (uint32_t i = 0; i < reading->written->names.count; i++)
        if (names_agree(slice_of(name), reading->written->names.items[i].text))
            report(reading->entry.loader, reading->written->names.items[i].at,
                   "'%s' is also a name in the built-in tables, which fill in what this file "
                   "leaves out",
                   name);
}

/* `kinds` has a bit for each kind of word that it must differ from. NULL if the cell is empty. */
static const char *read_new_name(const struct row_reading *reading, const char *column,
                                 unsigned kinds)
{
    const struct entry *entry = &reading->entry;
    struct cell cell = entry_cell(entry, column);
    bool is_users = !reading->is_built_in && cell.at.source == entry->section->at.source;

    if (!*cell.text)
        return NULL;
    if (entry->fallback && strcmp(column, "name") == 0)
        cell.text = entry_cell(entry->fallback, column).text;
    /* Brackets keep a refused name from matching the column or the word that it clashes with. */
    if (!check_spelling(entry->loader, cell, kinds))
        return arena_format(entry->loader->kept, "(%s)", cell.text);
    if (is_taken(reading->routines, cell.text, kinds)) {
        if (is_users)
            report(entry->loader, cell.at, "the name '%s' is taken already", cell.text);
        else
            report_built_in_clash(reading, cell.text);
    }
    if (is_users)
        PUSH(&entry->loader->scratch, reading->written->names, cell);
    return keep_name(entry->loader, cell.text);
}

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

    state.low = read_new_name(reading, "low", 1 << WORD_NEED);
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

void read_trait_row(const struct row_reading *reading)
{
    struct routines *routines = reading->routines;

    PUSH(reading->entry.loader->kept, routines->traits,
         (struct routine_trait){.name = read_new_name(reading, "name", 1 << WORD_TRAIT)});

    struct routine_trait *trait = &routines->traits.items[routines->traits.count - 1];

    trait->opposite = read_new_name(reading, "opposite", 1 << WORD_TRAIT);
    trait->cut = entry_number(&reading->entry, "cut", UNIT, 0.4);
    trait->shift = whole(reading, "shift", HOURS_PER_DAY - 1, 0);
}

void read_weather_row(const struct row_reading *reading)
{
    const char *name = read_new_name(reading, "name", 1 << WORD_TRAIT | 1 << WORD_WEATHER);

    PUSH(reading->entry.loader->kept, reading->routines->weathers,
         (struct weather_type){name, entry_number(&reading->entry, "share", SHARE, 1)});
}

void read_sickness_row(const struct row_reading *reading)
{
    struct sickness *sickness = &reading->routines->sickness;
    double daily = entry_number(&reading->entry, "chance", UNIT, 0);

    sickness->name =
        read_new_name(reading, "name", 1 << WORD_TRAIT | 1 << WORD_WEATHER | 1 << WORD_NEED);
    sickness->chance =
        (uint16_t)rounded(reading, "chance", daily, (UINT16_MAX + 1.0) / HOURS_PER_DAY);
    sickness->hours = whole(reading, "hours", UINT8_MAX, HOURS_PER_DAY);
}

static bool read_condition(const struct row_reading *reading, struct scope *scope)
{
    const struct routines *routines = reading->routines;
    struct cell cell = entry_cell(&reading->entry, "when");
    struct guess guess = {.typed = slice_of(cell.text)};
    uint32_t word = find_routine_word(routines, WORD_TRAIT, guess.typed);
    uint32_t weather = find_routine_word(routines, WORD_WEATHER, guess.typed);

    if (word != NO_INDEX)
        *scope = (struct scope){.when = word % 2 ? WITH_OPPOSITE : WITH_TRAIT, .subject = word / 2};
    else if (weather != NO_INDEX)
        *scope = (struct scope){.when = IN_WEATHER, .subject = weather};
    else if (names_agree(guess.typed, routines->sickness.name))
        *scope = (struct scope){.when = WHEN_SICK};
    if (scope->when != ALWAYS || !*cell.text || names_agree(guess.typed, "always"))
        return true;
    offer_routine_words(&guess, routines, WORD_TRAIT);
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
