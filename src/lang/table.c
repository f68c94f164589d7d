#include "lang/table.h"

#include "base/files.h"
#include "base/unicode.h"

static const char *const column_names[COLUMNS_WITH_NOTES] = {
    "id", "speaker", "status", "source", "translation", "direction", "tags"};

static uint32_t column_named(struct cell cell)
{
    return keyword_index(slice_trim(slice_of(cell.text)), column_names, COLUMNS_WITH_NOTES);
}

static uint32_t find_column(const struct row *row, uint32_t column)
{
    for (uint32_t i = 0; i < row->cells.count; i++)
        if (column_named(row->cells.items[i]) == column)
            return i;
    return NO_INDEX;
}

static uint32_t find_header(const struct csv_rows *rows)
{
    for (uint32_t i = 0; i < rows->list.count; i++)
        if (find_column(&rows->list.items[i], COLUMN_ID) != NO_INDEX &&
            find_column(&rows->list.items[i], COLUMN_TRANSLATION) != NO_INDEX)
            return i;
    return NO_INDEX;
}

static void find_columns(struct arena *arena, struct table *table)
{
    struct row *header = &table->rows.list.items[table->header];

    for (uint32_t column = 0; column < COLUMN_COUNT; column++) {
        table->columns[column] = MIN(find_column(header, column), header->cells.count);
        if (table->columns[column] == header->cells.count)
            PUSH(arena, header->cells, (struct cell){.text = column_names[column]});
    }
    table->columns[COLUMN_DIRECTION] = table->columns[COLUMN_TAGS] = NO_INDEX;
}

static void insert_column(struct arena *arena, struct table *table, uint32_t at, const char *name)
{
    for (uint32_t i = table->header; i < table->rows.list.count; i++) {
        struct row *row = &table->rows.list.items[i];

        if (row->cells.count <= at)
            continue;
        PUSH(arena, row->cells, (struct cell){0});
        memmove(row->cells.items + at + 1, row->cells.items + at,
                (row->cells.count - 1 - at) * sizeof *row->cells.items);
        row->cells.items[at] = (struct cell){.text = i == table->header ? name : ""};
    }
    for (uint32_t column = 0; column < COLUMNS_WITH_NOTES; column++)
        table->columns[column] +=
            table->columns[column] >= at && table->columns[column] != NO_INDEX;
}

/* A translator's column may have a note's name, so ours are known by their place: nothing else
 * stands between `speaker` and `status`. */
void table_claim_note(struct arena *arena, struct table *table, enum column note)
{
    const struct row *header = &table->rows.list.items[table->header];
    uint32_t speaker = table->columns[COLUMN_SPEAKER];
    uint32_t status = table->columns[COLUMN_STATUS];
    uint32_t found = find_column(header, note);
    uint32_t end = speaker + 1;

    while (end < status && (end == find_column(header, COLUMN_DIRECTION) ||
                            end == find_column(header, COLUMN_TAGS)))
        end++;
    if (end != status || (found != NO_INDEX && (found < speaker || found > status)))
        return;
    if (found == NO_INDEX) {
        found = note == COLUMN_DIRECTION ? speaker + 1 : status;
        insert_column(arena, table, found, column_names[note]);
    }
    table->columns[note] = found;
}

struct table empty_table(struct arena *arena)
{
    struct table table = {.rows.separator = ','};

    PUSH(arena, table.rows.list, (struct row){0});
    find_columns(arena, &table);
    return table;
}

static void check_header(struct loader *loader, const struct row *header)
{
    for (uint32_t i = 0; i < header->cells.count; i++) {
        struct cell cell = header->cells.items[i];

        if (column_named(cell) < COLUMN_COUNT && find_column(header, column_named(cell)) != i)
            report(loader, cell.at, "there are two columns '%s'; rename one", cell.text);
    }
}

static void trim_to_width(struct loader *loader, struct row *row, uint32_t width)
{
    for (uint32_t i = width; i < row->cells.count; i++) {
        if (*row->cells.items[i].text) {
            report(loader, row->cells.items[i].at,
                   "this cell is under no heading; if it belongs to the text before it, put the "
                   "whole text in double quotes");
            break;
        }
    }
    row->cells.count = MIN(row->cells.count, width);
}

static void check_shape(struct loader *loader, struct table *table)
{
    const struct row *header = &table->rows.list.items[table->header];

    check_header(loader, header);
    for (uint32_t i = table->header + 1; i < table->rows.list.count; i++)
        trim_to_width(loader, &table->rows.list.items[i], header->cells.count);
    check_quotes(loader, &table->rows);
}

/* Whoever types "id, translation" means nothing by the spaces in the rows either. In any other
 * table they belong to their cells, which spreadsheets do not quote for them. */
static void settle_padding(const struct table *table)
{
    const struct cell *headings = table->rows.list.items[table->header].cells.items;
    bool is_typed = headings[table->columns[COLUMN_ID]].padded ||
                    headings[table->columns[COLUMN_TRANSLATION]].padded;

    for (uint32_t i = 0; i < table->rows.list.count; i++) {
        const struct row *row = &table->rows.list.items[i];

        for (uint32_t j = 0; j < row->cells.count; j++) {
            if (is_typed)
                row->cells.items[j].padded = NULL;
            row->cells.items[j] = with_padding(row->cells.items[j]);
        }
    }
}

/* The separator is the one that gives a header. */
static struct table parse_table(struct loader *loader, const struct source *source)
{
    for (const char *separator = ",;\t"; *separator; separator++) {
        struct table table = {.rows = parse_csv(&loader->scratch, source, *separator)};

        table.header = find_header(&table.rows);
        if (table.header != NO_INDEX)
            return table;
    }
    report(loader, source_start(source),
           "a translation needs a header row with 'id' and 'translation', divided by commas, "
           "semicolons or tabs");
    loader_give_up(loader);
}

struct table read_table(struct loader *loader, const char *path, struct fallback fallback)
{
    const struct source *source = read_exact_source(loader, path, NULL, fallback);

    if (!source)
        loader_give_up(loader);

    struct slice text = {source->text, source->length};
    const char *control = find_control(text);

    if (control) {
        report(loader, place_moved(source_start(source), control),
               "this control character cannot be shown; remove it");
        loader_give_up(loader);
    }
    if (slice_trim(text).length == 0)
        return empty_table(&loader->scratch);

    struct table table = parse_table(loader, source);

    check_shape(loader, &table);
    if (loader->errors)
        loader_give_up(loader);
    find_columns(&loader->scratch, &table);
    settle_padding(&table);
    return table;
}

struct cell table_cell(const struct table *table, const struct row *row, enum column column)
{
    uint32_t index = table->columns[column];

    return index < row->cells.count ? unguarded(row->cells.items[index])
                                    : (struct cell){.text = ""};
}

struct slice table_trimmed(const struct table *table, const struct row *row, enum column column)
{
    return slice_trim(slice_of(table_cell(table, row, column).text));
}

bool table_is_blank(const struct table *table, const struct row *row, enum column column)
{
    for (struct slice rest = table_trimmed(table, row, column); rest.length > 0;) {
        struct character character = first_character(rest);

        if (!is_white_space(character.code) && !is_invisible(character.code))
            return false;
        rest = slice_between(rest.start + character.size, slice_end(rest));
    }
    return true;
}

void table_set(struct arena *arena, const struct table *table, struct row *row, enum column column,
               const char *text)
{
    while (row->cells.count < table->rows.list.items[table->header].cells.count)
        PUSH(arena, row->cells, (struct cell){.text = ""});
    row->cells.items[table->columns[column]].text = guarded(arena, text);
}
