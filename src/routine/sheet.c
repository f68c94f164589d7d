#include "routine/sheet.h"

#include "base/decimal.h"
#include "base/pasted.h"
#include "base/unicode.h"
#include "routine/tables.h"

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
    const struct row *previous, *subtitle;
};

static void report_no_headings(struct sorting *sorting, const struct row *row)
{
    report(sorting->loader, first_filled(row)->at,
           "expected a row of headings, with a 'Name' or an 'Action'");
    sorting->discarded.headings = row;
    sorting->open = &sorting->discarded;
}

/* What stands between a title and its headings is a subtitle, if headings do come. */
static void close_section(struct sorting *sorting)
{
    if (sorting->open && !sorting->open->headings && sorting->subtitle)
        report_no_headings(sorting, sorting->subtitle);
    sorting->subtitle = NULL;
}

static void open_section(struct sorting *sorting, uint32_t title, struct place at)
{
    close_section(sorting);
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

/* A row of data may start with a title's word, as a state named "sickness" does. */
static bool stands_as_title(const struct sorting *sorting, const struct row *row,
                            const struct row *next)
{
    const struct cell *first = first_filled(row);
    bool is_in_capitals = !strpbrk(first->text, "abcdefghijklmnopqrstuvwxyz");

    return is_in_capitals || !sorting->open || filled_cells(row) == 1 ||
           (next && is_headings(next));
}

static void sort_row(struct sorting *sorting, const struct row *row, const struct row *next)
{
    const struct cell *first = first_filled(row);
    uint32_t title = keyword_index(text_of(first), sorting->titles, sorting->count);

    if (is_headings(row))
        take_headings(sorting, row);
    else if (title != NO_INDEX && stands_as_title(sorting, row, next))
        open_section(sorting, title, first->at);
    else if (sorting->open && sorting->open->headings)
        PUSH(&sorting->loader->scratch, sorting->open->rows, row);
    else if (sorting->open && filled_cells(row) > 1)
        report_no_headings(sorting, row);
    else if (!sorting->subtitle)
        sorting->subtitle = row;
    sorting->previous = row;
}

/* The cells are names, which must match a story's however their accents were typed. */
static void compose_cells(struct arena *arena, const struct csv_rows *rows)
{
    for (uint32_t i = 0; i < rows->list.count; i++) {
        const struct row *row = &rows->list.items[i];

        for (uint32_t j = 0; j < row->cells.count; j++)
            row->cells.items[j].text = composed(arena, slice_of(row->cells.items[j].text)).start;
    }
}

static void drop_blank_rows(struct csv_rows *rows)
{
    uint32_t kept = 0;

    for (uint32_t i = 0; i < rows->list.count; i++)
        if (filled_cells(&rows->list.items[i]) > 0)
            rows->list.items[kept++] = rows->list.items[i];
    rows->list.count = kept;
}

/* The parser would take a NUL for the end of the file. */
static void check_for_nul(struct loader *loader, const struct source *source)
{
    const char *nul = memchr(source->text, '\0', source->length);

    if (nul)
        report(loader, place_moved(source_start(source), nul),
               "there is a NUL character here; delete it");
}

void read_sheet(struct loader *loader, const struct source *source, const char *const *titles,
                size_t count, struct section *sections)
{
    struct csv_rows rows = parse_with_best_separator(loader, source);
    struct sorting sorting = {
        .loader = loader, .titles = titles, .count = count, .sections = sections};

    memset(sections, 0, count * sizeof *sections);
    compose_cells(&loader->scratch, &rows);
    drop_blank_rows(&rows);
    for (uint32_t i = 0; i < rows.list.count; i++)
        sort_row(&sorting, &rows.list.items[i],
                 i + 1 < rows.list.count ? &rows.list.items[i + 1] : NULL);
    close_section(&sorting);
    check_for_nul(loader, source);
    check_quotes(loader, &rows);
    if (!sorting.open && !rows.bad_quote.line)
        report(loader, source_start(source),
               "found no table here; each needs a title in a row of its own: %s",
               list_in_words(loader, titles, count));
}

static void check_heading(struct loader *loader, const struct row *headings, uint32_t index,
                          const char *const *columns, size_t count)
{
    static const char *const ignored[] = {"",        "enum",     "note",    "notes",
                                          "comment", "comments", "remarks", "description"};
    const struct cell *heading = &headings->cells.items[index];
    const char *found = NULL;

    for (size_t i = 0; i < count; i++) {
        if (!heads(heading, columns[i]))
            continue;
        if (find_heading(headings, columns[i]) != index)
            report(loader, heading->at, "there are two columns for '%s'", columns[i]);
        else if (found && strcmp(found, columns[i]) != 0)
            report(loader, heading->at, "this heading fits both '%s' and '%s'", found, columns[i]);
        found = columns[i];
    }
    if (found || keyword_index(text_of(heading), ignored, COUNT_OF(ignored)) != NO_INDEX)
        return;

    struct guess guess = {.typed = text_of(heading)};

    guess_offer_all(&guess, columns, count);
    report_unknown(loader, heading->at, "unknown column", &guess,
                   arena_format(&loader->scratch, "expected %s; a column headed Notes is ignored",
                                list_in_words(loader, columns, count)));
}

/* "0,5" without quotes is two cells, and pushes an empty last cell off the row unnoticed. */
static void check_split_number(struct loader *loader, const struct row *row)
{
    for (uint32_t i = 1; i < row->cells.count; i++) {
        const struct cell *cell = &row->cells.items[i];
        const char *text = place_text(cell->at);

        if (cell->at.offset >= 2 && is_digit(text[0]) && text[-1] == ',' && is_digit(text[-2]) &&
            !strchr(cell->text, '.') && !strchr(cell[-1].text, '.')) {
            report_warning(loader, cell[-1].at,
                           "this row has more cells than its headings; if %s,%s is one number, it "
                           "needs quotes",
                           cell[-1].text, cell->text);
            return;
        }
    }
}

static void check_width(struct loader *loader, const struct row *headings, const struct row *row)
{
    if (filled_cells(row) == 1)
        return;
    for (uint32_t i = 0; i < row->cells.count; i++) {
        if (text_of(&row->cells.items[i]).length > 0 &&
            (i >= headings->cells.count || text_of(&headings->cells.items[i]).length == 0)) {
            report(loader, row->cells.items[i].at,
                   "this cell is under no heading; between commas, a decimal comma needs quotes");
            return;
        }
    }
    if (row->cells.count > headings->cells.count)
        check_split_number(loader, row);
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
        return (struct cell){.text = "", .at = first_filled(entry->row)->at};

    struct cell cell = unguarded(entry->row->cells.items[index]);
    struct slice text = text_of(&cell);

    if (find_control(text) || slice_find(text, "\n"))
        report(entry->loader, cell.at, "this cell holds a line break or a control character");
    return (struct cell){.text = printable(&entry->loader->scratch, text), .at = cell.at};
}

static bool parse_number(struct arena *arena, const char *typed, double *value)
{
    static const char minus_sign[] = "\xe2\x88\x92";
    char *text = starts_with(typed, minus_sign)
                     ? arena_format(arena, "-%s", typed + strlen(minus_sign))
                     : arena_format(arena, "%s", typed);
    char *comma = strchr(text, ',');
    struct slice digits = slice_of(text);
    bool is_percent = slice_end(digits)[-1] == '%';

    if (comma)
        *comma = '.';
    digits.length -= is_percent;
    if (!decimal_parse(slice_trim(digits), value))
        return false;
    *value /= is_percent ? 100 : 1;
    return true;
}

double entry_number(const struct entry *entry, const char *column, struct bounds bounds,
                    double if_empty)
{
    struct cell cell = entry_cell(entry, column);
    double value;

    if (!*cell.text)
        return if_empty;
    if (parse_number(&entry->loader->scratch, cell.text, &value) && value >= bounds.low &&
        value <= bounds.high)
        return value;
    report(entry->loader, cell.at, "%s must be a number from %s to %s, not '%s'", column,
           decimal_format(bounds.low, 6).text, decimal_format(bounds.high, 6).text, cell.text);
    return if_empty;
}

bool entry_truth(const struct entry *entry, const char *column)
{
    static const char *const words[] = {"yes", "no", "true", "false", "1", "0"};
    struct cell cell = entry_cell(entry, column);

    if (!*cell.text)
        return false;

    uint32_t word = read_keyword(entry->loader, cell.at, slice_of(cell.text), "unknown value",
                                 words, COUNT_OF(words));

    return word != NO_INDEX && word % 2 == 0;
}
