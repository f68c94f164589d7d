#include "cli/output.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/common.h"
#include "base/os.h"
#include "base/problems.h"
#include "base/unicode.h"
#include "base/wrap.h"
#include "cli/command.h"
#include "cli/json_line.h"
#include "game/game.h"
#include "research/parallel.h"
#include "session/opening.h"

static const char *severity_of(const emobet_problem *problem)
{
    return problem->is_error ? "error" : "warning";
}

static void print_problem(const emobet_problem *problem)
{
    const char *severity = severity_of(problem);

    if (problem->line == 0) {
        fprintf(stderr, "%s: %s: %s\n", problem->file, severity, problem->message);
        return;
    }
    fprintf(stderr, "%s:%u:%u: %s: %s\n", problem->file, problem->line, problem->column, severity,
            problem->message);
    fprintf(stderr, "%5u | %s\n", problem->line, problem->excerpt);
    fprintf(stderr, "      | %*s^\n", text_width((struct slice){problem->excerpt, problem->caret}),
            "");
    if (problem->fix)
        fprintf(stderr, "  try | %s\n", problem->fix);
}

static void print_json_problem(const emobet_problem *problem)
{
    // clang-format off
    print_json_line(json_pack("{ss sI sI ss ss ss?}",
                              "file", problem->file,
                              "line", (json_int_t)problem->line,
                              "column", (json_int_t)problem->column,
                              "severity", severity_of(problem),
                              "message", problem->message,
                              "fix", problem->fix));
    // clang-format on
}

static void print_each(const emobet_problems *problems, void (*print)(const emobet_problem *))
{
    const emobet_problem *problem;

    fflush(stdout);
    for (size_t i = 0; (problem = emobet_problems_get(problems, i)); i++)
        print(problem);
    if (problems_overflowed(problems))
        fprintf(stderr, "emobet: stopped at the limit of %d problems; there are more\n",
                MAX_PROBLEMS);
}

void print_problems(const emobet_problems *problems)
{
    print_each(problems, print_problem);
}

static int exit_status(emobet_status status)
{
    if (status == EMOBET_NO_MEMORY)
        return input_error("out of memory");
    return status == EMOBET_OK ? EXIT_FINE : EXIT_BAD_INPUT;
}

int conclude(emobet_status status, emobet_problems *problems)
{
    print_problems(problems);
    emobet_problems_free(problems);
    return exit_status(status);
}

int conclude_in_json(emobet_status status, emobet_problems *problems)
{
    print_each(problems, print_json_problem);
    emobet_problems_free(problems);
    return exit_status(status);
}

int conclude_game(const emobet_game *game)
{
    emobet_problems *problems = or_exit(emobet_problems_new());

    emobet_game_report(game, problems);
    return conclude(game->fault ? EMOBET_BAD_INPUT : EMOBET_OK, problems);
}

void print_padded(const char *text, int width)
{
    printf("%s%*s", text, MAX(width - text_width(slice_of(text)), 0), "");
}

void print_hanging(const char *label, int indent, const char *text)
{
    struct arena arena = {0};
    int width = MAX(PAGE_WIDTH - indent, PAGE_WIDTH / 2);
    struct wrapped wrapped = wrap(&arena, slice_of(text), width, width);

    for (uint32_t i = 0; i < wrapped.lines.count; i++) {
        print_padded(i == 0 ? label : "", indent);
        puts(printable(&arena, wrapped.lines.items[i]));
    }
    arena_free(&arena);
}

enum { BAR_WIDTH = 30 };

static void show_progress(const char *stage, double share)
{
    fprintf(stderr, "\r[%-*.*s] %-24s", BAR_WIDTH, (int)(share * BAR_WIDTH),
            "##############################", stage);
}

progress_callback *progress_bar(void)
{
    return os_is_terminal(stderr) ? show_progress : NULL;
}

void clear_progress(void)
{
    if (progress_bar())
        fprintf(stderr, "\r%*s\r", 2 * BAR_WIDTH, "");
}

int write_result(const char *path, struct slice content)
{
    int error = os_replace_file(path, content);

    return error ? input_error("cannot write '%s': %s", path, error_text(error)) : EXIT_FINE;
}

int open_only_operand_with(const struct invocation *invocation, const struct story_options *options,
                           const emobet_story **story)
{
    if (invocation->operands.count != 1)
        return usage_error(invocation->command, "name one dialog");

    emobet_problems *problems = or_exit(emobet_problems_new());

    return conclude(
        open_story_with(invocation->arena, invocation->operands.items[0], options, problems, story),
        problems);
}

int open_only_operand(const struct invocation *invocation, const emobet_story **story)
{
    return open_only_operand_with(invocation, NULL, story);
}

void print_right_aligned(const char *text, int width)
{
    printf("%*s%s", MAX(width - text_width(slice_of(text)), 1), "", text);
}
