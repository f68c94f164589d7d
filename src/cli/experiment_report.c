#include <stdio.h>

#include "base/decimal.h"
#include "base/unicode.h"
#include "base/wrap.h"
#include "cli/json_line.h"
#include "cli/output.h"
#include "cli/reports.h"

enum { WIDEST_NAME = 28, SHORT_HEADING = 7, MOST_DOUBLED_ROWS = 12 };

static const char *const verdict_marks[VERDICT_COUNT] = {"", "*", "!", ""};

struct grid {
    struct arena *arena;
    const struct experiment_table *table;
    const char *printed; /* the label of a line of expected values */
    uint32_t rows, columns;
    uint32_t *shown; /* by column: its number in the table */
    int *widths, label_width, heading_width;
};

/* Six decimals is the most that the papers print. */
static const char *shown(struct grid *grid, struct reading reading, const char *absent)
{
    if (!reading.present)
        return absent;
    return reading.words ? reading.words
                         : arena_format(grid->arena, "%s", decimal_format(reading.number, 6).text);
}

static const char *shortened(struct grid *grid, const char *text, int width)
{
    struct slice whole = slice_of(printable(grid->arena, slice_of(text)));

    if (text_width(whole) <= width)
        return whole.start;
    return arena_format(grid->arena, "%.*s.", SLICE_ARGS(text_fitting(whole, width - 1)));
}

static const struct result_cell *cell_in(const struct grid *grid, uint32_t row, uint32_t column)
{
    return steps_are_columns(grid->table) ? cell_at(grid->table, grid->shown[column], row)
                                          : cell_at(grid->table, row, grid->shown[column]);
}

static const char *name_of(struct grid *grid, bool is_column, uint32_t index)
{
    const struct experiment_table *table = grid->table;

    if (is_column == steps_are_columns(table))
        return shortened(grid, table->steps.list.items[index], WIDEST_NAME);
    return shortened(grid, table->quantities.items[index].name, grid->heading_width);
}

enum line { HEADINGS, COMPUTED, PRINTED };

static const char *cell_text(struct grid *grid, enum line line, uint32_t row, uint32_t column)
{
    const struct result_cell *result = cell_in(grid, row, column);

    if (line == HEADINGS)
        return name_of(grid, true, grid->shown[column]);
    if (line == COMPUTED)
        return shown(grid, result->computed, "-");
    return arena_format(grid->arena, "%s%s",
                        shortened(grid, shown(grid, result->printed, ""), WIDEST_NAME),
                        verdict_marks[result->verdict]);
}

/* A long table shows what was expected only where it differs. */
static bool has_printed_line(const struct grid *grid, uint32_t row, uint32_t first, uint32_t end)
{
    for (uint32_t column = first; column < end; column++) {
        enum verdict verdict = cell_in(grid, row, column)->verdict;

        if (verdict != VERDICT_UNCHECKED &&
            (verdict != VERDICT_MATCH || grid->rows <= MOST_DOUBLED_ROWS))
            return true;
    }
    return false;
}

static void widen(int *width, const char *text)
{
    *width = MAX(*width, text_width(slice_of(text)));
}

/* Returns the width of the whole table, with one space between columns. */
static int measure_table(struct grid *grid)
{
    grid->widths = NEW_ARRAY(grid->arena, int, grid->columns);
    grid->label_width = 0;
    for (uint32_t row = 0; row < grid->rows; row++) {
        widen(&grid->label_width, name_of(grid, false, row));
        if (has_printed_line(grid, row, 0, grid->columns))
            widen(&grid->label_width, grid->printed);
        for (uint32_t column = 0; column < grid->columns; column++)
            for (enum line line = row ? COMPUTED : HEADINGS; line <= PRINTED; line++)
                widen(&grid->widths[column], cell_text(grid, line, row, column));
    }

    int total = 2 + grid->label_width;

    for (uint32_t column = 0; column < grid->columns; column++)
        total += 1 + grid->widths[column];
    return total;
}

static void print_line(struct grid *grid, enum line line, uint32_t row, uint32_t first,
                       uint32_t end, int gap)
{
    const char *labels[] = {"", name_of(grid, false, row), grid->printed};
    /* Spaces are put off until text follows, so that no line ends in them. */
    int owed = grid->label_width - text_width(slice_of(labels[line]));

    printf("  %s", labels[line]);
    for (uint32_t column = first; column < end; column++) {
        const char *text = cell_text(grid, line, row, column);

        owed += gap;
        if (*text)
            printf("%*s%s", owed, "", text);
        owed = (*text ? 0 : owed) + grid->widths[column] - text_width(slice_of(text));
    }
    putchar('\n');
}

/* Prints as many columns as fit, and returns the first that does not. */
static uint32_t print_block(struct grid *grid, uint32_t first, int gap)
{
    int used = 2 + grid->label_width + gap + grid->widths[first];
    uint32_t end = first + 1;

    while (end < grid->columns && used + gap + grid->widths[end] <= PAGE_WIDTH)
        used += gap + grid->widths[end++];
    putchar('\n');
    print_line(grid, HEADINGS, 0, first, end, gap);
    for (uint32_t row = 0; row < grid->rows; row++) {
        print_line(grid, COMPUTED, row, first, end, gap);
        if (has_printed_line(grid, row, first, end))
            print_line(grid, PRINTED, row, first, end, gap);
    }
    return end;
}

/* A stimulus leaves most of the wheel's axes alone. */
static bool is_idle_axis(const struct experiment_table *table, uint32_t column)
{
    if (table->kind != REACTION_TABLE)
        return false;
    for (uint32_t step = 0; step < table->steps.list.count; step++) {
        const struct result_cell *result = cell_at(table, step, column);

        if (result->printed.present || result->computed.words || result->computed.number != 0)
            return false;
    }
    return true;
}

static bool has_match(const struct experiment_table *table)
{
    for (uint32_t i = 0; i < table->data.count; i++)
        if (table->data.items[i].verdict == VERDICT_MATCH)
            return true;
    return false;
}

static void pick_columns(struct grid *grid)
{
    const struct experiment_table *table = grid->table;
    uint32_t all = steps_are_columns(table) ? table->steps.list.count : table->quantities.count;

    grid->rows = steps_are_columns(table) ? table->quantities.count : table->steps.list.count;
    grid->shown = NEW_ARRAY(grid->arena, uint32_t, all);
    for (uint32_t column = 0; column < all; column++)
        if (!is_idle_axis(table, column))
            grid->shown[grid->columns++] = column;
}

static void print_experiment_grid(const struct experiment_table *table, const char *printed)
{
    struct arena arena = {0};
    struct grid grid = {&arena, table, arena_format(&arena, " %s", printed),
                        .heading_width = WIDEST_NAME};

    pick_columns(&grid);
    if (table->kind == ROUTINE_TABLE && measure_table(&grid) > PAGE_WIDTH)
        grid.heading_width = SHORT_HEADING;

    int spare = PAGE_WIDTH - measure_table(&grid);
    int gap = spare >= 0 && spare < (int)grid.columns ? 1 : 2;

    for (uint32_t first = 0; first < grid.columns;)
        first = print_block(&grid, first, gap);
    if (grid.rows > MOST_DOUBLED_ROWS && has_match(table))
        printf("\n  The %s values are shown only where they differ.\n", printed);
    arena_free(&arena);
}

struct page {
    struct arena arena;
    const char *printed; /* the word for what the file expects */
    const struct experiment_table *table;
};

static void print_replies(struct page *page)
{
    for (uint32_t i = 0; i < page->table->replies.count; i++) {
        const struct result_cell *reply = &page->table->replies.items[i];

        fputs(i ? "" : "\n", stdout);
        print_paragraph(2, arena_format(&page->arena, "Reply %u: %s%s", i + 1,
                                        reply->computed.present ? reply->computed.words : "-",
                                        reply->verdict == VERDICT_MATCH ? " (match)" : ""));
    }
}

/* With a small tolerance, the difference may lie past the six decimals of the grid. */
static const char *quoted(struct page *page, struct reading reading)
{
    if (!reading.present)
        return "nothing";
    return reading.words ? arena_format(&page->arena, "\"%s\"", reading.words)
                         : arena_format(&page->arena, "%s", decimal_format(reading.number, 9).text);
}

static const char *cell_name(struct page *page, const struct finding *finding)
{
    return arena_format(&page->arena, "%s%s%s %s",
                        page->table->kind == ROUTINE_TABLE ? "hour " : "", finding->row,
                        finding->group == GROUP_REPLIES ? "" : ",", finding->column);
}

static void print_difference(struct page *page, const struct finding *finding)
{
    const struct result_cell *result = finding->result;
    bool is_erratum = result->verdict == VERDICT_ERRATUM;

    print_paragraph(
        2,
        arena_format(&page->arena, "%s %s at %s: %s %s, %s %s", verdict_marks[result->verdict],
                     is_erratum ? "Erratum" : "MISMATCH", cell_name(page, finding), page->printed,
                     quoted(page, result->printed), is_erratum ? "corrected to" : "computed",
                     quoted(page, is_erratum ? result->corrected : result->computed)));
    if (is_erratum)
        print_paragraph(4, result->evidence);
}

/* A step that never came has had its warning, so its cells are not listed one by one. */
static void print_table(struct page *page, const struct experiment *experiment)
{
    const char *gap = "\n";

    putchar('\n');
    print_paragraph(0, table_heading(&page->arena, page->table));
    if (page->table->note)
        print_paragraph(2, page->table->note);
    print_experiment_grid(page->table, page->printed);
    print_replies(page);
    for (uint32_t i = 0; i < experiment->findings.count; i++) {
        const struct finding *finding = &experiment->findings.items[i];

        if (finding->table == page->table && *verdict_marks[finding->result->verdict] &&
            (finding->result->computed.present || finding->group == GROUP_REPLIES)) {
            fputs(gap, stdout);
            gap = "";
            print_difference(page, finding);
        }
    }
}

static void print_tolerance(const struct page *page, double tolerance)
{
    struct decimal number =
        tolerance < 1e-9 ? decimal_exact(tolerance) : decimal_format(tolerance, 9);

    if (tolerance > 0)
        printf("Computed numbers must be within %s of those %s.\n", number.text, page->printed);
    else
        printf("Computed numbers must equal those %s.\n", page->printed);
}

void print_experiment(const struct experiment *experiment)
{
    struct page page = {.printed = experiment->paper ? "printed" : "expected"};

    print_paragraph(0, experiment->title ? arena_format(&page.arena, "%s: %s", experiment->name,
                                                        experiment->title)
                                         : experiment->name);
    if (experiment->paper)
        print_paragraph(0, experiment->paper);
    print_tolerance(&page, experiment->tolerance);
    for (uint32_t i = 0; i < experiment->tables.count; i++) {
        page.table = &experiment->tables.items[i];
        print_table(&page, experiment);
    }
    putchar('\n');
    arena_free(&page.arena);
}

static void print_totals(const struct totals *totals)
{
    static const char *const labels[GROUP_COUNT] = {"numbers", "starting numbers", "words",
                                                    "replies"};
    bool any = false;

    for (int group = 0; group < GROUP_COUNT; group++) {
        const unsigned *n = totals->of[group];
        unsigned all = n[VERDICT_MATCH] + n[VERDICT_ERRATUM] + n[VERDICT_MISMATCH];

        any |= all > 0;
        if (all > 0)
            printf("  %-18s %7u %6u %7u %9u\n", labels[group], all, n[VERDICT_MATCH],
                   n[VERDICT_ERRATUM], n[VERDICT_MISMATCH]);
    }
    if (!any)
        puts("  nothing was checked; put values under a table's 'expect:'");
}

void print_summaries(const struct summary *summaries, size_t count)
{
    struct arena arena = {0};

    printf("%-20s %7s %6s %7s %9s\n", "Summary", "checked", "match", "errata", "mismatch");
    for (const struct summary *each = summaries; each < summaries + count; each++) {
        print_paragraph(0, each->paper ? arena_format(&arena, "%s (%s)", each->paper, each->names)
                                       : each->names);
        print_totals(&each->totals);
    }
    arena_free(&arena);
}

static json_t *json_reading(struct reading reading)
{
    if (!reading.present)
        return json_null();
    return reading.words ? json_string(reading.words) : json_real(reading.number);
}

static json_t *json_finding(const struct finding *finding)
{
    const struct result_cell *result = finding->result;

    return json_pack("{ss ss ss so so ss ss*}", "table", finding->table->name, "row", finding->row,
                     "column", finding->column, "printed", json_reading(result->printed),
                     "computed", json_reading(result->computed), "status",
                     verdict_names[result->verdict], "evidence",
                     result->verdict == VERDICT_ERRATUM ? result->evidence : NULL);
}

void print_experiment_json(const struct experiment *experiment)
{
    static const char *const keys[GROUP_COUNT + 1] = {"cells", "initial", "words", "replies",
                                                      "unchecked"};
    json_t *report = json_pack("{so sf}", "experiment", json_path(experiment->name), "tolerance",
                               experiment->tolerance);

    for (size_t i = 0; i < COUNT_OF(keys); i++)
        json_object_set_new(report, keys[i], json_array());
    for (uint32_t i = 0; i < experiment->findings.count; i++) {
        const struct finding *finding = &experiment->findings.items[i];
        const char *key =
            keys[finding->result->verdict == VERDICT_UNCHECKED ? GROUP_COUNT : finding->group];

        json_array_append_new(json_object_get(report, key), json_finding(finding));
    }
    print_json_line(report);
}
