#include "research/figures.h"
#include "research/npc_report.h"
#include "research/town.h"

static void live_hour(struct diary *diary, uint64_t number)
{
    diary->hour_number = number;
    diary->hour = hour_at(diary->routines, diary->seed, number);
    make_outlook(diary->routines, &diary->after, diary->hour, &diary->outlook);
    decide(diary->routines, &diary->after, &diary->outlook, diary->hour, &diary->decision);
    diary->after.action = diary->decision.action;
    diary->before = diary->after;
    end_hour(diary->routines, &diary->after, &diary->outlook, diary->hour);
}

void open_diary(struct diary *diary, const struct routines *routines, uint64_t seed,
                struct villager villager)
{
    *diary = (struct diary){.routines = routines, .seed = seed, .after = villager};
    live_hour(diary, 0);
}

void turn_diary_to(struct diary *diary, uint64_t hour_number)
{
    while (diary->hour_number < hour_number)
        live_hour(diary, diary->hour_number + 1);
}

const char *diary_action(const struct diary *diary)
{
    uint8_t action = diary->before.action;

    return action == NONE ? NULL : diary->routines->actions.items[action].name;
}

const char *diary_job(const struct diary *diary)
{
    return job_name(diary->routines, &diary->before);
}

const char *diary_weather(const struct diary *diary)
{
    uint8_t weather = diary->hour.weather;

    return weather == NONE ? NULL : diary->routines->weathers.items[weather].name;
}

const char *diary_sickness(const struct diary *diary)
{
    return diary->outlook.sick ? diary->routines->sickness.name : NULL;
}

void usual_outlook(const struct diary *diary, bool with_traits, struct outlook *outlook)
{
    struct villager villager = diary->before;

    villager.sick_hours = 0;
    if (!with_traits)
        villager.traits = villager.opposites = 0;
    make_outlook(diary->routines, &villager, (struct hour){.weather = NONE}, outlook);
}

struct slice draw_diary(struct arena *arena, const char *name, struct diary *diary, uint32_t hours)
{
    uint32_t states = diary->routines->states.count;
    const char *job = diary_job(diary);
    const char *title = job ? arena_format(arena, "%s, %s", name, job) : name;
    const char *state_names[MOST_STATES];
    const char **actions = NEW_ARRAY(arena, const char *, hours);
    double *values = NEW_ARRAY(arena, double, (size_t)hours *states);

    for (uint32_t state = 0; state < states; state++)
        state_names[state] = diary->routines->states.items[state].name;
    for (size_t hour = 0; hour < hours; hour++) {
        turn_diary_to(diary, hour);
        actions[hour] = diary_action(diary);
        for (uint32_t state = 0; state < states; state++)
            values[hour * states + state] = (double)diary->after.states[state] / STATE_ONE;
    }
    return draw_state_chart(
        arena, &(struct state_chart){title, states, hours, state_names, actions, values});
}

static struct candidate candidate_for(const struct diary *diary, uint32_t action)
{
    const struct decision *decision = &diary->decision;
    struct candidate candidate = {
        .name = diary->routines->actions.items[action].name,
        .gain = (double)decision->gain[action] / GAIN_ONE,
        .habit = (double)diary->outlook.habit[action] / GAIN_ONE,
        .factor = (double)diary->outlook.factor[diary->hour.of_day][action] / FACTOR_ONE,
        .weight = (double)decision->weight[action] / (GAIN_ONE * FACTOR_ONE),
        .is_picked = action == decision->action,
    };

    for (uint32_t state = 0; state < diary->routines->states.count; state++) {
        int32_t multiplier;
        int32_t gain = state_gain(diary->routines, &diary->before, &diary->outlook, action, state,
                                  &multiplier);

        candidate.gains[state] = (double)gain / GAIN_ONE;
        candidate.multipliers[state] = (double)multiplier / MULTIPLIER_ONE;
    }
    return candidate;
}

static double chance_of(const struct decision *decision, uint32_t action)
{
    if (decision->total == 0)
        return action == decision->action;
    return (double)MAX(decision->weight[action], 0) / decision->total;
}

static uint32_t heaviest(const struct decision *decision, uint32_t actions)
{
    uint32_t best = (uint32_t)__builtin_ctz(actions);

    FOR_BITS (action, actions)
        if (decision->weight[action] > decision->weight[best])
            best = action;
    return best;
}

void diary_pick_table(const struct diary *diary, struct pick_table *pick_table)
{
    const struct decision *decision = &diary->decision;
    uint32_t open = 0;

    for (uint32_t action = 0; action < diary->routines->actions.count; action++)
        open |= (uint32_t)(diary->outlook.factor[diary->hour.of_day][action] > 0) << action;
    pick_table->draw = decision->draw * 0x1p-32;
    for (pick_table->count = 0; open; pick_table->count++) {
        bool is_among_best = pick_table->count < BEST_FEW;
        uint32_t action =
            is_among_best ? decision->best[pick_table->count] : heaviest(decision, open);

        pick_table->candidates[pick_table->count] = candidate_for(diary, action);
        if (is_among_best)
            pick_table->candidates[pick_table->count].chance = chance_of(decision, action);
        open &= ~(1U << action);
    }
}
