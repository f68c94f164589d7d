/* A writer's tests of a story: these choices, then this line, mood or ending. */
#ifndef CHECK_STORY_TEST_H
#define CHECK_STORY_TEST_H

#include "compile/open.h"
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
    TEST_ANSWER,
    TEST_START,
    TEST_SIGNALLED,
    TEST_WAIT,
    TEST_DID,
    TEST_NOT_DID,
    TEST_DOING,
    TEST_ABORTED,
    TEST_VERB_COUNT
};

static inline bool is_about_action(enum test_verb verb)
{
    return verb >= TEST_DID;
}

struct test_step {
    enum test_verb verb;
    struct place at;
    const char *text; /* as written; NULL for an ending without a name, a start or a wait */
    uint32_t who;     /* a person; PERSON_CURRENT if none is named */
    uint64_t option;  /* from 1; 0 if `text` is to find it */
    uint32_t scene;
    double minutes;
    mood_set moods;
    const struct expression *condition;
};

struct first_value {
    uint32_t variable;
    double value;
};

struct story_test {
    const char *name;
    struct place at;
    uint64_t seed, seed_count; /* it must hold on that many, from `seed` up */
    uint32_t scene;            /* NO_INDEX if its first step starts one */
    VECTOR(struct first_value) first_values;
    VECTOR(struct test_step) steps;
};

struct story_tests {
    struct arena arena;
    const char *path, *identity; /* of the file of tests */
    const char *dialog;          /* the path of its story */
    const struct story_options *options;
    emobet_story *story;
    VECTOR(struct story_test) list;
};

/* Reads a file of tests, or the one beside a dialog, and opens its story with `options`, which may
 * be NULL. Free the arena afterwards, whatever the status. */
emobet_status read_story_tests(const char *path, const struct story_options *options,
                               emobet_problems *problems, struct story_tests *tests);

/* How near a check came to going the other way. It is below 0 for one that failed. */
struct margin {
    struct place at;
    const char *kind, *text; /* "mood", "expect" or "arm", and what is written there */
    double size;
    uint64_t seed;
};

/* Follows a test as it is played. Either function may be NULL. */
struct test_observer {
    void (*hear_cause)(void *context, const char *cause); /* of each emotion */
    void (*hear_margin)(void *context, struct margin margin);
    void *context;
};

struct test_result {
    emobet_status status;
    uint32_t steps_left; /* after the one that failed */
    double shortfall;    /* by how much that one failed; infinite if there is no telling */
    uint64_t work;       /* how many of the story's steps were run */
};

/* Plays a new game as far as the first step that fails, which is EMOBET_BAD_INPUT. */
struct test_result run_test_on_seed(const emobet_story *story, const struct story_test *test,
                                    uint64_t seed, struct test_observer observer,
                                    emobet_problems *problems);
/* The same on each of its seeds. Only the first failure is described. */
emobet_status run_story_test(const emobet_story *story, const struct story_test *test,
                             struct test_observer observer, emobet_problems *problems);

#endif
