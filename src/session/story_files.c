/* Opens a dialog or a world by its path, or a shipped one by its name. */
#include "base/files.h"
#include "base/os.h"
#include "base/problems.h"
#include "lang/translation.h"
#include "session/opening.h"
#include "session/shipped.h"

const char DEFAULT_STORY[] = "rhubarb-train";

static const char DEFAULT_WORLD[] = "ouzel-green";

static const char *dialog_path(const struct shipped *shipped, const char *dialog)
{
    const char *path = shipped_path(shipped, dialog ? dialog : DEFAULT_STORY);
    enum file_type type = dialog ? os_file_facts(dialog).type : TYPE_NO_FILE;

    if (dialog && (!path || (type != TYPE_NO_FILE && type != TYPE_FOLDER)))
        return dialog;
    return path;
}

/* A shipped story goes by its name, so that its saves survive a move or an install. */
static const char *identity_among(struct arena *arena, struct shipped shipped, const char *dialog)
{
    const char *path = dialog_path(&shipped, dialog);

    if (!path)
        return DEFAULT_STORY;
    path = real_path_or_same(arena, path);
    for (uint32_t i = 0; i < shipped.files.count; i++)
        if (strcmp(path, real_path_or_same(arena, shipped.files.items[i].path)) == 0)
            return shipped.files.items[i].name;
    return path;
}

const char *dialog_identity(struct arena *arena, const char *dialog)
{
    return identity_among(arena, list_shipped(arena, "dialogs"), dialog);
}

const char *world_identity(struct arena *arena, const char *world)
{
    return identity_among(arena, list_shipped(arena, "worlds"), world ? world : DEFAULT_WORLD);
}

emobet_status open_world_config(struct arena *arena, const char *world, uint64_t seed,
                                emobet_problems *problems, struct world_config **world_config)
{
    struct shipped shipped = list_shipped(arena, "worlds");

    *world_config = NULL;
    if (!world && shipped.files.count == 0)
        return refuse(problems, "emobet", nothing_shipped(arena, "worlds"));
    return world_config_open(dialog_path(&shipped, world ? world : DEFAULT_WORLD), seed, problems,
                             world_config);
}

static emobet_status open_with(const char *dialog, const struct story_options *options,
                               emobet_problems *problems, emobet_story **story)
{
    struct arena arena = {0};
    struct shipped shipped = list_shipped(&arena, "dialogs");
    const char *path = dialog_path(&shipped, dialog);

    *story = NULL;

    emobet_status status = path ? story_open_with(path, options, problems, story)
                                : refuse(problems, "emobet", nothing_shipped(&arena, "dialogs"));

    arena_free(&arena);
    return status;
}

emobet_status open_story_with(struct arena *arena, const char *dialog,
                              const struct story_options *options, emobet_problems *problems,
                              const emobet_story **story)
{
    emobet_story *opened;
    emobet_status status = open_with(dialog, options, problems, &opened);

    free_story_with(arena, opened);
    *story = opened;
    return status;
}

emobet_status open_story(struct arena *arena, const char *dialog, emobet_problems *problems,
                         const emobet_story **story)
{
    return open_story_with(arena, dialog, NULL, problems, story);
}

static emobet_status translate(const struct play_request *request, const char *dialog,
                               emobet_problems *problems, emobet_story *story)
{
    struct arena arena = {0};
    struct shipped shipped = list_shipped(&arena, "dialogs");
    const char *path = dialog_path(&shipped, dialog);

    if (request->watch)
        watch_add(request->watch, translation_path(&arena, path, request->language));

    emobet_status status = translate_story(story, NULL, path, request->language, problems);

    arena_free(&arena);
    return status;
}

emobet_status open_requested_story(const struct play_request *request, const char *dialog,
                                   emobet_problems *problems, emobet_story **story)
{
    if (request->watch)
        watch_clear(request->watch);

    emobet_status status = open_with(dialog, &request->story_options, problems, story);

    if (status == EMOBET_OK && request->language)
        status = translate(request, dialog, problems, *story);
    if (status != EMOBET_OK) {
        emobet_story_free(*story);
        *story = NULL;
    } else if (request->watch) {
        request->watch->loaded_numbers = request->watch->numbers;
    }
    return status;
}

const char *story_path(struct arena *arena, const char *dialog)
{
    struct shipped shipped = list_shipped(arena, "dialogs");

    return dialog_path(&shipped, dialog);
}
