#include <unistd.h>

#include "base/decimal.h"
#include "cli/play_request.h"

enum { PLAIN, JSON, WHY, SEED, SCENE, CHOOSE };

static const struct option options[] = {
    [PLAIN] = {"--plain", NULL, "plain lines, for pipes and screen readers"},
    [JSON] = {"--json", NULL, "one JSON object a line, for programs"},
    [WHY] = {"--why", NULL, "explain each reply: cause, emotion, mood and arm"},
    [SEED] = {"--seed", "N", "the same seed and choices give the same game"},
    [SCENE] = {"--scene", "NAME", "start at this scene"},
    [CHOOSE] = {"--choose", "1,2,1", "make these choices"},
};

static bool parse_choices(struct play_request *request, const char *list)
{
    struct slice rest = slice_trim(slice_of(list));
    struct slice part;
    uint64_t number;

    if (rest.length == 0)
        return true;
    while (slice_split(&rest, ',', &part)) {
        if (!decimal_parse_whole(part, &number) || number < 1 || number > UINT32_MAX)
            return false;
        PUSH(request->arena, request->choices, (uint32_t)(number - 1));
    }
    return true;
}

static int run_play(const struct invocation *invocation)
{
    const char *const *values = invocation->values;
    struct play_request request = {
        .arena = invocation->arena,
        .dialog = invocation->operands.count ? invocation->operands.items[0] : NULL,
        .scene = values[SCENE],
        .json = values[JSON] != NULL,
        .why = values[WHY] != NULL,
        .has_seed = values[SEED] != NULL,
        .scripted = values[CHOOSE] != NULL,
    };

    if (invocation->operands.count > 1)
        return usage_error(&play_command, "play takes one dialog, but '%s' follows '%s'",
                           invocation->operands.items[1], request.dialog);
    if (values[PLAIN] && values[JSON])
        return usage_error(&play_command, "--plain and --json exclude each other");
    if (values[SEED] && !decimal_parse_whole(slice_of(values[SEED]), &request.seed))
        return usage_error(&play_command, "--seed takes a whole number from 0 to 2^64-1, not '%s'",
                           values[SEED]);
    if (values[CHOOSE] && !parse_choices(&request, values[CHOOSE]))
        return usage_error(&play_command, "--choose takes numbers from 1, such as 1,2,1, not '%s'",
                           values[CHOOSE]);
    if (values[PLAIN] || values[JSON] || !isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return play_in_lines(&request);
    return play_on_screen(&request);
}

const struct command play_command = {
    .name = "play",
    .operands = "[DIALOG]",
    .summary = "Play a dialog file, or one of the shipped stories",
    .example = "emobet play rescue --plain --why --choose 1,1,2",
    .options = options,
    .option_count = COUNT_OF(options),
    .run = run_play,
};
