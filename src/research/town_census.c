#include <math.h>

#include "research/parallel.h"
#include "research/town.h"

/* Spans are whole blocks, which suits vector units and cache lines. They are long, because each
 * works out the hours afresh, but many enough that the workers finish together. */
enum { BLOCK = 64, MOST_BLOCKS_PER_SPAN = 64, SPANS_PER_JOB = 16 };

/* Processors fetch cache lines in pairs. */
struct tally {
    _Alignas(128) struct census census;
};

struct census_run {
    struct town_run run;
    uint64_t span_length;
    struct tally tallies[MOST_JOBS];
};

static void live_span(void *context, unsigned worker, uint64_t task)
{
    struct census_run *census_run = context;
    struct crowd *crowd = census_run->run.crowd;
    uint64_t first = task * census_run->span_length;
    struct span villagers = {first, MIN(census_run->span_length, crowd->count - first)};

    if (census_run->run.hours.first == 0)
        crowd_populate(crowd, villagers);
    crowd_live(crowd, villagers, census_run->run.hours, &census_run->tallies[worker].census);
}

struct census take_census(struct town_run run)
{
    uint64_t blocks = run.crowd->count / BLOCK / run.jobs / SPANS_PER_JOB + 1;
    struct census_run census_run = {.run = run,
                                    .span_length = BLOCK * MIN(blocks, MOST_BLOCKS_PER_SPAN)};
    struct tasks tasks = {.count = (run.crowd->count + census_run.span_length - 1) /
                                   census_run.span_length,
                          .run = live_span,
                          .context = &census_run,
                          .show_progress = run.show_progress,
                          .stage = "simulating"};
    struct census sum = {0};

    run_tasks(&tasks, (unsigned)MIN(run.jobs, MAX(tasks.count, 1)));
    for (unsigned i = 0; i < run.jobs; i++)
        census_add(&sum, &census_run.tallies[i].census);
    return sum;
}

static double share_of(uint64_t part, double whole)
{
    return whole > 0 ? (double)part / whole : (double)NAN;
}

static double daily(const struct census *census, uint8_t action, double hours)
{
    return action == NONE ? (double)NAN : share_of(census->doing[action], hours / HOURS_PER_DAY);
}

struct town_rates town_rates(const struct town_run *run, const struct census *census)
{
    const struct routines *routines = run->crowd->routines;
    double hours = (double)run->crowd->count * (double)run->hours.count;

    return (struct town_rates){
        .asleep = share_of(census->asleep, (double)census->bedtime),
        .working = share_of(census->working, (double)census->worktime),
        .meals = daily(census, routines->eating, hours),
        .drinks = daily(census, routines->drinking, hours),
        .sick = share_of(census->sick, routines->sickness.name ? hours : 0),
    };
}
