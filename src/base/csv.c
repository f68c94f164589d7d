#include "base/csv.h"

#include "base/cell_values.h"
#include "base/decimal.h"

/* RFC 4180, but for two habits of typists: spaces around a cell mean nothing, and a quote inside a
 * bare cell is text. */
struct scanner {
    struct arena *arena;
    const char *at, *end;
    char separator;
};

static bool is_padding(const struct scanner *scanner, char c)
{
    return (c == ' ' || c == '\t') && c != scanner->separator;
}

static void skip_padding(struct scanner *scanner)
{
    while (scanner->at < scanner->end && is_padding(scanner, *scanner->at))
        scanner->at++;
}

static bool is_at(const struct scanner *scanner, char c)
{
    return scanner->at < scanner->end && *scanner->at == c;
}

static bool is_at_line_end(const struct scanner *scanner)
{
    return scanner->at == scanner->end || is_at(scanner, '\n') || is_at(scanner, '\r');
}

static bool is_at_cell_end(const struct scanner *scanner)
{
    return is_at_line_end(scanner) || is_at(scanner, scanner->separator);
}

static bool take(struct scanner *scanner, char c)
{
    bool is_there = is_at(scanner, c);

    scanner->at += is_there;
    return is_there;
}

static const char *take_bare_text(struct scanner *scanner)
{
    const char *start = scanner->at;
    size_t length = 0;

    for (; !is_at_cell_end(scanner); scanner->at++)
        if (!is_padding(scanner, *scanner->at))
            length = (size_t)(scanner->at + 1 - start);
    return length ? arena_text(scanner->arena, start, length) : "";
}

static const char *with_single_quotes(struct arena *arena, struct slice doubled)
{
    char *text = arena_alloc(arena, doubled.length + 1);
    char *out = text;

    for (const char *at = doubled.start; at < slice_end(doubled); at += *at == '"' ? 2 : 1)
        *out++ = *at;
    return text;
}

/* From past the opening quote. NULL unless the closing one ends the cell. */
static const char *take_quoted_text(struct scanner *scanner)
{
    const char *start = scanner->at;
    const char *quote;

    do {
        quote = memchr(scanner->at, '"', (size_t)(scanner->end - scanner->at));
        if (!quote)
            return NULL;
        scanner->at = quote + 1;
    } while (take(scanner, '"'));
    skip_padding(scanner);
    return is_at_cell_end(scanner) ? with_single_quotes(scanner->arena, slice_between(start, quote))
                                   : NULL;
}

/* Moves `place` to the cell. Its text is NULL if its quotes are wrong. */
static struct cell take_cell(struct scanner *scanner, struct place *place)
{
    const char *edge = scanner->at;

    skip_padding(scanner);
    *place = place_moved(*place, scanner->at);

    struct cell cell = {.at = *place};

    if (take(scanner, '"')) {
        cell.text = take_quoted_text(scanner);
        cell.at.offset++;
        return cell;
    }
    cell.text = take_bare_text(scanner);
    if ((size_t)(scanner->at - edge) > strlen(cell.text))
        cell.padded = arena_text(scanner->arena, edge, (size_t)(scanner->at - edge));
    return cell;
}

static bool take_row(struct scanner *scanner, struct place *place, struct row *row)
{
    do {
        struct cell cell = take_cell(scanner, place);

        if (!cell.text)
            return false;
        PUSH(scanner->arena, row->cells, cell);
    } while (take(scanner, scanner->separator));
    take(scanner, '\r');
    take(scanner, '\n');
    return true;
}

static bool has_text(const struct row *row)
{
    for (uint32_t i = 0; i < row->cells.count; i++)
        if (*row->cells.items[i].text)
            return true;
    return false;
}

struct csv_rows parse_csv(struct arena *arena, const struct source *source, char separator)
{
    struct scanner scanner = {arena, source->text, source->text + strlen(source->text), separator};
    struct csv_rows rows = {.separator = separator};
    struct place place = source_start(source);

    while (scanner.at < scanner.end) {
        struct row row = {0};

        if (!take_row(&scanner, &place, &row)) {
            rows.bad_quote = place;
            break;
        }
        if (has_text(&row))
            PUSH(arena, rows.list, row);
    }
    return rows;
}

struct cell with_padding(struct cell cell)
{
    if (cell.padded) {
        cell.text = cell.padded;
        cell.at.offset -= (uint32_t)strspn(cell.padded, " \t");
    }
    return cell;
}

/* A program wrote the line, so a quote in a bare cell is damage. */
static bool split_row(struct scanner *scanner, struct row *row)
{
    do {
        skip_padding(scanner);

        bool is_quoted = take(scanner, '"');
        const char *start = scanner->at;
        const char *text = is_quoted ? take_quoted_text(scanner) : take_bare_text(scanner);

        if (!text || (!is_quoted && memchr(start, '"', (size_t)(scanner->at - start))))
            return false;
        PUSH(scanner->arena, row->cells, (struct cell){.text = text});
    } while (take(scanner, scanner->separator));
    return true;
}

bool split_csv_line(struct arena *arena, struct slice line, struct row *row)
{
    struct scanner scanner = {arena, line.start, slice_end(line), ','};

    *row = (struct row){0};
    do {
        skip_padding(&scanner);
        if (!is_at_line_end(&scanner) && !split_row(&scanner, row))
            return false;
    } while (take(&scanner, '\r') || take(&scanner, '\n'));
    return true;
}

void check_quotes(struct loader *loader, const struct csv_rows *rows)
{
    if (rows->bad_quote.line)
        report(loader, rows->bad_quote,
               "this quote is not closed at the end of its cell; inside quotes, write \"\" for \"");
}

/* Any separator counts, since a spreadsheet may be set to split at all of them. */
static char *write_cell(char *out, struct slice text)
{
    if (!strpbrk(text.start, ",;\t\n\"") && slice_trim(text).length == text.length)
        return copy_text(out, text.start);
    *out++ = '"';
    for (const char *at = text.start; at < slice_end(text); at++) {
        if (*at == '"')
            *out++ = '"';
        *out++ = *at;
    }
    *out++ = '"';
    return out;
}

static struct slice format_rows(struct arena *arena, const char *prefix,
                                const struct csv_rows *rows)
{
    size_t size = strlen(prefix) + 1;

    for (uint32_t i = 0; i < rows->list.count; i++)
        for (uint32_t j = 0; j < rows->list.items[i].cells.count; j++)
            size += 2 * strlen(rows->list.items[i].cells.items[j].text) + strlen("\"\",");

    char *start = arena_alloc(arena, size);
    char *out = copy_text(start, prefix);

    for (uint32_t i = 0; i < rows->list.count; i++) {
        const struct row *row = &rows->list.items[i];

        for (uint32_t j = 0; j < row->cells.count; j++) {
            out = write_cell(out, slice_of(row->cells.items[j].text));
            *out++ = (char)(j + 1 < row->cells.count ? rows->separator : '\n');
        }
    }
    return slice_between(start, out);
}

struct slice format_csv(struct arena *arena, const struct csv_rows *rows)
{
    return format_rows(arena, "\xef\xbb\xbf", rows);
}

struct slice format_tidy_csv(struct arena *arena, const struct csv_rows *rows)
{
    return format_rows(arena, "", rows);
}

static bool needs_guard(const char *text)
{
    return is_formula_or_digits(text) || reads_as_value(text);
}

const char *guarded(struct arena *arena, const char *text)
{
    return needs_guard(text) ? arena_format(arena, "'%s", text) : text;
}

/* A translator's own 'Tis keeps its apostrophe, because Tis needs no guard. */
struct cell unguarded(struct cell cell)
{
    if (cell.text[0] == '\'' && needs_guard(cell.text + 1)) {
        cell.text++;
        cell.at.offset++;
    }
    return cell;
}

void add_tidy_row(struct arena *arena, struct csv_rows *rows, const char *const *texts,
                  size_t count)
{
    struct row row = {0};
    double number;

    for (size_t i = 0; i < count; i++) {
        const char *text = texts[i] ? texts[i] : "";

        if (is_formula_or_digits(text) && !decimal_parse(slice_of(text), &number))
            text = guarded(arena, text);
        PUSH(arena, row.cells, (struct cell){.text = text});
    }
    PUSH(arena, rows->list, row);
}
