/* Opens a sweep's dialog, and records what the results depend on. */
#include <sys/stat.h>

#include "base/unicode.h"
#include "cli/diagnostics.h"
#include "cli/json_line.h"
#include "cli/npc.h"
#include "cli/play_request.h"
#include "cli/sweep.h"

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
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "r") : NULL;
    char bytes[BUFSIZ];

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
static int list_inputs(const struct inputs *inputs, json_t *list)
{
    const char *dialog = inputs->paths.list.items[0];
    size_t folder = strrchr(dialog, '/') ? (size_t)(strrchr(dialog, '/') - dialog) + 1 : 0;
    uint64_t hash;

    for (uint32_t i = 0; i < inputs->paths.list.count; i++) {
        const char *path = inputs->paths.list.items[i];
        const char *name = strncmp(path, dialog, folder) == 0 ? path + folder : path;

        if (!hash_file(path, &hash))
            return input_error("a sweep records its inputs, so '%s' must be a plain file", path);
        json_array_append_new(list, or_exit(json_pack("{so so}", "file", json_path(name), "fnv1a64",
                                                      hash_json(inputs->arena, hash))));
    }
    return EXIT_FINE;
}

static void free_story(void *story)
{
    emobet_story_free(story);
}

static int open_dialog(struct arena *arena, const char *dialog, json_t *files, emobet_story **story)
{
    struct inputs inputs = {.arena = arena};
    struct play_request request = {.arena = arena, .story_options.listener = {note_input, &inputs}};
    emobet_problems *problems = or_exit(emobet_problems_new());
    int status = conclude(open_requested_story(&request, dialog, problems, story), problems);

    arena_defer(arena, free_story, *story);
    return status == EXIT_FINE ? list_inputs(&inputs, files) : status;
}

static int find_subject(const emobet_story *story, const char *who, uint32_t *npc)
{
    if (story_npc_count(story) == 0)
        return input_error("this story has no cast, so there is no personality to vary");
    *npc = who ? find_cast_member(story, who) : 0;
    return *npc == NO_INDEX ? EXIT_BAD_INPUT : EXIT_FINE;
}

static void warn_of_reactions(struct arena *arena, const emobet_story *story, uint32_t npc)
{
    const char *list = "";

    for (int i = 0; i < EMOTION_COUNT; i++)
        if (story->npcs[npc].nature.reactions[i])
            list = arena_format(arena, "%s, %s", list, emotion_types[i].name);
    if (*list)
        fprintf(stderr, "emobet: warning: %s has 'reactions', so traits do not colour%s\n",
                printable(arena, slice_of(story_person_key(story, npc))), list + 1);
}

static json_t *names_json(const struct names *names)
{
    json_t *list = json_array();

    for (uint32_t i = 0; i < names->list.count; i++)
        json_array_append_new(list, or_exit(json_string(names->list.items[i])));
    return list;
}

int prepare_sweep(const struct invocation *invocation, struct sweep *sweep,
                  struct sweep_player **player)
{
    struct arena *arena = sweep->arena;
    struct sweep_plan *plan = &sweep->plan;
    json_t *files = kept_json(arena, json_array());
    emobet_story *story;
    uint32_t npc = 0;

    if (open_dialog(arena, invocation->operands.items[0], files, &story) != EXIT_FINE ||
        find_subject(story, invocation->values[SWEEP_WHO], &npc) != EXIT_FINE)
        return EXIT_BAD_INPUT;
    warn_of_reactions(arena, story, npc);
    if (!invocation->values[SWEEP_DYNAMICS])
        plan->dynamics[0] = story->npcs[npc].nature.dynamics;
    plan->endings = story_endings(arena, story);
    prepare_ending_cells(sweep);
    // clang-format off
    sweep->record = kept_json(arena, json_pack("{ss sO so so}",
        "version", PACKAGE_VERSION,
        "inputs", files,
        "options", options_json(invocation, plan, story_person_key(story, npc)),
        "endings", names_json(&plan->endings)));
    // clang-format on
    *player = sweep_player_new(arena, plan, story, npc);
    return EXIT_FINE;
}
