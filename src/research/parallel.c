#include "research/parallel.h"

#include <stdatomic.h>

#include "base/os.h"

/* Many small tasks are taken in batches, so that threads do not queue for the counter. */
enum { BATCHES_PER_JOB = 64 };

struct pool {
    const struct tasks *tasks;
    uint64_t batch;
    _Atomic uint64_t next;
};

static void work(void *subject, unsigned worker)
{
    struct pool *pool = subject;
    const struct tasks *tasks = pool->tasks;

    for (uint64_t first; (first = atomic_fetch_add(&pool->next, pool->batch)) < tasks->count;) {
        if (worker == 0 && tasks->show_progress)
            tasks->show_progress(tasks->stage,
                                 (double)(tasks->before + first) /
                                     (double)(tasks->before + tasks->count + tasks->after));
        for (uint64_t task = first; task < MIN(first + pool->batch, tasks->count); task++)
            tasks->run(tasks->context, worker, task);
    }
}

/* If a thread cannot be started, the others do its share. */
void run_tasks(const struct tasks *tasks, unsigned jobs)
{
    struct pool pool = {tasks, tasks->count / jobs / BATCHES_PER_JOB + 1, 0};

    os_run_threads(jobs, work, &pool);
}
