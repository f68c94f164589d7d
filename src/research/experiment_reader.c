#include "research/experiment_reader.h"

#include "base/decimal.h"
#include "compile/open.h"
#include "yaml/fields.h"

static const double DEFAULT_TOLERANCE = 0.001;

static const char *const table_keys[TABLE_KEY_COUNT] = {
    "dialog", "who",      "choose",  "scene", "replies", "stimulus", "npcs",  "actions",
    "npc",    "routines", "caption", "note",  "seed",    "expect",   "errata"};

static const struct {
    enum table_key first, last, needed;
    const char *step;
    void (*run)(const struct trial *trial);
} kinds[TABLE_KIND_COUNT] = {
    {TABLE_DIALOG, TABLE_REPLIES, TABLE_DIALOG, "the NPC never felt", run_dialog_trial},
    {TABLE_STIMULUS, TABLE_NPCS, TABLE_NPCS, "unknown NPC", run_reaction_trial},
    {TABLE_ACTIONS, TABLE_ROUTINES, TABLE_NPC, "unknown hour", run_routine_trial},
};

static struct reading read_reading(struct loader *loader, const struct item *item,
                                   const struct quantity *quantity)
{
    if (!expect_word(loader, item, quantity->words.count ? "a word" : "a number"))
        return number_reading(0);
    if (quantity->words.count == 0)
        return number_reading(read_number_in(loader, item, item->text, quantity->name,
                                             (struct bounds){quantity->low, quantity->high}));

    uint32_t word = read_keyword(loader, item->at, item->text,
                                 arena_format(&loader->scratch, "unknown %s", quantity->name),
                                 quantity->words.items, quantity->words.count);

    return words_reading(word == NO_INDEX ? "" : quantity->words.items[word]);
}

static void expect_cell(const struct trial *trial, uint32_t step, uint32_t index,
                        const struct item *item)
{
    const struct quantity *quantity = &trial->table->quantities.items[index];
    struct result_cell *result = cell_at(trial->table, step, index);

    if (item->kind == ITEM_SCALAR && item->plain && slice_equals(item->text, "~"))
        return;
    if (result->printed.present)
        report(trial->loader, item->at, "%s is given twice here", quantity->name);
    result->printed = read_reading(trial->loader, item, quantity);
}

/* "mood" is the family of "mood P", "mood A" and "mood D"; "" is that of every number. */
static bool is_in_family(const struct quantity *quantity, struct slice family)
{
    return quantity->words.count == 0 &&
           (family.length == 0 ||
            (starts_with(quantity->name, family.start) && quantity->name[family.length] == ' '));
}

/* False if there is no such family. */
static bool expect_family(const struct trial *trial, uint32_t step, struct slice family,
                          const struct item *list)
{
    const struct experiment_table *table = trial->table;
    const char **names = NEW_ARRAY(&trial->loader->scratch, const char *, table->quantities.count);
    const struct item *item = list->child;
    uint32_t count = 0;

    for (uint32_t i = 0; i < table->quantities.count; i++)
        if (is_in_family(&table->quantities.items[i], family))
            names[count++] = table->quantities.items[i].name;
    if (count > 0 && (list->kind != ITEM_LIST || list->count != count)) {
        if (list->kind != ITEM_BROKEN)
            report(trial->loader, list->at,
                   "expected a list of %u numbers, from %s to %s; write ~ to skip one", count,
                   names[0], names[count - 1]);
        return true;
    }
    for (uint32_t i = 0; i < table->quantities.count && item; i++) {
        if (is_in_family(&table->quantities.items[i], family)) {
            expect_cell(trial, step, i, item);
            item = item->next;
        }
    }
    return count > 0;
}

static const char **quantity_names(const struct trial *trial)
{
    const char **names =
        NEW_ARRAY(&trial->loader->scratch, const char *, trial->table->quantities.count);

    for (uint32_t i = 0; i < trial->table->quantities.count; i++)
        names[i] = trial->table->quantities.items[i].name;
    return names;
}

static uint32_t read_quantity(const struct trial *trial, const struct item *name)
{
    return read_keyword(trial->loader, name->at, name->text, "unknown quantity",
                        quantity_names(trial), trial->table->quantities.count);
}

static void expect_step(const struct trial *trial, uint32_t step, const struct item *values)
{
    if (values->kind == ITEM_LIST) {
        expect_family(trial, step, slice_of(""), values);
        return;
    }
    if (!expect_map(trial->loader, values))
        return;
    FOR_ITEMS (value, values) {
        uint32_t index =
            keyword_index(value->key->text, quantity_names(trial), trial->table->quantities.count);

        if (index != NO_INDEX)
            expect_cell(trial, step, index, value);
        else if (!expect_family(trial, step, value->key->text, value))
            read_quantity(trial, value->key);
    }
}

static const char *steps_in_brief(const struct trial *trial, uint32_t count)
{
    enum { MOST_LISTED = 8 };
    const char **names = trial->table->steps.list.items;

    if (count <= MOST_LISTED)
        return arena_format(&trial->loader->scratch, "a step here is %s",
                            list_in_words(trial->loader, names, count));
    return arena_format(&trial->loader->scratch, "the steps run from %s to %s", names[0],
                        names[count - 1]);
}

/* An emotion that never comes is a result, not a mistake in the file, so its cells are kept
 * to be mismatches. `lived` counts the steps that did come; it is 0 if the run failed. */
static uint32_t read_step_name(const struct trial *trial, const struct item *name, uint32_t lived)
{
    struct experiment_table *table = trial->table;
    uint32_t step = names_find(&table->steps, name->text);
    const char *what = kinds[table->kind].step;

    if (step != NO_INDEX)
        return step;
    if (lived > 0 && table->kind == DIALOG_TABLE)
        report_warning(trial->loader, name->at, "%s '%s'; %s", what, name->text.start,
                       steps_in_brief(trial, lived));
    else if (lived > 0)
        report(trial->loader, name->at, "%s '%s'; %s", what, name->text.start,
               steps_in_brief(trial, lived));
    add_step(trial->loader->kept, table, name->text.start);
    return table->steps.list.count - 1;
}

static bool read_erratum_fields(struct loader *loader, const struct item *map,
                                const char *const *keys, size_t count, const struct item **values)
{
    size_t errors = loader->errors;

    read_fields(loader, map, keys, count, values);
    for (size_t i = 0; i < count; i++) {
        if (!values[i] && map->kind != ITEM_BROKEN && loader->errors == errors)
            report(loader, map->at, "'%s' is missing from this erratum", keys[i]);
        if (!values[i])
            return false;
    }
    return true;
}

static void read_erratum(const struct trial *trial, const struct item *item)
{
    enum { COLUMN, ROW, CORRECTED, EVIDENCE, KEY_COUNT };
    static const char *const keys[KEY_COUNT] = {"column", "row", "corrected", "evidence"};
    const struct experiment_table *table = trial->table;
    const struct item *values[KEY_COUNT];
    struct loader *loader = trial->loader;

    if (!read_erratum_fields(loader, item, keys, KEY_COUNT, values) ||
        !expect_word(loader, values[COLUMN], "a name") ||
        !expect_word(loader, values[ROW], "a name"))
        return;

    uint32_t step =
        names_find(&table->steps, values[steps_are_columns(table) ? COLUMN : ROW]->text);
    uint32_t index = read_quantity(trial, values[steps_are_columns(table) ? ROW : COLUMN]);

    if (index == NO_INDEX)
        return;

    struct result_cell *result = step == NO_INDEX ? NULL : cell_at(table, step, index);

    if (!result || !result->printed.present || result->corrected.present) {
        report(loader, item->at, "this cell %s",
               result && result->corrected.present ? "has an erratum already"
                                                   : "has no value under 'expect' to correct");
        return;
    }
    result->evidence = read_prose(loader, values[EVIDENCE]);
    result->corrected = read_reading(loader, values[CORRECTED], &table->quantities.items[index]);
}

/* False once it has reported that the keys make no one kind of table. */
static bool read_kind(const struct trial *trial, const struct item *map, bool is_sound)
{
    enum table_kind kind = 0;

    while (kind < TABLE_KIND_COUNT && !trial->values[kinds[kind].first])
        kind++;
    if (kind == TABLE_KIND_COUNT) {
        if (is_sound)
            report(trial->loader, map->key->at, "a table needs 'dialog', 'stimulus' or 'actions'");
        return false;
    }
    for (enum table_key key = 0; key < TABLE_CAPTION; key++)
        if (trial->values[key] && (key < kinds[kind].first || key > kinds[kind].last))
            report(trial->loader, trial->values[key]->key->at,
                   "'%s' does not go with '%s', which takes %s", table_keys[key],
                   table_keys[kinds[kind].first],
                   list_in_words(trial->loader, table_keys + kinds[kind].first + 1,
                                 kinds[kind].last - kinds[kind].first));
    if (is_sound && !trial->values[kinds[kind].needed])
        report(trial->loader, map->key->at, "a table with '%s' needs '%s' too",
               table_keys[kinds[kind].first], table_keys[kinds[kind].needed]);
    trial->table->kind = kind;
    return trial->values[kinds[kind].needed] != NULL;
}

static void read_expectations(const struct trial *trial, uint32_t lived)
{
    if (expect_map(trial->loader, trial->values[TABLE_EXPECT]))
        FOR_ITEMS (values, trial->values[TABLE_EXPECT])
            expect_step(trial, read_step_name(trial, values->key, lived), values);
    if (expect_list(trial->loader, trial->values[TABLE_ERRATA]))
        FOR_ITEMS (erratum, trial->values[TABLE_ERRATA])
            read_erratum(trial, erratum);
}

static struct experiment_table read_table(struct loader *loader, const struct item *map)
{
    struct experiment_table table = {.name = keep_text(loader, map->key)};
    struct trial trial = {.loader = loader, .table = &table};
    size_t errors = loader->errors;

    read_fields(loader, map, table_keys, TABLE_KEY_COUNT, trial.values);
    if (!read_kind(&trial, map, loader->errors == errors && map->kind != ITEM_BROKEN))
        return table;

    table.caption = read_prose(loader, trial.values[TABLE_CAPTION]);
    table.note = read_prose(loader, trial.values[TABLE_NOTE]);
    trial.seed = read_seed(loader, trial.values[TABLE_SEED]);
    kinds[table.kind].run(&trial);
    if (table.steps.list.count == 0 && loader->errors == errors)
        report(loader, map->key->at,
               "this table has an empty list, so there is nothing to compute");
    read_expectations(&trial, loader->errors == errors ? table.steps.list.count : 0);
    return table;
}

void read_experiment(struct loader *loader, const char *path, struct experiment *experiment)
{
    enum { FORMAT, TITLE, PAPER, TOLERANCE, TABLES, KEY_COUNT };
    static const char *const keys[KEY_COUNT] = {"format", "title", "paper", "tolerance", "tables"};
    const struct item *root = read_yaml_file(loader, path, NULL);
    const struct item *values[KEY_COUNT];

    if (is_dialog(root)) {
        report(loader, root->at, "this is a dialog, not an experiment; see emobet-experiment(5)");
        return;
    }
    read_fields(loader, root, keys, KEY_COUNT, values);
    check_format(loader, values[FORMAT]);
    experiment->title = read_prose(loader, values[TITLE]);
    experiment->paper = read_prose(loader, values[PAPER]);
    experiment->tolerance =
        values[TOLERANCE] ? read_number(loader, values[TOLERANCE], UNIT) : DEFAULT_TOLERANCE;
    if (expect_map(loader, values[TABLES]) && values[TABLES])
        FOR_ITEMS (table, values[TABLES])
            PUSH(loader->kept, experiment->tables, read_table(loader, table));
    if (experiment->tables.count == 0 && !loader->errors)
        report(loader, root->at, "this experiment has no tables; put them under 'tables:'");
}
