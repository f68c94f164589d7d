#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "base/decimal.h"
#include "base/wrap.h"
#include "cli/output.h"
#include "cli/reports.h"
#include "session/descriptions.h"

enum { BAR_WIDTH = 36 };

/* The width of the longest action's name. */
static int action_column(const struct routines *routines)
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

/* After Mullally's Figures 4.2 (who it is), 4.3 (its hours) and 4.4 (one pick). */

enum { LABEL_WIDTH = 8, TIME_WIDTH = 6, STATE_COLUMN = 6 };

static const char *or_else(const char *text, const char *otherwise)
{
    return text && *text ? text : otherwise;
}

static const char *comma_after(const char *list)
{
    return *list ? ", " : "";
}

static void print_person(struct arena *arena, const char *name, const struct diary *diary)
{
    printf("%s (seed %" PRIu64 ")\n", name, diary->seed);
    print_hanging("Job", LABEL_WIDTH, or_else(diary_job(diary), "none"));
    print_hanging("Traits", LABEL_WIDTH,
                  or_else(list_traits(arena, diary->routines, &diary->before), "none"));
}

/* Each name ends where its column does. */
static void print_heading_row(const struct routines *routines, uint32_t first, const char *label,
                              int indent)
{
    int used = text_width(slice_of(label));

    fputs(label, stdout);
    for (uint32_t i = first; i < routines->states.count; i += 2) {
        int end = indent + STATE_COLUMN * (int)(i + 1);
        struct slice name =
            text_fitting(slice_of(routines->states.items[i].name), MAX(end - used - 1, 1));

        printf("%*s%.*s", MAX(end - used - text_width(name), 1), "", SLICE_ARGS(name));
        used = end;
    }
    putchar('\n');
}

/* The states' names, on two rows in turn so that they fit over narrow columns. */
static void print_state_headings(const struct routines *routines, const char *label, int indent)
{
    print_heading_row(routines, 1, "", indent);
    print_heading_row(routines, 0, label, indent);
}

static void print_changes(const struct routines *routines, const struct outlook *own,
                          const struct outlook *plain)
{
    int width = action_column(routines);

    puts("\nWhat an hour of each action changes; * marks the work of a trait");
    print_state_headings(routines, "", width + 1);
    for (uint32_t action = 0; action < routines->actions.count; action++) {
        const char *mark = " ";

        print_padded(routines->actions.items[action].name, width);
        for (uint32_t state = 0; state < routines->states.count; state++) {
            int16_t change = own->change[action][state];

            printf("%s%*s", mark, STATE_COLUMN - (state > 0),
                   decimal_format((double)change / STATE_ONE, 2).text);
            mark = change == plain->change[action][state] ? " " : "*";
        }
        puts(*mark == '*' ? mark : "");
    }
}

/* Empty if the traits leave this action's multipliers and habit term alone. */
static const char *leanings(struct arena *arena, const struct routines *routines,
                            const struct outlook *own, const struct outlook *plain, uint32_t action)
{
    const char *list = "";

    if (own->habit[action] != plain->habit[action])
        list = arena_format(arena, "habit %s (not %s)",
                            decimal_format((double)own->habit[action] / GAIN_ONE, 2).text,
                            decimal_format((double)plain->habit[action] / GAIN_ONE, 2).text);
    for (uint32_t state = 0; state < routines->states.count; state++) {
        double with = (double)own->multiplier[action][state] / MULTIPLIER_ONE;
        double without = (double)plain->multiplier[action][state] / MULTIPLIER_ONE;

        if (with != without)
            list = arena_format(arena, "%s%s%s x%s (not x%s)", list, comma_after(list),
                                routines->states.items[state].name, decimal_format(with, 2).text,
                                decimal_format(without, 2).text);
    }
    return list;
}

static void print_leanings(struct arena *arena, const struct routines *routines,
                           const struct outlook *own, const struct outlook *plain)
{
    const char *heading = "\nHabit terms and multipliers that the traits move\n";

    for (uint32_t action = 0; action < routines->actions.count; action++) {
        const char *list = leanings(arena, routines, own, plain, action);

        if (!*list)
            continue;
        fputs(heading, stdout);
        heading = "";
        print_hanging(routines->actions.items[action].name, action_column(routines) + 2, list);
    }
}

static int16_t factor_at(const struct outlook *outlook, uint32_t action, int hour)
{
    return outlook->factor[hour % HOURS_PER_DAY][action];
}

/* "x4 from 23:00 to 09:00, never from 09:00 to 23:00"; empty if the factor is always 1. */
static const char *timetable(struct arena *arena, const struct outlook *outlook, uint32_t action)
{
    const char *list = "";
    int start = 0;

    while (start < HOURS_PER_DAY &&
           factor_at(outlook, action, start) == factor_at(outlook, action, HOURS_PER_DAY - 1))
        start++;
    for (int from = start, to = start; from < start + HOURS_PER_DAY; from = to) {
        int16_t factor = factor_at(outlook, action, from);

        while (to < start + HOURS_PER_DAY && factor_at(outlook, action, to) == factor)
            to++;
        if (factor == FACTOR_ONE)
            continue;
        list = arena_format(arena, "%s%s%s%s", list, comma_after(list), factor ? "x" : "never",
                            factor ? decimal_format((double)factor / FACTOR_ONE, 2).text : "");
        if (to - from < HOURS_PER_DAY)
            list = arena_format(arena, "%s from %02d:00 to %02d:00", list, from % HOURS_PER_DAY,
                                to % HOURS_PER_DAY);
    }
    return list;
}

static void print_tables(struct arena *arena, const struct diary *diary)
{
    const struct routines *routines = diary->routines;
    struct outlook own;
    struct outlook plain;

    usual_outlook(diary, true, &own);
    usual_outlook(diary, false, &plain);
    print_changes(routines, &own, &plain);
    print_leanings(arena, routines, &own, &plain);
    puts("\nFactors by the hour; the rest are 1");
    for (uint32_t action = 0; action < routines->actions.count; action++) {
        const char *hours = timetable(arena, &own, action);

        if (*hours)
            print_hanging(routines->actions.items[action].name, action_column(routines) + 2, hours);
    }
}

static void print_hour(const struct diary *diary, int width)
{
    const char *weather = diary_weather(diary);

    printf("%02d:00 ", diary->hour.of_day);
    print_padded(or_else(diary_action(diary), "(nothing)"), width);
    for (uint32_t state = 0; state < diary->routines->states.count; state++)
        printf("%*.2f", STATE_COLUMN, (double)diary->after.states[state] / STATE_ONE);
    if (weather)
        printf("  %s", weather);
    if (diary_sickness(diary))
        printf("%s%s", weather ? ", " : "  ", diary_sickness(diary));
    putchar('\n');
}

void print_diary(struct arena *arena, const char *name, struct diary *diary, uint64_t hours)
{
    int width = action_column(diary->routines);

    print_person(arena, name, diary);
    print_tables(arena, diary);
    for (uint64_t hour = 0; hour < hours; hour++) {
        turn_diary_to(diary, hour);
        if (diary->hour.of_day == 0) {
            putchar('\n');
            print_state_headings(diary->routines,
                                 arena_format(arena, "Day %" PRIu64, diary_day(diary)),
                                 TIME_WIDTH + width);
        }
        print_hour(diary, width);
    }
    puts("\nStates are as each hour ends. Add --why DAY:HOUR to explain a pick.");
}

static void print_moment(struct arena *arena, const struct diary *diary)
{
    const char *states = "";

    for (uint32_t i = 0; i < diary->routines->states.count; i++)
        states = arena_format(arena, "%s%s%s %.2f", states, comma_after(states),
                              diary->routines->states.items[i].name,
                              (double)diary->before.states[i] / STATE_ONE);
    printf("\nDay %" PRIu64 ", %02d:00%s%s\n", diary_day(diary), diary->hour.of_day,
           diary_weather(diary) ? ", " : "", or_else(diary_weather(diary), ""));
    print_hanging("States", LABEL_WIDTH, states);
    print_hanging("Feels", LABEL_WIDTH,
                  or_else(list_unmet_needs(arena, diary->routines, &diary->before), "fine"));
}

static void print_gains(struct arena *arena, const struct routines *routines,
                        const struct candidate *candidate)
{
    const char *list = "";

    for (uint32_t i = 0; i < routines->states.count; i++)
        if (candidate->gains[i] != 0)
            list = arena_format(arena, "%s%s%s %+.2f (x%s)", list, comma_after(list),
                                routines->states.items[i].name, candidate->gains[i],
                                decimal_format(candidate->multipliers[i], 2).text);
    print_hanging(candidate->name, action_column(routines) + 2, or_else(list, "none"));
}

static void print_weights(const struct pick_table *pick_table, int width)
{
    double reached = 0;

    printf("\n%*s  (gain + habit) x factor = weight  chance  for a draw of\n", width, "");
    for (uint32_t i = 0; i < pick_table->count; i++) {
        const struct candidate *candidate = &pick_table->candidates[i];

        print_padded(candidate->name, width);
        printf(" %+6.2f %+7.2f %9s %+8.2f", candidate->gain, candidate->habit,
               decimal_format(candidate->factor, 2).text, candidate->weight);
        if (i < BEST_FEW)
            printf(" %6.1f%%", 100 * candidate->chance);
        if (candidate->chance > 0)
            printf("  %.3f to %.3f", reached, reached + candidate->chance);
        reached += candidate->chance;
        puts(candidate->is_picked ? " <-" : "");
    }
}

void print_pick(struct arena *arena, const char *name, const struct diary *diary)
{
    struct pick_table pick_table;

    diary_pick_table(diary, &pick_table);
    print_person(arena, name, diary);
    print_moment(arena, diary);
    if (pick_table.count == 0) {
        puts("\nEvery action's factor is 0 in this hour, so none is picked.");
        return;
    }
    puts("\nEach open action's gains, with the multipliers that are in them; the rest are 0");
    for (uint32_t i = 0; i < pick_table.count; i++)
        print_gains(arena, diary->routines, &pick_table.candidates[i]);
    print_weights(&pick_table, action_column(diary->routines));
    if (diary->decision.total > 0)
        printf("\nThe draw among the best four is %.3f, which picks %s.\n", pick_table.draw,
               diary_action(diary));
    else
        printf("\nNo weight is above 0, so the best is taken: %s.\n", diary_action(diary));
}
