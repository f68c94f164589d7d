/* A whole crowd's hours, shared among cores. */
#ifndef STUDY_TOWN_CENSUS_H
#define STUDY_TOWN_CENSUS_H

#include "town/crowd.h"

struct town_run {
    struct crowd *crowd;
    struct span hours; /* if they start at 0, the crowd is populated first */
    unsigned jobs;
    void (*show_progress)(const char *stage, double share); /* may be NULL */
};

/* The same for any number of jobs. */
struct census take_census(struct town_run run);

/* Each is NAN where the tables have no such action or hours. */
struct town_rates {
    double asleep, working; /* shares of each villager's own hours for them */
    double meals, drinks;   /* for one villager in one day */
    double sick;            /* a share of all hours */
};

struct town_rates town_rates(const struct town_run *run, const struct census *census);

#endif
