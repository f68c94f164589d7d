/* What writers type out of habit from ink, Yarn, Twine, Ren'Py and Markdown, and emobet's way. */
#ifndef YAML_HABITS_H
#define YAML_HABITS_H

#include "base/loader.h"

struct habit {
    const char *opening, *closing;
    const char *advice;
    const char *step; /* the keyword that takes what stands between the two, "#", or NULL */
};

/* The habit that this text starts with, or has further in; NULL if there is none. */
const struct habit *habit_starting(struct slice text);
const struct habit *habit_inside(struct slice text, const char **where);
/* What stands between its opening and its closing. */
struct slice habit_argument(const struct habit *habit, struct slice text);
/* The line of `at` as a comment, if the habit is one; otherwise NULL. */
const char *line_as_comment(struct loader *loader, const struct habit *habit, struct place at);
/* Reports an error, if a habit starts at `at`. */
bool explain_habit(struct loader *loader, struct place at);

#endif
