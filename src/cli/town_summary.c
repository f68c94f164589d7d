#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "base/wrap.h"
#include "cli/page.h"
#include "cli/town_report.h"

enum { BAR_WIDTH = 36 };

int action_column(const struct routines *routines)
{
    int width = text_width(slice_of("(nothing)"));

    for (uint32_t i = 0; i < routines->actions.count; i++)
        width = MAX(width, text_width(slice_of(routines->actions.items[i].name)));
    return width;
}

static void print_share(const char *label, double share, const char *whole)
{
    if (!isnan(share))
        printf("  %-9s%5.1f%% of %s\n", label, 100 * share, whole);
}

static void print_rate(const char *label, double rate)
{
    if (!isnan(rate))
        printf("  %-9s%6.2f a day each\n", label, rate);
}

static void print_actions(const struct town_run *run, const struct census *census)
{
    const struct routines *routines = run->crowd->routines;
    double days = (double)run->crowd->count * (double)run->hours.count / HOURS_PER_DAY;
    int width = action_column(routines);
    uint64_t most = 1;

    for (uint32_t i = 0; i < routines->actions.count; i++)
        most = MAX(most, census->doing[i]);
    printf("\n  %-*s %12s %11s\n", width, "Action", "Hours in all", "A day each");
    for (uint32_t i = 0; i < routines->actions.count; i++) {
        double hours = (double)census->doing[i];
        long bar = lround(hours / (double)most * BAR_WIDTH);

        fputs("  ", stdout);
        print_padded(routines->actions.items[i].name, width);
        printf(" %12" PRIu64 " %11.2f%s", census->doing[i], hours / days, bar ? "  " : "");
        while (bar-- > 0)
            putchar('#');
        putchar('\n');
    }
}

void print_village(const struct town_run *run, const struct census *census)
{
    struct town_rates rates = town_rates(run, census);
    uint64_t days = run->hours.count / HOURS_PER_DAY;

    printf("A village of %zu, over %" PRIu64 " day%s (seed %" PRIu64 ")\n\n", run->crowd->count,
           days, days == 1 ? "" : "s", run->crowd->seed);
    print_share("Asleep", rates.asleep, "their own hours for sleep");
    print_share("Working", rates.working, "their own hours for work");
    print_share("Sick", rates.sick, "the time");
    print_rate("Meals", rates.meals);
    print_rate("Drinks", rates.drinks);
    print_actions(run, census);
    puts("\nAdd --diary 1 to follow the first villager, or --live to watch them all.");
}
