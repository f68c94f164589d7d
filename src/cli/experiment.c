#include <stdio.h>

#include "base/unicode.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/reports.h"
#include "research/figures.h"
#include "session/shipped.h"
#include "session/user_files.h"

enum { JSON, CSV, PLOT };

static const struct option options[] = {
    [JSON] = {"--json", NULL, "print one JSON object for each experiment"},
    [CSV] = {"--csv", "DIR", "write each experiment's cells to DIR/NAME.csv"},
    [PLOT] = {"--plot", "DIR", "draw each experiment's figures as DIR/NAME-*.svg"},
};

struct bench {
    const struct invocation *invocation;
    VECTOR(struct summary) summaries;
    VECTOR(const char *) written;
    unsigned mismatches;
};

static struct summary *summary_for(struct bench *bench, const struct experiment *experiment)
{
    struct arena *arena = bench->invocation->arena;
    const char *paper = experiment->paper;

    for (uint32_t i = 0; paper && i < bench->summaries.count; i++) {
        struct summary *summary = &bench->summaries.items[i];

        if (summary->paper && strcmp(summary->paper, paper) == 0) {
            summary->names = arena_format(arena, "%s, %s", summary->names, experiment->name);
            return summary;
        }
    }
    PUSH(arena, bench->summaries,
         (struct summary){.paper = paper ? arena_format(arena, "%s", paper) : NULL,
                          .names = experiment->name});
    return &bench->summaries.items[bench->summaries.count - 1];
}

static void add_to_summary(struct bench *bench, const struct experiment *experiment)
{
    struct totals *sum = &summary_for(bench, experiment)->totals;

    for (int group = 0; group < GROUP_COUNT; group++) {
        for (int verdict = 0; verdict < VERDICT_COUNT; verdict++)
            sum->of[group][verdict] += experiment->totals.of[group][verdict];
        bench->mismatches += experiment->totals.of[group][VERDICT_MISMATCH];
    }
}

static int write_files(struct bench *bench, const char *folder, struct result_files files)
{
    struct arena *arena = bench->invocation->arena;

    for (uint32_t i = 0; i < files.list.count; i++) {
        const char *path = result_path(arena, folder, files.list.items[i].name);

        if (write_result(path, files.list.items[i].content) != EXIT_FINE)
            return EXIT_BAD_INPUT;
        PUSH(arena, bench->written, printable(arena, slice_of(path)));
    }
    return EXIT_FINE;
}

static int present(struct bench *bench, struct experiment *experiment)
{
    const char **values = bench->invocation->values;
    struct arena *arena = bench->invocation->arena;
    int status = EXIT_FINE;

    (values[JSON] ? print_experiment_json : print_experiment)(experiment);
    add_to_summary(bench, experiment);
    if (values[CSV])
        status = write_files(bench, values[CSV], experiment_csv(arena, experiment));
    if (values[PLOT] && status == EXIT_FINE)
        status = write_files(bench, values[PLOT], experiment_figures(arena, experiment));
    return status;
}

static int run_one(struct bench *bench, struct shipped_file file)
{
    emobet_problems *problems = or_exit(emobet_problems_new());
    struct experiment experiment;
    int status = conclude(run_experiment(file.name, file.path, problems, &experiment), problems);

    if (status == EXIT_FINE)
        status = present(bench, &experiment);
    arena_free(&experiment.arena);
    return status;
}

/* People differ, so no cell of this one is a match or a mismatch, and it is in no summary. */
static int run_reports(struct bench *bench, const char *path)
{
    const char **values = bench->invocation->values;
    struct arena *arena = bench->invocation->arena;
    emobet_problems *problems = or_exit(emobet_problems_new());
    struct isear isear;
    int status = conclude(run_isear(arena, path, problems, &isear), problems);

    if (status != EXIT_FINE)
        return status;
    if (values[JSON])
        print_isear_json(&isear);
    else
        print_isear(arena, &isear);
    return values[CSV] ? write_files(bench, values[CSV], isear_csv(arena, &isear)) : EXIT_FINE;
}

static const char *isear_path(struct arena *arena)
{
    return shipped_place(arena, "experiments/" ISEAR_NAME ".csv");
}

static int run_all(const struct invocation *invocation, const struct shipped *chosen)
{
    struct bench bench = {.invocation = invocation};

    for (uint32_t i = 0; i < chosen->files.count; i++) {
        struct shipped_file file = chosen->files.items[i];
        bool is_isear = strcmp(file.path, isear_path(invocation->arena)) == 0;

        if ((is_isear ? run_reports(&bench, file.path) : run_one(&bench, file)) != EXIT_FINE)
            return EXIT_BAD_INPUT;
    }
    if (!invocation->values[JSON]) {
        for (uint32_t i = 0; i < bench.written.count; i++)
            printf("Wrote %s\n%s", bench.written.items[i],
                   i + 1 == bench.written.count ? "\n" : "");
        if (bench.summaries.count > 0)
            print_summaries(bench.summaries.items, bench.summaries.count);
    }
    if (bench.mismatches > 0)
        return input_error("%u %s not match", bench.mismatches,
                           bench.mismatches == 1 ? "cell does" : "cells do");
    return EXIT_FINE;
}

static int choose(const struct invocation *invocation, const struct shipped *shipped,
                  const char *operand, struct shipped *chosen)
{
    struct arena *arena = invocation->arena;
    struct shipped_file file = {results_name(arena, operand),
                                strpbrk(operand, "./") ? operand : shipped_path(shipped, operand)};

    if (!file.path && shipped->files.count == 0)
        return input_error("%s", nothing_shipped(arena, "experiments"));
    if (!file.path)
        return usage_error(invocation->command,
                           "there is no experiment '%s'; name a .yaml file or one of %s", file.name,
                           shipped_names(arena, shipped));
    if (shipped_path(chosen, file.name) && (invocation->values[CSV] || invocation->values[PLOT]))
        return usage_error(
            invocation->command,
            "two experiments are called '%s', so one would overwrite the other's files", file.name);
    PUSH(arena, chosen->files, file);
    return EXIT_FINE;
}

static int run_experiments(const struct invocation *invocation)
{
    struct shipped shipped = list_shipped(invocation->arena, "experiments");
    struct shipped chosen = {0};

    if (!check_folder(invocation, CSV) || !check_folder(invocation, PLOT))
        return EXIT_USAGE;
    /* It is no paper's table, so it runs only when it is named. */
    if (invocation->operands.count > 0 && shipped.files.count > 0)
        PUSH(invocation->arena, shipped.files,
             (struct shipped_file){ISEAR_NAME, isear_path(invocation->arena)});
    for (uint32_t i = 0; i < invocation->operands.count; i++) {
        int status = choose(invocation, &shipped, invocation->operands.items[i], &chosen);

        if (status != EXIT_FINE)
            return status;
    }
    if (chosen.files.count == 0 && shipped.files.count == 0)
        return input_error("%s", nothing_shipped(invocation->arena, "experiments"));
    return run_all(invocation, chosen.files.count ? &chosen : &shipped);
}

const struct command experiment_command = {
    .name = "experiment",
    .operands = "[NAME|FILE...]",
    .summary = "Reproduce the papers' tables, or run 'isear' or your own",
    .example = "emobet experiment emobet-2 --csv results --plot results",
    .options = options,
    .option_count = COUNT_OF(options),
    .run = run_experiments,
};
