/* The tables that a whole village shares (Mullally, "An Emotional Model For Background
 * Characters In Open World Games"). Everything is a small whole number, so that tenths add
 * up exactly and every processor and thread count gives the same days. */
#ifndef ROUTINE_TABLES_H
#define ROUTINE_TABLES_H

#include "affect/pad.h"
#include "base/arena.h"
#include "base/loader.h"
#include "base/slice.h"

enum { MOST_STATES = 16, MOST_ACTIONS = 32, MOST_TRAITS = 32, HOURS_PER_DAY = 24 };

/* As a set of hours, with one bit for each. */
enum { WHOLE_DAY = (1 << HOURS_PER_DAY) - 1 };

/* What stands for 1 in each kind of number. */
enum { STATE_ONE = 1000, MULTIPLIER_ONE = 256, GAIN_ONE = 250, FACTOR_ONE = 100 };

/* A state times a multiplier, shifted by this, is a gain. */
enum { GAIN_SHIFT = 10 };

/* The limits keep an action's gain within 16 bits, and its weight within 26. */
enum {
    STATE_FULL = 2 * STATE_ONE,
    MULTIPLIER_LIMIT = 4 * MULTIPLIER_ONE,
    HABIT_LIMIT = 16 * GAIN_ONE,
    FACTOR_LIMIT = 10 * FACTOR_ONE,
};

/* As a job, an action or a state. */
enum { NONE = UINT8_MAX };

struct state_type {
    const char *name;
    const char *low; /* the word for being under `need`; or NULL */
    int16_t initial, multiplier, decay;
    /* Under `need`, the multiplier gains the lack times `urgency`, shifted by GAIN_SHIFT. */
    int16_t need, urgency;
    struct pad strain; /* on the mood, when the state is 0 */
};

struct action_type {
    const char *name;
    const char *worker; /* who does it for a living; NULL if nobody does */
    bool outdoors;
    int16_t habit; /* a gain of its own, whatever the states */
    int16_t change[MOST_STATES];
};

/* A trait of the TRAITS table, such as "lazy". The Big Five's are `enum trait`. */
struct routine_trait {
    const char *name, *opposite; /* the latter may be NULL */
    double cut;                  /* on above it, and opposite below its negative */
    uint8_t shift;               /* hours by which it puts the whole day back */
};

struct weather_type {
    const char *name;
    double share;
};

enum condition { ALWAYS, WITH_TRAIT, WITH_OPPOSITE, IN_WEATHER, WHEN_SICK };

/* When a rule holds, and for which actions. */
struct scope {
    enum condition when;
    uint32_t subject; /* the trait or the weather */
    uint32_t actions; /* one bit for each */
    bool own_job;     /* only for whichever of them is the villager's job */
};

struct effect {
    struct scope scope;
    uint8_t state; /* NONE if there is only a habit term */
    int16_t change, multiplier, habit;
};

/* A later one replaces an earlier one. */
struct hour_factor {
    struct scope scope;
    uint32_t hours; /* one bit for each */
    int16_t factor;
};

struct sickness {
    const char *name; /* NULL if there is none */
    uint16_t chance;  /* each hour, out of 65536 */
    uint8_t hours;
};

struct routines {
    VECTOR(struct state_type) states;
    VECTOR(struct action_type) actions;
    VECTOR(struct routine_trait) traits;
    VECTOR(struct weather_type) weathers;
    VECTOR(struct effect) effects;
    VECTOR(struct hour_factor) hour_factors;
    VECTOR(uint8_t) trades; /* the actions that are jobs */
    struct sickness sickness;
    /* Those with a meaning beyond the tables; each may be NONE. */
    uint8_t sleeping, eating, drinking, memory;
};

static inline int16_t limited(int16_t value, int16_t low, int16_t high)
{
    int16_t raised = (int16_t)MAX(value, low);

    return (int16_t)MIN(raised, high);
}

/* By less than a day. */
static inline uint32_t hours_put_back(uint32_t hours, uint32_t shift)
{
    return (hours << shift | hours >> (HOURS_PER_DAY - shift)) & WHOLE_DAY;
}

/* Without what the thesis lacks: habit terms, decay, weather and sickness. */
const struct routines *routines_as_printed(struct arena *arena, const struct routines *routines);

/* Names ignore letter case, spaces, hyphens and underscores. */
bool names_agree(struct slice typed, const char *name);
/* A trait's word is twice its index, and its opposite's one more. NULL if it has no opposite. */
const char *trait_word(const struct routines *routines, uint32_t word);

/* --- The names that routine tables define, wherever a writer uses them --- */

enum word_kind {
    WORD_STATE,
    WORD_ACTION,
    WORD_JOB,
    WORD_TRAIT, /* numbered as for trait_word() */
    WORD_WEATHER,
    WORD_NEED, /* a state's low word; the sickness comes after the last state */
};

/* NO_INDEX if there is none. */
uint32_t find_routine_word(const struct routines *routines, enum word_kind kind,
                           struct slice typed);
void offer_routine_words(struct guess *guess, const struct routines *routines, enum word_kind kind);
/* The same as finding it, but it reports what is unknown. */
uint32_t read_routine_word(struct loader *loader, const struct routines *routines,
                           enum word_kind kind, struct place at, struct slice typed);

#endif
