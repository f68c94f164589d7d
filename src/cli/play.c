#include "cli/play.h"

#include <stdio.h>

#include "base/decimal.h"
#include "base/os.h"
#include "cli/output.h"
#include "cli/story_options.h"
#include "lang/translation.h"
#include "session/opening.h"
#include "session/saving.h"
#include "session/script.h"

enum {
    PLAIN,
    JSON,
    WHY,
    VIEW,
    SEED,
    SCENE,
    MOOD,
    NPC,
    WATCH,
    CHOOSE,
    SAVE,
    LOAD,
    CONTINUE,
    LANG,
    MODEL,
    SET,
    VAR
};

static const struct option options[] = {
    [PLAIN] = {"--plain", NULL, "plain lines, for pipes and screen readers"},
    [JSON] = {"--json", NULL, "one JSON object a line, for programs"},
    [WHY] = {"--why", NULL, "explain each reply: cause, emotion, mood and arm"},
    [VIEW] = VIEW_OPTION,
    [SEED] = {"--seed", "N", "the same seed and choices give the same game"},
    [SCENE] = {"--scene", "NAME", "start at this scene"},
    [MOOD] = {"--mood", "MOOD", "start in it: 'fully hostile; Odo=-0.5,0.2,0.1'"},
    [NPC] = NPC_OPTION,
    [WATCH] = {"--watch", NULL, "reload when a file is saved, and keep the place"},
    [CHOOSE] = {"--choose", "1,2,1", "make these choices; =TEXT answers, @SCENE starts"},
    [SAVE] = {"--save", "FILE", "save the game there when play stops"},
    [LOAD] = {"--load", "FILE", "go on from that save"},
    [CONTINUE] = {"--continue", NULL, "go on from the latest autosave"},
    [LANG] = {"--lang", "CODE", "play the translation in STORY.CODE.csv"},
    [MODEL] = MODEL_OPTION,
    [SET] = SET_OPTION,
    [VAR] = VAR_OPTION,
};

bool read_view_option(const struct invocation *invocation, int option, struct play_request *request)
{
    const char *name = invocation->values[option];

    request->has_view = name || request->why || request->watch;
    if (!name || find_view(name, &request->view))
        return true;
    usage_error(invocation->command, NOT_A_VIEW, name);
    return false;
}

static int check_pairs(const char *const *values)
{
    static const int clashes[][2] = {{PLAIN, JSON},     {LOAD, CONTINUE}, {LOAD, SCENE},
                                     {CONTINUE, SCENE}, {LOAD, MOOD},     {CONTINUE, MOOD}};

    for (size_t i = 0; i < COUNT_OF(clashes); i++)
        if (values[clashes[i][0]] && values[clashes[i][1]])
            return usage_error(&play_command, "%s and %s exclude each other",
                               options[clashes[i][0]].name, options[clashes[i][1]].name);
    return EXIT_FINE;
}

static int read_values(const struct invocation *invocation, struct play_request *request)
{
    const char *const *values = invocation->values;

    if (invocation->operands.count > 1)
        return usage_error(&play_command, "play takes one dialog, but '%s' follows '%s'",
                           invocation->operands.items[1], request->dialog);
    if (values[SEED] && !decimal_parse_whole(slice_of(values[SEED]), &request->seed))
        return usage_error(&play_command, "--seed takes a whole number from 0 to 2^64-1, not '%s'",
                           values[SEED]);

    const char *error = parse_script(request->arena, values[CHOOSE], &request->script);

    if (error)
        return usage_error(&play_command, "%s", error);
    /* In a new game, a scene that comes first takes the place of the story's start. */
    request->script.made = !request->load && !request->continues &&
                           request->script.moves.count > 0 &&
                           request->script.moves.items[0].kind == MOVE_SCENE;
    read_variable_settings(invocation, VAR, &request->story_options);
    if (!read_npc_overrides(invocation, NPC, &request->story_options))
        return EXIT_USAGE;
    if (values[LANG] && !is_language(values[LANG]))
        return usage_error(&play_command, NOT_A_LANGUAGE, values[LANG]);
    return check_pairs(values);
}

static int read_request(const struct invocation *invocation, struct play_request *request)
{
    const char *const *values = invocation->values;

    *request = (struct play_request){
        .arena = invocation->arena,
        .dialog = invocation->operands.count ? invocation->operands.items[0] : NULL,
        .scene = values[SCENE],
        .moods = values[MOOD],
        .language = values[LANG],
        .load = values[LOAD],
        .save = values[SAVE],
        .continues = values[CONTINUE] != NULL,
        .story_options.model = {values[MODEL], values[SET]},
        .json = values[JSON] != NULL,
        .why = values[WHY] != NULL,
        .has_seed = values[SEED] != NULL,
        .has_choices = values[CHOOSE] != NULL,
        .by_person = !values[CHOOSE] && !values[JSON] && os_is_terminal(stdin),
    };
    request->autosaves = request->by_person && !values[WATCH] && !values[NPC] && !values[MOOD] &&
                         !values[MODEL] && !values[SET] && !values[VAR];
    if (values[WATCH])
        start_watching(request);
    return read_view_option(invocation, VIEW, request) ? read_values(invocation, request)
                                                       : EXIT_USAGE;
}

void autosave_in_lines(struct playthrough *playthrough)
{
    struct arena arena = {0};

    fflush(stdout);

    const char *news = keep_progress_quietly(&arena, playthrough);

    if (news)
        fprintf(stderr, "emobet: %s%s\n", playthrough->saving->told_trouble ? "warning: " : "",
                news);
    arena_free(&arena);
}

int conclude_playthrough(struct playthrough *playthrough)
{
    struct arena arena = {0};

    /* Someone with no home has been told, and nothing has gone wrong since. */
    playthrough->saving->autosaves = playthrough->saving->autosave_path != NULL;

    const char *trouble = keep_progress(&arena, playthrough);
    int status = conclude_game(playthrough->game);

    if (trouble)
        status = input_error("%s", trouble);
    arena_free(&arena);
    return status;
}

int play_as_requested(struct play_request *request, bool wants_lines)
{
    const char *trouble = request->save ? why_not_overwrite(request->arena, request->save) : NULL;

    if (trouble)
        return input_error("%s", trouble);
    request->on_screen = !wants_lines && os_is_terminal(stdin) && os_is_terminal(stdout);
    request->is_recorded =
        request->on_screen || request->by_person || request->watch || prints_for_player(request);

    int status = request->on_screen ? play_on_screen(request)
                                    : (request->roams ? roam_in_lines : play_in_lines)(request);

    fflush(stdout);
    pass_on_stop_signal();
    return status;
}

static int run_play(const struct invocation *invocation)
{
    struct play_request request;
    int status = read_request(invocation, &request);

    return status == EXIT_FINE
               ? play_as_requested(&request, invocation->values[PLAIN] || request.json)
               : status;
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
