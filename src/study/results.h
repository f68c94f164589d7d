/* What `emobet study --merge` makes of a folder of logs. */
#ifndef STUDY_RESULTS_H
#define STUDY_RESULTS_H

#include "research/comparison.h"
#include "research/figures.h"
#include "study/logs.h"

/* Only the first counts. The first four have played again without a fault in the log. */
enum log_status {
    STATUS_FINISHED,
    STATUS_UNFINISHED,
    STATUS_DECLINED,
    STATUS_WITHDRAWN,
    STATUS_DOUBLED,
    STATUS_DAMAGED,
    STATUS_OTHER_STUDY,
    STATUS_OTHER_VERSION,
    STATUS_COUNT
};

extern const char *const status_names[STATUS_COUNT];

struct judged_log {
    struct log_file file;
    uint32_t participant; /* 0 if unknown */
    enum log_status status;
    const char *note; /* empty if there is nothing to say */
    json_t *lines;    /* those that were found sound */
    json_int_t milliseconds;
    unsigned resumptions;
    uint64_t inputs;       /* a hash of them and their times */
    const char *condition; /* of the latest play, or NULL */
    const char *code;      /* or NULL */
};

/* One measure of one play. */
struct observation {
    uint32_t participant, part, condition;
    double value;
};

struct contrast {
    uint32_t first, second; /* conditions */
    size_t first_count, second_count;
    struct comparison comparison;
    double corrected_p;
};

struct measure_result {
    const struct measure *measure;
    VECTOR(struct observation) observations; /* by participant */
    struct sample *samples;                  /* by condition */
    VECTOR(struct contrast) contrasts;
};

struct results {
    const struct study *study;
    VECTOR(struct judged_log) logs; /* by participant */
    VECTOR(struct measure_result) measured;
};

/* Goes through the lines of the logs that count. Start with `results` alone. */
struct line_walk {
    const struct results *results;
    uint32_t log;
    size_t next;
    const json_t *line;
    uint32_t participant;
    uint32_t part;      /* of the latest play; 0 before the first */
    uint32_t condition; /* of that play, or of the first */
};

/* judging.c: plays each log again, and says which count */
struct results judge_logs(const struct study *study, const struct log_files *files);
bool next_counted_line(struct line_walk *walk);

/* measures.c */
void compare_measures(struct results *results);
/* "the mean of alive and wooden (reversed)", or the question's wording. */
const char *measure_in_words(struct arena *arena, const struct measure *measure);

/* tables.c and figure.c */
struct result_files study_tables(const struct results *results);
struct slice draw_means(const struct results *results);

#endif
