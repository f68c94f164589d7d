/* Times an NPC-hour on one thread: the crowd's kernel and its fallback, against the rule as one
 * would first write it, with floats, a struct for each NPC and a sort.
 *
 * The plain version has it easier in three ways: it has no weather or sickness, the making of its
 * tables is not timed, and it lives in batches that stay in the cache. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "routine/crowd.h"
#include "routine/reader.h"
#include "timing.h"

enum { NPCS = 1000000, SEED = 1, STATES = 8, ACTIONS = 15, PLAIN_BATCH = 100 };

/* Each version lives one part of the crowd in turn, so that all meet the same disturbances, and
 * its quickest part counts. */
enum { PARTS = 10, PART = NPCS / PARTS };

static const struct span DAY = {0, HOURS_PER_DAY};

struct plain_state {
    float need, urgency, decay;
};

struct plain_npc {
    float states[STATES];
    float change[ACTIONS][STATES], multiplier[ACTIONS][STATES], habit[ACTIONS];
    float factor[HOURS_PER_DAY][ACTIONS];
    struct rng rng;
};

struct plain_delta {
    float weight;
    int action;
};

static float at_most(float value, float limit)
{
    return value < limit ? value : limit;
}

static float at_least(float value, float limit)
{
    return value > limit ? value : limit;
}

static void insert_sorted(struct plain_delta *deltas, int count, struct plain_delta delta)
{
    for (; count > 0 && deltas[count - 1].weight < delta.weight; count--)
        deltas[count] = deltas[count - 1];
    deltas[count] = delta;
}

static int plain_draw(const struct plain_delta *deltas, int count, struct rng *rng)
{
    float left = 0;

    for (int i = 0; i < count; i++)
        left += at_least(deltas[i].weight, 0);
    left *= (float)rng_unit(rng);
    for (int i = 0; i < count; i++) {
        left -= at_least(deltas[i].weight, 0);
        if (left < 0)
            return deltas[i].action;
    }
    return deltas[0].action;
}

static int plain_hour(const struct plain_state *types, struct plain_npc *npc, int hour)
{
    struct plain_delta deltas[ACTIONS] = {{0}};
    float urgency[STATES];
    int count = 0;

    for (int i = 0; i < STATES; i++)
        urgency[i] = at_least(types[i].need - npc->states[i], 0) * types[i].urgency;
    for (int action = 0; action < ACTIONS; action++) {
        float gain = npc->habit[action];

        if (npc->factor[hour][action] == 0)
            continue;
        for (int i = 0; i < STATES; i++)
            gain += at_most(at_least(npc->change[action][i], -npc->states[i]), 2 - npc->states[i]) *
                    at_most(npc->multiplier[action][i] + urgency[i], 4);
        insert_sorted(deltas, count++,
                      (struct plain_delta){gain * npc->factor[hour][action], action});
    }

    int action = plain_draw(deltas, MIN(count, BEST_FEW), &npc->rng);

    for (int i = 0; i < STATES; i++)
        npc->states[i] =
            at_most(at_least(npc->states[i] + npc->change[action][i] - types[i].decay, 0), 2);
    return action;
}

static struct plain_state plain_state(const struct state_type *type)
{
    return (struct plain_state){
        .need = (float)type->need / STATE_ONE,
        .urgency = (float)type->urgency * STATE_ONE / (MULTIPLIER_ONE << GAIN_SHIFT),
        .decay = (float)type->decay / STATE_ONE,
    };
}

static void make_plain_npc(const struct routines *routines, size_t number, struct plain_npc *npc)
{
    struct villager villager = crowd_newcomer(routines, SEED, number);
    struct outlook outlook;

    make_outlook(routines, &villager, (struct hour){.weather = NONE}, &outlook);
    npc->rng = (struct rng){villager.stream};
    for (int i = 0; i < STATES; i++)
        npc->states[i] = (float)villager.states[i] / STATE_ONE;
    for (int action = 0; action < ACTIONS; action++) {
        npc->habit[action] = (float)outlook.habit[action] / GAIN_ONE;
        for (int i = 0; i < STATES; i++) {
            npc->change[action][i] = (float)outlook.change[action][i] / STATE_ONE;
            npc->multiplier[action][i] = (float)outlook.multiplier[action][i] / MULTIPLIER_ONE;
        }
        for (int hour = 0; hour < HOURS_PER_DAY; hour++)
            npc->factor[hour][action] = (float)outlook.factor[hour][action] / FACTOR_ONE;
    }
}

static void require(bool holds, const char *otherwise)
{
    if (holds)
        return;
    fprintf(stderr, "bench/crowd: %s\n", otherwise);
    exit(EXIT_FAILURE);
}

static double nanoseconds(void)
{
    return cpu_seconds() * 1e9;
}

/* Each of these lives a day of some villagers, and gives the time that counts. */
typedef double version(struct crowd *crowd, struct span villagers, struct census *census);

static double plain(struct crowd *crowd, struct span villagers, struct census *census)
{
    static struct plain_npc npcs[PLAIN_BATCH];
    struct plain_state types[STATES];
    double spent = 0;

    for (int i = 0; i < STATES; i++)
        types[i] = plain_state(&crowd->routines->states.items[i]);
    for (size_t done = 0; done < villagers.count; done += PLAIN_BATCH) {
        for (size_t i = 0; i < PLAIN_BATCH; i++)
            make_plain_npc(crowd->routines, villagers.first + done + i, &npcs[i]);
        spent -= nanoseconds();
        for (size_t i = 0; i < PLAIN_BATCH; i++)
            for (int hour = 0; hour < HOURS_PER_DAY; hour++)
                census->doing[plain_hour(types, &npcs[i], hour)]++;
        spent += nanoseconds();
    }
    return spent;
}

static double fallback(struct crowd *crowd, struct span villagers, struct census *census)
{
    crowd_populate(crowd, villagers);

    double start = nanoseconds();

    crowd_live_portably(crowd, villagers, DAY, census);
    return nanoseconds() - start;
}

static double kernel(struct crowd *crowd, struct span villagers, struct census *census)
{
    crowd_populate(crowd, villagers);

    double start = nanoseconds();

    crowd_live(crowd, villagers, DAY, census);
    return nanoseconds() - start;
}

static double populating(struct crowd *crowd, struct span villagers, struct census *census)
{
    double start = nanoseconds();

    kernel(crowd, villagers, census);
    return nanoseconds() - start;
}

static double hour_by_hour(struct crowd *crowd, struct span villagers, struct census *census)
{
    crowd_populate(crowd, villagers);

    double start = nanoseconds();

    for (uint64_t hour = 0; hour < HOURS_PER_DAY; hour++)
        crowd_live(crowd, villagers, (struct span){hour, 1}, census);
    return nanoseconds() - start;
}

struct entrant {
    const char *name;
    version *live;
    double best; /* for an NPC-hour */
    struct census census;
};

static void race(struct crowd *crowd, struct entrant *entrants, size_t count)
{
    for (uint64_t part = 0; part < PARTS; part++)
        for (struct entrant *each = entrants; each < entrants + count; each++) {
            double spent = each->live(crowd, (struct span){part * PART, PART}, &each->census) /
                           PART / HOURS_PER_DAY;

            each->best = part == 0 ? spent : MIN(each->best, spent);
        }
}

static struct crowd *new_crowd(const struct routines *routines, size_t count)
{
    struct crowd *crowd = crowd_new(routines, SEED, count);

    require(crowd, "too little memory");
    return crowd;
}

/* From the allocation to the end of the first day. */
static double whole_day(const struct routines *routines, size_t count)
{
    double start = nanoseconds();
    struct crowd *crowd = new_crowd(routines, count);

    kernel(crowd, (struct span){0, count}, &(struct census){0});
    free(crowd);
    return nanoseconds() - start;
}

static void report_growth(const struct routines *routines)
{
    double small = INFINITY;
    double large = INFINITY;

    for (int i = 0; i < 2; i++) {
        double ten_small = 0;

        for (int j = 0; j < 10; j++)
            ten_small += whole_day(routines, NPCS / 10);
        small = fmin(small, ten_small / 10);
        large = fmin(large, whole_day(routines, NPCS));
    }
    printf("%-36s %6.1fx the time\n", "crowd, ten times the NPCs", large / small);
}

/* Against our own day without weather or sickness. */
static void report_likeness(const struct routines *routines, const struct census *plain_day)
{
    struct routines calm = *routines;
    struct census day = {0};
    double apart = 0;

    calm.weathers.count = 0;
    calm.sickness.chance = 0;

    struct crowd *crowd = new_crowd(&calm, NPCS);

    kernel(crowd, (struct span){0, NPCS}, &day);
    free(crowd);
    for (int i = 0; i < ACTIONS; i++)
        apart = fmax(apart, fabs((double)day.doing[i] - (double)plain_day->doing[i]) / NPCS);
    printf("%-36s %6.2f hours a day at most, in any action\n", "crowd, plain C differs by", apart);
    require(apart < 0.1, "the plain version lives other days");
}

static void report_speeds(struct crowd *crowd)
{
    struct entrant entrants[] = {
        {.name = "crowd, plain C that sorts", .live = plain},
        {.name = "crowd, portable fallback", .live = fallback},
        {.name = "crowd, a day at once", .live = kernel},
        {.name = "crowd, a day with populating", .live = populating},
        {.name = "crowd, an hour at a time", .live = hour_by_hour},
    };

    race(crowd, entrants, COUNT_OF(entrants));
    for (size_t i = 0; i < COUNT_OF(entrants); i++) {
        printf("%-36s %6.1f ns an NPC-hour, %.1fx plain C's speed\n", entrants[i].name,
               entrants[i].best, entrants[0].best / entrants[i].best);
        require(i == 0 || !memcmp(&entrants[i].census, &entrants[1].census, sizeof(struct census)),
                "the kernel and the fallback disagree");
    }
    report_likeness(crowd->routines, &entrants[0].census);
}

int main(void)
{
    struct arena arena = {0};
    const struct routines *routines;

    require(open_routines(&arena, NULL, NULL, NULL, &routines) == EMOBET_OK,
            "cannot read the tables");
    require(routines->states.count == STATES && routines->actions.count == ACTIONS,
            "the built-in tables have changed size");

    struct crowd *crowd = new_crowd(routines, NPCS);

    report_speeds(crowd);
    free(crowd);
    report_growth(routines);
    printf("%-36s %6zu bytes an NPC (plain C %zu)\n", "crowd, memory", crowd_bytes_each(routines),
           sizeof(struct plain_npc));
    arena_free(&arena);
    return EXIT_SUCCESS;
}
