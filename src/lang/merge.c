/* Brings a table up to date with its story, and keeps all that a translator wrote. */
#include "lang/pairing.h"
#include "lang/translation.h"

#define UNUSED "unused"
#define THEN "; "

struct merge {
    emobet_story *story;
    struct old_table old;
    struct interface_words words;
    struct merged_table *merged;
    struct arena *arena;
    struct pairing pairing;
    struct csv_rows rows;
};

/* A mark stands before whatever else the status says. */
static const char *unmarked(const char *status, const char *mark)
{
    if (!starts_with(status, mark))
        return status;

    const char *rest = status + strlen(mark);

    if (starts_with(rest, THEN))
        return rest + strlen(THEN);
    return *rest ? status : rest;
}

static const char *stale_mark(struct arena *arena, const char *old_source)
{
    return arena_format(arena, STALE ", was: %s", old_source);
}

static const char *status_of(const struct merge *merge, uint32_t source_string,
                             const struct row *row)
{
    const struct pairing *pairing = &merge->pairing;
    const char *status = unmarked(table_cell(&pairing->table, row, COLUMN_STATUS).text, UNUSED);
    const char *old_source = table_cell(&pairing->table, row, COLUMN_SOURCE).text;

    if (row_status(pairing, source_string) != ROW_STALE || !is_reworded(pairing, source_string))
        return status;
    if (!slice_find(slice_of(status), STALE))
        return list_with(merge->arena, stale_mark(merge->arena, old_source), THEN, status);
    /* The line may have gone back to the words that were translated. */
    return unmarked(
        status, stale_mark(merge->arena, pairing->source_strings.list.items[source_string].source));
}

static struct row copy_of(struct arena *arena, const struct row *row)
{
    struct row copy = {0};

    for (uint32_t i = 0; row && i < row->cells.count; i++)
        PUSH(arena, copy.cells, row->cells.items[i]);
    return copy;
}

/* Setting a cell to itself guards it. */
static void add_row(struct merge *merge, struct row row, const char *status)
{
    const struct table *table = &merge->pairing.table;

    table_set(merge->arena, table, &row, COLUMN_STATUS, status);
    for (enum column column = 0; column < (enum column)COLUMN_COUNT; column++)
        table_set(merge->arena, table, &row, column, table_cell(table, &row, column).text);
    PUSH(merge->arena, merge->rows.list, row);
}

/* Lines that share a row may differ in these, so it lists them all. */
static const char *note_for(struct arena *arena, const struct source_string *string,
                            enum column note)
{
    struct names words = {0};
    const char *list = "";

    for (uint32_t i = 0; i < string->nodes.count; i++) {
        const emobet_details *details = string->nodes.items[i]->line.details;

        if (note == COLUMN_DIRECTION && details->direction)
            names_intern(arena, &words, slice_of(details->direction));
        for (size_t tag = 0; note == COLUMN_TAGS && tag < details->tag_count; tag++)
            names_intern(arena, &words, slice_of(details->tags[tag]));
    }
    for (uint32_t i = 0; i < words.list.count; i++)
        list = list_with(arena, list, ", ", words.list.items[i]);
    return list;
}

static void claim_notes(struct arena *arena, const emobet_story *story, struct table *table)
{
    bool has_directions = false;
    bool has_tags = false;

    FOR_NODES (node, story) {
        has_directions |= node_is(node, STEP_HAS_TEXT) && node->line.details->direction;
        has_tags |= node_is(node, STEP_HAS_TEXT) && node->line.details->tag_count > 0;
    }
    if (has_directions)
        table_claim_note(arena, table, COLUMN_DIRECTION);
    if (has_tags)
        table_claim_note(arena, table, COLUMN_TAGS);
}

static void add_source_string(struct merge *merge, uint32_t index)
{
    const struct table *table = &merge->pairing.table;
    const struct source_string *source_string = &merge->pairing.source_strings.list.items[index];
    struct row row = copy_of(merge->arena, merge->pairing.rows[index]);
    const char *status = status_of(merge, index, &row);

    table_set(merge->arena, table, &row, COLUMN_ID, source_string->id);
    table_set(merge->arena, table, &row, COLUMN_SPEAKER, source_string->speaker);
    table_set(merge->arena, table, &row, COLUMN_SOURCE, source_string->source);
    for (enum column note = COLUMN_DIRECTION; note <= COLUMN_TAGS; note++)
        if (table->columns[note] != NO_INDEX)
            table_set(merge->arena, table, &row, note, note_for(merge->arena, source_string, note));
    if (source_string->text)
        table_set(merge->arena, table, &row, COLUMN_TRANSLATION,
                  with_current_names(merge->pairing.renaming,
                                     table_cell(table, &row, COLUMN_TRANSLATION).text,
                                     source_string->source));
    add_row(merge, row, status);
    if (row_status(&merge->pairing, index) == ROW_MISSING)
        merge->merged->missing++;
    else if (slice_find(slice_of(status), STALE))
        merge->merged->stale++;
}

/* Whether the row has more in it than came from the story. */
static bool holds_work(const struct table *table, const struct row *row)
{
    if (table_trimmed(table, row, COLUMN_SOURCE).length == 0 ||
        table_trimmed(table, row, COLUMN_ID).length == 0)
        return true;
    for (uint32_t i = 0; i < row->cells.count; i++)
        if (slice_trim(slice_of(row->cells.items[i].text)).length > 0 &&
            i != table->columns[COLUMN_ID] && i != table->columns[COLUMN_SPEAKER] &&
            i != table->columns[COLUMN_SOURCE] && i != table->columns[COLUMN_DIRECTION] &&
            i != table->columns[COLUMN_TAGS])
            return true;
    return false;
}

static void add_unused(struct merge *merge, const struct row *row)
{
    const char *status = table_cell(&merge->pairing.table, row, COLUMN_STATUS).text;

    add_row(merge, copy_of(merge->arena, row),
            list_with(merge->arena, UNUSED, THEN, unmarked(status, UNUSED)));
    merge->merged->unused++;
}

static struct table read_old_table(struct loader *loader, struct old_table old)
{
    static const char refusal[] =
        "the file is not UTF-8, and a wrong guess would garble it, so it is left as it is; save it "
        "as UTF-8, or name its encoding, as in '--encoding windows-1252' for Western Europe or "
        "'--encoding windows-1251' for Cyrillic";

    if (!old.path)
        return empty_table(&loader->scratch);
    return read_table(loader, old.path,
                      (struct fallback){old.encoding, old.is_replaced ? refusal : NULL});
}

static void merge_table(struct loader *loader, void *subject)
{
    struct merge *merge = subject;
    struct table table = read_old_table(loader, merge->old);

    merge->arena = &loader->scratch;
    claim_notes(merge->arena, merge->story, &table);
    if (!merge->old.gains_interface && !has_interface_rows(&table))
        merge->words.count = 0;
    merge->pairing = pair_rows(loader, merge->story, table, merge->words);
    merge->rows.separator = table.rows.separator;
    *merge->merged = (struct merged_table){.strings = merge->pairing.source_strings.list.count};
    pair_reworded(&merge->pairing);
    for (uint32_t i = 0; i <= table.header; i++)
        PUSH(merge->arena, merge->rows.list, table.rows.list.items[i]);
    for (uint32_t i = 0; i < merge->pairing.source_strings.list.count; i++)
        add_source_string(merge, i);
    for (uint32_t i = table.header + 1; i < table.rows.list.count; i++)
        if (!merge->pairing.taken[i] && holds_work(&table, &table.rows.list.items[i]))
            add_unused(merge, &table.rows.list.items[i]);
    merge->merged->csv = format_csv(loader->kept, &merge->rows);
}

emobet_status merge_translation(struct arena *arena, emobet_story *story, struct old_table old,
                                struct interface_words words, emobet_problems *problems,
                                struct merged_table *merged)
{
    struct merge merge = {.story = story, .old = old, .words = words, .merged = merged};

    return loader_run(arena, problems, merge_table, &merge);
}
