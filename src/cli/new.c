/* Copies the starter story and its tests under a new name. */
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/unicode.h"
#include "cli/command.h"
#include "cli/diagnostics.h"
#include "cli/shipped.h"
#include "format/files.h"

enum { STORY, TESTS, FILE_COUNT };

static const char *const starter_names[FILE_COUNT] = {"story", "story.test"};
static const char *const suffixes[FILE_COUNT] = {".yaml", ".test.yaml"};
static const char SCHEMA_LINE[] = "# yaml-language-server: $schema=";

struct copy {
    const char *from, *to, *text;
};

/* The starter names its schema by a relative path, which would not hold for the copy. */
static const char *with_whole_schema_path(struct loader *loader, const struct source *source)
{
    char whole[PATH_MAX];

    if (!starts_with(source->text, SCHEMA_LINE))
        return source->text;

    const char *start = source->text + strlen(SCHEMA_LINE);
    struct slice schema = {start, strcspn(start, "\n")};

    if (!realpath(path_beside(loader, source, schema), whole))
        return source->text;
    return arena_format(loader->kept, "%s%s%s", SCHEMA_LINE,
                        printable(loader->kept, slice_of(whole)), slice_end(schema));
}

static void read_starters(struct loader *loader, void *subject)
{
    struct copy *copies = subject;

    for (int i = 0; i < FILE_COUNT; i++) {
        const struct source *source = read_source(loader, copies[i].from, NULL);

        copies[i].text = source ? with_whole_schema_path(loader, source) : NULL;
    }
}

/* Fails if anything has that name, even a link to nowhere. Returns an errno. */
static int create_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "wx");

    if (!file)
        return errno;

    int error = fputs(text, file) == EOF ? errno : 0;

    if (fclose(file) != 0 && !error)
        error = errno;
    if (error)
        remove(path);
    return error;
}

static int create_all_or_none(const struct copy *copies)
{
    for (int i = 0; i < FILE_COUNT; i++) {
        int error = create_file(copies[i].to, copies[i].text);

        if (!error)
            continue;
        for (int made = 0; made < i; made++)
            remove(copies[made].to);
        if (error == EEXIST)
            return input_error("'%s' exists already; choose another name, as in 'emobet new mill'",
                               copies[i].to);
        return input_error("cannot write '%s': %s", copies[i].to, strerror(error));
    }
    return EXIT_FINE;
}

/* So that the commands shown can be pasted into a shell. */
static const char *as_argument(struct arena *arena, const char *path)
{
    const char *word = path[0] == '-' ? "./" : "";

    if (!strpbrk(path, " !\"#$&'()*;<>?[\\]^`{|}~"))
        return arena_format(arena, "%s%s", word, path);
    for (const char *at = path; *at; at++)
        word = arena_format(arena, "%s%s%c", word, *at == '\'' ? "'\\'" : "", *at);
    return arena_format(arena, "'%s'", word);
}

static void print_next_steps(struct arena *arena, const struct copy *copies)
{
    const char *story = as_argument(arena, copies[STORY].to);

    printf("Made %s and %s. Open them in an editor, and try:\n", copies[STORY].to,
           copies[TESTS].to);
    printf("  emobet play %s\n  emobet test %s\n  emobet explore %s\n", story, story, story);
}

static struct slice without_suffix(struct slice name, const char *suffix)
{
    const char *start = slice_end(name) - MIN(name.length, strlen(suffix));

    return slice_equals(slice_between(start, slice_end(name)), suffix)
               ? slice_between(name.start, start)
               : name;
}

static int copy_starter(struct arena *arena, struct slice name)
{
    struct shipped shipped = list_shipped(arena, "starter");
    struct copy copies[FILE_COUNT];

    for (int i = 0; i < FILE_COUNT; i++) {
        copies[i] = (struct copy){shipped_path(&shipped, starter_names[i]),
                                  arena_format(arena, "%.*s%s", SLICE_ARGS(name), suffixes[i]), ""};
        if (!copies[i].from)
            return input_error("%s", nothing_shipped(arena, "starter"));
    }

    emobet_problems *problems = or_exit(emobet_problems_new());
    int status = conclude(loader_run(arena, problems, read_starters, copies), problems);

    if (status == EXIT_FINE)
        status = create_all_or_none(copies);
    if (status == EXIT_FINE)
        print_next_steps(arena, copies);
    return status;
}

static int run_new(const struct invocation *invocation)
{
    const struct command *command = invocation->command;
    const char *typed = invocation->operands.count ? invocation->operands.items[0] : "story";
    struct slice name = without_suffix(slice_of(typed), suffixes[STORY]);

    if (invocation->operands.count > 1)
        return usage_error(command, "give one name; put it in quotes if it has spaces");
    if (name.length == 0 || slice_end(name)[-1] == '/' ||
        !slice_equals(name, printable(invocation->arena, name)))
        return usage_error(command, "'%s' cannot name a story", typed);
    if (without_suffix(name, ".test").length < name.length)
        return usage_error(command, "a name that ends in '.test' is kept for a story's tests");
    return copy_starter(invocation->arena, name);
}

const struct command new_command = {
    .name = "new",
    .operands = "[NAME]",
    .summary = "Make a starter story, NAME.yaml, and its tests",
    .example = "emobet new my-story",
    .run = run_new,
};
