/* A writer's tests of a story: these choices, then this line, mood or ending. */
#ifndef CHECK_STORY_TEST_H
#define CHECK_STORY_TEST_H

#include "story/story.h"

enum test_verb {
    TEST_CHOOSE,
    TEST_SAID,
    TEST_NOT_SAID,
    TEST_OFFERED,
    TEST_NOT_OFFERED,
    TEST_MOOD,
    TEST_EXPECT,
    TEST_ENDING,
    TEST_VERB_COUNT
};

struct test_step {
    enum test_verb verb;
    struct place at;
    const char *text; /* as written; NULL for an ending without a name */
    uint32_t who;     /* a person; PERSON_CURRENT if none is named */
    uint64_t option;  /* from 1; 0 if `text` is to find it */
    mood_set moods;
    const struct expression *condition;
};

struct story_test {
    const char *name;
    struct place at;
    uint64_t seed;
    uint32_t scene;
    VECTOR(struct test_step) steps;
};

struct story_tests {
    struct arena arena;
    const char *path, *identity; /* of the file of tests */
    emobet_story *story;
    VECTOR(struct story_test) list;
};

/* Reads a file of tests, or the one beside a dialog, and opens its story. Free
 * the arena afterwards, whatever the status. */
emobet_status read_story_tests(const char *path, emobet_problems *problems,
                               struct story_tests *tests);
/* Plays a new game as far as the first step that fails, which is EMOBET_BAD_INPUT. */
emobet_status run_story_test(const emobet_story *story, const struct story_test *test,
                             emobet_problems *problems);

#endif
