#include "routine/reader.h"

#include "base/files.h"
#include "base/pasted.h"
#include "routine/rows.h"

enum table { STATES, ACTIONS, TRAITS, WEATHER, SICKNESS, HOURS, EFFECTS, TABLE_COUNT };
enum { MOST_WEATHERS = 32, MOST_COLUMNS = 10, MOST_RULES = 1000 };

static const char *const titles[TABLE_COUNT] = {"STATES",   "ACTIONS", "TRAITS", "WEATHER",
                                                "SICKNESS", "HOURS",   "EFFECTS"};

static const struct table_type {
    void (*read_row)(const struct row_reading *);
    uint32_t most_rows;
    const char *columns[MOST_COLUMNS];
} table_types[TABLE_COUNT] = {
    {read_state_row,
     MOST_STATES,
     {"name", "initial", "multiplier", "need", "urgency", "decay", "low", "pleasure", "arousal",
      "dominance"}},
    {read_action_row, MOST_ACTIONS, {"name", "worker", "outdoors", "habit"}},
    {read_trait_row, MOST_TRAITS, {"name", "opposite", "cut", "shift"}},
    {read_weather_row, MOST_WEATHERS, {"name", "share"}},
    {read_sickness_row, 1, {"name", "chance", "hours"}},
    {read_hours_row, MOST_RULES, {"when", "action", "from", "to", "factor"}},
    {read_effect_row, MOST_RULES, {"when", "action", "state", "change", "multiplier", "habit"}},
};

static void check_table(const struct row_reading *reading, enum table table)
{
    const char *columns[MOST_COLUMNS + MOST_STATES];
    size_t count = 0;

    for (; count < MOST_COLUMNS && table_types[table].columns[count]; count++)
        columns[count] = table_types[table].columns[count];
    for (uint32_t i = 0; table == ACTIONS && i < reading->routines->states.count; i++)
        columns[count++] = reading->routines->states.items[i].name;
    check_columns(reading->entry.loader, reading->entry.section, columns, count);
}

/* The built-in row of the same name. If the table has no Worker column, a row may also be named by
 * its worker, as "ShopKeeper" is. */
static const struct entry *built_in_row(const struct entry *entry, const struct section *built_in)
{
    struct slice name = slice_of(entry_cell(entry, "name").text);
    struct entry headings = {entry->loader, entry->section, entry->section->headings, NULL};
    bool by_worker = !*entry_cell(&headings, "worker").text && !names_agree(name, "");

    for (uint32_t i = 0; i < built_in->rows.count; i++) {
        struct entry other = {entry->loader, built_in, built_in->rows.items[i], NULL};

        if (names_agree(name, entry_cell(&other, "name").text) ||
            (by_worker && names_agree(name, entry_cell(&other, "worker").text)))
            return arena_duplicate(&entry->loader->scratch, &other, sizeof other);
    }
    return NULL;
}

/* A row of one cell is somebody's subtitle or footer, unless a name is all that it needs. */
static bool is_subtitle(const struct entry *entry, enum table table, const char *key)
{
    bool needs_only_a_name = table < HOURS && (filled_cells(entry->section->headings) == 1 ||
                                               (table == TRAITS && !strchr(key, ' ')));

    return filled_cells(entry->row) == 1 && !entry->fallback && !(*key && needs_only_a_name);
}

/* A spreadsheet saves merged cells as one value with empty cells under it. */
static void check_merged_condition(const struct entry *entry, const struct row *above)
{
    struct cell when = entry_cell(entry, "when");
    const char *earlier =
        entry_cell(&(struct entry){entry->loader, entry->section, above, NULL}, "when").text;

    if (!*when.text && *earlier && !names_agree(slice_of(earlier), "always"))
        report_warning(entry->loader, when.at,
                       "an empty When means always, not '%s' as above; write the one you mean",
                       earlier);
}

/* Whether the row says anything. */
static bool prepare_row(struct row_reading *reading, enum table table,
                        const struct section *built_in)
{
    struct entry *entry = &reading->entry;
    struct cell key = entry_cell(entry, table < HOURS ? "name" : "action");

    if (*key.text && table < HOURS && !reading->is_built_in)
        entry->fallback = built_in_row(entry, built_in);
    if (is_subtitle(entry, table, key.text)) {
        report_warning(entry->loader, key.at,
                       "this row has only one cell, so it is skipped as a title");
        return false;
    }
    if (!*key.text)
        report(entry->loader, key.at, "this row has no %s", table < HOURS ? "name" : "action");
    return *key.text;
}

static void read_table(struct row_reading reading, enum table table, const struct section *built_in)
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
        if (table >= HOURS && count > 1)
            check_merged_condition(&reading.entry, section->rows.items[i - 1]);
        table_types[table].read_row(&reading);
    }
    if (count == 0 && table <= ACTIONS) {
        report(loader, section->at, "%s needs at least one row", titles[table]);
        loader_give_up(loader);
    }
}

static const struct source *with_plain_blanks(struct loader *loader, const struct source *source)
{
    return source_with_text(loader->kept, source,
                            without_no_break_spaces(loader->kept, source_text(source)));
}

const struct routines *read_routines(struct loader *loader, const char *path,
                                     const struct place *asked_at)
{
    const char *text = built_in_sheet(&loader->scratch);
    const struct source *own_source =
        arena_duplicate(&loader->scratch, &(struct source){"(built-in tables)", text, strlen(text)},
                        sizeof(struct source));
    const struct source *source =
        path ? read_exact_source(loader, path, asked_at, (struct fallback){0}) : NULL;
    struct routines *routines = NEW(loader->kept, struct routines);
    struct section built_in[TABLE_COUNT];
    struct section given[TABLE_COUNT] = {0};
    struct written written = {0};
    size_t errors = loader->errors;

    read_sheet(loader, own_source, titles, TABLE_COUNT, built_in);
    if (source)
        read_sheet(loader, with_plain_blanks(loader, source), titles, TABLE_COUNT, given);
    /* Without a table's rows, every name that it gives would be reported as unknown. */
    if (loader->errors > errors)
        loader_give_up(loader);
    for (enum table table = 0; table < TABLE_COUNT; table++) {
        bool is_built_in = !given[table].at.line;

        read_table((struct row_reading){{.loader = loader,
                                         .section = is_built_in ? &built_in[table] : &given[table]},
                                        routines,
                                        is_built_in,
                                        &written},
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

struct request {
    const emobet_files *files;
    const char *path;
    const struct routines *routines;
};

static void read_request(struct loader *loader, void *subject)
{
    struct request *request = subject;

    loader->files = request->files;
    request->routines = read_routines(loader, request->path, NULL);
}

emobet_status open_routines(struct arena *arena, const emobet_files *files, const char *path,
                            emobet_problems *problems, const struct routines **out)
{
    struct request request = {files, path, NULL};
    emobet_status status = loader_run(arena, problems, read_request, &request);

    *out = request.routines;
    return status;
}
