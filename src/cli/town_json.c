#include <math.h>

#include "cli/json_line.h"
#include "cli/reports.h"

static json_t *json_rate(double rate)
{
    return isnan(rate) ? json_null() : json_real(rate);
}

void print_village_json(const struct town_run *run, const struct census *census)
{
    const struct routines *routines = run->crowd->routines;
    struct town_rates rates = town_rates(run, census);
    json_t *actions = json_object();

    for (uint32_t i = 0; i < routines->actions.count; i++)
        json_object_set_new(actions, routines->actions.items[i].name,
                            json_integer((json_int_t)census->doing[i]));
    // clang-format off
    print_json_line(json_pack("{sI sI sI so so so so so}",
                              "npcs", (json_int_t)run->crowd->count,
                              "days", (json_int_t)(run->hours.count / HOURS_PER_DAY),
                              "seed", (json_int_t)run->crowd->seed,
                              "asleep_at_night", json_rate(rates.asleep),
                              "working_by_day", json_rate(rates.working),
                              "meals_per_day", json_rate(rates.meals),
                              "drinks_per_day", json_rate(rates.drinks),
                              "actions", actions));
    // clang-format on
}

static json_t *json_by_state(const struct routines *routines, const double *values)
{
    json_t *object = json_object();

    for (uint32_t i = 0; i < routines->states.count; i++)
        json_object_set_new(object, routines->states.items[i].name, json_real(values[i]));
    return object;
}

static json_t *json_scaled(const struct routines *routines, const int16_t *values, double one)
{
    double scaled[MOST_STATES];

    for (uint32_t i = 0; i < routines->states.count; i++)
        scaled[i] = values[i] / one;
    return json_by_state(routines, scaled);
}

static json_t *json_action(const struct routines *routines, const struct outlook *outlook,
                           uint32_t action)
{
    json_t *factors = json_array();

    for (int hour = 0; hour < HOURS_PER_DAY; hour++)
        json_array_append_new(factors,
                              json_real((double)outlook->factor[hour][action] / FACTOR_ONE));
    // clang-format off
    return json_pack("{so so sf so}",
                     "changes", json_scaled(routines, outlook->change[action], STATE_ONE),
                     "multipliers", json_scaled(routines, outlook->multiplier[action], MULTIPLIER_ONE),
                     "habit", (double)outlook->habit[action] / GAIN_ONE,
                     "factors", factors);
    // clang-format on
}

static json_t *json_person(const char *name, const struct diary *diary)
{
    const struct routines *routines = diary->routines;
    json_t *actions = json_object();
    struct outlook outlook;

    usual_outlook(diary, true, &outlook);
    for (uint32_t i = 0; i < routines->actions.count; i++)
        json_object_set_new(actions, routines->actions.items[i].name,
                            json_action(routines, &outlook, i));
    return json_pack("{ss sI ss? so so}", "name", name, "seed", (json_int_t)diary->seed, "job",
                     diary_job(diary), "traits", json_traits(routines, &diary->before), "actions",
                     actions);
}

static json_t *json_hour(const struct diary *diary, const struct villager *moment)
{
    // clang-format off
    return json_pack("{sI si ss? ss? sb so}",
                     "day", (json_int_t)diary_day(diary),
                     "hour", diary->hour.of_day,
                     "action", diary_action(diary),
                     "weather", diary_weather(diary),
                     "sick", diary->outlook.sick,
                     "states", json_scaled(diary->routines, moment->states, STATE_ONE));
    // clang-format on
}

void print_diary_json(const char *name, struct diary *diary, uint64_t hours)
{
    print_json_line(json_person(name, diary));
    for (uint64_t hour = 0; hour < hours; hour++) {
        turn_diary_to(diary, hour);
        print_json_line(json_hour(diary, &diary->after));
    }
}

static json_t *json_candidate(const struct routines *routines, const struct candidate *candidate)
{
    // clang-format off
    return json_pack("{ss so so sf sf sf sf}",
                     "action", candidate->name,
                     "gains", json_by_state(routines, candidate->gains),
                     "multipliers", json_by_state(routines, candidate->multipliers),
                     "habit", candidate->habit,
                     "factor", candidate->factor,
                     "weight", candidate->weight,
                     "chance", candidate->chance);
    // clang-format on
}

void print_pick_json(const char *name, const struct diary *diary)
{
    json_t *pick = json_hour(diary, &diary->before);
    json_t *candidates = json_array();
    struct pick_table pick_table;

    diary_pick_table(diary, &pick_table);
    for (uint32_t i = 0; i < pick_table.count; i++)
        json_array_append_new(candidates,
                              json_candidate(diary->routines, &pick_table.candidates[i]));
    json_object_set_new(pick, "name", json_string(name));
    json_object_set_new(pick, "draw", json_real(pick_table.draw));
    json_object_set_new(pick, "candidates", candidates);
    print_json_line(pick);
}
