#include "compile/open.h"

#include <stdlib.h>

#include "compile/compiler.h"

struct request {
    const char *path;
    emobet_story *story;
    const struct story_options *options;
    struct mends *mends;
    bool is_checking;
    enum file_kind kind;
};

static enum file_kind kind_of(const struct item *root)
{
    enum file_kind kind = looks_like_npc(root) ? FILE_NPC : FILE_DIALOG;

    if (looks_like_model(root))
        return FILE_MODEL;

    for (const struct item *value = root->kind == ITEM_MAP ? root->child : NULL; value;
         value = value->next) {
        if (slice_is_keyword(value->key->text, "scenes"))
            return FILE_DIALOG;
        if (slice_is_keyword(value->key->text, "map"))
            kind = FILE_WORLD;
        if (slice_is_keyword(value->key->text, "tables"))
            kind = FILE_EXPERIMENT;
        if (slice_is_keyword(value->key->text, "conditions") ||
            slice_is_keyword(value->key->text, "consent"))
            kind = FILE_STUDY;
    }
    return kind;
}

static const char *const not_dialogs[] = {
    [FILE_NPC] = "this is an NPC file, not a dialog; name it in a dialog's 'cast:'",
    [FILE_WORLD] = "this is a world, not a dialog; open it with 'emobet roam'",
    [FILE_EXPERIMENT] = "this is an experiment, not a dialog; run it with 'emobet experiment'",
    [FILE_STUDY] = "this is a study, not a dialog; run it with 'emobet study'",
    [FILE_MODEL] = "this is a model, not a dialog; name it in a dialog's 'model:', or with --model",
};

static void read_request(struct loader *loader, void *subject)
{
    struct request *request = subject;

    loader->mends = request->mends;
    loader->is_checking = request->is_checking && !request->mends;

    struct compiler compiler = compiler_for(loader, request->story);

    const struct story_options *options =
        request->options ? request->options : &(struct story_options){0};

    compiler.options = request->options;
    compiler.listener = options->mentions;
    loader->listener = options->listener;
    loader->files = options->files;

    const struct item *root = options->source
                                  ? read_yaml(loader, options->source)
                                  : read_yaml_file(loader, request->path, options->asked_at);

    request->kind = kind_of(root);
    compiler.tables_unknown = request->kind == FILE_NPC;
    if (request->kind == FILE_DIALOG)
        read_story(&compiler, root);
    else if (!request->is_checking)
        report(loader, root->at, "%s", not_dialogs[request->kind]);
    else if (request->kind == FILE_NPC)
        read_npc(&compiler, root, true, NEW(loader->kept, struct npc));
    else if (request->kind == FILE_MODEL)
        read_model_map(loader, root, NEW(loader->kept, struct model));
}

static emobet_status load(struct request *request, emobet_problems *problems, emobet_story **out)
{
    *out = NULL;
    request->story = calloc(1, sizeof *request->story);
    if (!request->story)
        return EMOBET_NO_MEMORY;

    emobet_status status = loader_run(&request->story->arena, problems, read_request, request);

    if (status == EMOBET_OK && request->kind == FILE_DIALOG)
        *out = request->story;
    else
        emobet_story_free(request->story);
    return status;
}

emobet_status emobet_story_open(const char *path, emobet_problems *problems, emobet_story **out)
{
    return load(&(struct request){.path = path}, problems, out);
}

emobet_status check_file(const char *path, emobet_problems *problems, struct checked_file *file)
{
    struct request request = {.path = path,
                              .story = calloc(1, sizeof(emobet_story)),
                              .options = &(struct story_options){.mentions = file->mentions},
                              .is_checking = true};

    if (!request.story)
        return EMOBET_NO_MEMORY;
    free_story_with(file->arena, request.story);

    emobet_status status = loader_run(&request.story->arena, problems, read_request, &request);

    file->kind = request.kind;
    file->story = status == EMOBET_OK && request.kind == FILE_DIALOG ? request.story : NULL;
    return status;
}

emobet_status find_mends(struct arena *arena, const char *path, emobet_problems *problems,
                         struct mends *mends)
{
    emobet_story story = {0};
    struct request request = {.path = path, .story = &story, .mends = mends, .is_checking = true};

    emobet_status status = loader_run(arena, problems, read_request, &request);

    arena_free(&story.arena);
    return status;
}

bool add_npc_override(struct arena *arena, struct slice part, struct story_options *story_options)
{
    const char *equals = slice_find(part, "=");

    if (!equals || equals == part.start || equals + 1 == slice_end(part))
        return false;

    struct slice npc = slice_trim(slice_between(part.start, equals));
    struct slice path = slice_trim(slice_between(equals + 1, slice_end(part)));

    PUSH(arena, story_options->npc_overrides,
         (struct npc_override){arena_text(arena, npc.start, npc.length),
                               arena_text(arena, path.start, path.length)});
    return true;
}

emobet_status story_open_with(const char *path, const struct story_options *options,
                              emobet_problems *problems, emobet_story **out)
{
    return load(&(struct request){.path = path, .options = options}, problems, out);
}

static void free_story(void *story)
{
    emobet_story_free(story);
}

void free_story_with(struct arena *arena, emobet_story *story)
{
    arena_defer(arena, free_story, story);
}

emobet_status emobet_story_open_in(const emobet_files *files, const char *path,
                                   emobet_problems *problems, emobet_story **out)
{
    return story_open_with(path, &(struct story_options){.files = files}, problems, out);
}

bool is_dialog(const struct item *root)
{
    return find_field(root, "scenes") != NULL;
}

struct lone_npc read_lone_npc(struct loader *loader, const char *path, const struct place *asked_at,
                              const struct routines *routines)
{
    emobet_story story = {.routines = routines};
    struct compiler compiler = compiler_for(loader, &story);
    struct lone_npc lone = {.written = read_yaml_file(loader, path, asked_at)};

    if (is_dialog(lone.written)) {
        report(loader, lone.written->at,
               "this is a dialog, not an NPC file; 'emobet npc' takes one of its cast with --who");
        loader_give_up(loader);
    }
    read_npc(&compiler, lone.written, true, &lone.npc);
    lone.name = lone.npc.name == STRING_EMPTY ? NULL : story.strings.list.items[lone.npc.name];
    return lone;
}

struct villager lone_villager(const struct routines *routines,
                              const struct routine_config *routine_config, uint64_t seed)
{
    struct rng rng = rng_stream(seed, "diary");

    return villager_from(routines, routine_config, &rng);
}
