#include "town/crowd.h"

#include <stdlib.h>

struct villager crowd_newcomer(const struct routines *routines, uint64_t seed, size_t number)
{
    struct rng rng = rng_numbered(rng_stream(seed, "crowd"), number);
    struct villager villager = plain_villager(routines, &rng);
    uint32_t trades = routines->trades.count;

    draw_habits(routines, &villager, &rng);
    if (trades > 0)
        villager.job = routines->trades.items[(number + seed % trades) % trades];
    return villager;
}

static void *take(char **next, size_t size)
{
    *next += size;
    return *next - size;
}

struct crowd *crowd_new(const struct routines *routines, uint64_t seed, size_t count)
{
    size_t each = 3 * sizeof(uint32_t) + routines->states.count * sizeof(int16_t) + 3;
    struct crowd *crowd = count > SIZE_MAX / 2 / each ? NULL : malloc(sizeof *crowd + count * each);

    if (!crowd)
        return NULL;

    char *next = (char *)(crowd + 1);

    *crowd = (struct crowd){.routines = routines, .seed = seed, .count = count};
    crowd->habits = take(&next, count * sizeof(uint32_t));
    crowd->opposites = take(&next, count * sizeof(uint32_t));
    crowd->streams = take(&next, count * sizeof(uint32_t));
    for (uint32_t i = 0; i < routines->states.count; i++)
        crowd->states[i] = take(&next, count * sizeof(int16_t));
    crowd->jobs = take(&next, count);
    crowd->actions = take(&next, count);
    crowd->sick_hours = take(&next, count);
    return crowd;
}

void crowd_populate(struct crowd *crowd, struct span villagers)
{
    for (size_t i = villagers.first; i < villagers.first + villagers.count; i++) {
        struct villager villager = crowd_newcomer(crowd->routines, crowd->seed, i);

        crowd_set(crowd, i, &villager);
    }
}

struct villager crowd_get(const struct crowd *crowd, size_t number)
{
    struct villager villager = {.habits = crowd->habits[number],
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
    crowd->habits[number] = villager->habits;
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

    for (size_t i = 0; i < count; i++) {
        if (i == 0 || outlook.weather != hours[i].weather ||
            outlook.sick != (villager.sick_hours > 0))
            make_outlook(routines, &villager, hours[i], &outlook);
        decide(routines, &villager, &outlook, hours[i], &decision);
        villager.action = decision.action;
        count_hour(routines, &villager, outlook.factor[hours[i].of_day], census);
        end_hour(routines, &villager, &outlook, hours[i]);
    }
    crowd_set(crowd, number, &villager);
}

void crowd_live(struct crowd *crowd, struct span villagers, struct span hours,
                struct census *census)
{
    struct hour batch[32 * HOURS_PER_DAY];

    for (uint64_t done = 0; done < hours.count; done += COUNT_OF(batch)) {
        size_t count = MIN(hours.count - done, COUNT_OF(batch));

        for (size_t i = 0; i < count; i++)
            batch[i] = hour_at(crowd->routines, crowd->seed, hours.first + done + i);
        for (size_t i = 0; i < villagers.count; i++)
            live_one(crowd, villagers.first + i, batch, count, census);
    }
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
