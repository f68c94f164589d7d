#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "suite.h"

static char scratch_path[PATH_MAX];

void check_near(double got, double wanted, double tolerance, const char *file, int line)
{
    if (fabs(got - wanted) <= tolerance)
        return;
    print_error("%.17g is not within %g of %.17g\n", got, tolerance, wanted);
    _fail(file, line);
}

const char *shipped(const char *name)
{
    static char path[PATH_MAX];
    const char *data = getenv("EMOBET_DATA");

    snprintf(path, sizeof path, "%s/%s", data ? data : ".", name);
    return path;
}

static void remove_scratch_file(void)
{
    unlink(scratch_path);
}

const char *scratch_file(const char *text, size_t length)
{
    if (!*scratch_path) {
        const char *folder = getenv("TMPDIR");

        snprintf(scratch_path, sizeof scratch_path, "%s/emobet-XXXXXX", folder ? folder : "/tmp");
        assert_int_equal(close(mkstemp(scratch_path)), 0);
        atexit(remove_scratch_file);
    }

    FILE *file = fopen(scratch_path, "wb");

    assert_non_null(file);
    assert_int_equal(fwrite(text, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
    return scratch_path;
}

emobet_story *open_or_fail(const char *path)
{
    emobet_problems *problems = emobet_problems_new();
    emobet_story *story;

    if (emobet_story_open(path, problems, &story) != EMOBET_OK)
        fail_msg("line %u: %s", emobet_problems_get(problems, 0)->line,
                 emobet_problems_get(problems, 0)->message);
    emobet_problems_free(problems);
    return story;
}
