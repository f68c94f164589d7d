#include <stdio.h>

#include "base/wrap.h"
#include "cli/output.h"
#include "cli/story_options.h"

enum { SET };

static const struct option options[] = {[SET] = SET_OPTION};

static const char *const part_meanings[PART_COUNT] = {
    "false holds everyone at their resting mood",
    "false keeps neither memories nor changes of liking",
    "false makes every trait 0",
};

/* Years in minutes have too many digits to read. */
static void print_comment(struct arena *arena, struct parameter parameter)
{
    const char *low = arena_format(arena, "%s", decimal_exact(parameter.bounds.low).text);
    const char *text = parameter.bounds.high == YEARS_IN_MINUTES
                           ? arena_format(arena, "%s (%s or more)", parameter.meaning, low)
                           : arena_format(arena, "%s (%s to %s)", parameter.meaning, low,
                                          decimal_exact(parameter.bounds.high).text);
    struct wrapped wrapped = wrap(arena, slice_of(text), PAGE_WIDTH - 4, PAGE_WIDTH - 4);

    for (uint32_t i = 0; i < wrapped.lines.count; i++)
        printf("  # %.*s\n", SLICE_ARGS(wrapped.lines.items[i]));
}

static void print_model(struct arena *arena, struct model model)
{
    struct parameter before = {.group = "", .meaning = ""};

    puts("# A model for emobet. Name this file under 'model:' in a story, or with --model.\n"
         "# Every number is given. One that you delete is taken from the base.");
    printf("base: %s\n", model_names[model.base]);
    for (int part = 0; part < PART_COUNT; part++)
        printf("# %s\n%s: %s\n", part_meanings[part], model_part_names[part],
               model.lacks[part] ? "false" : "true");
    for (size_t i = 0; i < parameter_count(); i++) {
        struct parameter parameter = parameter_at(i);
        bool is_first = strcmp(parameter.group, before.group) != 0;

        if (is_first)
            printf("\n%s:\n", parameter.group);
        if (is_first || strcmp(parameter.meaning, before.meaning) != 0)
            print_comment(arena, parameter);
        printf("  %s: %s\n", parameter.name, decimal_exact(*parameter_in(&model, parameter)).text);
        before = parameter;
    }
}

struct model_request {
    struct model_choice choice;
    const struct model *model;
};

static void read_request(struct loader *loader, void *subject)
{
    struct model_request *request = subject;

    request->model = read_model(loader, NULL, request->choice);
}

static int run_model(const struct invocation *invocation)
{
    if (invocation->operands.count != 1)
        return usage_error(invocation->command, "name one model: classic, social or a file");

    struct model_request request = {
        .choice = {invocation->operands.items[0], invocation->values[SET]}};
    emobet_problems *problems = or_exit(emobet_problems_new());
    int status =
        conclude(loader_run(invocation->arena, problems, read_request, &request), problems);

    if (status == EXIT_FINE)
        print_model(invocation->arena, *request.model);
    return status;
}

const struct command model_command = {
    .name = "model",
    .operands = "classic|social|FILE",
    .summary = "Print every number of a model of feeling, with its meaning",
    .example = "emobet model social > my-model.yaml",
    .options = options,
    .option_count = COUNT_OF(options),
    .run = run_model,
};
