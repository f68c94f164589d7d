/* Tells what kind of file a path is, and checks it as that. */
#include "check/check.h"

#include "base/files.h"
#include "check/story_test.h"
#include "compile/open.h"
#include "lang/translation.h"
#include "play/phrases.h"
#include "research/experiment.h"
#include "roam/world_config.h"
#include "routine/reader.h"
#include "study/study.h"

bool is_file_of_tests(const char *path)
{
    return strstr(file_name(path), ".test.y") != NULL;
}

static emobet_status check_tests(const char *path, emobet_problems *problems)
{
    struct story_tests tests;
    emobet_status status = read_story_tests(path, NULL, problems, &tests);

    arena_free(&tests.arena);
    return status;
}

/* Only a story that is opened by itself is warned of its text. One that names the people whom its
 * world makes does not load so, and that is no mistake. */
static emobet_status check_text_of_world(const char *path, emobet_problems *problems)
{
    struct arena arena = {0};
    struct checked_file file = {.arena = &arena};
    emobet_status status = check_file(path, NULL, &file);

    if (status == EMOBET_OK)
        status = check_file(path, problems, &file);
    else if (status == EMOBET_BAD_INPUT)
        status = EMOBET_OK;
    if (status == EMOBET_OK && file.story)
        status = check_translations(file.story, path, interface_words, problems);
    arena_free(&arena);
    return status;
}

static emobet_status check_world(const char *path, emobet_problems *problems)
{
    struct world_config *world_config;
    emobet_status status = world_config_open(path, 0, problems, &world_config);

    if (status == EMOBET_OK)
        status = lint_world(world_config, problems);
    if (status == EMOBET_OK)
        status = check_text_of_world(world_config->story_path, problems);
    if (world_config)
        emobet_story_free(world_config->story);
    world_config_free(world_config);
    return status;
}

static emobet_status check_experiment(const char *path, emobet_problems *problems)
{
    struct experiment experiment;
    emobet_status status = run_experiment(path, path, problems, &experiment);

    arena_free(&experiment.arena);
    return status;
}

static emobet_status check_study(const char *path, emobet_problems *problems)
{
    struct arena arena = {0};
    struct study study;
    emobet_status status = study_open(&arena, path, problems, &study);

    arena_free(&arena);
    return status;
}

static emobet_status find_problems(const char *path, emobet_problems *problems,
                                   struct checked_file *file)
{
    emobet_status status = check_file(path, problems, file);

    if (status == EMOBET_OK && (file->kind == FILE_WORLD || file->kind == FILE_EXPERIMENT))
        return (file->kind == FILE_WORLD ? check_world : check_experiment)(path, problems);
    if (status == EMOBET_OK && file->kind == FILE_STUDY)
        return check_study(path, problems);
    if (file->story)
        status = lint_story(file->story, problems);
    if (file->story && status == EMOBET_OK)
        status = check_translations(file->story, path, interface_words, problems);
    return status;
}

/* A translation is checked with its story, whose name it starts with. */
static emobet_status check_table(const char *path, emobet_problems *problems,
                                 struct checked_file *file)
{
    const char *name = file_name(path);
    const char *story =
        arena_format(file->arena, "%.*s.yaml", (int)(strchr(name, '.') - path), path);
    const struct routines *routines;

    return strchr(name, '.') != strrchr(name, '.') && file_exists(story)
               ? find_problems(story, problems, file)
               : open_routines(file->arena, NULL, path, problems, &routines);
}

emobet_status check_and_keep(const char *path, emobet_problems *problems, struct checked_file *file)
{
    if (is_table(path))
        return check_table(path, problems, file);
    return is_file_of_tests(path) ? check_tests(path, problems)
                                  : find_problems(path, problems, file);
}

emobet_status check_path(const char *path, emobet_problems *problems)
{
    struct arena arena = {0};
    emobet_status status = check_and_keep(path, problems, &(struct checked_file){.arena = &arena});

    arena_free(&arena);
    return status;
}
