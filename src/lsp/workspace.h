/* The open documents, and the story that each belongs to. */
#ifndef LSP_WORKSPACE_H
#define LSP_WORKSPACE_H

#include "lsp/analysis.h"

struct workspace {
    struct arena arena;
    struct file_names folders; /* that the editor has open */
    struct document *documents;
    struct analysis *analyses;
    json_t *published; /* the diagnostics that the editor has, by URI */
};

/* workspace.c */
/* Or NULL. */
struct document *open_document(const struct workspace *workspace, const char *uri);
void workspace_open(struct workspace *workspace, const char *uri, struct slice text);
void workspace_close(struct workspace *workspace, struct document *document);
/* Call it before the document changes. */
void forget_analyses_of(struct workspace *workspace, const struct document *document);
/* Checks what has changed, until each open document has its analysis and there are no others. */
void workspace_refresh(struct workspace *workspace);
/* After a refresh. NULL for a file that is not emobet's. */
struct analysis *analysis_of(const struct workspace *workspace, const struct document *document);
void workspace_free(struct workspace *workspace);

/* neighbours.c */
struct neighbours {
    VECTOR(struct document *) list;
};

/* The open documents, and then the YAML files around this one, nearest first. */
struct neighbours neighbours_of(struct arena *arena, const struct workspace *workspace,
                                const struct document *document);
/* Both judge by the text alone, which need not parse. */
bool is_emobet_file(struct document *document);
bool may_name_file(const struct document *document, const char *path);

/* diagnostics.c */
/* Sends those that differ from what the editor has. */
void publish_diagnostics(struct workspace *workspace);
json_t *to_diagnostic(struct document *document, const emobet_problem *problem);

#endif
