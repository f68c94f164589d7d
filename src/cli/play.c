#include <stdio.h>
#include <unistd.h>

#include "base/decimal.h"
#include "cli/play_request.h"
#include "session/saving.h"
#include "session/signals.h"

enum { PLAIN, JSON, WHY, SEED, SCENE, CHOOSE, SAVE, LOAD, CONTINUE };

static const struct option options[] = {
    [PLAIN] = {"--plain", NULL, "plain lines, for pipes and screen readers"},
    [JSON] = {"--json", NULL, "one JSON object a line, for programs"},
    [WHY] = {"--why", NULL, "explain each reply: cause, emotion, mood and arm"},
    [SEED] = {"--seed", "N", "the same seed and choices give the same game"},
    [SCENE] = {"--scene", "NAME", "start at this scene"},
    [CHOOSE] = {"--choose", "1,2,1", "make these choices"},
    [SAVE] = {"--save", "FILE", "save the game there when play stops"},
    [LOAD] = {"--load", "FILE", "go on from that save"},
    [CONTINUE] = {"--continue", NULL, "go on from the latest autosave"},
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

static int check_pairs(const char *const *values)
{
    static const int clashes[][2] = {
        {PLAIN, JSON}, {LOAD, CONTINUE}, {LOAD, SCENE}, {CONTINUE, SCENE}};

    for (size_t i = 0; i < COUNT_OF(clashes); i++)
        if (values[clashes[i][0]] && values[clashes[i][1]])
            return usage_error(&play_command, "%s and %s exclude each other",
                               options[clashes[i][0]].name, options[clashes[i][1]].name);
    return EXIT_FINE;
}

static int read_request(const struct invocation *invocation, struct play_request *request)
{
    const char *const *values = invocation->values;

    *request = (struct play_request){
        .arena = invocation->arena,
        .dialog = invocation->operands.count ? invocation->operands.items[0] : NULL,
        .scene = values[SCENE],
        .load = values[LOAD],
        .save = values[SAVE],
        .continues = values[CONTINUE] != NULL,
        .json = values[JSON] != NULL,
        .why = values[WHY] != NULL,
        .has_seed = values[SEED] != NULL,
        .has_choices = values[CHOOSE] != NULL,
        .autosaves = !values[CHOOSE] && !values[JSON] && isatty(STDIN_FILENO),
    };
    if (invocation->operands.count > 1)
        return usage_error(&play_command, "play takes one dialog, but '%s' follows '%s'",
                           invocation->operands.items[1], request->dialog);
    if (values[SEED] && !decimal_parse_whole(slice_of(values[SEED]), &request->seed))
        return usage_error(&play_command, "--seed takes a whole number from 0 to 2^64-1, not '%s'",
                           values[SEED]);
    if (values[CHOOSE] && !parse_choices(request, values[CHOOSE]))
        return usage_error(&play_command, "--choose takes numbers from 1, such as 1,2,1, not '%s'",
                           values[CHOOSE]);
    return check_pairs(values);
}

static int run_play(const struct invocation *invocation)
{
    struct play_request request;
    int status = read_request(invocation, &request);

    if (status != EXIT_FINE)
        return status;

    const char *trouble = request.save ? why_not_overwrite(request.arena, request.save) : NULL;
    bool on_screen = !invocation->values[PLAIN] && !request.json && isatty(STDIN_FILENO) &&
                     isatty(STDOUT_FILENO);

    if (trouble)
        return input_error("%s", trouble);
    request.is_recorded = on_screen || request.autosaves;
    status = on_screen ? play_on_screen(&request) : play_in_lines(&request);
    fflush(stdout);
    pass_on_stop_signal();
    return status;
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
