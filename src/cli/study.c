#include "cli/study.h"

#include "base/files.h"
#include "base/unicode.h"
#include "cli/output.h"
#include "session/shipped.h"
#include "session/user_files.h"
#include "tui/screens.h"
#include "tui/terminal.h"

enum { PARTICIPANT, LOGS, RESUME, PLAIN, MERGE, OPTION_COUNT };

static const struct option options[OPTION_COUNT] = {
    [PARTICIPANT] = {"--participant", "N", "their number; by default the lowest without a log"},
    [LOGS] = {"--logs", "DIR", "write the log there; by default in STUDY-logs"},
    [RESUME] = {"--resume", NULL, "go on with that participant's unfinished log"},
    [PLAIN] = {"--plain", NULL, "use lines of text, for pipes and screen readers"},
    [MERGE] = {"--merge", "DIR", "check the logs there, and add tables and a figure"},
};

/* A warning may name a condition, so a participant is shown none. */
static int open_study(const struct invocation *invocation, const char *name, struct study *study)
{
    emobet_problems *problems = or_exit(emobet_problems_new());
    emobet_status status =
        study_open(invocation->arena, study_path(invocation->arena, name), problems, study);

    if (status != EMOBET_OK)
        return conclude(status, problems);
    emobet_problems_free(problems);
    return EXIT_FINE;
}

/* --- Merging --- */

/* A log holds its study's name, but no path. The file may be here, or in or beside the folder. */
static const char *study_named_by(struct arena *arena, const char *folder,
                                  const struct log_file *log)
{
    const char *name = text_at(log->heading, "study");
    const char *const places[] = {".", folder, result_path(arena, folder, "..")};

    if (!name || file_name(name) != name)
        return NULL;
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const char *path = result_path(arena, places[i], arena_format(arena, "%s.yaml", name));

        if (is_plain_file(path))
            return path;
    }
    return shipped_study(arena, name);
}

/* The one that most of the logs name, so that a stray log does not decide. */
static const char *find_study(struct arena *arena, const char *folder, const struct log_files *logs)
{
    const struct log_file *best = logs->list.items;
    uint32_t most = 0;

    for (uint32_t i = 0; i < logs->list.count; i++) {
        const char *name = text_at(logs->list.items[i].heading, "study");
        uint32_t count = 0;

        for (uint32_t j = i; name && j < logs->list.count; j++)
            count += has_text(logs->list.items[j].heading, "study", name);
        best = count > most ? &logs->list.items[i] : best;
        most = MAX(most, count);
    }
    return study_named_by(arena, folder, best);
}

static int write_results(const struct results *results, const char *folder)
{
    struct arena *arena = results->study->arena;
    struct result_files files = study_tables(results);
    const char *names = "";

    PUSH(arena, files.list, (struct result_file){"means.svg", draw_means(results)});
    for (uint32_t i = 0; i < files.list.count; i++) {
        struct result_file file = files.list.items[i];

        if (write_result(result_path(arena, folder, file.name), file.content) != EXIT_FINE)
            return EXIT_BAD_INPUT;
        names = list_with(arena, names, ", ", file.name);
    }
    putchar('\n');
    print_paragraph(
        0, arena_format(arena, "Written to %s: %s", printable(arena, slice_of(folder)), names));
    return EXIT_FINE;
}

static void name_others(struct arena *arena, const struct log_files *logs)
{
    const char *names = "";

    for (uint32_t i = 0; i < logs->others.count; i++)
        names = list_with(arena, names, ", ", logs->others.items[i]);
    if (*names)
        fprintf(stderr, "emobet: warning: passed over, as folders or files that are not logs: %s\n",
                names);
}

static int merge_logs(const struct study *study, const char *folder, const struct log_files *logs)
{
    struct results results = judge_logs(study, logs);

    compare_measures(&results);
    print_study_results(&results);
    /* Tables from before an edit are worth more than empty ones. */
    if (!next_counted_line(&(struct line_walk){.results = &results}))
        return input_error("no log counts, so nothing was written");
    return write_results(&results, folder);
}

static int run_merge(const struct invocation *invocation)
{
    const char *folder = invocation->values[MERGE];
    struct log_files logs;
    struct study study;

    for (int i = 0; i < MERGE; i++)
        if (invocation->values[i])
            return usage_error(&study_command, "--merge takes no %s", options[i].name);

    int error = read_logs(invocation->arena, folder, &logs);

    if (error)
        return input_error("cannot read '%s': %s", folder, error_text(error));
    name_others(invocation->arena, &logs);
    if (logs.list.count == 0)
        return input_error("there are no logs in '%s'", folder);

    const char *name = invocation->operands.count ? invocation->operands.items[0]
                                                  : find_study(invocation->arena, folder, &logs);

    if (!name)
        return input_error("cannot find the study of these logs; name its file too");

    int status = open_study(invocation, name, &study);

    return status == EXIT_FINE ? merge_logs(&study, folder, &logs) : status;
}

/* --- One participant --- */

/* The code outlasts the screen. */
static int sit(const struct invocation *invocation, struct logged_sitting *logged)
{
    catch_stop_signals();
    if (invocation->values[PLAIN] || !os_is_terminal(stdin) || !os_is_terminal(stdout) ||
        !terminal_open())
        return sit_in_lines(logged);
    run_study_screen(logged);
    terminal_close();

    const char *code = text_at(sitting_step(logged->sitting), "code");

    if (code && !logged->trouble)
        printf("%s %s\n", study_word(logged->study, "code"), code);
    return EXIT_FINE;
}

static int run_participant(const struct invocation *invocation, const struct study *study,
                           uint32_t participant)
{
    struct logged_sitting logged = {study, invocation->values[LOGS], .participant = participant};

    if (!logged.folder)
        logged.folder = arena_format(study->arena, "%s-logs", study->name);
    if (!(invocation->values[RESUME] ? resume_sitting : begin_sitting)(&logged))
        return input_error("%s", logged.trouble);

    int status = sit(invocation, &logged);

    if (logged.trouble)
        status = input_error("%s", logged.trouble);
    fflush(stdout);
    fprintf(stderr, "The log is %s\n", printable(study->arena, slice_of(logged.path)));
    if (logged.trouble || !sitting_is_over(logged.sitting))
        fprintf(stderr, "It is unfinished. To go on, add --participant %u --resume\n",
                logged.participant);
    pass_on_stop_signal();
    return status;
}

static int run_study(const struct invocation *invocation)
{
    uint64_t participant = 0;
    struct study study;

    if (!check_folder(invocation, LOGS) || !check_folder(invocation, MERGE) ||
        !read_count(invocation, PARTICIPANT, 1, MOST_PARTICIPANTS, &participant))
        return EXIT_USAGE;
    if (invocation->values[MERGE] && invocation->operands.count <= 1)
        return run_merge(invocation);
    if (invocation->operands.count != 1)
        return usage_error(&study_command, "name one study: a file, or believability");
    if (invocation->values[RESUME] && !participant)
        return usage_error(&study_command, "--resume needs --participant N");

    int status = open_study(invocation, invocation->operands.items[0], &study);

    return status == EXIT_FINE ? run_participant(invocation, &study, (uint32_t)participant)
                               : status;
}

const struct command study_command = {
    .name = "study",
    .operands = "STUDY",
    .summary = "Run a blind experiment on one person, or gather the logs",
    .example = "emobet study believability --participant 1",
    .options = options,
    .option_count = COUNT_OF(options),
    .run = run_study,
};
