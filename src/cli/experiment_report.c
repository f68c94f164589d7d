#include "cli/experiment_report.h"

#include "base/decimal.h"
#include "cli/experiment_grid.h"
#include "cli/json_line.h"
#include "cli/page.h"

struct page {
    struct arena arena;
    const char *printed; /* the word for what the file expects */
    const struct experiment_table *table;
};

static void print_replies(struct page *page)
{
    for (uint32_t i = 0; i < page->table->replies.count; i++) {
        const struct datum *reply = &page->table->replies.items[i];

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
    const struct datum *datum = finding->datum;
    bool is_erratum = datum->verdict == VERDICT_ERRATUM;

    print_paragraph(2, arena_format(&page->arena, "%s %s at %s: %s %s, %s %s",
                                    verdict_marks[datum->verdict],
                                    is_erratum ? "Erratum" : "MISMATCH", cell_name(page, finding),
                                    page->printed, quoted(page, datum->printed),
                                    is_erratum ? "corrected to" : "computed",
                                    quoted(page, is_erratum ? datum->corrected : datum->computed)));
    if (is_erratum)
        print_paragraph(4, datum->evidence);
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

        if (finding->table == page->table && *verdict_marks[finding->datum->verdict] &&
            (finding->datum->computed.present || finding->group == GROUP_REPLIES)) {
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
    const struct datum *datum = finding->datum;

    return json_pack("{ss ss ss so so ss ss*}", "table", finding->table->name, "row", finding->row,
                     "column", finding->column, "printed", json_reading(datum->printed), "computed",
                     json_reading(datum->computed), "status", verdict_names[datum->verdict],
                     "evidence", datum->verdict == VERDICT_ERRATUM ? datum->evidence : NULL);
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
            keys[finding->datum->verdict == VERDICT_UNCHECKED ? GROUP_COUNT : finding->group];

        json_array_append_new(json_object_get(report, key), json_finding(finding));
    }
    print_json_line(report);
}
