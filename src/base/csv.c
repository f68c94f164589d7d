#include "base/csv.h"

#include <csv.h>

#include "base/cell_values.h"
#include "base/decimal.h"

struct reading {
    struct arena *arena;
    struct csv_parser parser;
    struct csv_rows rows;
    struct row row;
    bool row_has_text;
    const char *at;     /* the byte that the parser has been given */
    const char *edge;   /* of the cell being read */
    struct place start; /* the same, past any spaces */
};

static void start_cell(struct reading *reading, const char *at)
{
    reading->edge = at;
    while (is_one_of(*at, " \t") && *at != reading->rows.separator)
        at++;
    reading->start = place_moved(reading->start, at);
    /* A quote inside a bare cell can only be text, but inside a quoted one it may show
     * that the cell was never closed. */
    csv_set_opts(&reading->parser, CSV_REPALL_NL | CSV_STRICT_FINI | (*at == '"' ? CSV_STRICT : 0));
}

static void take_cell(void *text, size_t length, void *subject)
{
    struct reading *reading = subject;
    struct cell cell = {.text = length ? arena_text(reading->arena, text, length) : "",
                        .at = reading->start};
    size_t width = (size_t)(reading->at - reading->edge);

    if (*place_text(cell.at) == '"')
        cell.at.offset++;
    else if (width > length)
        cell.padded = arena_text(reading->arena, reading->edge, width);
    PUSH(reading->arena, reading->row.cells, cell);
    reading->row_has_text |= length > 0;
    if (*reading->at)
        start_cell(reading, reading->at + 1);
}

static void take_row(int terminator, void *subject)
{
    struct reading *reading = subject;

    if (reading->row_has_text)
        PUSH(reading->arena, reading->rows.list, reading->row);
    reading->row = (struct row){0};
    reading->row_has_text = false;
    if (terminator == '\n')
        start_cell(reading, reading->at + 1);
}

static void free_parser(void *parser)
{
    csv_free(parser);
}

/* A byte at a time, because libcsv does not say where a cell is. */
static bool feed(struct reading *reading)
{
    for (; *reading->at; reading->at++)
        if (csv_parse(&reading->parser, reading->at, 1, take_cell, take_row, reading) != 1)
            return false;
    return csv_fini(&reading->parser, take_cell, take_row, reading) == 0;
}

struct csv_rows parse_csv(struct arena *arena, const struct source *source, char separator)
{
    struct reading *reading = NEW(arena, struct reading);

    *reading = (struct reading){.arena = arena,
                                .rows.separator = separator,
                                .at = source->text,
                                .start = source_start(source)};
    csv_init(&reading->parser, 0);
    arena_defer(arena, free_parser, &reading->parser);
    csv_set_delim(&reading->parser, (unsigned char)separator);
    csv_set_blk_size(&reading->parser, source->length + 1);
    start_cell(reading, source->text);
    if (feed(reading))
        return reading->rows;
    if (csv_error(&reading->parser) != CSV_EPARSE)
        arena_exhausted(arena);
    reading->rows.bad_quote = reading->start;
    return reading->rows;
}

struct cell with_padding(struct cell cell)
{
    if (cell.padded) {
        cell.text = cell.padded;
        cell.at.offset -= (uint32_t)strspn(cell.padded, " \t");
    }
    return cell;
}

static void take_unplaced_cell(void *text, size_t length, void *subject)
{
    struct reading *reading = subject;

    PUSH(reading->arena, reading->row.cells,
         (struct cell){.text = length ? arena_text(reading->arena, text, length) : ""});
}

bool split_csv_line(struct arena *arena, struct slice line, struct row *row)
{
    struct reading *reading = NEW(arena, struct reading);
    struct csv_parser *parser = &reading->parser;

    reading->arena = arena;
    csv_init(parser, CSV_STRICT | CSV_STRICT_FINI);
    arena_defer(arena, free_parser, parser);

    bool is_sound = csv_parse(parser, line.start, line.length, take_unplaced_cell, NULL, reading) ==
                        line.length &&
                    csv_fini(parser, take_unplaced_cell, NULL, reading) == 0;

    if (csv_error(parser) == CSV_ENOMEM)
        arena_exhausted(arena);
    *row = reading->row;
    return is_sound;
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
    if (strpbrk(text.start, ",;\t\n\"") || slice_trim(text).length < text.length)
        return out + csv_write(out, 2 * text.length + 2, text.start, text.length);
    return copy_text(out, text.start);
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
