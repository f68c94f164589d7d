#include <stdio.h>

#include "base/spelling.h"
#include "cli/command.h"
#include "cli/diagnostics.h"
#include "cli/npc_sheet.h"
#include "cli/play_request.h"

enum { EVENTS, STORY, TABLE, SEED, YAML, JSON };

static const struct option options[] = {
    [EVENTS] = {"--events", "LIST", "show its reactions to these, one after another"},
    [STORY] = {"--story", "DIALOG", "take it by name from this story, with its events"},
    [TABLE] = {"--table", "FILE", "use these routine tables"},
    [SEED] = {"--seed", "N", "draw the same NPC again"},
    [YAML] = {"--yaml", NULL, "print it as an NPC file, with its ranges drawn"},
    [JSON] = {"--json", NULL, "print the sheet as one JSON object"},
};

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
    int status = conclude(
        open_story(invocation->arena, invocation->values[STORY], problems, &opened), problems);
    struct guess guess = {.typed = slice_of(request.path)};

    if (status != EXIT_FINE)
        return status;
    request.index = names_find(&opened.story->npc_names, guess.typed);
    guess_offer_names(&guess, &opened.story->npc_names);
    if (request.index == NO_INDEX)
        return guess.best ? input_error("the cast has no '%s'; did you mean '%s'?", request.path,
                                        guess.best)
                          : input_error("the cast has no '%s'", request.path);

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
    if (values[YAML] && (values[JSON] || values[EVENTS] || values[STORY]))
        return usage_error(invocation->command,
                           "--yaml does not go with --json, --events or --story");
    if (values[STORY] && values[TABLE])
        return usage_error(invocation->command,
                           "a story names its own tables, so --table does not go with --story");
    if (values[STORY] && !request.path)
        return usage_error(invocation->command, "with --story, name a member of its cast");
    return values[STORY] ? show_cast_member(invocation, request) : show(invocation, &request);
}

const struct command npc_command = {
    .name = "npc",
    .operands = "[FILE]",
    .summary = "Show a character sheet, and try an NPC's reactions",
    .example = "emobet npc marta.yaml --events 'rage, rage, wait 1 hour, trust 0.8'",
    .options = options,
    .option_count = COUNT_OF(options),
    .run = run_npc,
};
