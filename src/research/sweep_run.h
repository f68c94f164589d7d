/* One dialog over many personalities and models. A sample is a seed and a point of the
 * grid; it is run once for each variant, which is a dynamics and a side of the
 * pair. Any run follows from the plan and its number alone. */
#ifndef RESEARCH_SWEEP_RUN_H
#define RESEARCH_SWEEP_RUN_H

#include <jansson.h>

#include "compile/open.h"
#include "story/story.h"

enum { PAIR_SIDES = 2, MOST_VARIANTS = DYNAMICS_COUNT * PAIR_SIDES };

enum factor_kind { FACTOR_TRAIT, FACTOR_SWITCH, FACTOR_PARAMETER };

/* With neither levels nor a range, a factor is as the story has it. A switch's are 0 and 1. */
struct factor_values {
    VECTOR(double) levels;
    bool has_range;
    double low, high;
};

/* Something that a sweep can vary: a trait of its NPC, or a switch or number of the model. */
struct factor {
    enum factor_kind kind;
    uint32_t index; /* of the trait, the model's part or the parameter */
    const char *name;
    struct factor_values values;
};

struct sweep_plan {
    uint64_t seed;
    uint64_t repeats; /* samples at each point of the grid */
    uint64_t samples;
    VECTOR(struct factor) factors; /* the five traits, then what is varied of the model */
    enum dynamics dynamics[DYNAMICS_COUNT];
    unsigned dynamics_count;
    unsigned sides;  /* 1 without a pair */
    uint32_t paired; /* among the factors, or NO_INDEX */
    double paired_levels[PAIR_SIDES];
    bool is_scripted;
    VECTOR(uint32_t) script; /* from 0 */
    uint64_t most_turns;     /* no more than a script has */
    const char *emotion;     /* whose steps are measured; NULL for all */
    struct names endings;
    struct mind_config
        *own_configs; /* by NPC, if the model varies; a half-life of 0 is the model's */
};

/* What is measured in each run. */
enum figure {
    FIGURE_START,
    FIGURE_FINAL = FIGURE_START + AXIS_COUNT,
    FIGURE_CENTER = FIGURE_FINAL + AXIS_COUNT,
    FIGURE_FELT = FIGURE_CENTER + AXIS_COUNT,
    FIGURE_MOVED,
    FIGURE_DISTANCE = FIGURE_MOVED + AXIS_COUNT,
    FIGURE_TURNS,
    FIGURE_COUNT
};

enum run_outcome {
    RUN_ENDED,
    RUN_STOPPED, /* at a menu, for want of choices or turns */
    RUN_FAILED,  /* a failed step ended the story */
    RUN_FAULT,
    RUN_NO_SUCH_OPTION,
    RUN_OUTCOME_COUNT
};

extern const char *const switch_names[2]; /* by level */
extern const char *const figure_names[FIGURE_COUNT];
extern const char *const run_outcome_names[RUN_OUTCOME_COUNT];

struct sweep_run {
    uint64_t number; /* from 0 */
    uint64_t seed;
    struct personality personality;
    double figures[FIGURE_COUNT];
    enum run_outcome outcome;
    uint32_t ending;         /* among the plan's, or NO_INDEX */
    const uint32_t *choices; /* until its player's next run */
    uint32_t choice_count;
};

/* What one thread needs to play runs. */
struct sweep_player {
    const struct sweep_plan *plan;
    emobet_story story; /* shares all but its cast with the real one */
    uint32_t npc;
    uint32_t *choices;
    struct model model; /* of the present run, if the plan varies it */
};

static inline bool varies_model(const struct sweep_plan *plan)
{
    return plan->factors.count > TRAIT_COUNT;
}

static inline unsigned sweep_variants(const struct sweep_plan *plan)
{
    return plan->dynamics_count * plan->sides;
}

static inline enum dynamics variant_dynamics(const struct sweep_plan *plan, unsigned variant)
{
    return plan->dynamics[variant / plan->sides];
}

static inline struct pad figures_pad(const struct sweep_run *run, enum figure first)
{
    return (struct pad){{run->figures[first], run->figures[first + 1], run->figures[first + 2]}};
}

/* Which of the factor's levels the sample has. */
uint32_t sample_level(const struct sweep_plan *plan, uint64_t sample, uint32_t factor);
/* A factor of the model, as that run has it. */
double model_value(const struct sweep_plan *plan, const struct sweep_run *run, uint32_t factor);
struct names story_endings(struct arena *arena, const emobet_story *story);
struct sweep_player *sweep_player_new(struct arena *arena, const struct sweep_plan *plan,
                                      const emobet_story *story, uint32_t npc);
/* Adds to `problems`, which may be NULL, how the story went wrong. False without memory. */
bool sweep_play(struct sweep_player *player, uint64_t number, emobet_problems *problems,
                struct sweep_run *run);

/* sweep_model.c */
/* Gives `plan` the cast as its files have it, before any model filled it in. */
emobet_status find_own_configs(struct arena *arena, const char *dialog,
                               struct story_options options, const emobet_story *story,
                               struct sweep_plan *plan);
/* Makes the player's story as if it had been compiled with that run's model. */
void vary_model(struct sweep_player *player, const struct sweep_run *run);

/* What a sweep's runs add up to. The order in which they come makes no
 * difference, so neither do threads and shards. */

struct sweep_tally {
    const struct sweep_plan *plan;
    struct run_group *groups; /* by variant: all its runs, then those at each level of the grid */
    uint32_t groups_per_variant;
    struct pair_difference *differences; /* by dynamics, then by figure */
    uint64_t outcomes[RUN_OUTCOME_COUNT];
    uint64_t first_with[RUN_OUTCOME_COUNT]; /* a run's number */
};

struct sweep_tally *tally_new(struct arena *arena, const struct sweep_plan *plan);
/* `runs` has one for each variant. */
void tally_sample(struct sweep_tally *tally, const struct sweep_run *runs);
void tally_merge(struct sweep_tally *tally, const struct sweep_tally *other);
/* The lists "groups" and "pairs" of a whole sweep's summary. NULL without memory. */
json_t *tally_groups_json(const struct sweep_tally *tally);
json_t *tally_pairs_json(const struct sweep_tally *tally);

#endif
