/* Shares numbered tasks among threads. Which thread gets which is left to
 * chance, so results must be merged in a way that does not depend on it. */
#ifndef RESEARCH_PARALLEL_H
#define RESEARCH_PARALLEL_H

#include "base/common.h"
#include "base/os.h"

/* `share` runs from 0 to 1. */
typedef void progress_callback(const char *stage, double share);

struct tasks {
    uint64_t count;
    void (*run)(void *context, unsigned worker, uint64_t task);
    void *context;
    /* Called on the caller's own thread; may be NULL. */
    progress_callback *show_progress;
    const char *stage;
    uint64_t before, after; /* other tasks of the same stage, for its progress */
};

/* Workers are numbered below `jobs`. */
void run_tasks(const struct tasks *tasks, unsigned jobs);

#endif
