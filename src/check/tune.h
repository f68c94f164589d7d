/* `emobet tune`: fits the numbers of a story's events and `feel` steps to its tests. */
#ifndef CHECK_TUNE_H
#define CHECK_TUNE_H

#include "check/story_test.h"
#include "research/parallel.h"

struct tune_request {
    const char *path;                    /* of a dialog, or a file of tests */
    const struct story_options *options; /* or NULL */
    bool writes;
    progress_callback *show_progress; /* or NULL */
};

struct changed_line {
    const char *path;
    uint32_t number;
    struct slice before, after;
};

struct tuning {
    struct arena arena;
    VECTOR(struct changed_line) lines; /* file by file, in order */
    uint32_t numbers_changed;
    bool passed_before; /* so any change is only for room */
};

/* EMOBET_OK means that the tests pass with these changes. Free the arena whatever the status. */
emobet_status tune_story(const struct tune_request *request, emobet_problems *problems,
                         struct tuning *tuning);

#endif
