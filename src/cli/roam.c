#include <unistd.h>

#include "cli/command.h"
#include "cli/roam_report.h"

enum { SEED, KEYS, SAVE, LOAD, CONTINUE, PLAIN, JSON };

static const struct option options[] = {
    [SEED] = {"--seed", "N", "the same seed and keys give the same game"},
    [KEYS] = {"--keys", "KEYS", "press these first; 0 is Esc, and n is Tab"},
    [SAVE] = {"--save", "FILE", "save the game there when play stops"},
    [LOAD] = {"--load", "FILE", "go on from that save"},
    [CONTINUE] = {"--continue", NULL, "go on from the latest autosave"},
    [PLAIN] = {"--plain", NULL, "plain lines, with keys from standard input"},
    [JSON] = {"--json", NULL, "the same, as one JSON object a line"},
};

static int run_roam(const struct invocation *invocation)
{
    const char *const *values = invocation->values;
    struct play_request request = {
        .arena = invocation->arena,
        .roams = true,
        .dialog = invocation->operands.count ? invocation->operands.items[0] : NULL,
        .keys = values[KEYS],
        .load = values[LOAD],
        .save = values[SAVE],
        .continues = values[CONTINUE] != NULL,
        .json = values[JSON] != NULL,
        .has_seed = values[SEED] != NULL,
        .by_person = !values[KEYS] && !values[JSON] && isatty(STDIN_FILENO),
    };

    request.autosaves = request.by_person;
    if (!read_count(invocation, SEED, 0, LARGEST_COUNT, &request.seed))
        return EXIT_USAGE;
    if (invocation->operands.count > 1)
        return usage_error(invocation->command, "name one world, or none for the shipped one");
    if (values[PLAIN] && values[JSON])
        return usage_error(invocation->command, "--plain and --json exclude each other");
    if ((values[LOAD] != NULL) + request.continues + request.has_seed > 1)
        return usage_error(invocation->command, "--seed, --load and --continue exclude each other");
    if (request.keys && why_not_keys(request.arena, request.keys))
        return usage_error(invocation->command, "--keys: %s",
                           why_not_keys(request.arena, request.keys));
    return play_as_requested(&request, values[PLAIN] || request.json);
}

const struct command roam_command = {
    .name = "roam",
    .operands = "[WORLD]",
    .summary = "Walk a living village, and the cellars under it",
    .example = "emobet roam --seed 7 --keys 'p1 t' --plain",
    .options = options,
    .option_count = COUNT_OF(options),
    .run = run_roam,
};
