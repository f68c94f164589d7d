/* Plays a sweep in batches. The workers play, tally and format; all that is
 * left to do in order is to write a batch's text, whose buffers are then reused. */
#include <inttypes.h>
#include <stdlib.h>

#include "research/parallel.h"
#include "research/sweep.h"

/* A task has fewer runs if they may be very long, so that a batch's text stays small. */
enum { TASKS_PER_JOB = 128, RUNS_PER_TASK = 32, TURNS_PER_TASK = 32000 };

struct worker {
    struct arena arena; /* its own, so that no two write to one cache line */
    struct sweep_player *player;
    struct sweep_tally *tally;
    uint64_t checksum;
};

struct batch {
    const struct sweep *sweep;
    struct worker *workers;
    struct row_text *texts; /* by task */
    struct sample_span span;
    uint64_t samples_per_task;
    bool wants_rows;
};

/* The checksum is a sum over rows, so that it can be taken in any order. */
static uint64_t play_sample(const struct batch *batch, const struct worker *worker, uint64_t sample,
                            struct row_text *text)
{
    unsigned variants = sweep_variants(&batch->sweep->plan);
    struct sweep_run runs[MOST_VARIANTS];
    uint64_t checksum = 0;

    for (unsigned i = 0; i < variants; i++) {
        if (!sweep_play(worker->player, sample * variants + i, NULL, &runs[i]))
            os_out_of_memory();
        if (batch->wants_rows)
            checksum += slice_hash(HASH_START, append_row(batch->sweep, &runs[i], text));
    }
    tally_sample(worker->tally, runs);
    return checksum;
}

static void play_task(void *context, unsigned worker, uint64_t task)
{
    struct batch *batch = context;
    uint64_t first = batch->span.first + task * batch->samples_per_task;
    uint64_t end = MIN(first + batch->samples_per_task, batch->span.end);
    struct row_text text = batch->texts[task];
    uint64_t checksum = 0;

    text.length = 0;
    for (uint64_t sample = first; sample < end; sample++)
        checksum += play_sample(batch, &batch->workers[worker], sample, &text);
    batch->texts[task] = text;
    batch->workers[worker].checksum += checksum;
}

static void play_batch(struct batch *batch, unsigned jobs, FILE *rows)
{
    uint64_t count = (batch->span.end - batch->span.first - 1) / batch->samples_per_task + 1;

    run_tasks(&(struct tasks){.count = count, .run = play_task, .context = batch}, jobs);
    for (uint64_t task = 0; rows && task < count; task++)
        fwrite(batch->texts[task].bytes, 1, batch->texts[task].length, rows);
}

static void show_runs(const struct sweep *sweep, struct sample_span span, uint64_t next)
{
    const struct sweep_plan *plan = &sweep->plan;
    progress_callback *show = sweep->show_progress;
    char stage[64];

    snprintf(stage, sizeof stage, "%" PRIu64 " of %" PRIu64 " runs",
             (next - span.first) * sweep_variants(plan),
             (span.end - span.first) * sweep_variants(plan));
    if (show)
        show(stage, (double)(next - span.first) / (double)(span.end - span.first));
}

static struct worker *start_workers(const struct sweep *sweep, unsigned jobs)
{
    struct worker *workers = NEW_ARRAY(sweep->arena, struct worker, jobs);

    for (struct worker *worker = workers; worker < workers + jobs; worker++) {
        worker->player = sweep_player_new(&worker->arena, &sweep->plan, &sweep->player->story,
                                          sweep->player->npc);
        worker->tally = tally_new(&worker->arena, &sweep->plan);
    }
    return workers;
}

static uint64_t merge_workers(struct sweep *sweep, struct worker *workers, unsigned jobs)
{
    uint64_t checksum = 0;

    sweep->tally = tally_new(sweep->arena, &sweep->plan);
    for (struct worker *worker = workers; worker < workers + jobs; worker++) {
        tally_merge(sweep->tally, worker->tally);
        checksum += worker->checksum;
        arena_free(&worker->arena);
    }
    return checksum;
}

uint64_t play_samples(struct sweep *sweep, struct sample_span span, unsigned jobs, FILE *rows)
{
    uint64_t runs = MIN(RUNS_PER_TASK, TURNS_PER_TASK / (sweep->plan.most_turns + 1));
    unsigned tasks = jobs * TASKS_PER_JOB;
    struct batch batch = {.sweep = sweep,
                          .workers = start_workers(sweep, jobs),
                          .texts = NEW_ARRAY(sweep->arena, struct row_text, tasks),
                          .span.end = span.first,
                          .samples_per_task = MAX(runs / sweep_variants(&sweep->plan), 1),
                          .wants_rows = rows != NULL};

    while (batch.span.end < span.end && !(rows && ferror(rows))) {
        batch.span.first = batch.span.end;
        batch.span.end = MIN(batch.span.first + tasks * batch.samples_per_task, span.end);
        show_runs(sweep, span, batch.span.first);
        play_batch(&batch, jobs, rows);
    }

    for (unsigned i = 0; i < tasks; i++)
        free(batch.texts[i].bytes);
    return merge_workers(sweep, batch.workers, jobs);
}
