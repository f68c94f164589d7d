/* The rows of a table that translate the program's own words. The library does not know those
 * words, so it keeps such rows by id for whoever does. */
#include <stdio.h>

#include "lang/pairing.h"

enum { LONGEST_BLANK = 31 };

bool is_interface_row(const struct table *table, const struct row *row)
{
    return starts_with(table_trimmed(table, row, COLUMN_ID).start, INTERFACE_PREFIX);
}

bool has_interface_rows(const struct table *table)
{
    for (uint32_t i = table->header + 1; i < table->rows.list.count; i++)
        if (is_interface_row(table, &table->rows.list.items[i]))
            return true;
    return false;
}

static const char *kept_cell(struct loader *loader, const struct table *table,
                             const struct row *row, enum column column)
{
    struct slice text = table_trimmed(table, row, column);

    return arena_text(loader->kept, text.start, text.length);
}

void keep_interface_rows(struct loader *loader, emobet_story *story, const struct table *table)
{
    for (uint32_t i = table->header + 1; i < table->rows.list.count; i++) {
        const struct row *row = &table->rows.list.items[i];

        if (!is_interface_row(table, row) || table_is_blank(table, row, COLUMN_TRANSLATION) ||
            slice_find(table_trimmed(table, row, COLUMN_STATUS), STALE))
            continue;

        struct slice id = slice_of(kept_cell(loader, table, row, COLUMN_ID));

        if (names_intern(loader->kept, &story->interface_ids, id) == story->interface_rows.count)
            PUSH(loader->kept, story->interface_rows,
                 (struct interface_row){kept_cell(loader, table, row, COLUMN_SOURCE),
                                        kept_cell(loader, table, row, COLUMN_TRANSLATION)});
    }
}

bool find_blank(const char *text, struct slice *name)
{
    const char *open = strchr(text, '{');
    const char *close = open ? strchr(open, '}') : NULL;

    if (close)
        *name = slice_between(open + 1, close);
    return close != NULL;
}

/* The source's names are in lower case, and a translation may give one a capital. */
static bool has_blank(const char *source, struct slice sought)
{
    char lower[LONGEST_BLANK + 1];

    for (struct slice name; find_blank(source, &name); source = slice_end(name)) {
        snprintf(lower, sizeof lower, "%.*s", SLICE_ARGS(name));
        if (slice_is_keyword(sought, lower))
            return true;
    }
    return false;
}

bool find_foreign_blank(const char *translation, const char *source, struct slice *name)
{
    for (; find_blank(translation, name); translation = slice_end(*name))
        if (!has_blank(source, *name))
            return true;
    return false;
}

const char *interface_text(const emobet_story *story, struct interface_word word)
{
    uint32_t index = names_find(&story->interface_ids, slice_of(word.id));

    if (index == NO_INDEX)
        return word.source;

    struct interface_row row = story->interface_rows.items[index];
    struct slice foreign;

    if (*row.source && strcmp(row.source, word.source) != 0)
        return word.source;
    return find_foreign_blank(row.translation, word.source, &foreign) ? word.source
                                                                      : row.translation;
}
