#include "routine/crowd.h"

#include <stdlib.h>

#include "routine/kernel.h"

/* Draws all that sets one newcomer apart from another. */
static void draw_newcomer(const struct routines *routines, uint64_t seed, struct rng crowd_rng,
                          size_t number, struct villager *villager)
{
    struct rng rng = rng_numbered(crowd_rng, number);
    uint32_t trades = routines->trades.count;

    villager->stream = (uint32_t)rng_next(&rng);
    draw_traits(routines, villager, &rng);
    if (trades > 0)
        villager->job = routines->trades.items[(number + seed % trades) % trades];
}

struct villager crowd_newcomer(const struct routines *routines, uint64_t seed, size_t number)
{
    struct villager villager = plain_villager(routines, &(struct rng){0});

    draw_newcomer(routines, seed, rng_stream(seed, "crowd"), number, &villager);
    return villager;
}

static void *take(char **next, size_t size)
{
    *next += size;
    return *next - size;
}

size_t crowd_bytes_each(const struct routines *routines)
{
    return 3 * sizeof(uint32_t) + routines->states.count * sizeof(int16_t) + 3;
}

struct crowd *crowd_new(const struct routines *routines, uint64_t seed, size_t count)
{
    size_t each = crowd_bytes_each(routines);
    size_t plan_size = (crowd_plan_size(routines) + 3) / 4 * 4;
    struct crowd *crowd =
        count > SIZE_MAX / 2 / each ? NULL : malloc(sizeof *crowd + plan_size + count * each);

    if (!crowd)
        return NULL;

    char *next = (char *)(crowd + 1);

    *crowd =
        (struct crowd){.routines = routines, .seed = seed, .count = count, .kernel = avx2_kernel()};
    crowd->plan = take(&next, plan_size);
    crowd->traits = take(&next, count * sizeof(uint32_t));
    crowd->opposites = take(&next, count * sizeof(uint32_t));
    crowd->streams = take(&next, count * sizeof(uint32_t));
    for (uint32_t i = 0; i < routines->states.count; i++)
        crowd->states[i] = take(&next, count * sizeof(int16_t));
    crowd->jobs = take(&next, count);
    crowd->actions = take(&next, count);
    crowd->sick_hours = take(&next, count);
    plan_crowd(routines, crowd->plan);
    return crowd;
}

void crowd_populate(struct crowd *crowd, struct span villagers)
{
    struct rng crowd_rng = rng_stream(crowd->seed, "crowd");
    struct villager villager = plain_villager(crowd->routines, &(struct rng){0});

    for (size_t i = (size_t)villagers.first; i < villagers.first + villagers.count; i++) {
        draw_newcomer(crowd->routines, crowd->seed, crowd_rng, i, &villager);
        crowd_set(crowd, i, &villager);
    }
}

struct villager crowd_get(const struct crowd *crowd, size_t number)
{
    struct villager villager = {.traits = crowd->traits[number],
                                .opposites = crowd->opposites[number],
                                .stream = crowd->streams[number],
                                .job = crowd->jobs[number],
                                .action = crowd->actions[number],
                                .sick_hours = crowd->sick_hours[number]};

    for (uint32_t i = 0; i < crowd->routines->states.count; i++)
        villager.states[i] = crowd->states[i][number];
    return villager;
}

void crowd_set(struct crowd *crowd, size_t number, const struct villager *villager)
{
    crowd->traits[number] = villager->traits;
    crowd->opposites[number] = villager->opposites;
    crowd->streams[number] = villager->stream;
    crowd->jobs[number] = villager->job;
    crowd->actions[number] = villager->action;
    crowd->sick_hours[number] = villager->sick_hours;
    for (uint32_t i = 0; i < crowd->routines->states.count; i++)
        crowd->states[i][number] = villager->states[i];
}

static void count_hour(const struct routines *routines, const struct villager *villager,
                       const int16_t *factors, struct census *census)
{
    bool bedtime = routines->sleeping != NONE && factors[routines->sleeping] > FACTOR_ONE;
    bool worktime = villager->job != NONE && factors[villager->job] > FACTOR_ONE;

    if (villager->action != NONE)
        census->doing[villager->action]++;
    census->bedtime += bedtime;
    census->asleep += bedtime && villager->action == routines->sleeping;
    census->worktime += worktime;
    census->working += worktime && villager->action == villager->job;
    census->sick += villager->sick_hours > 0;
}

static void live_one(struct crowd *crowd, size_t number, const struct hour *hours, size_t count,
                     struct census *census)
{
    const struct routines *routines = crowd->routines;
    struct villager villager = crowd_get(crowd, number);
    struct outlook outlook;
    struct decision decision;
    uint32_t hours_of_day = 0;

    for (size_t i = 0; i < MIN(count, HOURS_PER_DAY); i++)
        hours_of_day |= 1U << hours[i].of_day;
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || outlook.weather != hours[i].weather ||
            outlook.sick != (villager.sick_hours > 0))
            make_short_outlook(routines, &villager, hours[i], hours_of_day, &outlook);
        decide(routines, &villager, &outlook, hours[i], &decision);
        villager.action = decision.action;
        count_hour(routines, &villager, outlook.factor[hours[i].of_day], census);
        end_hour(routines, &villager, &outlook, hours[i]);
    }
    crowd_set(crowd, number, &villager);
}

static void live_one_by_one(struct crowd *crowd, struct span villagers, const struct hour *hours,
                            size_t hour_count, struct census *census)
{
    for (size_t i = 0; i < villagers.count; i++)
        live_one(crowd, (size_t)villagers.first + i, hours, hour_count, census);
}

static void live_by(crowd_kernel *kernel, struct crowd *crowd, struct span villagers,
                    struct span hours, struct census *census)
{
    struct hour batch[32 * HOURS_PER_DAY];

    for (uint64_t done = 0; done < hours.count; done += COUNT_OF(batch)) {
        size_t count = (size_t)MIN(hours.count - done, COUNT_OF(batch));

        for (size_t i = 0; i < count; i++)
            batch[i] = hour_at(crowd->routines, crowd->seed, hours.first + done + i);
        kernel(crowd, villagers, batch, count, census);
    }
}

void crowd_live(struct crowd *crowd, struct span villagers, struct span hours,
                struct census *census)
{
    live_by(crowd->kernel ? crowd->kernel : live_one_by_one, crowd, villagers, hours, census);
}

void crowd_live_portably(struct crowd *crowd, struct span villagers, struct span hours,
                         struct census *census)
{
    live_by(live_one_by_one, crowd, villagers, hours, census);
}

void census_add(struct census *sum, const struct census *part)
{
    for (int i = 0; i < MOST_ACTIONS; i++)
        sum->doing[i] += part->doing[i];
    sum->bedtime += part->bedtime;
    sum->asleep += part->asleep;
    sum->worktime += part->worktime;
    sum->working += part->working;
    sum->sick += part->sick;
}
