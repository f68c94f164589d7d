#include "lang/pairing.h"

/* Spaces alone would show as an empty line, unless that is what the source is. */
static bool is_translated(const struct table *table, const struct row *row)
{
    if (!row || !table_is_blank(table, row, COLUMN_TRANSLATION))
        return row != NULL;
    return *table_cell(table, row, COLUMN_TRANSLATION).text &&
           *table_cell(table, row, COLUMN_SOURCE).text &&
           table_is_blank(table, row, COLUMN_SOURCE) &&
           starts_with(table_trimmed(table, row, COLUMN_ID).start, "value.");
}

static bool cell_says(const struct pairing *pairing, const struct row *row, enum column column,
                      const char *text)
{
    const char *found = table_cell(&pairing->table, row, column).text;

    return strcmp(found, text) == 0 ||
           strcmp(comparable(pairing->arena, found), comparable(pairing->arena, text)) == 0;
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
    return pairing->is_spare[row] && !pairing->taken[row];
}

static void pair_by_id(struct loader *loader, struct pairing *pairing, uint32_t index)
{
    const struct table *table = &pairing->table;
    const struct row *row = &table->rows.list.items[index];
    const char *id = comparable(pairing->arena, table_cell(table, row, COLUMN_ID).text);
    uint32_t source_string = names_find(&pairing->source_strings.ids, slice_of(id));

    if (source_string == NO_INDEX)
        return;

    const struct row *earlier = pairing->rows[source_string];

    if (!is_translated(table, earlier)) {
        if (!earlier || is_translated(table, row))
            pair(pairing, source_string, index);
        return;
    }

    struct cell first = table_cell(table, earlier, COLUMN_TRANSLATION);

    if (is_translated(table, row) && !cell_says(pairing, row, COLUMN_TRANSLATION, first.text))
        report(loader, table_cell(table, row, COLUMN_ID).at,
               "'%s' has another translation on line %u; keep one",
               pairing->source_strings.list.items[source_string].id, first.at.line);
}

/* The spare rows of each key, as a list in the table's order. */
struct queues {
    struct names keys;
    uint32_t *first; /* by key */
    uint32_t *next;  /* by row; 0 ends a list, since the first row is never spare */
};

static struct queues queue_rows(const struct pairing *pairing, wording_key *key_of)
{
    struct arena *arena = pairing->arena;
    uint32_t count = pairing->table.rows.list.count;
    struct queues queues = {.first = NEW_ARRAY(arena, uint32_t, count),
                            .next = NEW_ARRAY(arena, uint32_t, count)};

    for (uint32_t row = count; row-- > 0;) {
        const char *key = pairing->is_spare[row] ? key_of(arena, &pairing->written[row]) : NULL;

        if (!key)
            continue;

        uint32_t *first = &queues.first[names_intern(arena, &queues.keys, slice_of(key))];

        queues.next[row] = *first;
        *first = row;
    }
    return queues;
}

void pair_by_key(struct pairing *pairing, wording_key *key_of, enum key_strength strength)
{
    struct queues queues = queue_rows(pairing, key_of);

    for (uint32_t i = 0; queues.keys.list.count && i < pairing->source_strings.list.count; i++) {
        const struct row *had = pairing->rows[i];
        bool wants_row = strength == KEY_IDENTIFIES ? !is_translated(&pairing->table, had) : !had;
        const char *key = wants_row ? key_of(pairing->arena, &pairing->wanted[i]) : NULL;
        uint32_t queue = key ? names_find(&queues.keys, slice_of(key)) : NO_INDEX;

        if (queue == NO_INDEX)
            continue;

        uint32_t *first = &queues.first[queue];

        while (pairing->taken[*first] && queues.next[*first])
            *first = queues.next[*first];
        if (!pairing->taken[*first] || strength == KEY_FITS)
            pair(pairing, i, *first);
    }
}

static const char *id_key(struct arena *arena, const struct wording *wording)
{
    (void)arena;
    /* A line's id hashes its old speaker and text, so those say more. */
    return *wording->scene ? NULL : wording->id;
}

static const char *speech_key(struct arena *arena, const struct wording *wording)
{
    return *wording->source ? arena_format(arena, "%s\n%s", wording->speaker, wording->source)
                            : NULL;
}

static const char *place_key(struct arena *arena, const struct wording *wording)
{
    const char *speech = *wording->scene ? speech_key(arena, wording) : NULL;

    return speech ? arena_format(arena, "%s\n%s", wording->scene, speech) : NULL;
}

static const char *any_speaker_key(struct arena *arena, const struct wording *wording)
{
    (void)arena;
    return wording->speaker_may_differ ? wording->source : NULL;
}

void pair_by_wording(struct pairing *pairing)
{
    guess_renames(pairing);
    pair_by_key(pairing, id_key, KEY_IDENTIFIES);
    pair_by_key(pairing, place_key, KEY_IDENTIFIES);
    pair_by_key(pairing, speech_key, KEY_FITS);
    pair_by_key(pairing, any_speaker_key, KEY_SUGGESTS);
}

static void add_interface(struct pairing *pairing, struct interface_words words)
{
    struct source_strings *strings = &pairing->source_strings;

    for (size_t i = 0; i < words.count; i++) {
        const struct interface_word *word = &words.items[i];

        names_intern(pairing->arena, &strings->ids, slice_of(word->id));
        PUSH(pairing->arena, strings->list,
             (struct source_string){.id = word->id, .speaker = "", .source = word->source});
    }
}

struct pairing pair_rows(struct loader *loader, emobet_story *story, struct table table,
                         struct interface_words words)
{
    struct arena *arena = &loader->scratch;
    uint32_t row_count = table.rows.list.count;
    struct pairing pairing = {.arena = arena,
                              .table = table,
                              .source_strings = list_source_strings(arena, story),
                              .renaming = renaming_for(arena, story),
                              .taken = NEW_ARRAY(arena, bool, row_count),
                              .is_spare = NEW_ARRAY(arena, bool, row_count)};

    add_interface(&pairing, words);
    pairing.rows = NEW_ARRAY(arena, const struct row *, pairing.source_strings.list.count);
    for (uint32_t i = table.header + 1; i < row_count; i++)
        pair_by_id(loader, &pairing, i);
    for (uint32_t i = table.header + 1; i < row_count; i++)
        pairing.is_spare[i] = !pairing.taken[i] &&
                              is_translated(&table, &table.rows.list.items[i]) &&
                              !is_interface_row(&table, &table.rows.list.items[i]);
    read_wordings(&pairing);
    pair_by_wording(&pairing);
    return pairing;
}

bool is_reworded(const struct pairing *pairing, uint32_t source_string)
{
    const struct source_string *string = &pairing->source_strings.list.items[source_string];
    const struct row *row = pairing->rows[source_string];
    const char *source = written_for(pairing, source_string)->source;

    if (!*source || strcmp(source, pairing->wanted[source_string].source) == 0)
        return false;
    return !(string->id_is_derived && cell_says(pairing, row, COLUMN_ID, string->id)) &&
           !cell_says(pairing, row, COLUMN_SOURCE, string->source);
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

struct cell played_cell(const struct pairing *pairing, uint32_t source_string)
{
    const struct source_string *string = &pairing->source_strings.list.items[source_string];
    struct cell cell =
        table_cell(&pairing->table, pairing->rows[source_string], COLUMN_TRANSLATION);

    if (string->text)
        cell.text = with_current_names(
            pairing->renaming, with_composed_names(pairing->renaming, cell.text), string->source);
    return cell;
}
