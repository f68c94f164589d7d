#include "cli/npc.h"

#include <stdio.h>

#include "base/spelling.h"
#include "cli/command.h"
#include "cli/diagnostics.h"
#include "cli/play_request.h"

enum { EVENTS, WHO, TABLE, SEED, YAML, JSON };

static const struct option options[] = {
    [EVENTS] = {"--events", "LIST", "show its reactions to these, one after another"},
    [WHO] = {"--who", "NAME", "take this NPC from a dialog's cast, with its events"},
    [TABLE] = {"--table", "FILE", "read states, actions and traits from this CSV file"},
    [SEED] = {"--seed", "N", "draw the same NPC again; by default a fresh one"},
    [YAML] = {"--yaml", NULL, "print it as an NPC file, with its ranges drawn"},
    [JSON] = {"--json", NULL, "print the sheet as one JSON object"},
};

uint32_t find_cast_member(const emobet_story *story, const char *who)
{
    struct guess guess = {.typed = slice_of(who)};
    uint32_t npc = names_find(&story->npc_names, guess.typed);

    if (npc != NO_INDEX)
        return npc;
    guess_offer_names(&guess, &story->npc_names);
    if (guess.best)
        input_error("the cast has no '%s'; did you mean '%s'?", who, guess.best);
    else
        input_error("the cast has no '%s'", who);
    return NO_INDEX;
}

static int show(const struct invocation *invocation, const struct specimen_request *request)
{
    emobet_problems *problems = or_exit(emobet_problems_new());
    struct specimen specimen;
    int status = conclude(examine_npc(invocation->arena, request, problems, &specimen), problems);

    if (status != EXIT_FINE)
        return status;
    if (invocation->values[YAML])
        fputs(specimen.yaml, stdout);
    else if (invocation->values[JSON])
        print_sheet_json(&specimen);
    else
        print_sheet(invocation->arena, &specimen);
    return EXIT_FINE;
}

static int show_cast_member(const struct invocation *invocation, struct specimen_request request)
{
    emobet_problems *problems = or_exit(emobet_problems_new());
    struct opened_story opened;
    int status = conclude(open_story(invocation->arena, request.path, problems, &opened), problems);

    if (status != EXIT_FINE)
        return status;
    request.index = find_cast_member(opened.story, invocation->values[WHO]);
    if (request.index == NO_INDEX)
        return EXIT_BAD_INPUT;

    emobet_game *game = or_exit(emobet_game_new(opened.story, request.seed));

    request.game = game;
    status = show(invocation, &request);
    emobet_game_free(game);
    return status;
}

static int run_npc(const struct invocation *invocation)
{
    const char *const *values = invocation->values;
    struct specimen_request request = {
        .path = invocation->operands.count ? invocation->operands.items[0] : NULL,
        .table = values[TABLE],
        .events = values[EVENTS],
        .seed = fresh_seed()};

    if (!read_count(invocation, SEED, 0, LARGEST_COUNT, &request.seed))
        return EXIT_USAGE;
    if (invocation->operands.count > 1)
        return usage_error(invocation->command, "name one NPC, or none for a random one");
    if (values[YAML] && (values[JSON] || values[EVENTS] || values[WHO]))
        return usage_error(invocation->command,
                           "--yaml does not go with --json, --events or --who");
    if (values[WHO] && values[TABLE])
        return usage_error(invocation->command,
                           "a story names its own tables, so --table does not go with --who");
    if (values[WHO] && !request.path)
        return usage_error(invocation->command, "--who needs a dialog to take it from");
    return values[WHO] ? show_cast_member(invocation, request) : show(invocation, &request);
}

const struct command npc_command = {
    .name = "npc",
    .operands = "[FILE|DIALOG]",
    .summary = "Show a character sheet, and try an NPC's reactions",
    .example = "emobet npc marta.yaml --events 'rage, rage, wait 1 hour, trust 0.8'",
    .options = options,
    .option_count = COUNT_OF(options),
    .run = run_npc,
};
