#include <stdio.h>
#include <unistd.h>

#include "base/unicode.h"
#include "cli/command.h"
#include "cli/diagnostics.h"
#include "format/mending.h"
#include "format/routine_reader.h"
#include "format/story_file.h"
#include "lang/translation.h"
#include "study/experiment.h"
#include "study/lint.h"
#include "study/story_test.h"
#include "world/setting.h"

enum { FIX, JSON, OPTION_COUNT };

static const struct option options[OPTION_COUNT] = {
    [FIX] = {"--fix", NULL, "mend the mistakes that have only one reading, in place"},
    [JSON] = {"--json", NULL, "print one JSON object a line for each problem"},
};

/* Far more than any file needs; it keeps a correction that cures nothing from running for ever. */
enum { MOST_ROUNDS = 10000 };

static void print_mends(FILE *stream, struct arena *arena, const struct mends *mends)
{
    for (uint32_t i = 0; i < mends->list.count; i++) {
        const struct mend *mend = &mends->list.items[i];

        fprintf(stream, "%s:%u: mended: %s\n", printable(arena, slice_of(mend->source->path)),
                mend->line, printable(arena, slice_of(mend->text)));
    }
}

static emobet_status mend_all(const char *path, emobet_problems *problems, FILE *log)
{
    emobet_status status = EMOBET_OK;
    bool changed = true;

    for (int round = 0; changed && round < MOST_ROUNDS; round++) {
        struct arena arena = {0};
        struct mends mends;

        status = mend_once(&arena, path, problems, &mends);
        changed = mends.list.count > 0;
        print_mends(log, &arena, &mends);
        arena_free(&arena);
    }
    return status;
}

static bool is_table(const char *path)
{
    const char *ending = strrchr(path, '.');

    return ending && slice_is_keyword(slice_of(ending), ".csv");
}

static bool is_file_of_tests(const char *path)
{
    const char *ending = strstr(path, ".test.y");

    return ending && !strchr(ending, '/');
}

static emobet_status check_tests(const char *path, emobet_problems *problems)
{
    struct story_tests tests;
    emobet_status status = read_story_tests(path, problems, &tests);

    arena_free(&tests.arena);
    return status;
}

static emobet_status check_world(const char *path, emobet_problems *problems)
{
    struct setting *setting;
    emobet_status status = setting_open(path, 0, problems, &setting);

    if (setting)
        emobet_story_free(setting->story);
    setting_free(setting);
    return status;
}

static emobet_status check_experiment(const char *path, emobet_problems *problems)
{
    struct experiment experiment;
    emobet_status status = run_experiment(path, path, problems, &experiment);

    arena_free(&experiment.arena);
    return status;
}

static emobet_status find_problems(const char *path, emobet_problems *problems)
{
    emobet_story *story;
    enum file_kind kind;
    emobet_status status = check_file(path, problems, &story, &kind);

    if (status == EMOBET_OK && kind >= FILE_WORLD)
        return (kind == FILE_WORLD ? check_world : check_experiment)(path, problems);

    /* `story` is set only for a dialog that loaded without errors. */
    if (story)
        status = lint_story(story, problems);
    if (story && status == EMOBET_OK)
        status = check_translations(story, path, problems);
    emobet_story_free(story);
    return status;
}

/* A translation is checked with its story, whose name it starts with. */
static emobet_status check_table(const char *path, emobet_problems *problems)
{
    struct arena arena = {0};
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const char *story = arena_format(&arena, "%.*s.yaml", (int)(strchr(name, '.') - path), path);
    const struct routines *routines;
    emobet_status status = strchr(name, '.') != strrchr(name, '.') && access(story, F_OK) == 0
                               ? find_problems(story, problems)
                               : open_routines(&arena, NULL, path, problems, &routines);

    arena_free(&arena);
    return status;
}

static emobet_status check_any(const char *path, emobet_problems *problems)
{
    if (is_table(path))
        return check_table(path, problems);
    return (is_file_of_tests(path) ? check_tests : find_problems)(path, problems);
}

static int check_one(const struct invocation *invocation, const char *path)
{
    bool as_json = invocation->values[JSON] != NULL;
    emobet_problems *problems = or_exit(emobet_problems_new());
    emobet_status mended = invocation->values[FIX] && !is_table(path)
                               ? mend_all(path, problems, as_json ? stderr : stdout)
                               : EMOBET_OK;
    emobet_status checked = check_any(path, problems);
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
