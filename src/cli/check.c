#include <stdio.h>

#include "base/unicode.h"
#include "check/check.h"
#include "cli/command.h"
#include "cli/output.h"

enum { FIX, JSON, OPTION_COUNT };

static const struct option options[OPTION_COUNT] = {
    [FIX] = {"--fix", NULL, "mend the mistakes that have only one reading, in place"},
    [JSON] = {"--json", NULL, "print one JSON object a line for each problem"},
};

static void print_mend(const struct mend *mend, void *stream)
{
    struct arena arena = {0};

    fprintf(stream, "%s:%u: mended: %s\n", printable(&arena, slice_of(mend->source->path)),
            mend->line, printable(&arena, slice_of(mend->text)));
    arena_free(&arena);
}

static int check_one(const struct invocation *invocation, const char *path)
{
    bool as_json = invocation->values[JSON] != NULL;
    emobet_problems *problems = or_exit(emobet_problems_new());
    struct fix_request request = {invocation->operands.items, invocation->operands.count,
                                  print_mend, as_json ? stderr : stdout};
    emobet_status mended = invocation->values[FIX] ? fix_path(path, &request, problems) : EMOBET_OK;
    emobet_status checked = check_path(path, problems);
    bool warned = emobet_problems_get(problems, 0) != NULL;
    int status = (as_json ? conclude_in_json : conclude)(MAX(mended, checked), problems);

    if (status == EXIT_FINE && !as_json)
        printf("%s: %s\n", printable(invocation->arena, slice_of(path)),
               warned ? "plays, but has warnings" : "ok");
    return status;
}

static int run_check(const struct invocation *invocation)
{
    int worst = EXIT_FINE;

    if (invocation->operands.count == 0)
        return usage_error(invocation->command, "name a file to check");
    for (uint32_t i = 0; i < invocation->operands.count; i++) {
        int status = check_one(invocation, invocation->operands.items[i]);

        worst = MAX(worst, status);
    }
    return worst;
}

const struct command check_command = {
    .name = "check",
    .operands = "FILE...",
    .summary = "Report every problem in dialogs, NPCs, worlds and the like",
    .example = "emobet check my-story.yaml npcs/*.yaml",
    .options = options,
    .option_count = OPTION_COUNT,
    .run = run_check,
};
