#include "cli/experiment_grid.h"

#include <stdio.h>

#include "base/decimal.h"
#include "base/unicode.h"
#include "base/wrap.h"
#include "cli/page.h"

enum { WIDEST_NAME = 28, SHORT_HEADING = 7, MOST_DOUBLED_ROWS = 12 };

const char *const verdict_marks[VERDICT_COUNT] = {"", "*", "!", ""};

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

static const struct datum *datum_in(const struct grid *grid, uint32_t row, uint32_t column)
{
    return steps_are_columns(grid->table) ? datum_at(grid->table, grid->shown[column], row)
                                          : datum_at(grid->table, row, grid->shown[column]);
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
    const struct datum *datum = datum_in(grid, row, column);

    if (line == HEADINGS)
        return name_of(grid, true, grid->shown[column]);
    if (line == COMPUTED)
        return shown(grid, datum->computed, "-");
    return arena_format(grid->arena, "%s%s",
                        shortened(grid, shown(grid, datum->printed, ""), WIDEST_NAME),
                        verdict_marks[datum->verdict]);
}

/* A long table shows what was expected only where it differs. */
static bool has_printed_line(const struct grid *grid, uint32_t row, uint32_t first, uint32_t end)
{
    for (uint32_t column = first; column < end; column++) {
        enum verdict verdict = datum_in(grid, row, column)->verdict;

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
        const struct datum *datum = datum_at(table, step, column);

        if (datum->printed.present || datum->computed.words || datum->computed.number != 0)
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

void print_experiment_grid(const struct experiment_table *table, const char *printed)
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
