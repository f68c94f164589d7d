#include <stdio.h>

#include "base/unicode.h"
#include "cli/command.h"
#include "cli/diagnostics.h"
#include "format/story_reader.h"

static int run_check(const struct invocation *invocation)
{
    int worst = EXIT_FINE;

    if (invocation->operands.count == 0)
        return usage_error(invocation->command, "name a file to check");
    for (uint32_t i = 0; i < invocation->operands.count; i++) {
        const char *path = invocation->operands.items[i];
        emobet_problems *problems = or_exit(emobet_problems_new());
        int status = conclude(check_file(path, problems), problems);

        if (status == EXIT_FINE)
            printf("%s: ok\n", printable(invocation->arena, slice_of(path)));
        worst = MAX(worst, status);
    }
    return worst;
}

const struct command check_command = {
    .name = "check",
    .operands = "FILE...",
    .summary = "Report every problem in dialog and NPC files",
    .example = "emobet check my-story.yaml npcs/*.yaml",
    .run = run_check,
};
