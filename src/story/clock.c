#include "story/clock.h"

#include <stdio.h>

const char *const weekday_names[DAYS_PER_WEEK] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                                  "Friday", "Saturday", "Sunday"};

struct clock_text day_text(struct calendar calendar, double minutes)
{
    double day = day_at(calendar, minutes);
    struct clock_text result;

    if (calendar.names_days)
        snprintf(result.text, sizeof result.text, "%s",
                 weekday_names[(int)fmod(calendar.weekday + day - 1, DAYS_PER_WEEK)]);
    else
        snprintf(result.text, sizeof result.text, "Day %.0f", day);
    return result;
}

struct clock_text clock_text(struct calendar calendar, double minutes)
{
    int minute = (int)minute_of_day_at(calendar, minutes);
    struct clock_text result;

    snprintf(result.text, sizeof result.text, "%.24s, %02d:%02d", day_text(calendar, minutes).text,
             minute / MINUTES_PER_HOUR, minute % MINUTES_PER_HOUR);
    return result;
}
