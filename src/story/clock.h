/* The time of day in a story. A game counts minutes from its own start. */
#ifndef STORY_CLOCK_H
#define STORY_CLOCK_H

#include <math.h>

#include "base/common.h"

enum { MINUTES_PER_HOUR = 60, MINUTES_PER_DAY = 24 * 60, DAYS_PER_WEEK = 7 };

/* When the story starts. */
struct calendar {
    double minute_of_day;
    bool names_days;
    uint32_t weekday; /* from Monday */
};

extern const char *const weekday_names[DAYS_PER_WEEK];

/* From 1. */
static inline double day_at(struct calendar calendar, double minutes)
{
    return floor((calendar.minute_of_day + minutes) / MINUTES_PER_DAY) + 1;
}

static inline double minute_of_day_at(struct calendar calendar, double minutes)
{
    return fmod(calendar.minute_of_day + minutes, MINUTES_PER_DAY);
}

struct clock_text {
    char text[48];
};

/* "Tuesday", or "Day 2" if days have no names. */
struct clock_text day_text(struct calendar calendar, double minutes);
/* "Tuesday, 08:30" */
struct clock_text clock_text(struct calendar calendar, double minutes);

#endif
