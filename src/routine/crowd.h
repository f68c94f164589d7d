/* Many villagers, as one array for each field. None depends on another, so any part of the
 * crowd can live any hours by itself, in another frame or on another thread. */
#ifndef ROUTINE_CROWD_H
#define ROUTINE_CROWD_H

#include "routine/villager.h"

struct span {
    uint64_t first, count;
};

/* In villager-hours. A villager's own hours for sleep or work are those whose factor is over 1. */
struct census {
    uint64_t doing[MOST_ACTIONS];
    uint64_t bedtime, asleep, worktime, working, sick;
};

struct crowd {
    const struct routines *routines;
    uint64_t seed;
    size_t count;
    uint32_t *traits, *opposites, *streams;
    int16_t *states[MOST_STATES];
    uint8_t *jobs, *actions, *sick_hours;
    struct crowd_plan *plan; /* for the vector kernel */
    /* Asked once, since asking the processor is slow. NULL if it has no vectors that serve. */
    void (*kernel)(struct crowd *, struct span, const struct hour *, size_t, struct census *);
};

/* The same for any size of crowd. Jobs are dealt in turn, so that no village is all musicians. */
struct villager crowd_newcomer(const struct routines *routines, uint64_t seed, size_t number);

size_t crowd_bytes_each(const struct routines *routines);
/* One block for free(), or NULL without memory. Populate each part before it lives. */
struct crowd *crowd_new(const struct routines *routines, uint64_t seed, size_t count);
void crowd_populate(struct crowd *crowd, struct span villagers);

struct villager crowd_get(const struct crowd *crowd, size_t number);
void crowd_set(struct crowd *crowd, size_t number, const struct villager *villager);

/* Adds what they do to `census`. */
void crowd_live(struct crowd *crowd, struct span villagers, struct span hours,
                struct census *census);
/* The same without the vector kernel, as on a processor that lacks it. */
void crowd_live_portably(struct crowd *crowd, struct span villagers, struct span hours,
                         struct census *census);
void census_add(struct census *sum, const struct census *part);

#endif
