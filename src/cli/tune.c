#include "check/tune.h"

#include <stdio.h>

#include "base/unicode.h"
#include "cli/command.h"
#include "cli/output.h"

enum { WRITE };

static const struct option options[] = {
    [WRITE] = {"--write", NULL, "make the changes, in place"},
};

/* A unified diff with no lines of context. */
static void print_diff(struct arena *arena, const struct tuning *tuning)
{
    for (uint32_t i = 0; i < tuning->lines.count; i++) {
        const struct changed_line *line = &tuning->lines.items[i];
        const char *path = printable(arena, slice_of(line->path));

        if (i == 0 || line->path != line[-1].path)
            printf("--- %s\n+++ %s\n", path, path);
        printf("@@ -%u +%u @@\n-%s\n+%s\n", line->number, line->number,
               printable(arena, line->before), printable(arena, line->after));
    }
}

static void print_summary(const struct tuning *tuning, bool is_written)
{
    uint32_t count = tuning->numbers_changed;

    if (count == 0)
        puts("The tests pass, and there is nothing to change.");
    else
        printf("%s %u %s, so that the tests %s.%s\n", is_written ? "Changed" : "This changes",
               count, count == 1 ? "number" : "numbers",
               tuning->passed_before ? "have room to spare" : "pass",
               is_written ? "" : "\nTo make the change, add --write.");
}

static int run_tune(const struct invocation *invocation)
{
    if (invocation->operands.count != 1)
        return usage_error(invocation->command, "name one dialog, or one file of tests");

    struct tune_request request = {.path = invocation->operands.items[0],
                                   .writes = invocation->values[WRITE] != NULL,
                                   .show_progress = progress_bar()};
    emobet_problems *problems = or_exit(emobet_problems_new());
    struct tuning tuning;
    emobet_status outcome = tune_story(&request, problems, &tuning);

    clear_progress();

    int status = conclude(outcome, problems);

    if (status == EXIT_FINE) {
        print_diff(invocation->arena, &tuning);
        print_summary(&tuning, request.writes);
    }
    arena_free(&tuning.arena);
    return status;
}

const struct command tune_command = {
    .name = "tune",
    .operands = "FILE",
    .summary = "Fit a story's numbers to its tests",
    .example = "emobet tune my-story.yaml --write",
    .options = options,
    .option_count = COUNT_OF(options),
    .run = run_tune,
};
