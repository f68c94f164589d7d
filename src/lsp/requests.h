/* The requests about a document. Each is named for its method, and returns the result, or NULL for
 * the protocol's null. */
#ifndef LSP_REQUESTS_H
#define LSP_REQUESTS_H

#include "lsp/messages.h"
#include "lsp/workspace.h"

struct request {
    struct arena *arena; /* lasts until it is answered */
    const json_t *params;
    struct workspace *workspace;
    struct document *document;
    struct analysis *analysis;
    struct slice range;  /* empty for a position */
    const char *refusal; /* set it to answer with an error */
};

json_t *answer_code_action(struct request *request);
json_t *answer_completion(struct request *request);
json_t *answer_definition(struct request *request);
json_t *answer_references(struct request *request);
json_t *answer_document_symbol(struct request *request);
json_t *answer_hover(struct request *request);
json_t *answer_prepare_rename(struct request *request);
json_t *answer_rename(struct request *request);

/* The name under the cursor, or NULL. */
static inline const struct occurrence *requested_name(const struct request *request)
{
    return occurrence_at(request->analysis, request->document, request->range.start);
}

/* A copy of the document, to try a change on. It stands in for it in `*open_documents`. */
static inline struct document *add_draft(struct arena *arena, struct document **open_documents,
                                         const struct document *document)
{
    struct document *draft = document_copy(arena, document);

    draft->next = *open_documents;
    return *open_documents = draft;
}

#endif
