/* Shares numbered tasks among threads. Which thread gets which is left to
 * chance, so results must be merged in a way that does not depend on it. */
#ifndef STUDY_PARALLEL_H
#define STUDY_PARALLEL_H

#include "base/common.h"

enum { MOST_JOBS = 256 };

struct tasks {
    uint64_t count;
    void (*run)(void *context, unsigned worker, uint64_t task);
    void *context;
    /* Called on the caller's own thread; may be NULL. */
    void (*show_progress)(const char *stage, double share);
    const char *stage;
};

/* Workers are numbered below `jobs`. */
void run_tasks(const struct tasks *tasks, unsigned jobs);

#endif
