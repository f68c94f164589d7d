/* Opens a sweep's dialog, and records what the results depend on. */
#include <errno.h>

#include "base/files.h"
#include "base/os.h"
#include "base/problems.h"
#include "base/unicode.h"
#include "research/sweep.h"
#include "session/explain.h"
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
static emobet_status list_inputs(const struct inputs *inputs, json_t *list,
                                 emobet_problems *problems)
{
    const char *dialog = inputs->paths.list.items[0];
    size_t folder = folder_part(dialog).length;
    uint64_t hash;

    for (uint32_t i = 0; i < inputs->paths.list.count; i++) {
        const char *path = inputs->paths.list.items[i];
        const char *name = strncmp(path, dialog, folder) == 0 ? path + folder : path;

        if (!hash_file(path, &hash))
            return refuse(problems, "emobet",
                          arena_format(inputs->arena,
                                       "a sweep records its inputs, so '%s' must be a plain file",
                                       path));
        json_array_append_new(list,
                              json_pack("{ss so}", "file", printable(inputs->arena, slice_of(name)),
                                        "fnv1a64", hash_json(inputs->arena, hash)));
    }
    return EMOBET_OK;
}

static void free_story(void *story)
{
    emobet_story_free(story);
}

static emobet_status open_dialog(struct arena *arena, const char *dialog, json_t *files,
                                 emobet_problems *problems, emobet_story **story)
{
    struct inputs inputs = {.arena = arena};
    struct play_request request = {.arena = arena, .story_options.listener = {note_input, &inputs}};
    emobet_status status = open_requested_story(&request, dialog, problems, story);

    arena_defer(arena, free_story, *story);
    return status == EMOBET_OK ? list_inputs(&inputs, files, problems) : status;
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
    emobet_story *story;
    uint32_t npc = 0;
    emobet_status status = open_dialog(arena, dialog, files, problems, &story);

    if (status == EMOBET_OK)
        status = find_subject(arena, story, options[SWEEP_WHO], problems, &npc);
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
    sweep->player = sweep_player_new(arena, plan, story, npc);
    return EMOBET_OK;
}
