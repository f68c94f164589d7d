/* Opens a sweep's dialog, and records what the results depend on. */
#include <errno.h>

#include "base/files.h"
#include "base/os.h"
#include "base/problems.h"
#include "base/unicode.h"
#include "research/sweep.h"
#include "session/descriptions.h"
#include "session/opening.h"

struct inputs {
    struct arena *arena;
    struct names paths; /* the dialog's is the first */
};

static void note_input(const char *path, void *context)
{
    struct inputs *inputs = context;

    names_intern(inputs->arena, &inputs->paths, slice_of(path));
}

/* A pipe could not be read a second time. */
static bool hash_file(const char *path, uint64_t *hash)
{
    FILE *file = is_plain_file(path) ? os_open(path, "r") : NULL;
    char bytes[BUFSIZ];

    if (!file && errno == ENOMEM)
        os_out_of_memory();
    if (!file)
        return false;
    *hash = HASH_START;
    for (size_t got; (got = fread(bytes, 1, sizeof bytes, file)) > 0;)
        *hash = slice_hash(*hash, (struct slice){bytes, got});

    bool is_whole = !ferror(file);

    fclose(file);
    return is_whole;
}

/* Paths are from the dialog's folder, so that machines which keep it in different places agree. */
static const char *recorded_path(const struct inputs *inputs, const char *path)
{
    const char *dialog = inputs->paths.list.items[0];
    size_t folder = folder_part(dialog).length;

    return printable(inputs->arena,
                     slice_of(strncmp(path, dialog, folder) == 0 ? path + folder : path));
}

static emobet_status list_inputs(const struct inputs *inputs, json_t *list,
                                 emobet_problems *problems)
{
    uint64_t hash;

    for (uint32_t i = 0; i < inputs->paths.list.count; i++) {
        const char *path = inputs->paths.list.items[i];

        if (!hash_file(path, &hash))
            return refuse(problems, "emobet",
                          arena_format(inputs->arena,
                                       "a sweep records its inputs, so '%s' must be a plain file",
                                       path));
        json_array_append_new(list, json_pack("{ss so}", "file", recorded_path(inputs, path),
                                              "fnv1a64", hash_json(inputs->arena, hash)));
    }
    return EMOBET_OK;
}

/* The inputs alone do not say whose part a file plays. */
static void record_npc_overrides(const struct sweep *sweep, const struct inputs *inputs)
{
    if (sweep->story_options.npc_overrides.count == 0)
        return;

    json_t *parts = kept_json(sweep->arena, json_object());

    for (uint32_t i = 0; i < sweep->story_options.npc_overrides.count; i++) {
        const struct npc_override *part = &sweep->story_options.npc_overrides.items[i];

        json_object_set_new(parts, part->npc, json_string(recorded_path(inputs, part->path)));
    }
    json_object_set(json_object_get(sweep->record, "options"), "npc", parts);
}

static void record_model(const struct sweep *sweep, const struct inputs *inputs)
{
    struct model_choice choice = sweep->story_options.model;
    json_t *options = json_object_get(sweep->record, "options");

    if (choice.name)
        json_object_set_new(options, "model", json_string(recorded_path(inputs, choice.name)));
    if (choice.settings)
        json_object_set_new(options, "set",
                            json_string(printable(sweep->arena, slice_of(choice.settings))));
}

static void record_variables(const struct sweep *sweep)
{
    const struct story_options *options = &sweep->story_options;
    json_t *list = kept_json(sweep->arena, json_array());

    for (uint32_t i = 0; i < options->settings.count; i++)
        json_array_append_new(
            list, json_string(printable(sweep->arena, slice_of(options->settings.items[i]))));
    if (options->settings.count > 0)
        json_object_set(json_object_get(sweep->record, "options"), "var", list);
}

static emobet_status open_dialog(const struct sweep *sweep, const char *dialog,
                                 struct inputs *inputs, emobet_problems *problems,
                                 const emobet_story **story)
{
    struct story_options options = sweep->story_options;

    options.listener = (struct file_listener){note_input, inputs};
    return open_story_with(sweep->arena, dialog, &options, problems, story);
}

static emobet_status prepare_models(struct sweep *sweep, const struct inputs *inputs,
                                    const emobet_story *story, emobet_problems *problems)
{
    emobet_status status = find_own_configs(sweep->arena, inputs->paths.list.items[0],
                                            sweep->story_options, story, &sweep->plan);

    if (status == EMOBET_OK || status == EMOBET_NO_MEMORY)
        return status;
    return refuse(problems, "emobet", "the story changed while it was read; sweep it again");
}

static emobet_status find_subject(struct arena *arena, const emobet_story *story, const char *who,
                                  emobet_problems *problems, uint32_t *npc)
{
    if (story_npc_count(story) == 0)
        return refuse(problems, "emobet",
                      "this story has no cast, so there is no personality to vary");
    *npc = who ? names_find(&story->npc_names, slice_of(who)) : 0;
    return *npc == NO_INDEX ? refuse(problems, "emobet", no_such_npc(arena, story, who))
                            : EMOBET_OK;
}

static json_t *names_json(const struct names *names)
{
    json_t *list = json_array();

    for (uint32_t i = 0; i < names->list.count; i++)
        json_array_append_new(list, or_exit(json_string(names->list.items[i])));
    return list;
}

emobet_status prepare_sweep(struct sweep *sweep, const char *dialog, const char *const *options,
                            emobet_problems *problems)
{
    struct arena *arena = sweep->arena;
    struct sweep_plan *plan = &sweep->plan;
    json_t *files = kept_json(arena, json_array());
    struct inputs inputs = {.arena = arena};
    const emobet_story *story;
    uint32_t npc = 0;
    emobet_status status = open_dialog(sweep, dialog, &inputs, problems, &story);

    if (status == EMOBET_OK)
        status = list_inputs(&inputs, files, problems);
    if (status == EMOBET_OK)
        status = find_subject(arena, story, options[SWEEP_WHO], problems, &npc);
    if (status == EMOBET_OK && varies_model(plan))
        status = prepare_models(sweep, &inputs, story, problems);
    if (status != EMOBET_OK)
        return status;
    if (!options[SWEEP_DYNAMICS])
        plan->dynamics[0] = story->npcs[npc].mind_config.dynamics;
    plan->endings = story_endings(arena, story);
    prepare_ending_cells(sweep);
    // clang-format off
    sweep->record = kept_json(arena, json_pack("{ss sO so so}",
        "version", PACKAGE_VERSION,
        "inputs", files,
        "options", options_to_json(options, plan, story_person_key(story, npc)),
        "endings", names_json(&plan->endings)));
    // clang-format on
    record_npc_overrides(sweep, &inputs);
    record_model(sweep, &inputs);
    record_variables(sweep);
    sweep->player = sweep_player_new(arena, plan, story, npc);
    return EMOBET_OK;
}
