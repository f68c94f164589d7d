/* A folder of logs, and a sitting that is written to one as it goes. */
#ifndef STUDY_LOGS_H
#define STUDY_LOGS_H

#include "base/os.h"
#include "study/sitting.h"
#include "study/study.h"

struct log_file {
    const char *name;
    struct slice text;
    const char *trouble; /* why it cannot be read; or NULL */
    json_t *heading;     /* or NULL */
};

struct log_files {
    VECTOR(struct log_file) list;
    VECTOR(const char *) others; /* the names of what was passed over */
};

/* Every file that is named as a log, or holds any of one: mail may have renamed it. Returns an
 * errno. */
int read_logs(struct arena *arena, const char *folder, struct log_files *logs);
/* 0 if the log does not say. */
uint32_t participant_of(const struct log_file *log);

/* Set the first three. */
struct logged_sitting {
    const struct study *study;
    const char *folder;
    uint32_t participant; /* 0 for the lowest number that has no log */

    struct sitting *sitting; /* freed with the study's arena */
    const char *path;
    const char *trouble; /* once it is set, the sitting cannot go on */
    int64_t shown_at;
};

/* Each is false once it has set `trouble`. */
bool begin_sitting(struct logged_sitting *logged);
bool resume_sitting(struct logged_sitting *logged);

/* The step has been shown, so the time for its answer starts now. */
void start_timing(struct logged_sitting *logged);
/* Consent is given as an option too. False if the step does not take it. It is on the disk when
 * this returns, or there is trouble. */
bool log_answer(struct logged_sitting *logged, const char *input);
void log_withdrawal(struct logged_sitting *logged);

static inline bool sitting_goes_on(const struct logged_sitting *logged)
{
    return !logged->trouble && !sitting_is_over(logged->sitting);
}

static inline bool step_is(const struct logged_sitting *logged, const char *kind)
{
    return has_text(sitting_step(logged->sitting), "step", kind);
}

/* prompt.c: what the present step takes */
struct prompt {
    enum { TAKES_NOTHING, TAKES_OPTION, TAKES_NUMBER, TAKES_TEXT } takes;
    const emobet_screen *play; /* NULL outside a play; it lasts until the next input */
    VECTOR(const char *) options;
    json_int_t least, most; /* of an option or a number */
    bool is_optional;
    const char *place; /* "Part 1/3, Question 2/7"; or empty */
};

struct prompt prompt_of(struct arena *arena, const struct logged_sitting *logged);
/* What to tell a participant whose input was not taken. */
const char *why_refused(struct arena *arena, const struct logged_sitting *logged,
                        const struct prompt *prompt, const char *input);

/* One of the plan's "words". */
static inline const char *study_word(const struct study *study, const char *key)
{
    return text_at(json_object_get(study->plan, "words"), key);
}

#endif
