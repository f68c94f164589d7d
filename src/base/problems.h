/* Collects located errors and warnings for the host to show. */
#ifndef BASE_PROBLEMS_H
#define BASE_PROBLEMS_H

#include "base/source.h"
#include "emobet.h"

enum { MESSAGE_SIZE = 600 };

struct raw_problem {
    bool is_error;
    struct place at;
    const char *message;
    const char *fix; /* the corrected line, or NULL */
};

/* An empty list that lasts as long as the arena. */
emobet_problems *kept_problems(struct arena *arena);
/* Keeps a printable copy, unless the list is NULL or has the same one already.
 * A full list gives up a warning to make room for an error. False without memory. */
bool problems_add(emobet_problems *problems, struct raw_problem raw_problem);
/* Adds an error about a whole file, and returns the status that goes with it. */
emobet_status refuse(emobet_problems *problems, const char *path, const char *message);
/* Whether more were found than are kept. */
bool problems_overflowed(const emobet_problems *problems);

/* The text that an editor has for a file, saved or not; a NULL start leaves it to the disk. */
struct unsaved_files {
    struct slice (*text_of)(const char *path, void *context);
    void *context;
};

/* A check is many loads, which share nothing but their list of problems. So the list says which
 * texts it is about, and every load that reports to it reads those. */
void problems_use_unsaved(emobet_problems *problems, struct unsaved_files files);
struct slice unsaved_text(const emobet_problems *problems, const char *path);

#endif
