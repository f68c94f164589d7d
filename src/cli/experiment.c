#include "cli/command.h"
#include "cli/diagnostics.h"
#include "cli/experiment_report.h"
#include "cli/shipped.h"

enum { JSON };

static const struct option options[] = {
    [JSON] = {"--json", NULL, "print one JSON object for each experiment"},
};

struct tally {
    struct findings sum;
    double tolerance;
    unsigned mismatches;
};

static void add_to_tally(struct tally *tally, const struct findings *findings, double tolerance)
{
    for (int group = 0; group < GROUP_COUNT; group++) {
        for (int verdict = 0; verdict < VERDICT_COUNT; verdict++)
            tally->sum.totals[group][verdict] += findings->totals[group][verdict];
        tally->mismatches += findings->totals[group][VERDICT_MISMATCH];
    }
    tally->tolerance = MAX(tally->tolerance, tolerance);
}

static int run_one(struct shipped_file file, bool json, struct tally *tally)
{
    emobet_problems *problems = or_exit(emobet_problems_new());
    struct experiment experiment;
    struct findings findings;
    int status = conclude(run_experiment(file.path, problems, &experiment, &findings), problems);

    if (status == EXIT_FINE) {
        (json ? print_experiment_json : print_experiment)(file.name, &experiment, &findings);
        add_to_tally(tally, &findings, experiment.tolerance);
    }
    arena_free(&experiment.arena);
    return status;
}

static int run_all(const struct shipped *chosen, bool json)
{
    struct tally tally = {0};

    for (uint32_t i = 0; i < chosen->files.count; i++)
        if (run_one(chosen->files.items[i], json, &tally) != EXIT_FINE)
            return EXIT_BAD_INPUT;
    if (!json)
        print_totals(&tally.sum, tally.tolerance);
    if (tally.mismatches > 0)
        return input_error("mismatch with the paper in %u of the cells", tally.mismatches);
    return EXIT_FINE;
}

static int run_experiments(const struct invocation *invocation)
{
    struct shipped shipped = list_shipped(invocation->arena, "experiments");
    struct shipped chosen = {0};

    if (shipped.files.count == 0)
        return input_error("%s", nothing_shipped(invocation->arena, "experiments"));
    for (uint32_t i = 0; i < invocation->operands.count; i++) {
        const char *name = invocation->operands.items[i];
        const char *path = shipped_path(&shipped, name);

        if (!path)
            return usage_error(invocation->command, "there is no experiment '%s'; there are %s",
                               name, shipped_names(invocation->arena, &shipped));
        PUSH(invocation->arena, chosen.files, (struct shipped_file){name, path});
    }
    return run_all(chosen.files.count ? &chosen : &shipped, invocation->values[JSON] != NULL);
}

const struct command experiment_command = {
    .name = "experiment",
    .operands = "[NAME...]",
    .summary = "Reproduce the paper's tables: emobet-1, emobet-2",
    .example = "emobet experiment emobet-2 --json",
    .options = options,
    .option_count = COUNT_OF(options),
    .run = run_experiments,
};
