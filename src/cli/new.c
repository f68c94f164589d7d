#include <stdio.h>
#include <stdlib.h>

#include "base/unicode.h"
#include "check/coverage.h"
#include "cli/command.h"
#include "cli/output.h"
#include "session/shipped.h"

/* So that the commands shown can be pasted into a shell. */
static const char *as_argument(struct arena *arena, const char *path)
{
    return in_shell_quotes(arena, path[0] == '-' ? arena_format(arena, "./%s", path) : path);
}

static void print_next_steps(struct arena *arena, struct starter made)
{
    const char *story = as_argument(arena, made.story);

    if (made.acts)
        printf("Made %s, %s and %s.", made.story, made.tests, made.acts);
    else
        printf("Made %s and %s.", made.story, made.tests);
    printf(" Open them in an editor, and try:\n");
    printf("  emobet play %s\n  emobet test %s\n  emobet explore %s\n  emobet export %s\n", story,
           story, story, story);
}

static struct slice without_suffix(struct slice name, const char *suffix)
{
    const char *start = slice_end(name) - MIN(name.length, strlen(suffix));

    return slice_equals(slice_between(start, slice_end(name)), suffix)
               ? slice_between(name.start, start)
               : name;
}

static int make_story(struct arena *arena, struct slice name)
{
    emobet_problems *problems = or_exit(emobet_problems_new());
    struct starter made = {0};
    int status = conclude(copy_starter(arena, name, problems, &made), problems);

    if (status == EXIT_FINE)
        print_next_steps(arena, made);
    return status;
}

static int run_new(const struct invocation *invocation)
{
    const struct command *command = invocation->command;
    const char *typed = invocation->operands.count ? invocation->operands.items[0] : "story";
    struct slice name = without_suffix(slice_of(typed), ".yaml");

    if (invocation->operands.count > 1)
        return usage_error(command, "give one name; put it in quotes if it has spaces");
    if (name.length == 0 || slice_end(name)[-1] == '/' ||
        !slice_equals(name, printable(invocation->arena, name)))
        return usage_error(command, "'%s' cannot name a story", typed);
    if (without_suffix(name, ".test").length < name.length)
        return usage_error(command, "a name that ends in '.test' is kept for a story's tests");
    return make_story(invocation->arena, name);
}

const struct command new_command = {
    .name = "new",
    .operands = "[NAME]",
    .summary = "Make a starter story, NAME.yaml, and its tests",
    .example = "emobet new my-story",
    .run = run_new,
};
