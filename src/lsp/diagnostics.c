/* The checker's problems, as the protocol's diagnostics. */
#include "lsp/messages.h"
#include "lsp/workspace.h"

enum { SEVERITY_ERROR = 1, SEVERITY_WARNING };

/* A problem has only a start, so it marks the word or braces there, or else the rest of the line.
 */
static struct slice marked_text(struct document *document, const emobet_problem *problem)
{
    if (problem->line == 0)
        return document_line(document, 0);

    struct slice word = word_at(from_column(document, problem->line, problem->column));
    struct slice rest =
        slice_between(word.start, slice_end(document_line(document, problem->line - 1)));
    const char *closing = *word.start == '{' ? slice_find(rest, "}") : NULL;

    if (closing)
        return slice_between(word.start, closing + 1);
    return word.length > 0 ? word : rest;
}

json_t *to_diagnostic(struct document *document, const emobet_problem *problem)
{
    return json_pack("{so si ss ss}", "range", to_range(document, marked_text(document, problem)),
                     "severity", problem->is_error ? SEVERITY_ERROR : SEVERITY_WARNING, "source",
                     "emobet", "message", problem->message);
}

/* Two stories that share a file may both find a problem in it. */
static void add_once(json_t *by_uri, const char *uri, json_t *diagnostic)
{
    if (!json_object_get(by_uri, uri))
        json_object_set_new(by_uri, uri, json_array());

    json_t *list = json_object_get(by_uri, uri);
    bool is_new = true;

    for (size_t i = 0; i < json_array_size(list) && is_new; i++)
        is_new = !json_equal(json_array_get(list, i), diagnostic);
    if (is_new)
        json_array_append(list, diagnostic);
    json_decref(diagnostic);
}

static void add_problems(json_t *by_uri, struct analysis *analysis)
{
    const emobet_problem *problem;

    for (size_t i = 0; (problem = emobet_problems_get(analysis->problems, i)); i++) {
        uint32_t file = file_with_path(analysis, problem->file);
        struct document *document = document_of(analysis, file == NO_INDEX ? 0 : file);

        add_once(by_uri, document->uri, to_diagnostic(document, problem));
    }
}

static void publish(const char *uri, json_t *diagnostics)
{
    send_notification("textDocument/publishDiagnostics",
                      json_pack("{ss so}", "uri", uri, "diagnostics", diagnostics));
}

/* Clearing comes first, since an editor may take two spellings of a URI for one file. */
void publish_diagnostics(struct workspace *workspace)
{
    json_t *by_uri = json_object();
    const char *uri;
    json_t *list;

    for (struct analysis *analysis = workspace->analyses; analysis; analysis = analysis->next)
        add_problems(by_uri, analysis);
    json_object_foreach (workspace->published, uri, list)
        if (!json_object_get(by_uri, uri))
            publish(uri, json_array());
    json_object_foreach (by_uri, uri, list)
        if (!json_equal(list, json_object_get(workspace->published, uri)))
            publish(uri, json_incref(list));
    json_decref(workspace->published);
    workspace->published = by_uri;
}
