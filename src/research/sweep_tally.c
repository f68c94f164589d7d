#include "affect/mood.h"
#include "research/statistics.h"
#include "research/sweep_run.h"

/* A smaller difference is rounding, and counts as a tie. */
static const double LEAST_DIFFERENCE = 1e-12;

/* The octants, then neutral. */
enum { MOOD_NAME_COUNT = OCTANT_COUNT + 1 };

struct run_group {
    struct moments figures[FIGURE_COUNT];
    uint64_t moods[MOOD_NAME_COUNT], outcomes[RUN_OUTCOME_COUNT];
    uint64_t *endings;
};

/* The second of each pair, less the first. */
struct pair_difference {
    struct moments moments;
    uint64_t lower, higher;
};

static uint32_t grid_levels(const struct sweep_plan *plan, uint32_t factor)
{
    uint32_t count = plan->factors.items[factor].values.levels.count;

    return count > 1 ? count : 0;
}

static uint32_t group_count(const struct sweep_tally *tally)
{
    return sweep_variants(tally->plan) * tally->groups_per_variant;
}

static struct run_group *groups_of(const struct sweep_tally *tally, unsigned variant)
{
    return &tally->groups[(size_t)variant * tally->groups_per_variant];
}

static struct pair_difference *differences_of(const struct sweep_tally *tally, unsigned variant)
{
    return &tally->differences[(size_t)(variant / PAIR_SIDES) * FIGURE_COUNT];
}

struct sweep_tally *tally_new(struct arena *arena, const struct sweep_plan *plan)
{
    struct sweep_tally *tally = NEW(arena, struct sweep_tally);

    *tally = (struct sweep_tally){.plan = plan, .groups_per_variant = 1};
    for (uint32_t factor = 0; factor < plan->factors.count; factor++)
        tally->groups_per_variant += grid_levels(plan, factor);
    tally->groups = NEW_ARRAY(arena, struct run_group, group_count(tally));
    for (uint32_t i = 0; i < group_count(tally); i++)
        tally->groups[i].endings = NEW_ARRAY(arena, uint64_t, plan->endings.list.count);
    tally->differences = NEW_ARRAY(arena, struct pair_difference, DYNAMICS_COUNT * FIGURE_COUNT);
    return tally;
}

static void add_to_group(struct run_group *group, const struct sweep_run *run)
{
    unsigned mood = named_mood(figures_pad(run, FIGURE_FINAL));

    for (int i = 0; i < FIGURE_COUNT; i++)
        moments_add(&group->figures[i], run->figures[i]);
    group->moods[mood == MOOD_NEUTRAL ? OCTANT_COUNT : mood % OCTANT_COUNT]++;
    group->outcomes[run->outcome]++;
    if (run->ending != NO_INDEX)
        group->endings[run->ending]++;
}

static void add_to_groups(const struct sweep_plan *plan, struct run_group *group,
                          const struct sweep_run *run)
{
    add_to_group(group++, run);
    for (uint32_t factor = 0; factor < plan->factors.count; factor++) {
        if (grid_levels(plan, factor) > 0)
            add_to_group(group + sample_level(plan, run->number / sweep_variants(plan), factor),
                         run);
        group += grid_levels(plan, factor);
    }
}

static void add_pair(struct pair_difference *differences, const struct sweep_run *pair)
{
    for (int i = 0; i < FIGURE_COUNT; i++) {
        double difference = pair[1].figures[i] - pair[0].figures[i];

        moments_add(&differences[i].moments, difference);
        differences[i].lower += difference < -LEAST_DIFFERENCE;
        differences[i].higher += difference > LEAST_DIFFERENCE;
    }
}

static void add_outcomes(struct sweep_tally *tally, enum run_outcome outcome, uint64_t count,
                         uint64_t first)
{
    if (count > 0 && (tally->outcomes[outcome] == 0 || first < tally->first_with[outcome]))
        tally->first_with[outcome] = first;
    tally->outcomes[outcome] += count;
}

void tally_sample(struct sweep_tally *tally, const struct sweep_run *runs)
{
    for (unsigned variant = 0; variant < sweep_variants(tally->plan); variant++) {
        add_to_groups(tally->plan, groups_of(tally, variant), &runs[variant]);
        add_outcomes(tally, runs[variant].outcome, 1, runs[variant].number);
        if (variant % tally->plan->sides == 1)
            add_pair(differences_of(tally, variant), &runs[variant - 1]);
    }
}

static void add_counts(uint64_t *counts, const uint64_t *others, size_t count)
{
    for (size_t i = 0; i < count; i++)
        counts[i] += others[i];
}

static void merge_group(struct run_group *group, const struct run_group *other, uint32_t endings)
{
    for (int i = 0; i < FIGURE_COUNT; i++)
        moments_merge(&group->figures[i], &other->figures[i]);
    add_counts(group->moods, other->moods, MOOD_NAME_COUNT);
    add_counts(group->outcomes, other->outcomes, RUN_OUTCOME_COUNT);
    add_counts(group->endings, other->endings, endings);
}

void tally_merge(struct sweep_tally *tally, const struct sweep_tally *other)
{
    for (uint32_t i = 0; i < group_count(tally); i++)
        merge_group(&tally->groups[i], &other->groups[i], tally->plan->endings.list.count);
    for (int i = 0; i < DYNAMICS_COUNT * FIGURE_COUNT; i++) {
        moments_merge(&tally->differences[i].moments, &other->differences[i].moments);
        tally->differences[i].lower += other->differences[i].lower;
        tally->differences[i].higher += other->differences[i].higher;
    }
    for (enum run_outcome outcome = 0; outcome < RUN_OUTCOME_COUNT; outcome++)
        add_outcomes(tally, outcome, other->outcomes[outcome], other->first_with[outcome]);
}

static json_t *mean_json(const struct moments *moments)
{
    struct estimate mean = estimate_mean(moments);

    /* Jansson has no NaN, so a missing bound is NULL. */
    return json_pack("{sf so? so? sf sf}", "mean", mean.value, "low", json_real(mean.low), "high",
                     json_real(mean.high), "min", moments->least, "max", moments->most);
}

static json_t *share_json(uint64_t count, uint64_t total)
{
    struct estimate share = estimate_share(count, total);

    return json_pack("{sI sf sf sf}", "count", (json_int_t)count, "share", share.value, "low",
                     share.low, "high", share.high);
}

/* Takes `value` over. Releases the object, and gives NULL, if either is missing. */
static json_t *with_field(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) == 0)
        return object;
    json_decref(object);
    return NULL;
}

static json_t *with_item(json_t *array, json_t *item)
{
    if (json_array_append_new(array, item) == 0)
        return array;
    json_decref(array);
    return NULL;
}

static json_t *shares_json(const char *const *names, const uint64_t *counts, size_t count,
                           uint64_t total)
{
    json_t *shares = json_object();

    for (size_t i = 0; i < count; i++)
        shares = with_field(shares, names[i], share_json(counts[i], total));
    return shares;
}

static json_t *level_json(const struct factor *factor, double level)
{
    return factor->kind == FACTOR_SWITCH ? json_boolean(level != 0) : json_real(level);
}

/* What a group's runs have in common, beside their variant. */
struct grid_point {
    uint32_t factor; /* NO_INDEX for all the variant's runs */
    double level;
};

/* The levels of the traits, or else those of the model; the grid's before the pair's. */
static json_t *levels_json(const struct sweep_plan *plan, unsigned variant, struct grid_point point,
                           bool of_traits)
{
    const struct grid_point held[] = {point,
                                      {plan->paired, plan->paired_levels[variant % PAIR_SIDES]}};
    json_t *levels = json_object();

    for (size_t i = 0; i < COUNT_OF(held); i++) {
        if (held[i].factor != NO_INDEX && (held[i].factor < TRAIT_COUNT) == of_traits) {
            const struct factor *factor = &plan->factors.items[held[i].factor];

            levels = with_field(levels, factor->name, level_json(factor, held[i].level));
        }
    }
    return levels;
}

static json_t *group_json(const struct sweep_plan *plan, unsigned variant, struct grid_point point,
                          const struct run_group *group)
{
    uint64_t runs = group->figures[0].count;
    json_t *means = json_object();
    json_t *moods = shares_json(octant_names, group->moods, OCTANT_COUNT, runs);

    for (int i = 0; i < FIGURE_COUNT; i++)
        means = with_field(means, figure_names[i], mean_json(&group->figures[i]));
    moods =
        with_field(moods, mood_name(MOOD_NEUTRAL), share_json(group->moods[OCTANT_COUNT], runs));
    // clang-format off
    json_t *json = json_pack("{ss so sI so so so so}",
                             "dynamics", dynamics_names[variant_dynamics(plan, variant)],
                             "personality", levels_json(plan, variant, point, true),
                             "runs", (json_int_t)runs,
                             "means", means,
                             "moods", moods,
                             "outcomes", shares_json(run_outcome_names, group->outcomes,
                                                     RUN_OUTCOME_COUNT, runs),
                             "endings", shares_json(plan->endings.list.items, group->endings,
                                                    plan->endings.list.count, runs));
    // clang-format on
    return varies_model(plan) ? with_field(json, "model", levels_json(plan, variant, point, false))
                              : json;
}

json_t *tally_groups_json(const struct sweep_tally *tally)
{
    const struct sweep_plan *plan = tally->plan;
    json_t *groups = json_array();

    for (unsigned variant = 0; variant < sweep_variants(plan); variant++) {
        const struct run_group *group = groups_of(tally, variant);

        groups =
            with_item(groups, group_json(plan, variant, (struct grid_point){NO_INDEX, 0}, group++));
        for (uint32_t factor = 0; factor < plan->factors.count; factor++) {
            for (uint32_t i = 0; i < grid_levels(plan, factor); i++) {
                struct grid_point level = {factor,
                                           plan->factors.items[factor].values.levels.items[i]};

                groups = with_item(groups, group_json(plan, variant, level, group++));
            }
        }
    }
    return groups;
}

static json_t *differences_json(const struct pair_difference *differences)
{
    json_t *all = json_object();

    for (int i = 0; i < FIGURE_COUNT; i++) {
        uint64_t pairs = differences[i].moments.count;
        json_t *one = mean_json(&differences[i].moments);

        one = with_field(one, "lower", share_json(differences[i].lower, pairs));
        one = with_field(one, "higher", share_json(differences[i].higher, pairs));
        all = with_field(all, figure_names[i], one);
    }
    return all;
}

json_t *tally_pairs_json(const struct sweep_tally *tally)
{
    const struct sweep_plan *plan = tally->plan;
    json_t *pairs = json_array();

    for (unsigned i = 0; plan->sides == PAIR_SIDES && i < plan->dynamics_count; i++) {
        const struct factor *paired = &plan->factors.items[plan->paired];

        // clang-format off
        pairs = with_item(pairs, json_pack("{ss ss s[oo] sI so}",
            "dynamics", dynamics_names[plan->dynamics[i]],
            paired->kind == FACTOR_TRAIT ? "trait" : "parameter", paired->name,
            "levels", level_json(paired, plan->paired_levels[0]),
                      level_json(paired, plan->paired_levels[1]),
            "pairs", (json_int_t)plan->samples,
            "differences", differences_json(differences_of(tally, i * PAIR_SIDES))));
        // clang-format on
    }
    return pairs;
}
