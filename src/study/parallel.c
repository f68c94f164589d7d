#include "study/parallel.h"

#include <pthread.h>
#include <stdatomic.h>

/* Many small tasks are taken in handfuls, so that threads do not queue for the counter. */
enum { HANDFULS_PER_JOB = 64 };

struct pool {
    const struct tasks *tasks;
    uint64_t handful;
    _Atomic uint64_t next;
};

struct worker {
    struct pool *pool;
    unsigned number;
    pthread_t thread;
};

static void *work(void *subject)
{
    const struct worker *worker = subject;
    struct pool *pool = worker->pool;
    const struct tasks *tasks = pool->tasks;

    for (uint64_t first; (first = atomic_fetch_add(&pool->next, pool->handful)) < tasks->count;) {
        if (worker->number == 0 && tasks->show_progress)
            tasks->show_progress(tasks->stage, (double)first / (double)tasks->count);
        for (uint64_t task = first; task < MIN(first + pool->handful, tasks->count); task++)
            tasks->run(tasks->context, worker->number, task);
    }
    return NULL;
}

/* If a thread cannot be started, the others do its share. */
void run_tasks(const struct tasks *tasks, unsigned jobs)
{
    struct pool pool = {tasks, tasks->count / jobs / HANDFULS_PER_JOB + 1, 0};
    struct worker workers[MOST_JOBS] = {{.pool = &pool}};
    unsigned started = 1;

    for (; started < MIN(jobs, MOST_JOBS); started++) {
        workers[started] = (struct worker){.pool = &pool, .number = started};
        if (pthread_create(&workers[started].thread, NULL, work, &workers[started]) != 0)
            break;
    }
    work(&workers[0]);
    for (unsigned i = 1; i < started; i++)
        pthread_join(workers[i].thread, NULL);
}
