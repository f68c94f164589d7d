/* Decides which logs count. Each is played again by itself, and then set beside the others. */
#include <stdlib.h>

#include "base/unicode.h"
#include "session/bundle.h"
#include "study/results.h"

/* Scripts can give the same inputs in the same instant, but no two people take the same times. */
enum { HUMAN_MILLISECONDS = 10000 };

const char *const status_names[STATUS_COUNT] = {"finished",    "unfinished",   "declined",
                                                "withdrawn",   "doubled",      "damaged",
                                                "other study", "other version"};

static void add_note(struct arena *arena, struct judged_log *log, const char *note)
{
    log->note = list_with(arena, log->note, "; ", printable(arena, slice_of(note)));
}

static void tally_line(struct arena *arena, struct judged_log *log, const json_t *line)
{
    json_int_t milliseconds = number_at(line, "ms");

    if (text_at(line, "input"))
        log->inputs = slice_hash(
            log->inputs,
            slice_of(arena_format(arena, "%s\r%lld\r", text_at(line, "input"), milliseconds)));
    log->milliseconds += MIN(milliseconds, (json_int_t)LARGEST_COUNT - log->milliseconds);
    log->resumptions += line_is(line, "resume");
    if (line_is(line, "play"))
        log->condition = text_at(line, "condition");
    if (line_is(line, "end") && json_is_true(json_object_get(line, "fault")))
        add_note(arena, log,
                 arena_format(arena, "the story met a fault under '%s'", log->condition));
    if (line_is(line, "consent") && has_text(line, "input", "no"))
        log->status = STATUS_DECLINED;
    if (line_is(line, "withdraw"))
        log->status = STATUS_WITHDRAWN;
    if (line_is(line, "finish")) {
        log->status = STATUS_FINISHED;
        log->code = text_at(line, "code");
    }
}

static void read_sound_log(struct arena *arena, struct judged_log *log)
{
    const char *version = text_at(log->file.heading, "version");

    log->status = STATUS_UNFINISHED;
    for (size_t i = 0; i < json_array_size(log->lines); i++)
        tally_line(arena, log, json_array_get(log->lines, i));
    /* Who leaves under which condition is a result too. */
    if (log->status != STATUS_FINISHED && log->condition)
        add_note(arena, log, arena_format(arena, "stopped under '%s'", log->condition));
    if (version && strcmp(version, emobet_version()) != 0)
        add_note(arena, log, arena_format(arena, "made by emobet %s, but plays the same", version));
}

static void explain_refusal(const struct study *study, struct judged_log *log,
                            struct log_verdict verdict)
{
    struct arena *arena = study->arena;
    const char *name = text_at(log->file.heading, "study");

    if (verdict.state == LOG_OF_ANOTHER_STUDY) {
        log->status = STATUS_OTHER_STUDY;
        add_note(arena, log,
                 name && strcmp(name, study->name) != 0
                     ? arena_format(arena, "it is of '%s'", name)
                     : "its hash differs, so the study or its story was not as it is now");
        return;
    }
    if (verdict.state == LOG_OF_ANOTHER_VERSION) {
        log->status = STATUS_OTHER_VERSION;
        add_note(arena, log,
                 arena_format(arena, "made by emobet %s", text_at(log->file.heading, "version")));
    }
    add_note(arena, log, arena_format(arena, "line %zu %s", verdict.line, verdict.why));
}

static struct judged_log judge_log(const struct study *study, const struct log_file *file)
{
    struct judged_log log = {*file, participant_of(file), STATUS_DAMAGED, "",
                             .lines = kept_json(study->arena, json_array())};
    emobet_files files = bundle_files(study->bundle);
    struct log_verdict verdict;
    struct sitting *sitting;

    if (file->trouble) {
        add_note(study->arena, &log, file->trouble);
        return log;
    }

    emobet_status status = sitting_resume(study->plan_text, &files, file->text.start,
                                          file->text.length, log.lines, &verdict, &sitting);

    sitting_free(sitting);
    /* The story has opened under each condition, so nothing else can go wrong. */
    if (status != EMOBET_OK && verdict.state == LOG_SOUND)
        os_out_of_memory();
    if (status == EMOBET_OK)
        read_sound_log(study->arena, &log);
    else
        explain_refusal(study, &log, verdict);
    return log;
}

/* --- Doubles --- */

static bool is_start_of(const struct judged_log *part, const struct judged_log *whole)
{
    for (size_t i = 0; i < json_array_size(part->lines); i++)
        if (!json_equal(json_array_get(part->lines, i), json_array_get(whole->lines, i)))
            return false;
    return true;
}

static bool is_distinct_and_sound(const struct judged_log *log)
{
    return log->status < STATUS_DOUBLED;
}

/* A log that was sent twice, or once more after it had grown, counts once. */
static void drop_if_copy(struct arena *arena, struct judged_log *log,
                         const struct judged_log *other)
{
    bool is_shorter = json_array_size(log->lines) < json_array_size(other->lines);

    if (!is_distinct_and_sound(log) || !is_distinct_and_sound(other) ||
        log->participant != other->participant || (!is_shorter && log <= other) ||
        !is_start_of(log, other))
        return;
    log->status = STATUS_DOUBLED;
    log->note = arena_format(arena, "%s of %s", is_shorter ? "an earlier part" : "a copy",
                             other->file.name);
}

/* Of two different logs, only the researcher can tell which is right. So if both are finished,
 * neither counts. */
static bool clashes(struct arena *arena, struct judged_log *log, const struct judged_log *other)
{
    if (log == other || !is_distinct_and_sound(log) || !is_distinct_and_sound(other))
        return false;
    if (log->participant == other->participant)
        add_note(arena, log, arena_format(arena, "%s has the same number", other->file.name));
    else if (log->inputs == other->inputs && log->milliseconds >= HUMAN_MILLISECONDS)
        add_note(arena, log,
                 arena_format(arena, "%s has the same inputs and times", other->file.name));
    else
        return false;
    return log->status == STATUS_FINISHED && other->status == STATUS_FINISHED;
}

static void find_doubles(struct arena *arena, struct judged_log *logs, uint32_t count)
{
    bool *has_clash = NEW_ARRAY(arena, bool, count);

    for (uint32_t i = 0; i < count; i++)
        for (uint32_t j = 0; j < count; j++)
            drop_if_copy(arena, &logs[i], &logs[j]);
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t j = 0; j < count; j++)
            has_clash[i] |= clashes(arena, &logs[i], &logs[j]);
    for (uint32_t i = 0; i < count; i++)
        if (has_clash[i])
            logs[i].status = STATUS_DOUBLED;
}

/* The shorter name first, since "log (1).jsonl" is the copy. */
static int compare_logs(const void *first, const void *second)
{
    const struct judged_log *a = first;
    const struct judged_log *b = second;

    if (a->participant != b->participant)
        return a->participant < b->participant ? -1 : 1;
    if (strlen(a->file.name) != strlen(b->file.name))
        return strlen(a->file.name) < strlen(b->file.name) ? -1 : 1;
    return strcmp(a->file.name, b->file.name);
}

struct results judge_logs(const struct study *study, const struct log_files *files)
{
    struct results results = {.study = study};

    for (uint32_t i = 0; i < files->list.count; i++)
        PUSH(study->arena, results.logs, judge_log(study, &files->list.items[i]));
    if (results.logs.count > 0)
        qsort(results.logs.items, results.logs.count, sizeof *results.logs.items, compare_logs);
    find_doubles(study->arena, results.logs.items, results.logs.count);
    return results;
}

/* --- The lines that count --- */

static uint32_t condition_named(const struct study *study, const char *name)
{
    uint32_t index = 0;

    while (strcmp(study->conditions.items[index], name) != 0)
        index++;
    return index;
}

bool next_counted_line(struct line_walk *walk)
{
    for (; walk->log < walk->results->logs.count; walk->log++, walk->next = 0) {
        const struct judged_log *log = &walk->results->logs.items[walk->log];

        if (log->status != STATUS_FINISHED || walk->next == json_array_size(log->lines))
            continue;
        walk->part = walk->next == 0 ? 0 : walk->part;
        walk->line = json_array_get(log->lines, walk->next++);
        walk->participant = log->participant;
        walk->part += line_is(walk->line, "play");

        const json_t *order = json_object_get(log->file.heading, "order");

        walk->condition = condition_named(
            walk->results->study, json_string_value(json_array_get(order, MAX(walk->part, 1) - 1)));
        return true;
    }
    return false;
}
