/* `emobet town`: a census of a whole crowd, shared among cores, and the diary of one villager. */
#ifndef RESEARCH_TOWN_H
#define RESEARCH_TOWN_H

#include "research/parallel.h"
#include "routine/crowd.h"
#include "routine/villager.h"

struct town_run {
    struct crowd *crowd;
    struct span hours; /* if they start at 0, the crowd is populated first */
    unsigned jobs;
    progress_callback *show_progress; /* may be NULL */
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

/* --- One villager, followed hour by hour, with the reasons for each pick --- */

/* It is always open at an hour that has been lived. */
struct diary {
    const struct routines *routines;
    uint64_t seed, hour_number;
    struct hour hour;
    struct villager before, after; /* as the hour starts and ends; both hold its action */
    struct outlook outlook;
    struct decision decision;
};

/* At the first hour. */
void open_diary(struct diary *diary, const struct routines *routines, uint64_t seed,
                struct villager villager);
/* Forwards only. */
void turn_diary_to(struct diary *diary, uint64_t hour_number);

static inline uint64_t diary_day(const struct diary *diary)
{
    return diary->hour_number / HOURS_PER_DAY + 1;
}

/* Each is NULL if there is none. */
const char *diary_action(const struct diary *diary);
const char *diary_job(const struct diary *diary);
const char *diary_weather(const struct diary *diary);
const char *diary_sickness(const struct diary *diary);

/* The villager's tables in health and no weather, with its traits or without. */
void usual_outlook(const struct diary *diary, bool with_traits, struct outlook *outlook);

/* The first hours of a diary that has just been opened, as an SVG file. */
struct slice draw_diary(struct arena *arena, const char *name, struct diary *diary, uint32_t hours);

/* An open action, in the units that the tables are written in. */
struct candidate {
    const char *name;
    double gains[MOST_STATES], multipliers[MOST_STATES];
    double gain, habit, factor, weight, chance;
    bool is_picked;
};

struct pick_table {
    struct candidate candidates[MOST_ACTIONS]; /* best first */
    uint32_t count;
    double draw; /* in [0, 1), along the candidates' chances */
};

void diary_pick_table(const struct diary *diary, struct pick_table *pick_table);

#endif
