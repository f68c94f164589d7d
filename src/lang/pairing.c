#include "lang/pairing.h"

static bool is_translated(const struct table *table, const struct row *row)
{
    return row && table_trimmed(table, row, COLUMN_TRANSLATION).length > 0;
}

static bool cell_says(const struct table *table, const struct row *row, enum column column,
                      const char *text)
{
    struct slice found = table_trimmed(table, row, column);
    struct slice wanted = slice_trim(slice_of(text));

    return found.length == wanted.length && memcmp(found.start, wanted.start, found.length) == 0;
}

void pair(struct pairing *pairing, uint32_t source_string, uint32_t row)
{
    const struct row *rows = pairing->table.rows.list.items;

    if (pairing->rows[source_string])
        pairing->taken[pairing->rows[source_string] - rows] = false;
    pairing->rows[source_string] = &rows[row];
    pairing->taken[row] = true;
}

bool is_leftover(const struct pairing *pairing, uint32_t row)
{
    return row > pairing->table.header && !pairing->taken[row] &&
           is_translated(&pairing->table, &pairing->table.rows.list.items[row]);
}

static void pair_by_id(struct loader *loader, struct pairing *pairing, uint32_t index)
{
    const struct table *table = &pairing->table;
    const struct row *row = &table->rows.list.items[index];
    uint32_t source_string =
        names_find(&pairing->source_strings.ids, table_trimmed(table, row, COLUMN_ID));

    if (source_string == NO_INDEX)
        return;

    const struct row *earlier = pairing->rows[source_string];

    if (!is_translated(table, earlier)) {
        if (!earlier || is_translated(table, row))
            pair(pairing, source_string, index);
        return;
    }

    struct cell first = table_cell(table, earlier, COLUMN_TRANSLATION);

    if (is_translated(table, row) && !cell_says(table, row, COLUMN_TRANSLATION, first.text))
        report(loader, table_cell(table, row, COLUMN_ID).at,
               "'%s' has another translation on line %u; keep one",
               pairing->source_strings.list.items[source_string].id, first.at.line);
}

static struct slice wording_key(struct arena *arena, struct slice speaker, struct slice source)
{
    return slice_of(arena_format(arena, "%.*s\n%.*s", SLICE_ARGS(speaker), SLICE_ARGS(source)));
}

static void pair_by_wording(struct arena *arena, struct pairing *pairing)
{
    const struct table *table = &pairing->table;
    struct names wordings = {0};
    uint32_t *rows = NEW_ARRAY(arena, uint32_t, table->rows.list.count); /* by wording */

    for (uint32_t i = 0; i < table->rows.list.count; i++) {
        const struct row *row = &table->rows.list.items[i];

        if (is_leftover(pairing, i))
            rows[names_intern(arena, &wordings,
                              wording_key(arena, table_trimmed(table, row, COLUMN_SPEAKER),
                                          table_trimmed(table, row, COLUMN_SOURCE)))] = i;
    }
    for (uint32_t i = 0; i < pairing->source_strings.list.count; i++) {
        const struct source_string *source_string = &pairing->source_strings.list.items[i];
        uint32_t wording =
            names_find(&wordings, wording_key(arena, slice_of(source_string->speaker),
                                              slice_trim(slice_of(source_string->source))));

        if (!pairing->rows[i] && wording != NO_INDEX)
            pair(pairing, i, rows[wording]);
    }
}

struct pairing pair_rows(struct loader *loader, emobet_story *story, struct table table)
{
    struct arena *arena = &loader->scratch;
    struct pairing pairing = {.table = table, .source_strings = list_source_strings(arena, story)};

    pairing.rows = NEW_ARRAY(arena, const struct row *, pairing.source_strings.list.count);
    pairing.taken = NEW_ARRAY(arena, bool, table.rows.list.count);
    for (uint32_t i = table.header + 1; i < table.rows.list.count; i++)
        pair_by_id(loader, &pairing, i);
    pair_by_wording(arena, &pairing);
    return pairing;
}

bool is_reworded(const struct pairing *pairing, uint32_t source_string)
{
    const struct table *table = &pairing->table;
    const struct source_string *wanted = &pairing->source_strings.list.items[source_string];
    const struct row *row = pairing->rows[source_string];

    if (wanted->id_is_derived && cell_says(table, row, COLUMN_ID, wanted->id))
        return false;
    return !cell_says(table, row, COLUMN_SOURCE, "") &&
           !cell_says(table, row, COLUMN_SOURCE, wanted->source);
}

enum row_status row_status(const struct pairing *pairing, uint32_t source_string)
{
    const struct row *row = pairing->rows[source_string];

    if (!is_translated(&pairing->table, row))
        return ROW_MISSING;
    if (is_reworded(pairing, source_string) ||
        slice_find(table_trimmed(&pairing->table, row, COLUMN_STATUS), STALE))
        return ROW_STALE;
    return ROW_CURRENT;
}
