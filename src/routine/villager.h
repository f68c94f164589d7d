/* One NPC's hours: it picks an action as the hour starts, and has its effects as it ends.
 * docs/routines.md states the rule. */
#ifndef ROUTINE_VILLAGER_H
#define ROUTINE_VILLAGER_H

#include "base/rng.h"
#include "routine/tables.h"

struct villager {
    uint32_t traits, opposites; /* one bit for each */
    uint32_t stream;            /* its own stream of random numbers */
    int16_t states[MOST_STATES];
    uint8_t job, action;
    uint8_t sick_hours;
};

/* What an NPC's file says about its days. */
struct routine_config {
    bool exists; /* otherwise it does nothing, and its states stay as they start */
    bool draws_job, draws_traits;
    uint8_t job;
    uint32_t traits, opposites; /* these stand, even if the rest are drawn */
    uint32_t given_states;      /* one bit for each */
    int16_t states[MOST_STATES];
};

/* What is the same for everyone in one hour. */
struct hour {
    uint32_t luck;
    uint8_t of_day, weather;
};

/* The tables as one villager's traits, its health and the weather leave them. */
struct outlook {
    int16_t change[MOST_ACTIONS][MOST_STATES], multiplier[MOST_ACTIONS][MOST_STATES];
    int16_t habit[MOST_ACTIONS];
    int16_t factor[HOURS_PER_DAY][MOST_ACTIONS];
    uint8_t weather;
    bool sick;
};

enum { BEST_FEW = 4 };

/* Below a weight, a key holds the action's number, scrambled so that no action wins every tie. */
enum { KEY_BITS = 5, KEY_MASK = (1 << KEY_BITS) - 1 };

/* Why an action was picked. */
struct decision {
    int32_t gain[MOST_ACTIONS];   /* from the states alone */
    int32_t weight[MOST_ACTIONS]; /* with the habit term, times the hour's factor */
    uint8_t best[BEST_FEW];       /* best first; NONE where fewer were open */
    int32_t total;                /* of their positive weights */
    uint32_t draw;                /* out of 2^32 */
    uint8_t action;               /* NONE if every factor is 0 */
};

/* Hours count from the first midnight. Nothing carries over, so they can be asked in any order. */
struct hour hour_at(const struct routines *routines, uint64_t seed, uint64_t number);

/* With no job, no traits and the table's first states. */
struct villager plain_villager(const struct routines *routines, struct rng *rng);
void draw_traits(const struct routines *routines, struct villager *villager, struct rng *rng);

struct villager villager_from(const struct routines *routines,
                              const struct routine_config *routine_config, struct rng *rng);

static inline bool has_trait_word(const struct villager *villager, uint32_t word)
{
    return ((word % 2 ? villager->opposites : villager->traits) >> (word / 2)) & 1;
}

void make_outlook(const struct routines *routines, const struct villager *villager,
                  struct hour hour, struct outlook *outlook);
/* With the factors for only some hours of the day, one bit for each. */
void make_short_outlook(const struct routines *routines, const struct villager *villager,
                        struct hour hour, uint32_t hours_of_day, struct outlook *outlook);
void decide(const struct routines *routines, const struct villager *villager,
            const struct outlook *outlook, struct hour hour, struct decision *decision);
/* What one state adds to an action's gain; `*multiplier` is what it counted for. */
int32_t state_gain(const struct routines *routines, const struct villager *villager,
                   const struct outlook *outlook, uint32_t action, uint32_t state,
                   int32_t *multiplier);
/* Applies the changes of the villager's action, then decay and sickness. */
void end_hour(const struct routines *routines, struct villager *villager,
              const struct outlook *outlook, struct hour hour);

/* Both, for a caller that keeps no outlook. */
void villager_begin_hour(const struct routines *routines, struct villager *villager,
                         struct hour hour);
void villager_end_hour(const struct routines *routines, struct villager *villager,
                       struct hour hour);

/* From 0 at the state's need to 1 when it is empty. */
double state_lack(const struct routines *routines, const struct villager *villager, uint32_t state);
/* How its wants push the PAD mood. */
struct pad villager_strain(const struct routines *routines, const struct villager *villager);
/* The share of a new memory's strength that it keeps. */
double villager_retention(const struct routines *routines, const struct villager *villager);

#endif
