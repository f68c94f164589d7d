/* A sweep's runs as CSV for R and pandas: a line each, and no byte order mark. rows_header(),
 * append_row() and parse_cells() must agree on the order of the columns. The program never sets
 * LC_NUMERIC, so printf writes a decimal point. */
#include <stdlib.h>

#include "affect/mood.h"
#include "base/csv.h"
#include "base/decimal.h"
#include "research/sweep.h"

enum { CELLS_BEFORE_FACTORS = 4, MOOD_CELLS = 2 };

static uint32_t cells_before_figures(const struct sweep_plan *plan)
{
    return CELLS_BEFORE_FACTORS + plan->factors.count;
}

/* All but the ending and the choices. */
static uint32_t plain_cells(const struct sweep_plan *plan)
{
    return cells_before_figures(plan) + FIGURE_COUNT + MOOD_CELLS + 1;
}

const char *rows_header(struct arena *arena, const struct sweep_plan *plan)
{
    const char *header = "run,sample,seed,dynamics";

    for (uint32_t i = 0; i < plan->factors.count; i++)
        header = arena_format(arena, "%s,%s", header, plan->factors.items[i].name);
    for (int i = 0; i < FIGURE_COUNT; i++)
        header = arena_format(arena, "%s,%s", header, figure_names[i]);
    return arena_format(arena, "%s,mood_name,mood_strength,outcome,ending,choices\n", header);
}

static const char *text_cell(struct arena *arena, const char *text)
{
    struct csv_rows table = {.separator = ','};

    add_tidy_row(arena, &table, &text, 1);

    struct slice line = format_tidy_csv(arena, &table);

    return arena_text(arena, line.start, line.length - strlen("\n"));
}

void prepare_ending_cells(struct sweep *sweep)
{
    const struct names *endings = &sweep->plan.endings;

    sweep->ending_cells = NEW_ARRAY(sweep->arena, const char *, endings->list.count);
    for (uint32_t i = 0; i < endings->list.count; i++)
        sweep->ending_cells[i] = text_cell(sweep->arena, endings->list.items[i]);
}

static char *put_text(char *out, const char *text)
{
    return copy_text(copy_text(out, text), ",");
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

static char *put_factors(char *out, const struct sweep_plan *plan, const struct sweep_run *run)
{
    for (int i = 0; i < TRAIT_COUNT; i++)
        out = put_trait(out, run->personality.trait[i]);
    for (uint32_t i = TRAIT_COUNT; i < plan->factors.count; i++) {
        double value = model_value(plan, run, i);

        if (plan->factors.items[i].kind == FACTOR_SWITCH)
            out = put_text(out, switch_names[value != 0]);
        else
            out = put_text(out, decimal_exact(value).text);
    }
    return out;
}

static char *put_choices(char *out, const struct sweep_run *run)
{
    *out++ = '"';
    for (uint32_t i = 0; i < run->choice_count; i++)
        out = put_whole(out, run->choices[i] + UINT64_C(1));
    return copy_text(out - (run->choice_count > 0), "\"\n");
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
    const char *ending = run->ending == NO_INDEX ? "" : sweep->ending_cells[run->ending];
    unsigned variants = sweep_variants(&sweep->plan);
    enum dynamics dynamics = variant_dynamics(&sweep->plan, (unsigned)(run->number % variants));
    unsigned mood = named_mood(figures_pad(run, FIGURE_FINAL));
    char *start =
        make_room(text, ((size_t)plain_cells(&sweep->plan) + run->choice_count) * DECIMAL_SIZE +
                            strlen(ending));
    char *out = put_whole(start, run->number + 1);

    out = put_whole(out, run->number / variants + 1);
    out = put_whole(out, run->seed);
    out = put_text(out, dynamics_names[dynamics]);
    out = put_factors(out, &sweep->plan, run);
    for (int i = 0; i < FIGURE_COUNT; i++)
        out = put_number(out, run->figures[i]);
    out = put_text(out, mood_name(mood));
    out = put_text(out, mood_strength(mood));
    out = put_text(out, run_outcome_names[run->outcome]);
    out = put_choices(put_text(out, ending), run);
    text->length += (size_t)(out - start);
    return slice_between(start, out);
}

static bool parse_cells(const struct sweep *sweep, const struct cell *cells, struct sweep_run *run)
{
    const struct cell *figures = cells + cells_before_figures(&sweep->plan);
    uint32_t outcome = keyword_index(slice_of(cells[plain_cells(&sweep->plan) - 1].text),
                                     run_outcome_names, RUN_OUTCOME_COUNT);
    const char *ending = unguarded(cells[plain_cells(&sweep->plan)]).text;

    for (int i = 0; i < FIGURE_COUNT; i++)
        if (!decimal_parse(slice_of(figures[i].text), &run->figures[i]) ||
            fabs(run->figures[i]) > (double)LARGEST_COUNT)
            return false;
    if (outcome == NO_INDEX || !decimal_parse_whole(slice_of(cells[0].text), &run->number))
        return false;
    run->number--;
    run->outcome = (enum run_outcome)outcome;
    run->ending = names_find(&sweep->plan.endings, slice_of(ending));
    return run->ending != NO_INDEX || !*ending;
}

bool parse_row(const struct sweep *sweep, struct slice line, struct sweep_run *run)
{
    struct arena arena = {0};
    struct row row;
    bool is_sound = split_csv_line(&arena, line, &row) &&
                    row.cells.count == plain_cells(&sweep->plan) + 2 &&
                    parse_cells(sweep, row.cells.items, run);

    arena_free(&arena);
    return is_sound;
}
