#include "study/experiment_reader.h"

#include "base/decimal.h"
#include "format/fields.h"
#include "format/files.h"
#include "format/quantities.h"

/* As read_fields(), and the first `required` keys must be there. */
static bool read_record(struct loader *loader, const struct item *map, const char *const *keys,
                        size_t count, size_t required, const struct item **values)
{
    size_t errors = loader->errors;

    read_fields(loader, map, keys, count, values);
    if (map->kind == ITEM_BROKEN || loader->errors > errors)
        return false;
    for (size_t i = 0; i < required; i++)
        if (!values[i])
            report(loader, map->at, "'%s' is missing here", keys[i]);
    return loader->errors == errors;
}

static struct reading read_words(struct loader *loader, const struct item *item)
{
    const char *words = read_prose(loader, item);

    return (struct reading){words != NULL, 0, words};
}

static void read_point(struct loader *loader, const struct item *item, struct cell *cells)
{
    if (!item)
        return;

    struct pad point = read_pad(loader, item);

    for (int i = 0; i < AXIS_COUNT; i++)
        cells[i].printed = (struct reading){true, point.axis[i], NULL};
}

static struct column read_column(struct loader *loader, const struct item *item)
{
    enum { CENTER, MOOD, NAME, STRENGTH, KEY_COUNT };
    static const char *const keys[KEY_COUNT] = {"center", "mood", "name", "strength"};
    const struct item *values[KEY_COUNT];
    struct column column = {.name = keep_text(loader, item->key)};

    read_fields(loader, item, keys, KEY_COUNT, values);
    read_point(loader, values[CENTER], &column.cells[ROW_CENTER]);
    read_point(loader, values[MOOD], &column.cells[ROW_MOOD]);
    column.cells[ROW_MOOD_NAME].printed = read_words(loader, values[NAME]);
    column.cells[ROW_MOOD_STRENGTH].printed = read_words(loader, values[STRENGTH]);
    return column;
}

static struct cell *find_cell(struct loader *loader, struct table *table, const struct item *column,
                              const struct item *row)
{
    const char **names = NEW_ARRAY(&loader->scratch, const char *, table->columns.count);

    for (uint32_t i = 0; i < table->columns.count; i++)
        names[i] = table->columns.items[i].name;

    uint32_t across = read_keyword(loader, column->at, column->text, "unknown column", names,
                                   table->columns.count);
    uint32_t down = read_keyword(loader, row->at, row->text, "unknown row", row_names, ROW_COUNT);

    return across == NO_INDEX || down == NO_INDEX ? NULL
                                                  : &table->columns.items[across].cells[down];
}

static void read_erratum(struct loader *loader, const struct item *item, struct table *table)
{
    enum { COLUMN, ROW, CORRECTED, EVIDENCE, KEY_COUNT };
    static const char *const keys[KEY_COUNT] = {"column", "row", "corrected", "evidence"};
    const struct item *values[KEY_COUNT];

    if (!read_record(loader, item, keys, KEY_COUNT, KEY_COUNT, values))
        return;

    struct cell *cell = find_cell(loader, table, values[COLUMN], values[ROW]);

    if (!cell)
        return;
    if (!cell->printed.present || cell->corrected.present)
        report(loader, item->at, "this cell is not printed, or has a correction already");
    cell->evidence = read_prose(loader, values[EVIDENCE]);
    cell->corrected =
        cell->printed.words
            ? read_words(loader, values[CORRECTED])
            : (struct reading){true, read_number(loader, values[CORRECTED], SIGNED_UNIT), NULL};
}

static void read_choices(struct loader *loader, const struct item *item, struct table *table)
{
    for (struct parts parts = parts_of(loader, item, "option numbers");
         next_part(loader, &parts);) {
        uint64_t number;

        if (!decimal_parse_whole(parts.text, &number) || number < 1 || number > UINT32_MAX)
            report(loader, part_place(&parts), "options are numbered from 1");
        PUSH(loader->kept, table->choices, (uint32_t)(number - 1));
    }
}

static void read_printed(struct loader *loader, const struct item *columns,
                         const struct item *replies, struct table *table)
{
    if (expect_map(loader, columns))
        FOR_ITEMS (column, columns)
            PUSH(loader->kept, table->columns, read_column(loader, column));
    table->has_replies = expect_list(loader, replies);
    if (table->has_replies)
        FOR_ITEMS (reply, replies)
            PUSH(loader->kept, table->replies, (struct cell){.printed = read_words(loader, reply)});
}

static struct table read_table(struct loader *loader, const struct item *item)
{
    enum { DIALOG, NPC, INITIAL, COLUMNS, CHOOSE, CAPTION, RECOVERED, REPLIES, ERRATA, KEY_COUNT };
    static const char *const keys[KEY_COUNT] = {"dialog",    "npc",     "initial",
                                                "columns",   "choose",  "caption",
                                                "recovered", "replies", "errata"};
    const struct item *values[KEY_COUNT];
    struct table table = {.name = keep_text(loader, item->key), .at = item->key->at};

    if (!read_record(loader, item, keys, KEY_COUNT, CHOOSE, values))
        return table;
    if (expect_word(loader, values[DIALOG], "the path of a dialog"))
        table.dialog = arena_format(loader->kept, "%s",
                                    path_beside(loader, item->at.source, values[DIALOG]->text));
    table.npc = read_prose(loader, values[NPC]);
    table.npc_at = values[NPC]->at;
    table.caption = read_prose(loader, values[CAPTION]);
    table.recovered = read_prose(loader, values[RECOVERED]);
    read_choices(loader, values[CHOOSE], &table);
    PUSH(loader->kept, table.columns, read_column(loader, values[INITIAL]));
    read_printed(loader, values[COLUMNS], values[REPLIES], &table);
    if (expect_list(loader, values[ERRATA]))
        FOR_ITEMS (erratum, values[ERRATA])
            read_erratum(loader, erratum, &table);
    return table;
}

void read_experiment(struct loader *loader, const char *path, struct experiment *experiment)
{
    enum { TITLE, PAPER, TOLERANCE, TABLES, KEY_COUNT };
    static const char *const keys[KEY_COUNT] = {"title", "paper", "tolerance", "tables"};
    const struct item *values[KEY_COUNT];

    if (!read_record(loader, read_yaml_file(loader, path, NULL), keys, KEY_COUNT, KEY_COUNT,
                     values))
        return;
    experiment->title = read_prose(loader, values[TITLE]);
    experiment->paper = read_prose(loader, values[PAPER]);
    experiment->tolerance = read_number(loader, values[TOLERANCE], UNIT);
    if (expect_map(loader, values[TABLES]))
        FOR_ITEMS (table, values[TABLES])
            PUSH(loader->kept, experiment->tables, read_table(loader, table));
}
