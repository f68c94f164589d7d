#include "format/sheet.h"

#include "base/decimal.h"
#include "base/unicode.h"
#include "format/fields.h"
#include "town/routines.h"

static struct slice text_of(const struct cell *cell)
{
    return slice_trim(slice_of(cell->text));
}

uint32_t filled_cells(const struct row *row)
{
    uint32_t count = 0;

    for (uint32_t i = 0; i < row->cells.count; i++)
        count += text_of(&row->cells.items[i]).length > 0;
    return count;
}

static const struct cell *first_filled(const struct row *row)
{
    const struct cell *cell = row->cells.items;

    while (cell + 1 < row->cells.items + row->cells.count && text_of(cell).length == 0)
        cell++;
    return cell;
}

/* The other spellings are those of the sheet in Mullally's Figure 4.7. */
static bool heads(const struct cell *heading, const char *column)
{
    struct slice text = text_of(heading);
    struct slice stem = {text.start, text.length - MIN(text.length, strlen("mod"))};

    if (names_agree(text, "emotion value"))
        return strcmp(column, "initial") == 0;
    if (names_agree(text, "social mod") && strcmp(column, "sociability") == 0)
        return true;
    return names_agree(text, column) ||
           (names_agree(slice_between(slice_end(stem), slice_end(text)), "mod") &&
            names_agree(stem, column));
}

static uint32_t find_heading(const struct row *headings, const char *column)
{
    for (uint32_t i = 0; i < headings->cells.count; i++)
        if (heads(&headings->cells.items[i], column))
            return i;
    return NO_INDEX;
}

static bool is_headings(const struct row *row)
{
    return find_heading(row, "name") != NO_INDEX || find_heading(row, "action") != NO_INDEX;
}

static struct csv_rows parse_with_best_separator(struct loader *loader, const struct source *source)
{
    struct csv_rows best = {0};
    uint32_t most = 0;

    for (const char *separator = ",;\t"; *separator; separator++) {
        struct csv_rows rows = parse_csv(&loader->scratch, source, *separator);
        uint32_t headings = 0;

        for (uint32_t i = 0; i < rows.list.count; i++)
            headings += is_headings(&rows.list.items[i]) ? filled_cells(&rows.list.items[i]) : 0;
        if (headings > most || !best.separator) {
            best = rows;
            most = headings;
        }
    }
    return best;
}

struct sorting {
    struct loader *loader;
    const char *const *titles;
    size_t count;
    struct section *sections, *open;
    struct section discarded;
    const struct row *previous;
};

static void open_section(struct sorting *sorting, uint32_t title, struct place at)
{
    sorting->open = &sorting->sections[title];
    if (sorting->open->at.line) {
        report(sorting->loader, at, "%s is given twice, on line %u and on line %u",
               sorting->titles[title], sorting->open->at.line, at.line);
        sorting->open = &sorting->discarded;
    }
    *sorting->open = (struct section){.at = at};
}

static void take_headings(struct sorting *sorting, const struct row *row)
{
    if (!sorting->open || sorting->open->headings) {
        if (sorting->previous && filled_cells(sorting->previous) == 1) {
            const struct cell *title = first_filled(sorting->previous);

            read_keyword(sorting->loader, title->at, text_of(title), "unknown table",
                         sorting->titles, sorting->count);
            if (sorting->open && sorting->open->rows.count > 0)
                sorting->open->rows.count--;
        } else {
            report(sorting->loader, first_filled(row)->at,
                   "these headings need a title in the row above them: %s",
                   list_in_words(sorting->loader, sorting->titles, sorting->count));
        }
        sorting->open = &sorting->discarded;
    }
    sorting->open->headings = row;
}

static void sort_row(struct sorting *sorting, const struct row *row)
{
    const struct cell *first = first_filled(row);
    uint32_t title = keyword_index(text_of(first), sorting->titles, sorting->count);

    if (is_headings(row)) {
        take_headings(sorting, row);
    } else if (title != NO_INDEX) {
        open_section(sorting, title, first->at);
    } else if (sorting->open && sorting->open->headings) {
        PUSH(&sorting->loader->scratch, sorting->open->rows, row);
    } else if (sorting->open && filled_cells(row) > 1) {
        report(sorting->loader, first->at,
               "expected a row of headings, with a 'Name' or an 'Action'");
        sorting->discarded.headings = row;
        sorting->open = &sorting->discarded;
    }
    sorting->previous = row;
}

void read_sheet(struct loader *loader, const struct source *source, const char *const *titles,
                size_t count, struct section *sections)
{
    struct csv_rows rows = parse_with_best_separator(loader, source);
    struct sorting sorting = {
        .loader = loader, .titles = titles, .count = count, .sections = sections};

    memset(sections, 0, count * sizeof *sections);
    for (uint32_t i = 0; i < rows.list.count; i++)
        if (filled_cells(&rows.list.items[i]) > 0)
            sort_row(&sorting, &rows.list.items[i]);
    check_quotes(loader, &rows);
    if (!sorting.open && !rows.bad_quote.line)
        report(loader, source_start(source),
               "found no table here; each needs a title in a row of its own: %s",
               list_in_words(loader, titles, count));
}

static void check_heading(struct loader *loader, const struct row *headings, uint32_t index,
                          const char *const *columns, size_t count)
{
    static const char *const ignored[] = {"", "enum", "note", "notes", "comment", "description"};
    const struct cell *heading = &headings->cells.items[index];

    for (size_t i = 0; i < count; i++) {
        if (!heads(heading, columns[i]))
            continue;
        if (find_heading(headings, columns[i]) != index)
            report(loader, heading->at, "there are two columns for '%s'", columns[i]);
        return;
    }
    if (keyword_index(text_of(heading), ignored, COUNT_OF(ignored)) == NO_INDEX)
        read_keyword(loader, heading->at, text_of(heading), "unknown column", columns, count);
}

static void check_width(struct loader *loader, const struct row *headings, const struct row *row)
{
    for (uint32_t i = 0; i < row->cells.count && filled_cells(row) > 1; i++) {
        if (text_of(&row->cells.items[i]).length > 0 &&
            (i >= headings->cells.count || text_of(&headings->cells.items[i]).length == 0)) {
            report(loader, row->cells.items[i].at,
                   "this cell is under no heading; between commas, a decimal comma needs quotes");
            return;
        }
    }
}

void check_columns(struct loader *loader, const struct section *section, const char *const *columns,
                   size_t count)
{
    if (!section->headings)
        return;
    for (uint32_t i = 0; i < section->headings->cells.count; i++)
        check_heading(loader, section->headings, i, columns, count);
    for (uint32_t i = 0; i < section->rows.count; i++)
        check_width(loader, section->headings, section->rows.items[i]);
}

struct cell entry_cell(const struct entry *entry, const char *column)
{
    uint32_t index = find_heading(entry->section->headings, column);

    if (index == NO_INDEX && entry->fallback)
        return entry_cell(entry->fallback, column);
    if (index >= entry->row->cells.count)
        return (struct cell){"", first_filled(entry->row)->at};

    struct cell cell = unguarded(entry->row->cells.items[index]);
    struct slice text = text_of(&cell);

    if (find_control(text) || slice_find(text, "\n"))
        report(entry->loader, cell.at, "this cell holds a line break or a control character");
    return (struct cell){printable(&entry->loader->scratch, text), cell.at};
}

double entry_number(const struct entry *entry, const char *column, struct bounds bounds,
                    double if_empty)
{
    static const char minus_sign[] = "\xe2\x88\x92";
    struct cell cell = entry_cell(entry, column);
    bool has_minus_sign = starts_with(cell.text, minus_sign);
    char *text = arena_format(&entry->loader->scratch, "%s%s", has_minus_sign ? "-" : "",
                              cell.text + (has_minus_sign ? strlen(minus_sign) : 0));
    char *comma = strchr(text, ',');
    double value;

    if (!*text)
        return if_empty;
    if (comma)
        *comma = '.';
    if (decimal_parse(slice_of(text), &value) && value >= bounds.low && value <= bounds.high)
        return value;
    report(entry->loader, cell.at, "%s must be a number from %s to %s, not '%s'", column,
           decimal_format(bounds.low, 6).text, decimal_format(bounds.high, 6).text, cell.text);
    return if_empty;
}

bool entry_truth(const struct entry *entry, const char *column)
{
    static const char *const words[] = {"yes", "no", "true", "false", "1", "0"};
    struct cell cell = entry_cell(entry, column);

    return *cell.text && read_keyword(entry->loader, cell.at, slice_of(cell.text), "unknown value",
                                      words, COUNT_OF(words)) %
                                 2 ==
                             0;
}
