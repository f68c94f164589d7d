/* The program's clocks and threads. */
#include "base/os_private.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

struct timespec os_time_of_day(void)
{
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    return now;
}

int64_t os_milliseconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * MS_PER_SECOND + now.tv_nsec / NS_PER_MS;
}

void os_sleep(int milliseconds)
{
    nanosleep(&(struct timespec){milliseconds / MS_PER_SECOND,
                                 (long)(milliseconds % MS_PER_SECOND) * NS_PER_MS},
              NULL);
}

unsigned os_core_count(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);

    return (unsigned)MAX(MIN(cores, MOST_JOBS), 1);
}

struct thread {
    void (*work)(void *context, unsigned number);
    void *context;
    unsigned number;
    pthread_t handle;
};

static void *run_thread(void *subject)
{
    const struct thread *thread = subject;

    thread->work(thread->context, thread->number);
    return NULL;
}

void os_run_threads(unsigned count, void (*work)(void *context, unsigned number), void *context)
{
    /* The same on every system; musl's default has too little room for the crowd's kernel. */
    enum { STACK_SIZE = 2 << 20 };
    struct thread threads[MOST_JOBS];
    pthread_attr_t attributes;
    unsigned started = 1;

    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    for (; started < MIN(count, MOST_JOBS); started++) {
        struct thread *thread = &threads[started];

        *thread = (struct thread){.work = work, .context = context, .number = started};
        if (pthread_create(&thread->handle, &attributes, run_thread, thread) != 0)
            break;
    }
    pthread_attr_destroy(&attributes);
    work(context, 0);
    for (unsigned i = 1; i < started; i++)
        pthread_join(threads[i].handle, NULL);
}

struct task {
    void (*work)(void *context);
    void *context;
    pthread_t handle;
    bool has_thread;
    atomic_bool is_done;
};

static void *run_task(void *subject)
{
    struct task *task = subject;

    task->work(task->context);
    task->is_done = true;
    return NULL;
}

struct task *os_start_task(void (*work)(void *context), void *context)
{
    struct task *task = or_exit(calloc(1, sizeof *task));

    task->work = work;
    task->context = context;
    hold_signals(true);
    task->has_thread = pthread_create(&task->handle, NULL, run_task, task) == 0;
    hold_signals(false);
    if (!task->has_thread)
        run_task(task);
    return task;
}

bool os_task_is_done(struct task *task)
{
    return task->is_done;
}

void os_end_task(struct task *task)
{
    if (task->has_thread)
        pthread_join(task->handle, NULL);
    free(task);
}
