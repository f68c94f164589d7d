/* One run of `emobet check` on the editor's texts, with all that the requests need from it. It is
 * thrown away whole when one of its files changes. */
#ifndef LSP_ANALYSIS_H
#define LSP_ANALYSIS_H

#include "check/check.h"
#include "lsp/document.h"

/* A mention that outlives its load. */
struct occurrence {
    enum mention_kind kind;
    bool is_definition, is_question;
    bool is_exact;            /* otherwise it is somewhere in the scalar at `at` */
    const char *name, *scene; /* interned, so equal pointers mean equal names */
    uint32_t file, length;
    struct place at;
};

struct analysed_file {
    const char *identity;
    struct document *document; /* one on the disk is read when it is first needed */
    bool is_open;
    uint64_t stamp; /* on the disk */
};

struct analysis {
    struct arena arena;
    struct analysis *next;
    const char *path; /* of the first of `files` */
    struct document *open_documents;
    emobet_problems *problems;
    emobet_story *story; /* NULL unless it is a dialog that loads */
    enum file_kind kind;
    bool has_broken_tests;

    VECTOR(struct analysed_file) files;
    struct names paths; /* as the checker spells them */
    VECTOR(uint32_t) files_by_path;

    struct names words;
    VECTOR(struct occurrence) occurrences;
    struct exploration *exploration; /* made by the first hover that needs it */
};

#define FOR_OCCURRENCES(each, analysis) \
    for (const struct occurrence *(each) = (analysis)->occurrences.items, \
                                 *end_##each = (each) ? (each) + (analysis)->occurrences.count \
                                                      : 0; \
         (each) != end_##each; (each)++)

/* analysis.c. The first of `open_documents` for a file stands in for it, and must not change while
 * the analysis is in use. */
struct analysis *analyse(struct document *open_documents, const char *path);
void analysis_free(void *analysis);
/* One that lasts as long as `arena`. */
struct analysis *analyse_in(struct arena *arena, struct document *open_documents, const char *path);
/* The sure fixes for `draft`, made once; false if it has none. */
bool mend_draft(struct document *draft, const char *story_path);
bool has_changed_on_disk(const struct analysis *analysis);
/* Each is NO_INDEX if the check did not read it. */
uint32_t file_with_identity(const struct analysis *analysis, const char *identity);
uint32_t file_with_path(const struct analysis *analysis, const char *path);
struct document *document_of(struct analysis *analysis, uint32_t file);

/* mentions.c */
struct occurrences {
    VECTOR(struct occurrence) list;
};

struct mention_listener listener_for(struct analysis *analysis);
/* Adds the names in a file of tests, if those are tests of this story. */
emobet_status hear_tests(struct analysis *analysis, const char *path, emobet_problems *problems);
/* Where it stands in its document. */
struct slice occurrence_text(struct analysis *analysis, const struct occurrence *occurrence);
/* Or NULL. */
const struct occurrence *occurrence_at(struct analysis *analysis, struct document *document,
                                       const char *at);
const struct occurrence *definition_of(const struct analysis *analysis, enum mention_kind kind,
                                       struct slice name);
/* In the order of their files and places, and each place once. */
struct occurrences occurrences_like(struct arena *arena, const struct analysis *analysis,
                                    const struct occurrence *wanted);

static inline bool names_the_same(const struct occurrence *a, const struct occurrence *b)
{
    return a->name == b->name && a->kind == b->kind && a->scene == b->scene;
}

#endif
