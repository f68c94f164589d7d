#include "cli/diagnostics.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/problems.h"
#include "base/wrap.h"
#include "cli/command.h"
#include "cli/json_line.h"
#include "story/game.h"

void *or_exit(void *allocated)
{
    if (!allocated)
        exit(input_error("out of memory"));
    return allocated;
}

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
