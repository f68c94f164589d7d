#include "study/logs.h"

#include <stdlib.h>

#include "base/files.h"
#include "base/problems.h"
#include "base/unicode.h"
#include "session/bundle.h"
#include "session/user_files.h"

enum { DATE_SIZE = 32 };

struct reading {
    const char *path;
    struct log_file *log;
};

static void read_log_bytes(struct loader *loader, void *subject)
{
    const struct reading *reading = subject;
    struct source file = {reading->path, "", 0};
    struct slice *text = &reading->log->text;

    char *bytes = read_bytes(loader, reading->path, (struct place){&file, 0, 0}, &text->length);

    text->start = bytes;
    /* Notepad's "Unicode". Any other file stays as it is, since a crash may have cut a character.
     */
    if (bytes && starts_with(bytes, "\xff\xfe") &&
        decode_source(loader, &file, bytes, text->length))
        *text = source_text(&file);
}

static struct log_file read_log(struct arena *arena, const char *path)
{
    struct log_file log = {.name = printable(arena, slice_of(file_name(path)))};
    emobet_problems *problems = kept_problems(arena);
    emobet_status status =
        loader_run(arena, problems, read_log_bytes, &(struct reading){path, &log});

    if (status == EMOBET_NO_MEMORY)
        os_out_of_memory();
    if (status == EMOBET_OK)
        log.heading = log_heading(log.text.start, log.text.length);
    else
        log.trouble = emobet_problems_get(problems, 0)->message;
    if (log.heading)
        kept_json(arena, log.heading);
    return log;
}

static bool is_log(const struct log_file *log)
{
    return log->heading || log->trouble || strstr(log->name, ".jsonl") ||
           slice_find(log->text, "{\"event\"");
}

/* The results and the study itself may be among the logs. */
static bool is_expected(const char *name)
{
    const char *dot = strrchr(name, '.');

    return dot &&
           (strcmp(dot, ".csv") == 0 || strcmp(dot, ".svg") == 0 || strcmp(dot, ".yaml") == 0);
}

int read_logs(struct arena *arena, const char *folder, struct log_files *logs)
{
    struct file_names names;
    int error = os_list_folder(arena, folder, &names);

    *logs = (struct log_files){0};
    for (uint32_t i = 0; !error && i < names.list.count; i++) {
        const char *name = names.list.items[i];
        const char *path = result_path(arena, folder, name);

        if (*name == '.')
            continue;

        struct log_file log = is_plain_file(path) ? read_log(arena, path) : (struct log_file){0};

        if (log.name && is_log(&log))
            PUSH(arena, logs->list, log);
        else if (!is_expected(name))
            PUSH(arena, logs->others, printable(arena, slice_of(name)));
    }
    return error;
}

uint32_t participant_of(const struct log_file *log)
{
    json_int_t number = number_at(log->heading, "participant");

    return number >= 1 && number <= MOST_PARTICIPANTS ? (uint32_t)number : 0;
}

#define GIVE_UP(...) (logged->trouble = arena_format(logged->study->arena, __VA_ARGS__), false)

/* Two versions of a study in one folder would share their numbers, and neither be balanced. */
static bool read_folder(struct logged_sitting *logged, struct log_files *logs)
{
    int error = read_logs(logged->study->arena, logged->folder, logs);

    if (error)
        return GIVE_UP("cannot read '%s': %s", logged->folder, error_text(error));
    for (uint32_t i = 0; i < logs->list.count; i++) {
        const struct log_file *log = &logs->list.items[i];

        if (log->heading && !has_text(log->heading, "hash", logged->study->hash))
            return GIVE_UP("'%s' in '%s' is of another study, or of this one before an edit; undo "
                           "the edit, or name another folder with --logs",
                           log->name, logged->folder);
    }
    return true;
}

static const struct log_file *log_of(const struct log_files *logs, uint32_t participant)
{
    for (uint32_t i = 0; i < logs->list.count; i++)
        if (participant_of(&logs->list.items[i]) == participant)
            return &logs->list.items[i];
    return NULL;
}

static const char *path_for(const struct logged_sitting *logged)
{
    struct arena *arena = logged->study->arena;

    return result_path(arena, logged->folder,
                       arena_format(arena, "participant-%03u.jsonl", logged->participant));
}

static bool take_lock(struct logged_sitting *logged)
{
    return os_take_lock(result_path(logged->study->arena, logged->folder, ".lock"),
                        logged->participant);
}

/* Only one program can make the file, so two that start together get different numbers. */
static int claim_number(struct logged_sitting *logged, const struct log_files *logs)
{
    if (log_of(logs, logged->participant) || !take_lock(logged))
        return EEXIST;
    logged->path = path_for(logged);

    FILE *file = os_open(logged->path, "wx");

    return !file || fclose(file) != 0 ? errno : 0;
}

static bool write_new_lines(struct logged_sitting *logged)
{
    char *lines = or_exit(sitting_take_log(logged->sitting));
    int error = *lines ? os_append_to_file(logged->path, slice_of(lines)) : 0;

    free(lines);
    return !error || GIVE_UP("cannot write '%s': %s", logged->path, error_text(error));
}

static bool is_fine(struct logged_sitting *logged, emobet_status status)
{
    if (status == EMOBET_NO_MEMORY)
        os_out_of_memory();
    return status == EMOBET_OK || GIVE_UP("the story cannot be played");
}

static void free_sitting(void *sitting)
{
    sitting_free(sitting);
}

static bool start_afresh(struct logged_sitting *logged)
{
    emobet_files files = bundle_files(logged->study->bundle);
    time_t now = os_time_of_day().tv_sec;
    char date[DATE_SIZE];

    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime(&now));
    if (!is_fine(logged, sitting_new(logged->study->plan_text, &files, logged->participant, date,
                                     &logged->sitting)))
        return false;
    arena_defer(logged->study->arena, free_sitting, logged->sitting);
    return true;
}

bool begin_sitting(struct logged_sitting *logged)
{
    bool is_named = logged->participant > 0;
    struct log_files logs;
    int error;

    /* What people have answered is for the researcher alone. */
    os_make_folders(logged->study->arena, logged->folder, 0700);
    if (!read_folder(logged, &logs))
        return false;
    do {
        logged->participant += !is_named;
        error = claim_number(logged, &logs);
    } while (error == EEXIST && !is_named);
    if (error == EEXIST)
        return GIVE_UP("participant %u has a log in '%s' already; --resume goes on with it",
                       logged->participant, logged->folder);
    if (error)
        return GIVE_UP("cannot write '%s': %s", logged->path, error_text(error));
    return start_afresh(logged) && write_new_lines(logged);
}

static bool take_up(struct logged_sitting *logged, const struct log_file *log)
{
    emobet_files files = bundle_files(logged->study->bundle);
    struct log_verdict verdict;
    emobet_status status = sitting_resume(logged->study->plan_text, &files, log->text.start,
                                          log->text.length, NULL, &verdict, &logged->sitting);

    if (verdict.state == LOG_EMPTY) {
        if (start_afresh(logged) && log->text.length > 0)
            sitting_end_torn_line(logged->sitting);
        return !logged->trouble;
    }
    if (verdict.state != LOG_SOUND)
        return GIVE_UP("cannot go on with '%s': line %zu %s", logged->path, verdict.line,
                       verdict.why);
    arena_defer(logged->study->arena, free_sitting, logged->sitting);
    if (participant_of(log) != logged->participant)
        return GIVE_UP("'%s' is the log of participant %u", logged->path, participant_of(log));
    return is_fine(logged, status);
}

bool resume_sitting(struct logged_sitting *logged)
{
    if (os_file_facts(logged->folder).type == TYPE_FOLDER)
        logged->path = path_for(logged);
    if (!logged->path || !is_plain_file(logged->path))
        return GIVE_UP("participant %u has no log in '%s'", logged->participant, logged->folder);
    if (!take_lock(logged))
        return GIVE_UP("participant %u is taking part right now", logged->participant);

    struct log_file log = read_log(logged->study->arena, logged->path);

    if (log.trouble)
        return GIVE_UP("%s", log.trouble);
    return take_up(logged, &log) && write_new_lines(logged);
}

void start_timing(struct logged_sitting *logged)
{
    logged->shown_at = os_milliseconds();
}

bool log_answer(struct logged_sitting *logged, const char *input)
{
    if (step_is(logged, "consent") && (strcmp(input, "1") == 0 || strcmp(input, "2") == 0))
        input = *input == '1' ? "yes" : "no";

    emobet_status status =
        sitting_answer(logged->sitting, input, os_milliseconds() - logged->shown_at);

    if (status != EMOBET_BAD_CALL && is_fine(logged, status))
        write_new_lines(logged);
    return status != EMOBET_BAD_CALL;
}

void log_withdrawal(struct logged_sitting *logged)
{
    if (is_fine(logged, sitting_withdraw(logged->sitting, os_milliseconds() - logged->shown_at)))
        write_new_lines(logged);
}
