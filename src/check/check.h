/* All that `emobet check` does. */
#ifndef CHECK_CHECK_H
#define CHECK_CHECK_H

#include "base/loader.h"
#include "compile/open.h"
#include "lang/translation.h"
#include "story/story.h"

/* check.c */
/* Finds the problems of a dialog, an NPC, a world, an experiment, a table or a file of tests. */
emobet_status check_path(const char *path, emobet_problems *problems);
/* The same for an editor, which goes on to use the story and its names. */
emobet_status check_and_keep(const char *path, emobet_problems *problems,
                             struct checked_file *file);
bool is_file_of_tests(const char *path);

/* lint.c: warnings about a story that loads but probably does not do what was meant */
emobet_status lint_story(const emobet_story *story, emobet_problems *problems);
/* The same for a world's story, whose host is known. */
struct world_config;
emobet_status lint_world(const struct world_config *world, emobet_problems *problems);

/* best.c: steps under this `best` that can never win */
void check_best(struct loader *loader, const struct node *best);

/* loops.c: loops that have no way out or that spin, and a `priority` or `while` with no time to act
 */
struct node_reach;
void check_loops(struct loader *loader, const emobet_story *story, const struct node_reach *reach);

/* dead_steps.c: steps that the steps before them never let run */
void check_dead_steps(struct loader *loader, const emobet_story *story);

/* fix.c */
/* A mended line can uncover more, so there may be a few rounds. This is far more than any file
 * needs; it stops a correction that cures nothing. */
enum { MOST_FIX_ROUNDS = 100 };

struct fix_request {
    const char *const *named; /* every file that the user named */
    size_t named_count;
    void (*tell)(const struct mend *mend, void *context); /* of each line that was changed */
    void *context;
};

/* Writes the corrections that have only one reading into a dialog or an NPC file, and into the
 * files that it names. `problems` only gets what could not, or may not, be written. */
emobet_status fix_path(const char *path, const struct fix_request *request,
                       emobet_problems *problems);
/* The mends of one file, of which there must be some, as with_mends() takes them. */
struct mends mends_in_order(struct loader *loader, const struct mends *found);
bool has_story_ending(const char *path);
/* Whether a file is in the folder of `path`, or below it. A tool changes no other file unasked. */
bool is_in_folder_of(struct loader *loader, const char *path, const char *identity);

#endif
