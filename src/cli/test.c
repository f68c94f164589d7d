#include <inttypes.h>
#include <stdio.h>

#include "base/unicode.h"
#include "check/story_test.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/story_options.h"

enum { MARGINS, MODEL, SET, VAR };

static const struct option options[] = {
    [MARGINS] = {"--margins", NULL, "show how near each check of a mood came to failing"},
    [MODEL] = MODEL_OPTION,
    [SET] = SET_OPTION,
    [VAR] = VAR_OPTION,
};

struct tally {
    struct arena *arena;
    struct names files; /* "*.yaml" names each file of tests twice: itself, and by its dialog */
    unsigned passed, failed;
    bool shows_margins;
    struct story_options story_options;
    VECTOR(struct margin) margins; /* of the present test: the least at each place */
};

static void keep_least(void *context, struct margin margin)
{
    struct tally *tally = context;

    for (uint32_t i = 0; i < tally->margins.count; i++) {
        struct margin *known = &tally->margins.items[i];

        if (place_text(known->at) == place_text(margin.at)) {
            *known = margin.size < known->size ? margin : *known;
            return;
        }
    }
    PUSH(tally->arena, tally->margins, margin);
}

static void print_margin(struct arena *arena, const struct margin *margin, bool names_seed)
{
    printf("    %6.3f  %s:%u: %s: %s", margin->size,
           printable(arena, slice_of(margin->at.source->path)), margin->at.line, margin->kind,
           printable(arena, slice_of(margin->text)));
    if (names_seed)
        printf(" (seed %" PRIu64 ")", margin->seed);
    putchar('\n');
}

static void run_one(struct tally *tally, const struct story_tests *tests,
                    const struct story_test *test)
{
    emobet_problems *problems = or_exit(emobet_problems_new());
    struct test_observer observer = {NULL, tally->shows_margins ? keep_least : NULL, tally};
    emobet_status status = run_story_test(tests->story, test, observer, problems);

    printf("%s %s: %s\n", status == EMOBET_OK ? "ok  " : "FAIL",
           printable(tally->arena, slice_of(tests->path)),
           printable(tally->arena, slice_of(test->name)));
    for (uint32_t i = 0; i < tally->margins.count; i++)
        print_margin(tally->arena, &tally->margins.items[i], test->seed_count > 1);
    tally->margins.count = 0;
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
    emobet_status status = read_story_tests(path, &tally->story_options, problems, &tests);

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
    struct tally tally = {
        .arena = invocation->arena,
        .shows_margins = invocation->values[MARGINS] != NULL,
        .story_options.model = {invocation->values[MODEL], invocation->values[SET]}};

    read_variable_settings(invocation, VAR, &tally.story_options);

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
    .options = options,
    .option_count = COUNT_OF(options),
    .run = run_tests,
};
