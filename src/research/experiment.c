#include "research/experiment.h"

#include <math.h>

#include "research/experiment_reader.h"

const char *const verdict_names[VERDICT_COUNT] = {"match", "erratum", "mismatch", "unchecked"};

/* So that 0.3 is within 0.1 of 0.4, as it is on paper. */
static const double ROUNDING = 1e-12;

static bool is_taken(const struct experiment_table *table, const char *name)
{
    return names_find(&table->steps, slice_of(name)) != NO_INDEX;
}

static const char *repeat_name(struct arena *arena, const char *name, uint32_t number)
{
    return arena_format(arena, "%s (%u)", name, number);
}

/* By halves, since a long dialog may repeat one emotion thousands of times. */
static const char *unused_name(struct arena *arena, const struct experiment_table *table,
                               const char *name)
{
    uint32_t taken = 1;
    uint32_t unused = table->steps.list.count + 1;

    if (!is_taken(table, name))
        return name;
    while (unused - taken > 1) {
        uint32_t middle = taken + (unused - taken) / 2;

        *(is_taken(table, repeat_name(arena, name, middle)) ? &taken : &unused) = middle;
    }
    while (is_taken(table, repeat_name(arena, name, unused)))
        unused++;
    return repeat_name(arena, name, unused);
}

struct result_cell *add_step(struct arena *arena, struct experiment_table *table, const char *name)
{
    uint32_t step = names_intern(arena, &table->steps, slice_of(unused_name(arena, table, name)));

    for (uint32_t i = 0; i < table->quantities.count; i++)
        PUSH(arena, table->data, (struct result_cell){0});
    return cell_at(table, step, 0);
}

const char *table_heading(struct arena *arena, const struct experiment_table *table)
{
    bool is_number = !table->name[strspn(table->name, "0123456789.IVX")];

    return arena_format(arena, "%s%s%s%s", is_number ? "Table " : "", table->name,
                        table->caption ? ". " : "", table->caption ? table->caption : "");
}

static bool agree(struct reading a, struct reading b, double tolerance)
{
    if (!a.present || !b.present)
        return false;
    return a.words ? strcmp(a.words, b.words) == 0
                   : fabs(a.number - b.number) <= tolerance + ROUNDING;
}

static enum verdict verdict_on(const struct result_cell *result, double tolerance)
{
    if (agree(result->printed, result->computed, tolerance))
        return VERDICT_MATCH;
    return agree(result->corrected, result->computed, tolerance) ? VERDICT_ERRATUM
                                                                 : VERDICT_MISMATCH;
}

static void judge(struct experiment *experiment, struct result_cell *result, struct finding finding)
{
    /* A list of replies is whole, so one too many is a mismatch. */
    bool is_checked =
        finding.group == GROUP_REPLIES ? finding.table->checks_replies : result->printed.present;

    result->verdict = is_checked ? verdict_on(result, experiment->tolerance) : VERDICT_UNCHECKED;
    finding.result = result;
    experiment->totals.of[finding.group][result->verdict]++;
    if (result->printed.present || result->computed.present)
        PUSH(&experiment->arena, experiment->findings, finding);
}

static struct finding finding_at(const struct experiment_table *table, uint32_t step,
                                 const struct quantity *quantity)
{
    const char *name = table->steps.list.items[step];
    enum group numbers = table->kind == DIALOG_TABLE && step == 0 ? GROUP_INITIAL : GROUP_NUMBERS;

    return (struct finding){.table = table,
                            .step = step,
                            .row = steps_are_columns(table) ? quantity->name : name,
                            .column = steps_are_columns(table) ? name : quantity->name,
                            .group = quantity->words.count > 0 ? GROUP_WORDS : numbers};
}

static void judge_table(struct experiment *experiment, const struct experiment_table *table)
{
    for (uint32_t step = 0; step < table->steps.list.count; step++)
        for (uint32_t i = 0; i < table->quantities.count; i++)
            judge(experiment, cell_at(table, step, i),
                  finding_at(table, step, &table->quantities.items[i]));
    for (uint32_t i = 0; i < table->replies.count; i++)
        judge(experiment, &table->replies.items[i],
              (struct finding){table, NO_INDEX, "reply",
                               arena_format(&experiment->arena, "%u", i + 1), GROUP_REPLIES, NULL});
}

struct request {
    const char *path;
    struct experiment *experiment;
};

static void run_request(struct loader *loader, void *subject)
{
    const struct request *request = subject;
    struct experiment *experiment = request->experiment;

    read_experiment(loader, request->path, experiment);
    for (uint32_t i = 0; i < experiment->tables.count && !loader->errors; i++)
        judge_table(experiment, &experiment->tables.items[i]);
}

emobet_status run_experiment(const char *name, const char *path, emobet_problems *problems,
                             struct experiment *experiment)
{
    struct request request = {path, experiment};

    *experiment = (struct experiment){.name = name};
    return loader_run(&experiment->arena, problems, run_request, &request);
}
