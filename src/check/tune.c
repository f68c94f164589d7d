/* Reads the tests, searches, rewrites the text, and proves that text before it is written. */
#include "base/files.h"
#include "check/tuner.h"

struct job {
    const struct tune_request *request;
    struct tuning *tuning;
    struct loader *loader;
    struct story_tests tests, tests_again;
    struct rewritten_files files;
};

static const void *read_rewritten(void *context, const char *path, size_t *size)
{
    struct job *job = context;
    const char *identity = file_identity(job->loader, path);
    struct source source = {path, "", 0};

    for (uint32_t i = 0; i < job->files.list.count; i++) {
        if (strcmp(job->files.list.items[i].identity, identity) == 0) {
            *size = job->files.list.items[i].after.length;
            return job->files.list.items[i].after.start;
        }
    }
    return read_bytes(job->loader, path, (struct place){&source, 0, 0}, size);
}

static void give_up_unless_ok(struct loader *loader, emobet_status status)
{
    if (status == EMOBET_NO_MEMORY)
        arena_exhausted(&loader->scratch);
    if (status != EMOBET_OK)
        loader_give_up(loader);
}

static emobet_status run_quietly(const struct story_tests *tests)
{
    emobet_status status = EMOBET_OK;

    for (uint32_t i = 0; status == EMOBET_OK && i < tests->list.count; i++)
        status =
            run_story_test(tests->story, &tests->list.items[i], (struct test_observer){0}, NULL);
    return status;
}

/* The search changed a compiled story, which is not quite the same as compiling a changed text. */
static void prove_rewritten(struct job *job)
{
    emobet_files files = {read_rewritten, job};
    struct story_options options =
        job->request->options ? *job->request->options : (struct story_options){0};
    struct story_tests *tests = &job->tests_again;

    options.files = &files;

    emobet_status status = read_story_tests(job->request->path, &options, NULL, tests);

    if (status == EMOBET_OK)
        status = run_quietly(tests);
    if (status == EMOBET_BAD_INPUT)
        report(job->loader, (struct place){job->tests.list.items[0].at.source, 0, 0},
               "the numbers that were found do not pass when they are read from the text");
    give_up_unless_ok(job->loader, status);
}

/* Why the blamed tests fail as things are, and which numbers could not be tried. */
static void explain_failure(struct loader *loader, struct search *search)
{
    const struct story_tests *tests = search->tests;
    const struct numbers *numbers = search->numbers;

    put_setting(search, search->written);
    for (uint32_t i = 0; i < tests->list.count; i++)
        if (search->of_test[i].demand != DEMAND_NOTHING)
            run_story_test(tests->story, &tests->list.items[i], (struct test_observer){0},
                           loader->problems);
    for (uint32_t i = 0; i < numbers->hidden.count; i++)
        report_warning(loader, numbers->hidden.items[i],
                       "tune cannot change a number here; write this on one line, without escapes");
    for (uint32_t i = 0; i < numbers->files.count; i++) {
        struct source source = {numbers->files.items[i].path, "", 0};

        if (!numbers->files.items[i].may_change)
            report_warning(
                loader, (struct place){&source, 0, 0},
                "tune leaves these numbers alone, since the file is outside the folder of '%s'",
                tests->dialog);
    }
}

static void run_job(struct loader *loader, void *subject)
{
    struct job *job = subject;
    const struct tune_request *request = job->request;

    job->loader = loader;
    give_up_unless_ok(
        loader, read_story_tests(request->path, request->options, loader->problems, &job->tests));

    emobet_status before = run_quietly(&job->tests);

    if (before == EMOBET_NO_MEMORY)
        arena_exhausted(&loader->scratch);
    job->tuning->passed_before = before == EMOBET_OK;

    struct numbers numbers = find_numbers(loader, &job->tests);
    struct search search =
        new_search(&loader->scratch, &job->tests, &numbers, request->show_progress);
    const double *setting = choose_setting(loader, &search);

    if (!setting) {
        explain_failure(loader, &search);
        return;
    }
    job->files = rewrite_files(loader, &numbers, setting, job->tuning);
    if (job->files.list.count > 0)
        prove_rewritten(job);
    if (request->writes)
        write_files(loader, &job->files);
}

emobet_status tune_story(const struct tune_request *request, emobet_problems *problems,
                         struct tuning *tuning)
{
    struct job job = {.request = request, .tuning = tuning};

    *tuning = (struct tuning){0};

    emobet_status status = loader_run(&tuning->arena, problems, run_job, &job);

    arena_free(&job.tests.arena);
    arena_free(&job.tests_again.arena);
    return status;
}
