#include "cli/experiment_report.h"

#include "base/decimal.h"
#include "base/wrap.h"
#include "cli/json_line.h"

enum { PAGE_WIDTH = 79 };

static void print_paragraph(struct arena *arena, int indent, const char *text)
{
    struct wrapped wrapped = wrap(arena, slice_of(text), PAGE_WIDTH - indent, PAGE_WIDTH - indent);

    for (uint32_t i = 0; i < wrapped.lines.count; i++)
        printf("%*s%.*s\n", indent, "", SLICE_ARGS(wrapped.lines.items[i]));
}

/* Six decimals is the most that the paper prints. */
static const char *shown(struct arena *arena, struct reading reading)
{
    if (!reading.present)
        return "(none)";
    if (reading.words)
        return reading.words;
    return arena_format(arena, "%s%s", decimal_format(reading.number, 6).text[0] == '-' ? "" : " ",
                        decimal_format(reading.number, 6).text);
}

static const char *verdict_shown(enum verdict verdict)
{
    return verdict == VERDICT_MISMATCH ? "MISMATCH" : verdict_names[verdict];
}

static void print_heading(struct arena *arena, const struct table *table)
{
    putchar('\n');
    print_paragraph(
        arena, 0,
        arena_format(arena, "Table %s. %s", table->name, table->caption ? table->caption : ""));
    if (table->recovered)
        print_paragraph(arena, 2, arena_format(arena, "Recovered inputs: %s", table->recovered));
    printf("\n  %-13s %-14s %-12s %s\n", "after", "row", " printed", " computed");
}

static void print_finding(struct arena *arena, const struct finding *finding, bool starts_column)
{
    const struct cell *cell = finding->cell;
    const char *pad = finding->group == GROUP_WORDS ? " " : "";

    if (finding->group == GROUP_REPLIES) {
        printf("\n  reply %-7s printed   %s\n  %-13s computed  %s  (%s)\n", finding->column,
               shown(arena, cell->printed), "", shown(arena, cell->computed),
               verdict_shown(cell->verdict));
        return;
    }
    printf("  %-13s %-14s %-12s %-12s %s\n", starts_column ? finding->column : "", finding->row,
           arena_format(arena, "%s%s", pad, shown(arena, cell->printed)),
           arena_format(arena, "%s%s", pad, shown(arena, cell->computed)),
           verdict_shown(cell->verdict));
}

static void print_erratum(struct arena *arena, const struct finding *finding)
{
    const struct cell *cell = finding->cell;

    printf("  Table %s, %s, %s: printed %.*s, corrected to %.*s\n", finding->table->name,
           finding->column, finding->row,
           SLICE_ARGS(slice_trim(slice_of(shown(arena, cell->printed)))),
           SLICE_ARGS(slice_trim(slice_of(shown(arena, cell->corrected)))));
    print_paragraph(arena, 4, cell->evidence);
}

void print_experiment(const char *name, const struct experiment *experiment,
                      const struct findings *findings)
{
    struct arena arena = {0};
    const struct finding *list = findings->list.items;
    const char *errata_heading = "\nErrata\n";

    print_paragraph(&arena, 0, arena_format(&arena, "%s: %s", name, experiment->title));
    print_paragraph(&arena, 0, experiment->paper);
    for (uint32_t i = 0; i < findings->list.count; i++) {
        if (i == 0 || list[i].table != list[i - 1].table)
            print_heading(&arena, list[i].table);
        print_finding(&arena, &list[i], i == 0 || list[i].column != list[i - 1].column);
    }
    for (uint32_t i = 0; i < findings->list.count; i++) {
        if (list[i].cell->verdict != VERDICT_ERRATUM)
            continue;
        fputs(errata_heading, stdout);
        errata_heading = "";
        print_erratum(&arena, &list[i]);
    }
    putchar('\n');
    arena_free(&arena);
}

void print_totals(const struct findings *findings, double tolerance)
{
    static const char *const labels[GROUP_COUNT] = {"numbers after an emotion", "starting numbers",
                                                    "mood and strength words", "replies"};

    printf("%-26s %6s %6s %7s %9s\n", "Totals", "cells", "match", "errata", "mismatch");
    for (int group = 0; group < GROUP_COUNT; group++) {
        const unsigned *n = findings->totals[group];
        unsigned all = n[VERDICT_MATCH] + n[VERDICT_ERRATUM] + n[VERDICT_MISMATCH];

        if (all > 0)
            printf("  %-24s %6u %6u %7u %9u\n", labels[group], all, n[VERDICT_MATCH],
                   n[VERDICT_ERRATUM], n[VERDICT_MISMATCH]);
    }
    printf("Numbers match if they are within %s of print.\n", decimal_format(tolerance, 9).text);
}

static json_t *json_reading(struct reading reading)
{
    if (!reading.present)
        return json_null();
    return reading.words ? json_string(reading.words) : json_real(reading.number);
}

static json_t *json_finding(const struct finding *finding)
{
    const struct cell *cell = finding->cell;

    return json_pack("{ss ss ss so so ss ss*}", "table", finding->table->name, "row", finding->row,
                     "column", finding->column, "printed", json_reading(cell->printed), "computed",
                     json_reading(cell->computed), "status", verdict_names[cell->verdict],
                     "evidence", cell->verdict == VERDICT_ERRATUM ? cell->evidence : NULL);
}

void print_experiment_json(const char *name, const struct experiment *experiment,
                           const struct findings *findings)
{
    static const char *const keys[GROUP_COUNT] = {"cells", "initial", "words", "replies"};
    json_t *report =
        json_pack("{so sf}", "experiment", json_path(name), "tolerance", experiment->tolerance);

    for (int group = 0; group < GROUP_COUNT; group++)
        json_object_set_new(report, keys[group], json_array());
    for (uint32_t i = 0; i < findings->list.count; i++)
        json_array_append_new(json_object_get(report, keys[findings->list.items[i].group]),
                              json_finding(&findings->list.items[i]));
    print_json_line(report);
}
