#include "lsp/analysis.h"

#include <stdlib.h>

#include "base/files.h"
#include "base/problems.h"

uint32_t file_with_identity(const struct analysis *analysis, const char *identity)
{
    for (uint32_t file = 0; file < analysis->files.count; file++)
        if (strcmp(analysis->files.items[file].identity, identity) == 0)
            return file;
    return NO_INDEX;
}

uint32_t file_with_path(const struct analysis *analysis, const char *path)
{
    uint32_t index = names_find(&analysis->paths, slice_of(path));

    return index == NO_INDEX ? NO_INDEX : analysis->files_by_path.items[index];
}

/* A missing file is noted too, so that the check runs again once it is there. */
static const struct analysed_file *note_file(struct analysis *analysis, const char *path)
{
    const char *identity = identity_of(&analysis->arena, path);
    uint32_t file = file_with_identity(analysis, identity);

    if (file == NO_INDEX) {
        struct document *open = find_document(analysis->open_documents, identity);

        file = analysis->files.count;
        PUSH(&analysis->arena, analysis->files,
             (struct analysed_file){identity, open, open != NULL, os_file_facts(path).stamp});
    }
    if (names_intern(&analysis->arena, &analysis->paths, slice_of(path)) ==
        analysis->files_by_path.count)
        PUSH(&analysis->arena, analysis->files_by_path, file);
    return &analysis->files.items[file];
}

static struct slice text_of(const char *path, void *analysis)
{
    const struct analysed_file *file = note_file(analysis, path);

    return file->is_open ? file->document->text : (struct slice){0};
}

static emobet_problems *new_problems(struct analysis *analysis)
{
    emobet_problems *problems = kept_problems(&analysis->arena);
    problems_use_unsaved(problems, (struct unsaved_files){text_of, analysis});
    return problems;
}

static struct analysis *start_analysis(struct document *open_documents, const char *path)
{
    struct analysis *analysis = or_exit(calloc(1, sizeof *analysis));

    analysis->open_documents = open_documents;
    analysis->path = arena_text(&analysis->arena, path, strlen(path));
    analysis->problems = new_problems(analysis);
    note_file(analysis, path);
    return analysis;
}

/* A story's tests always give their names, but their problems only while they are open. */
static void add_tests(struct analysis *analysis)
{
    const char *dot = strrchr(analysis->path, '.');
    const char *path = arena_format(&analysis->arena, "%.*s.test%s", (int)(dot - analysis->path),
                                    analysis->path, dot);
    bool is_open = note_file(analysis, path)->is_open;

    if (is_open)
        check_path(path, analysis->problems);
    if (analysis->story && (is_open || is_plain_file(path)))
        analysis->has_broken_tests =
            hear_tests(analysis, path, new_problems(analysis)) != EMOBET_OK;
}

struct analysis *analyse(struct document *open_documents, const char *path)
{
    struct analysis *analysis = start_analysis(open_documents, path);
    struct checked_file checked = {.arena = &analysis->arena, .mentions = listener_for(analysis)};

    if (check_and_keep(path, analysis->problems, &checked) == EMOBET_NO_MEMORY)
        os_out_of_memory();
    analysis->story = checked.story;
    analysis->kind = checked.kind;
    if (checked.kind == FILE_DIALOG && has_story_ending(path) && !is_file_of_tests(path))
        add_tests(analysis);
    return analysis;
}

void analysis_free(void *analysis)
{
    arena_free(&((struct analysis *)analysis)->arena);
    free(analysis);
}

struct analysis *analyse_in(struct arena *arena, struct document *open_documents, const char *path)
{
    struct analysis *analysis = analyse(open_documents, path);

    arena_defer(arena, analysis_free, analysis);
    return analysis;
}

static void apply_mends(struct loader *loader, void *subject)
{
    struct analysis *analysis = subject;
    struct document *draft = analysis->open_documents;
    struct mends found = {0};
    struct mends own = {0};

    find_mends(&loader->scratch, analysis->path, analysis->problems, &found);
    for (uint32_t i = 0; i < found.list.count; i++)
        if (file_with_path(analysis, found.list.items[i].source->path) ==
            file_with_identity(analysis, draft->identity))
            PUSH(&loader->scratch, own.list, found.list.items[i]);
    if (own.list.count == 0)
        loader_give_up(loader);
    own = mends_in_order(loader, &own);
    document_replace(draft, draft->text, with_mends(loader, draft->text, &own));
}

bool mend_draft(struct document *draft, const char *story_path)
{
    struct analysis *analysis = start_analysis(draft, story_path);
    emobet_status status = loader_run(&(struct arena){0}, NULL, apply_mends, analysis);

    analysis_free(analysis);
    return status == EMOBET_OK;
}

bool has_changed_on_disk(const struct analysis *analysis)
{
    for (uint32_t i = 0; i < analysis->files.count; i++) {
        const struct analysed_file *file = &analysis->files.items[i];

        if (!file->is_open && os_file_facts(file->identity).stamp != file->stamp)
            return true;
    }
    return false;
}

struct document *document_of(struct analysis *analysis, uint32_t file)
{
    struct analysed_file *known = &analysis->files.items[file];

    if (!known->document)
        known->document = document_from_disk(&analysis->arena, known->identity);
    return known->document;
}
