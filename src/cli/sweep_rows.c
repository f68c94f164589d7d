/* A sweep's runs as CSV for R and pandas: a line each, and no byte order mark.
 * The program never sets LC_NUMERIC, so printf writes a decimal point. */
#include <stdlib.h>

#include "affect/mood.h"
#include "base/decimal.h"
#include "cli/diagnostics.h"
#include "cli/sweep.h"
#include "study/tidy_csv.h"

enum {
    CELLS_BEFORE_FIGURES = 4 + TRAIT_COUNT,
    MOOD_CELLS = 2,
    /* All but the ending and the choices. */
    PLAIN_CELLS = CELLS_BEFORE_FIGURES + FIGURE_COUNT + MOOD_CELLS + 1,
};

const char *rows_header(struct arena *arena)
{
    const char *header = "run,sample,seed,dynamics";

    for (int i = 0; i < TRAIT_COUNT; i++)
        header = arena_format(arena, "%s,%s", header, trait_names[i]);
    for (int i = 0; i < FIGURE_COUNT; i++)
        header = arena_format(arena, "%s,%s", header, figure_names[i]);
    return arena_format(arena, "%s,mood_name,mood_strength,outcome,ending,choices\n", header);
}

static struct slice text_cell(struct arena *arena, const char *text)
{
    struct csv_rows table = {.separator = ','};

    add_tidy_row(arena, &table, &text, 1);

    struct slice line = format_tidy_csv(arena, &table);

    return (struct slice){line.start, line.length - strlen("\n")};
}

void prepare_ending_cells(struct sweep *sweep)
{
    const struct names *endings = &sweep->plan.endings;

    for (uint32_t i = 0; i < endings->list.count; i++)
        names_intern(sweep->arena, &sweep->ending_cells,
                     text_cell(sweep->arena, endings->list.items[i]));
}

static char *put_text(char *out, const char *text)
{
    return stpcpy(stpcpy(out, text), ",");
}

static char *put_whole(char *out, uint64_t number)
{
    char digits[DECIMAL_SIZE];
    char *first = digits + sizeof digits;

    *--first = '\0';
    do
        *--first = (char)('0' + number % 10);
    while (number /= 10);
    return put_text(out, first);
}

static char *put_number(char *out, double number)
{
    return out + snprintf(out, DECIMAL_SIZE, "%.17g,", number);
}

/* A level that was typed as -0.7 is written so, or a filter on it might find nothing. */
static char *put_trait(char *out, double trait)
{
    if (round(trait * 1e12) / 1e12 != trait)
        return put_number(out, trait);
    return out + snprintf(out, DECIMAL_SIZE, "%.12g,", trait);
}

static char *put_choices(char *out, const struct sweep_run *run)
{
    *out++ = '"';
    for (uint32_t i = 0; i < run->choice_count; i++)
        out = put_whole(out, run->choices[i] + UINT64_C(1));
    return stpcpy(out - (run->choice_count > 0), "\"\n");
}

static char *make_room(struct row_text *text, size_t size)
{
    if (text->length + size > text->room) {
        text->room = 2 * (text->length + size);
        text->bytes = or_exit(realloc(text->bytes, text->room));
    }
    return text->bytes + text->length;
}

struct slice append_row(const struct sweep *sweep, const struct sweep_run *run,
                        struct row_text *text)
{
    const char *ending = run->ending == NO_INDEX ? "" : sweep->ending_cells.list.items[run->ending];
    unsigned variants = sweep_variants(&sweep->plan);
    enum dynamics dynamics = variant_dynamics(&sweep->plan, (unsigned)(run->number % variants));
    unsigned mood = named_mood(figures_pad(run, FIGURE_FINAL));
    char *start =
        make_room(text, ((size_t)PLAIN_CELLS + run->choice_count) * DECIMAL_SIZE + strlen(ending));
    char *out = put_whole(start, run->number + 1);

    out = put_whole(out, run->number / variants + 1);
    out = put_whole(out, run->seed);
    out = put_text(out, dynamics_names[dynamics]);
    for (int i = 0; i < TRAIT_COUNT; i++)
        out = put_trait(out, run->personality.trait[i]);
    for (int i = 0; i < FIGURE_COUNT; i++)
        out = put_number(out, run->figures[i]);
    out = put_text(out, mood_name(mood));
    out = put_text(out, mood_strength(mood));
    out = put_text(out, run_outcome_names[run->outcome]);
    out = put_choices(put_text(out, ending), run);
    text->length += (size_t)(out - start);
    return slice_between(start, out);
}

static bool parse_outcome(struct slice cell, enum run_outcome *outcome)
{
    for (*outcome = 0; *outcome < RUN_OUTCOME_COUNT; ++*outcome)
        if (slice_equals(cell, run_outcome_names[*outcome]))
            return true;
    return false;
}

/* The ending may hold commas and quotes, but the choices after it are in the last two quotes. */
static bool parse_ending(const struct sweep *sweep, struct slice rest, uint32_t *ending)
{
    for (int quotes = 0; quotes < 2 && rest.length > 0;)
        quotes += rest.start[--rest.length] == '"';
    if (rest.length == 0)
        return false;
    rest.length--;
    *ending = names_find(&sweep->ending_cells, rest);
    return *ending != NO_INDEX || rest.length == 0;
}

bool parse_row(const struct sweep *sweep, struct slice row, struct sweep_run *run)
{
    struct slice cells[PLAIN_CELLS];

    for (int i = 0; i < PLAIN_CELLS; i++)
        if (!slice_split(&row, ',', &cells[i]))
            return false;
    for (int i = 0; i < FIGURE_COUNT; i++)
        if (!decimal_parse(cells[CELLS_BEFORE_FIGURES + i], &run->figures[i]) ||
            fabs(run->figures[i]) > (double)LARGEST_COUNT)
            return false;
    if (!decimal_parse_whole(cells[0], &run->number))
        return false;
    run->number--;
    return parse_outcome(cells[PLAIN_CELLS - 1], &run->outcome) &&
           parse_ending(sweep, row, &run->ending);
}
