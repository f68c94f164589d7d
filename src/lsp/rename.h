/* A rename is made on copies of the files first. It goes to the editor only if the compiler then
 * finds the same story under the new name. */
#ifndef LSP_RENAME_H
#define LSP_RENAME_H

#include "lsp/requests.h"

struct edit {
    uint32_t file;
    struct slice old; /* part of that file's document */
    const char *text;
};

struct rename {
    struct arena *arena;
    struct workspace *workspace;
    struct analysis *analysis;
    const struct occurrence *old;
    const char *name; /* the new one */
    VECTOR(struct edit) edits;
    struct document *drafts; /* the edited copies, and then the open documents */
};

/* Each returns why the rename must be refused, or NULL. */

/* renamed_key.c: adds the edits that tell saves and translations of the change */
const char *write_renamed(struct rename *rename);

/* rename_checks.c: once there are drafts */
const char *find_harm(const struct rename *rename);

#endif
