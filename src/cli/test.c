#include <stdio.h>

#include "base/unicode.h"
#include "check/story_test.h"
#include "cli/command.h"
#include "cli/output.h"

struct tally {
    struct arena *arena;
    struct names files; /* "*.yaml" names each file of tests twice: itself, and by its dialog */
    unsigned passed, failed;
};

static void run_one(struct tally *tally, const struct story_tests *tests,
                    const struct story_test *test)
{
    emobet_problems *problems = or_exit(emobet_problems_new());
    emobet_status status = run_story_test(tests->story, test, problems);

    printf("%s %s: %s\n", status == EMOBET_OK ? "ok  " : "FAIL",
           printable(tally->arena, slice_of(tests->path)),
           printable(tally->arena, slice_of(test->name)));
    if (conclude(status, problems) == EXIT_FINE)
        tally->passed++;
    else
        tally->failed++;
}

static bool is_repeat(struct tally *tally, const char *identity)
{
    uint32_t known = tally->files.list.count;

    return identity && names_intern(tally->arena, &tally->files, slice_of(identity)) < known;
}

static void run_file(struct tally *tally, const char *path)
{
    emobet_problems *problems = or_exit(emobet_problems_new());
    struct story_tests tests;
    emobet_status status = read_story_tests(path, problems, &tests);

    if (is_repeat(tally, tests.identity))
        emobet_problems_free(problems);
    else if (conclude(status, problems) != EXIT_FINE)
        tally->failed++;
    else
        for (uint32_t i = 0; i < tests.list.count; i++)
            run_one(tally, &tests, &tests.list.items[i]);
    arena_free(&tests.arena);
}

static int run_tests(const struct invocation *invocation)
{
    struct tally tally = {.arena = invocation->arena};

    if (invocation->operands.count == 0)
        return usage_error(invocation->command, "name a dialog, or a file of tests");
    for (uint32_t i = 0; i < invocation->operands.count; i++)
        run_file(&tally, invocation->operands.items[i]);
    printf("%u passed, %u failed\n", tally.passed, tally.failed);
    return tally.failed ? EXIT_BAD_INPUT : EXIT_FINE;
}

const struct command test_command = {
    .name = "test",
    .operands = "FILE...",
    .summary = "Run a story's tests: for NAME.yaml, those in NAME.test.yaml",
    .example = "emobet test my-story.yaml",
    .run = run_tests,
};
