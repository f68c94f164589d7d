#include "format/routine_reader.h"

#include <math.h>

#include "format/fields.h"
#include "format/files.h"
#include "format/routine_words.h"
#include "format/sheet.h"

enum table { STATES, ACTIONS, TRAITS, WEATHER, SICKNESS, HOURS, EFFECTS, TABLE_COUNT };
enum { MOST_WEATHERS = 32, MOST_COLUMNS = 10, MOST_RULES = 1000 };

static const char *const titles[TABLE_COUNT] = {"STATES",   "ACTIONS", "TRAITS", "WEATHER",
                                                "SICKNESS", "HOURS",   "EFFECTS"};

enum { ALL, JOB, TRADES, OUTDOORS, GROUP_COUNT };
static const char *const groups[GROUP_COUNT] = {"all", "job", "trades", "outdoors"};

static const struct bounds STATE = {0, 2};
static const struct bounds CHANGE = {-2, 2};
static const struct bounds MULTIPLIER = {-4, 4};
static const struct bounds HABIT = {-16, 16};

struct reading {
    struct entry entry;
    struct routines *routines;
    /* A built-in rule about something that the user's tables lack is dropped. */
    bool is_built_in;
};

static int16_t scaled(const struct reading *reading, const char *column, struct bounds bounds,
                      double one)
{
    return (int16_t)lround(entry_number(&reading->entry, column, bounds, 0) * one);
}

static uint8_t whole(const struct reading *reading, const char *column, int most, int if_empty)
{
    double value = entry_number(&reading->entry, column, (struct bounds){0, most}, if_empty);

    if (value != floor(value))
        report(reading->entry.loader, entry_cell(&reading->entry, column).at,
               "%s must be a whole number of hours", column);
    return (uint8_t)value;
}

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

/* `kinds` has a bit for each kind of word that it must differ from. NULL if the cell is empty. */
static const char *new_word(const struct reading *reading, const char *column, unsigned kinds)
{
    const struct entry *entry = &reading->entry;
    struct cell cell = entry_cell(entry, column);

    if (!*cell.text)
        return NULL;
    FOR_BITS (kind, kinds)
        if (find_routine_word(reading->routines, (enum word_kind)kind, slice_of(cell.text)) !=
            NO_INDEX)
            report(entry->loader, cell.at, "the name '%s' is taken already", cell.text);
    if (entry->fallback && strcmp(column, "name") == 0)
        cell = entry_cell(entry->fallback, column);
    return keep_name(entry->loader, cell.text);
}

static void read_state(const struct reading *reading)
{
    const struct entry *entry = &reading->entry;
    static const char *const axes[AXIS_COUNT] = {"pleasure", "arousal", "dominance"};
    struct state_type state = {.name = new_word(reading, "name", 1 << WORD_STATE)};

    state.low = new_word(reading, "low", 1 << WORD_WANT);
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

static void read_action(const struct reading *reading)
{
    struct routines *routines = reading->routines;
    struct loader *loader = reading->entry.loader;
    struct action_type action = {.name =
                                     new_word(reading, "name", 1 << WORD_ACTION | 1 << WORD_JOB)};

    action.worker = new_word(reading, "worker", 1 << WORD_ACTION | 1 << WORD_JOB);
    action.outdoors = entry_truth(&reading->entry, "outdoors");
    action.habit = scaled(reading, "habit", HABIT, GAIN_ONE);
    for (uint32_t i = 0; i < routines->states.count; i++)
        action.change[i] = scaled(reading, routines->states.items[i].name, CHANGE, STATE_ONE);
    if (keyword_index(slice_of(action.name), groups, GROUP_COUNT) != NO_INDEX)
        report(loader, entry_cell(&reading->entry, "name").at,
               "'%s' names a group of actions; choose another name", action.name);
    if (action.worker)
        PUSH(loader->kept, routines->trades, (uint8_t)routines->actions.count);
    PUSH(loader->kept, routines->actions, action);
}

static void read_habit(const struct reading *reading)
{
    struct routines *routines = reading->routines;

    PUSH(reading->entry.loader->kept, routines->habits,
         (struct habit_type){.name = new_word(reading, "name", 1 << WORD_HABIT)});

    struct habit_type *habit = &routines->habits.items[routines->habits.count - 1];

    habit->opposite = new_word(reading, "opposite", 1 << WORD_HABIT);
    habit->cut = entry_number(&reading->entry, "cut", UNIT, 0.4);
    habit->shift = whole(reading, "shift", HOURS_PER_DAY - 1, 0);
}

static void read_weather(const struct reading *reading)
{
    const char *name = new_word(reading, "name", 1 << WORD_HABIT | 1 << WORD_WEATHER);

    PUSH(reading->entry.loader->kept, reading->routines->weathers,
         (struct weather_type){
             name, entry_number(&reading->entry, "share", (struct bounds){0, 1000}, 1)});
}

static void read_sickness(const struct reading *reading)
{
    struct sickness *sickness = &reading->routines->sickness;
    double daily = entry_number(&reading->entry, "chance", UNIT, 0);

    sickness->name =
        new_word(reading, "name", 1 << WORD_HABIT | 1 << WORD_WEATHER | 1 << WORD_WANT);
    sickness->chance = (uint16_t)lround(daily / HOURS_PER_DAY * (UINT16_MAX + 1));
    sickness->hours = whole(reading, "hours", UINT8_MAX, HOURS_PER_DAY);
}

static bool read_condition(const struct reading *reading, struct scope *scope)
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

static uint32_t read_known(const struct reading *reading, enum word_kind kind, struct cell cell)
{
    if (reading->is_built_in)
        return find_routine_word(reading->routines, kind, slice_of(cell.text));
    return read_routine_word(reading->entry.loader, reading->routines, kind, cell.at,
                             slice_of(cell.text));
}

static bool read_scope(const struct reading *reading, struct scope *scope)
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

static void read_hours(const struct reading *reading)
{
    struct hour_factor rule = {0};
    bool is_known = read_scope(reading, &rule.scope);
    unsigned hour = whole(reading, "from", HOURS_PER_DAY - 1, 0);
    unsigned last = whole(reading, "to", HOURS_PER_DAY - 1, HOURS_PER_DAY - 1);

    rule.factor = (int16_t)lround(
        entry_number(&reading->entry, "factor", (struct bounds){0, 10}, 1) * FACTOR_ONE);
    for (rule.hours = 1U << last; hour != last; hour = (hour + 1) % HOURS_PER_DAY)
        rule.hours |= 1U << hour;
    if (is_known)
        PUSH(reading->entry.loader->kept, reading->routines->hour_factors, rule);
}

static void read_effect(const struct reading *reading)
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

static const struct table_type {
    void (*read_row)(const struct reading *);
    uint32_t most_rows;
    const char *columns[MOST_COLUMNS];
} table_types[TABLE_COUNT] = {
    {read_state,
     MOST_STATES,
     {"name", "initial", "multiplier", "need", "urgency", "decay", "low", "pleasure", "arousal",
      "dominance"}},
    {read_action, MOST_ACTIONS, {"name", "worker", "outdoors", "habit"}},
    {read_habit, MOST_HABITS, {"name", "opposite", "cut", "shift"}},
    {read_weather, MOST_WEATHERS, {"name", "share"}},
    {read_sickness, 1, {"name", "chance", "hours"}},
    {read_hours, MOST_RULES, {"when", "action", "from", "to", "factor"}},
    {read_effect, MOST_RULES, {"when", "action", "state", "change", "multiplier", "habit"}},
};

static void check_table(const struct reading *reading, enum table table)
{
    const char *columns[MOST_COLUMNS + MOST_STATES];
    size_t count = 0;

    for (; count < MOST_COLUMNS && table_types[table].columns[count]; count++)
        columns[count] = table_types[table].columns[count];
    for (uint32_t i = 0; table == ACTIONS && i < reading->routines->states.count; i++)
        columns[count++] = reading->routines->states.items[i].name;
    check_columns(reading->entry.loader, reading->entry.section, columns, count);
}

/* The built-in row of the same name; "ShopKeeper" finds shopkeeping by its worker. */
static const struct entry *namesake(const struct entry *entry, const struct section *built_in)
{
    struct slice name = slice_of(entry_cell(entry, "name").text);

    for (uint32_t i = 0; i < built_in->rows.count; i++) {
        struct entry other = {entry->loader, built_in, built_in->rows.items[i], NULL};

        if (names_agree(name, entry_cell(&other, "name").text) ||
            names_agree(name, entry_cell(&other, "worker").text))
            return arena_duplicate(&entry->loader->scratch, &other, sizeof other);
    }
    return NULL;
}

/* Whether the row says anything. A lone word that names nothing is somebody's subtitle. */
static bool prepare_row(struct reading *reading, enum table table, const struct section *built_in)
{
    struct entry *entry = &reading->entry;
    struct cell key = entry_cell(entry, table < HOURS ? "name" : "action");

    if (*key.text && table < HOURS && !reading->is_built_in)
        entry->fallback = namesake(entry, built_in);
    if (filled_cells(entry->row) == 1 && !entry->fallback &&
        (!*key.text || (table != TRAITS && table != WEATHER))) {
        report_warning(entry->loader, key.at,
                       "this row has only one cell, so it is skipped as a title");
        return false;
    }
    if (!*key.text)
        report(entry->loader, key.at, "this row has no %s", table < HOURS ? "name" : "action");
    return *key.text;
}

static void read_table(struct reading reading, enum table table, const struct section *built_in)
{
    const struct section *section = reading.entry.section;
    struct loader *loader = reading.entry.loader;
    uint32_t count = 0;

    if (!reading.is_built_in)
        check_table(&reading, table);
    for (uint32_t i = 0; i < section->rows.count; i++) {
        reading.entry = (struct entry){loader, section, section->rows.items[i], NULL};
        if (!prepare_row(&reading, table, built_in))
            continue;
        if (count++ == table_types[table].most_rows) {
            report(loader, reading.entry.row->cells.items->at,
                   "%s has more rows than the limit of %u", titles[table],
                   table_types[table].most_rows);
            loader_give_up(loader);
        }
        table_types[table].read_row(&reading);
    }
    if (count == 0 && table <= ACTIONS)
        report(loader, section->at, "%s needs at least one row", titles[table]);
}

const struct routines *read_routines(struct loader *loader, const char *path,
                                     const struct place *asked_at)
{
    const char *text = built_in_sheet(&loader->scratch);
    const struct source *own_source =
        arena_duplicate(&loader->scratch, &(struct source){"(built-in tables)", text, strlen(text)},
                        sizeof(struct source));
    const struct source *source = path ? read_source(loader, path, asked_at) : NULL;
    struct routines *routines = NEW(loader->kept, struct routines);
    struct section built_in[TABLE_COUNT];
    struct section given[TABLE_COUNT] = {0};
    size_t errors = loader->errors;

    read_sheet(loader, own_source, titles, TABLE_COUNT, built_in);
    if (source)
        read_sheet(loader, source, titles, TABLE_COUNT, given);
    for (enum table table = 0; table < TABLE_COUNT; table++) {
        bool is_built_in = !given[table].at.line;

        read_table((struct reading){{.loader = loader,
                                     .section = is_built_in ? &built_in[table] : &given[table]},
                                    routines,
                                    is_built_in},
                   table, &built_in[table]);
    }
    if (loader->errors > errors || (path && !source))
        loader_give_up(loader);
    routines->sleeping = (uint8_t)find_routine_word(routines, WORD_ACTION, slice_of("sleeping"));
    routines->eating = (uint8_t)find_routine_word(routines, WORD_ACTION, slice_of("eating"));
    routines->drinking = (uint8_t)find_routine_word(routines, WORD_ACTION, slice_of("drinking"));
    routines->memory = (uint8_t)find_routine_word(routines, WORD_STATE, slice_of("memory"));
    return routines;
}

const struct routines *read_named_routines(struct loader *loader, const struct item *item)
{
    if (!expect_word(loader, item, "the path of a CSV file"))
        return NULL;
    return read_routines(loader, path_beside(loader, item->at.source, item->text), &item->at);
}

struct request {
    const char *path;
    const struct routines *routines;
};

static void read_request(struct loader *loader, void *subject)
{
    struct request *request = subject;

    request->routines = read_routines(loader, request->path, NULL);
}

emobet_status open_routines(struct arena *arena, const char *path, emobet_problems *problems,
                            const struct routines **out)
{
    struct request request = {path, NULL};
    emobet_status status = loader_run(arena, problems, read_request, &request);

    *out = request.routines;
    return status;
}
