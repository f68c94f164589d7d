/* Plays a log again: feeds its inputs to a new sitting, and compares each line with the one that
 * the sitting writes.
 *
 * A crash can cut a log anywhere. Lines that are missing at its end are still in the sitting, and
 * are appended when it goes on. Half a line stays in the file for good, since a log is never
 * rewritten; it is forgiven at the end, and before the "resume" line that then follows it. */
#include <math.h>
#include <string.h>

#include "study/sitting.h"

/* Two platforms may round a mood's fourth decimal differently. */
static const double TOLERANCE = 1.5e-4;
/* A log has 15 digits, which a clock of very many minutes exceeds. */
static const double LOST_IN_PRINT = 1e-14;

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

struct reader {
    const char *at, *end;
    size_t number; /* of the latest line */
    size_t torn;   /* the first that could not be read since the last that could; or 0 */
    bool has_part; /* one of those holds part of a log */
};

static struct reader reader_of(const char *log, size_t size)
{
    size_t mark = strlen(BYTE_ORDER_MARK);
    bool is_marked = size >= mark && memcmp(log, BYTE_ORDER_MARK, mark) == 0;

    return (struct reader){.at = is_marked ? log + mark : log, .end = log + size};
}

static bool is_blank_line(const char *start, size_t length)
{
    while (length > 0 && start[length - 1] && strchr(" \t\r", start[length - 1]))
        length--;
    return length == 0;
}

/* The next line that is JSON, or NULL at the end. Mail may have added blank lines and CRs. */
static json_t *next_line(struct reader *reader)
{
    json_t *line = NULL;

    reader->torn = 0;
    reader->has_part = false;
    while (!line && reader->at < reader->end) {
        const char *start = reader->at;
        const char *end = memchr(start, '\n', (size_t)(reader->end - start));
        size_t length = (size_t)((end ? end : reader->end) - start);

        reader->at = end ? end + 1 : reader->end;
        reader->number++;
        line = json_loadb(start, length, JSON_REJECT_DUPLICATES, NULL);
        if (!line && !reader->torn && !is_blank_line(start, length))
            reader->torn = reader->number;
        reader->has_part |= !line && memchr(start, '{', length);
    }
    return line;
}

static const char *text_or_empty(const json_t *object, const char *key)
{
    return text_at(object, key) ? text_at(object, key) : "";
}

json_t *log_heading(const char *log, size_t size)
{
    struct reader reader = reader_of(log, size);
    json_t *line = next_line(&reader);

    if (line_is(line, "study"))
        return line;
    json_decref(line);
    return NULL;
}

static bool agrees(json_t *wanted, const json_t *found)
{
    const char *key;
    json_t *value;

    if (json_is_real(wanted))
        return json_is_number(found) &&
               fabs(json_real_value(wanted) - json_number_value(found)) <
                   TOLERANCE + LOST_IN_PRINT * fabs(json_real_value(wanted));
    if (!json_is_object(wanted))
        return json_equal(wanted, found);
    json_object_foreach (wanted, key, value) {
        if (!agrees(value, json_object_get(found, key)))
            return false;
    }
    return json_is_object(found) && json_object_size(wanted) == json_object_size(found);
}

struct replay {
    struct reader reader;
    struct sitting *sitting;
    json_t *lines;
    struct log_verdict *verdict;
};

static emobet_status reject(struct replay *replay, enum log_state state, size_t line,
                            const char *why)
{
    *replay->verdict = (struct log_verdict){state, line, why};
    return EMOBET_BAD_INPUT;
}

static emobet_status damaged(struct replay *replay, const char *why)
{
    return reject(replay, LOG_DAMAGED, replay->reader.number, why);
}

static emobet_status feed(struct replay *replay, const json_t *line)
{
    json_int_t milliseconds = json_integer_value(json_object_get(line, "ms"));
    emobet_status status =
        line_is(line, "withdraw")
            ? sitting_withdraw(replay->sitting, milliseconds)
            : sitting_answer(replay->sitting, text_or_empty(line, "input"), milliseconds);

    if (status != EMOBET_BAD_CALL)
        return status;
    return damaged(replay, sitting_is_over(replay->sitting) ? "comes after the end"
                                                            : "is no answer to what was shown");
}

static emobet_status compare(struct replay *replay, const json_t *line)
{
    json_t *wanted = sitting_new_lines(replay->sitting);
    emobet_status status = json_array_size(wanted) == 0 ? feed(replay, line) : EMOBET_OK;

    if (status != EMOBET_OK)
        return status;
    if (agrees(json_array_get(wanted, 0), line)) {
        json_array_remove(wanted, 0);
        return EMOBET_OK;
    }
    if (line_is(line, "finish") && line_is(json_array_get(wanted, 0), "finish"))
        return damaged(replay, "has a code that does not fit the answers and times before it");
    return damaged(replay, "is not what playing it again gives");
}

static emobet_status check_line(struct replay *replay, json_t *line)
{
    emobet_status status = EMOBET_OK;

    if (line_is(line, "study") &&
        !line_is(json_array_get(sitting_new_lines(replay->sitting), 0), "study"))
        return damaged(replay, "starts a second log; give each a file of its own");
    if (!line_is(line, "resume") || json_object_size(line) > 1)
        status = replay->reader.torn
                     ? reject(replay, LOG_DAMAGED, replay->reader.torn, "is not JSON")
                     : compare(replay, line);
    if (status == EMOBET_OK && replay->lines && json_array_append(replay->lines, line) != 0)
        return EMOBET_NO_MEMORY;
    return status;
}

static bool is_complete(const struct replay *replay)
{
    return sitting_is_over(replay->sitting) &&
           json_array_size(sitting_new_lines(replay->sitting)) == 0;
}

static emobet_status check_lines(struct replay *replay)
{
    emobet_status status = EMOBET_OK;

    for (json_t *line; status == EMOBET_OK && (line = next_line(&replay->reader));
         json_decref(line))
        status = check_line(replay, line);
    /* A mail's signature may follow. */
    if (status == EMOBET_OK && replay->reader.has_part && is_complete(replay))
        return reject(replay, LOG_DAMAGED, replay->reader.torn, "comes after the end");
    return status;
}

/* Another version's log is as good as any if it plays the same, and a study may be renamed. */
static emobet_status check_heading(struct replay *replay, json_t *heading)
{
    static const char *const free_keys[] = {"version", "study", "started"};
    json_t *own = json_array_get(sitting_new_lines(replay->sitting), 0);

    if (strcmp(text_or_empty(own, "hash"), text_or_empty(heading, "hash")) != 0)
        return reject(replay, LOG_OF_ANOTHER_STUDY, replay->reader.number, "has another hash");
    for (size_t i = 0; i < sizeof free_keys / sizeof *free_keys; i++)
        if (json_object_get(heading, free_keys[i]))
            json_object_set(own, free_keys[i], json_object_get(heading, free_keys[i]));
    /* What stands before the heading can only be an earlier try at it. */
    replay->reader.torn = 0;
    return check_line(replay, heading);
}

static emobet_status play_again(struct replay *replay, const char *plan, const emobet_files *files,
                                json_t *heading)
{
    json_int_t participant = json_integer_value(json_object_get(heading, "participant"));

    if (!heading)
        return reject(
            replay, LOG_EMPTY, 1,
            "is not a whole line of JSON; if mail has quoted it, ask for the file itself");
    if (!line_is(heading, "study") || participant < 1 || participant > MOST_PARTICIPANTS)
        return damaged(
            replay, "is not the heading of a log; if mail has wrapped it, ask for the file itself");

    emobet_status status = sitting_new(plan, files, (uint32_t)participant, NULL, &replay->sitting);

    if (status == EMOBET_OK)
        status = check_heading(replay, heading);
    if (status == EMOBET_OK)
        status = check_lines(replay);
    if (replay->verdict->state == LOG_DAMAGED && *text_or_empty(heading, "version") &&
        strcmp(text_or_empty(heading, "version"), emobet_version()) != 0)
        replay->verdict->state = LOG_OF_ANOTHER_VERSION;
    return status;
}

static emobet_status mark_resumption(struct replay *replay)
{
    if (is_complete(replay))
        return EMOBET_OK;
    if (replay->reader.end[-1] != '\n')
        sitting_end_torn_line(replay->sitting);
    return json_array_insert_new(sitting_new_lines(replay->sitting), 0,
                                 json_pack("{ss}", "event", "resume")) == 0
               ? EMOBET_OK
               : EMOBET_NO_MEMORY;
}

emobet_status sitting_resume(const char *plan, const emobet_files *files, const char *log,
                             size_t size, json_t *lines, struct log_verdict *verdict,
                             struct sitting **out)
{
    struct replay replay = {reader_of(log, size), NULL, lines, verdict};
    json_t *heading = next_line(&replay.reader);

    *verdict = (struct log_verdict){LOG_SOUND, 0, NULL};

    emobet_status status = play_again(&replay, plan, files, heading);

    json_decref(heading);
    if (status == EMOBET_OK)
        status = mark_resumption(&replay);
    if (status != EMOBET_OK)
        sitting_free(replay.sitting);
    *out = status == EMOBET_OK ? replay.sitting : NULL;
    return status;
}
