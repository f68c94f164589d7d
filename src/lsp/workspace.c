#include "lsp/workspace.h"

#include "base/files.h"

struct document *open_document(const struct workspace *workspace, const char *uri)
{
    struct document *document = workspace->documents;

    while (document && strcmp(document->uri, uri) != 0)
        document = document->next;
    return document;
}

static bool reads(const struct analysis *analysis, const struct document *document)
{
    return file_with_identity(analysis, document->identity) != NO_INDEX;
}

static void forget_where(struct workspace *workspace,
                         bool (*is_unwanted)(const struct analysis *, const void *),
                         const void *context)
{
    for (struct analysis **link = &workspace->analyses, *analysis; (analysis = *link);) {
        if (is_unwanted(analysis, context)) {
            *link = analysis->next;
            analysis_free(analysis);
        } else {
            link = &analysis->next;
        }
    }
}

static bool reads_document(const struct analysis *analysis, const void *document)
{
    return reads(analysis, document);
}

void forget_analyses_of(struct workspace *workspace, const struct document *document)
{
    forget_where(workspace, reads_document, document);
}

void workspace_close(struct workspace *workspace, struct document *document)
{
    struct document **link = &workspace->documents;

    forget_analyses_of(workspace, document);
    while (*link != document)
        link = &(*link)->next;
    *link = document->next;
    document_free(document);
}

void workspace_open(struct workspace *workspace, const char *uri, struct slice text)
{
    struct document *document = document_new(uri, text);

    if (open_document(workspace, uri))
        workspace_close(workspace, open_document(workspace, uri));
    forget_analyses_of(workspace, document);
    document->next = workspace->documents;
    workspace->documents = document;
}

/* --- Which story a document belongs to --- */

static struct analysis *known_analysis(const struct workspace *workspace, const char *path)
{
    struct analysis *analysis = workspace->analyses;

    while (analysis && strcmp(analysis->path, path) != 0)
        analysis = analysis->next;
    return analysis;
}

static struct analysis *need_analysis(struct workspace *workspace, const char *path)
{
    struct analysis *analysis = known_analysis(workspace, path);

    if (!analysis) {
        analysis = analyse(workspace->documents, path);
        analysis->next = workspace->analyses;
        workspace->analyses = analysis;
    }
    return analysis;
}

struct analysis *analysis_of(const struct workspace *workspace, const struct document *document)
{
    return known_analysis(workspace, *document->includer ? document->includer : document->path);
}

/* A world and a file of tests read a story too, but it is no part of them. */
static bool includes(const struct analysis *analysis, const struct document *document)
{
    uint32_t file = file_with_identity(analysis, document->identity);

    return file != NO_INDEX && file > 0 && analysis->kind == FILE_DIALOG &&
           !is_file_of_tests(analysis->path);
}

/* A neighbour's text only suggests that it includes the document; the check of its story proves
 * it. That neighbour may be included in its turn. Each is tried once, since includes may circle. */
static struct analysis *find_includer(struct workspace *workspace, struct neighbours untried,
                                      const struct document *document)
{
    for (uint32_t i = 0; i < untried.list.count; i++) {
        struct document *other = untried.list.items[i];

        if (!other || !may_name_file(other, document->path))
            continue;
        untried.list.items[i] = NULL;

        struct analysis *story = find_includer(workspace, untried, other);

        if (!story && is_emobet_file(other))
            story = need_analysis(workspace, other->path);
        if (story && includes(story, document))
            return story;
    }
    return NULL;
}

static void set_includer(struct document *document, const struct analysis *story)
{
    snprintf(document->includer, sizeof document->includer, "%s", story ? story->path : "");
    document->is_placed = true;
}

/* While a story does not load, it may not get as far as its includes. */
static bool is_still_included(struct workspace *workspace, const struct document *document)
{
    const struct analysis *story = need_analysis(workspace, document->includer);

    return includes(story, document) ||
           (story->occurrences.count == 0 &&
            (story->files.items[0].is_open || file_exists(story->path)));
}

/* To look through folders is slow, so a document stays with its story for as long as it can. */
static void place(struct workspace *workspace, struct document *document)
{
    struct arena arena = {0};

    if (*document->includer ? !is_still_included(workspace, document) : !document->is_placed)
        set_includer(document, find_includer(workspace, neighbours_of(&arena, workspace, document),
                                             document));
    document->is_emobets = document->is_emobets || is_emobet_file(document);
    if (!*document->includer && document->is_emobets)
        need_analysis(workspace, document->path);
    arena_free(&arena);
}

/* For when a story has just come to include the document, or the document's own story. */
static void join_larger_story(const struct workspace *workspace, struct document *document)
{
    for (const struct analysis *other = workspace->analyses; other; other = other->next) {
        const struct analysis *own = analysis_of(workspace, document);

        if (includes(other, document) &&
            (!own || (file_with_identity(other, own->files.items[0].identity) != NO_INDEX &&
                      file_with_identity(own, other->files.items[0].identity) == NO_INDEX)))
            set_includer(document, other);
    }
}

static bool is_out_of_date(const struct analysis *analysis, const void *unused)
{
    (void)unused;
    return has_changed_on_disk(analysis);
}

static bool is_unused(const struct analysis *analysis, const void *subject)
{
    const struct workspace *workspace = subject;

    for (const struct document *each = workspace->documents; each; each = each->next)
        if (analysis_of(workspace, each) == analysis)
            return false;
    return true;
}

void workspace_refresh(struct workspace *workspace)
{
    forget_where(workspace, is_out_of_date, NULL);
    for (struct document *each = workspace->documents; each; each = each->next)
        place(workspace, each);
    for (struct document *each = workspace->documents; each; each = each->next)
        join_larger_story(workspace, each);
    forget_where(workspace, is_unused, workspace);
}

void workspace_free(struct workspace *workspace)
{
    while (workspace->documents)
        workspace_close(workspace, workspace->documents);
    forget_where(workspace, is_unused, workspace);
    json_decref(workspace->published);
    arena_free(&workspace->arena);
}
