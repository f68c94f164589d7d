/* Finds the stories and experiments that come with the program. */
#ifndef SESSION_SHIPPED_H
#define SESSION_SHIPPED_H

#include "base/arena.h"
#include "base/slice.h"
#include "emobet.h"

struct shipped_file {
    const char *name; /* without ".yaml" */
    const char *path;
};

struct shipped {
    VECTOR(struct shipped_file) files; /* by name */
};

/* Where a shipped file or folder would be. */
const char *shipped_place(struct arena *arena, const char *name);
/* The YAML files in "dialogs" or "experiments". A story's tests are left out. */
struct shipped list_shipped(struct arena *arena, const char *folder);
/* NULL if there is none of that name. */
const char *shipped_path(const struct shipped *shipped, const char *name);
/* "a, b, c" */
const char *shipped_names(struct arena *arena, const struct shipped *shipped);
/* What to say when the list is empty. */
const char *nothing_shipped(struct arena *arena, const char *folder);

/* NULL if there is none of that name. */
const char *shipped_study(struct arena *arena, const char *name);
/* `name` itself, unless it is no file and names a shipped study. */
const char *study_path(struct arena *arena, const char *name);

struct starter {
    const char *story, *tests; /* paths */
    const char *acts;          /* NULL if it was there already */
};

/* starter.c: makes NAME.yaml and NAME.test.yaml, or neither, and everyday-acts.yaml if it is
 * missing */
emobet_status copy_starter(struct arena *arena, struct slice name, emobet_problems *problems,
                           struct starter *made);

#endif
