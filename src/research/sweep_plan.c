/* From the sweep's options to its plan, and to the record of them. */
#include "base/decimal.h"
#include "base/spelling.h"
#include "research/sweep.h"
#include "session/opening.h"

enum { DEFAULT_RUNS = 1000, DEFAULT_TURNS = 1000, MOST_TURNS = 100000, MOST_LEVELS = 201 };

static const char DEFAULT_TRAITS[] = "all=-1..1";
/* Steps are rounded to this many parts of 1, so that three of 0.1 make 0.3. */
static const double STEP_PARTS = 1e12;

static const char *const option_names[SWEEP_OPTION_COUNT] = {
    "who", "personality", "pair", "dynamics", "choose", "turns", "emotion", "runs", "seed"};

/* The functions that take this return false once they have set its `error`. */
struct reader {
    struct arena *arena;
    const char *const *options;
    const char *error;
};

#define REFUSE(...) (reader->error = arena_format(reader->arena, __VA_ARGS__), false)

static bool read_count(struct reader *reader, enum sweep_option option, uint64_t least,
                       uint64_t most, uint64_t *count)
{
    reader->error =
        parse_count(reader->arena, arena_format(reader->arena, "--%s", option_names[option]),
                    reader->options[option], least, most, count);
    return !reader->error;
}

static bool read_word(struct reader *reader, struct slice typed, const char *what,
                      const char *const *names, unsigned count, unsigned *index)
{
    struct guess guess = {.typed = typed};

    for (*index = 0; *index < count; ++*index)
        if (slice_is_keyword(typed, names[*index]))
            return true;
    guess_offer_all(&guess, names, count);
    if (guess.best)
        return REFUSE("unknown %s '%.*s'; did you mean '%s'?", what, SLICE_ARGS(typed), guess.best);
    return REFUSE("unknown %s '%.*s'; expected one such as '%s'", what, SLICE_ARGS(typed),
                  names[0]);
}

static bool read_level(struct reader *reader, struct slice text, double *level)
{
    if (decimal_parse(slice_trim(text), level) && fabs(*level) <= 1)
        return true;
    return REFUSE("a trait is a number from -1 to 1, not '%.*s'", SLICE_ARGS(text));
}

static bool add_level(struct reader *reader, double level, struct trait_plan *trait)
{
    if (trait->levels.count == MOST_LEVELS)
        return REFUSE("a trait can have at most %d levels", MOST_LEVELS);
    for (uint32_t i = 0; i < trait->levels.count; i++)
        if (trait->levels.items[i] == level)
            return REFUSE("the level %g is given twice", level);
    PUSH(reader->arena, trait->levels, level + 0.0); /* never -0 */
    return true;
}

static bool read_list(struct reader *reader, struct slice text, struct trait_plan *trait)
{
    double level;

    for (struct slice part; slice_split(&text, ',', &part);)
        if (!read_level(reader, part, &level) || !add_level(reader, level, trait))
            return false;
    return true;
}

static bool read_steps(struct reader *reader, struct slice text, struct trait_plan *trait)
{
    double step;

    if (!decimal_parse(slice_trim(text), &step) || step <= 0)
        return REFUSE("'by' takes a step above 0, not '%.*s'", SLICE_ARGS(slice_trim(text)));
    for (int i = 0; trait->low + i * step <= trait->high + 1 / STEP_PARTS; i++) {
        double level = round((trait->low + i * step) * STEP_PARTS) / STEP_PARTS;

        if (!add_level(reader, MIN(level, trait->high), trait))
            return false;
    }
    return true;
}

/* "0.4", "-1,0,1", "0..1" or "0..1 by 0.25" */
static bool read_values(struct reader *reader, struct slice text, struct trait_plan *trait)
{
    const char *by = slice_find(text, "by");
    struct slice range = slice_between(text.start, by ? by : slice_end(text));
    const char *dots = slice_find(range, "..");

    if (!dots)
        return read_list(reader, text, trait);
    if (slice_find(range, "..."))
        return REFUSE("a range has two dots, as in -0.5..0.5, not '%.*s'", SLICE_ARGS(range));
    if (!read_level(reader, slice_between(text.start, dots), &trait->low) ||
        !read_level(reader, slice_between(dots + 2, slice_end(range)), &trait->high))
        return false;
    if (trait->low > trait->high)
        return REFUSE("the range '%.*s' must begin with its lower end", SLICE_ARGS(text));
    trait->has_range = !by;
    return !by || read_steps(reader, slice_between(by + 2, slice_end(text)), trait);
}

/* Takes "TRAIT=" off the text; `all` gives TRAIT_COUNT. */
static bool take_trait(struct reader *reader, struct slice *text, unsigned *trait)
{
    struct slice name;

    slice_split(text, '=', &name);
    if (!text->start)
        return REFUSE("expected a trait and its values, such as neuroticism=-0.5,0.5, not '%.*s'",
                      SLICE_ARGS(name));
    *trait = TRAIT_COUNT;
    return slice_is_keyword(name, "all") ||
           read_word(reader, name, "trait", trait_names, TRAIT_COUNT, trait);
}

static bool read_pair(struct reader *reader, struct slice text, struct sweep_plan *plan)
{
    struct trait_plan values = {0};
    unsigned trait;

    if (!take_trait(reader, &text, &trait) || !read_values(reader, text, &values))
        return false;
    if (trait == TRAIT_COUNT || values.levels.count != PAIR_SIDES)
        return REFUSE("--pair takes one trait and two levels, such as neuroticism=-0.5,0.5");
    plan->sides = PAIR_SIDES;
    plan->paired_trait = trait;
    memcpy(plan->paired_levels, values.levels.items, sizeof plan->paired_levels);
    return true;
}

static bool is_paired(const struct sweep_plan *plan, unsigned trait)
{
    return plan->sides == PAIR_SIDES && trait == plan->paired_trait;
}

static bool read_traits(struct reader *reader, struct slice text, struct sweep_plan *plan)
{
    struct trait_plan given[TRAIT_COUNT + 1] = {0};
    bool is_given[TRAIT_COUNT + 1] = {0};
    unsigned trait;

    for (struct slice part; slice_split(&text, ';', &part);) {
        if (!take_trait(reader, &part, &trait))
            return false;
        if (is_given[trait] || is_paired(plan, trait))
            return REFUSE("'%s' is given twice", trait < TRAIT_COUNT ? trait_names[trait] : "all");
        if (!read_values(reader, part, &given[trait]))
            return false;
        is_given[trait] = true;
    }
    for (trait = 0; trait < TRAIT_COUNT; trait++)
        if (!is_paired(plan, trait))
            plan->traits[trait] = given[is_given[trait] ? trait : TRAIT_COUNT];
    return true;
}

static bool read_dynamics(struct reader *reader, struct slice text, struct sweep_plan *plan)
{
    const char *const names[] = {dynamics_names[DYNAMICS_STEADY],
                                 dynamics_names[DYNAMICS_EMOBET], [DYNAMICS_COUNT] = "both"};
    unsigned chosen;

    if (!read_word(reader, text, "dynamics", names, COUNT_OF(names), &chosen))
        return false;
    plan->dynamics_count = 0;
    for (enum dynamics dynamics = 0; dynamics < DYNAMICS_COUNT; dynamics++)
        if (chosen == dynamics || chosen == DYNAMICS_COUNT)
            plan->dynamics[plan->dynamics_count++] = dynamics;
    return true;
}

static bool read_emotion(struct reader *reader, struct slice text, struct sweep_plan *plan)
{
    unsigned emotion;

    if (!read_word(reader, text, "emotion", emotion_names, DEFINED_EMOTION_COUNT, &emotion))
        return false;
    plan->emotion = emotion_names[emotion];
    return true;
}

static bool read_script(struct reader *reader, struct sweep_plan *plan)
{
    struct choices choices = {0};

    reader->error = parse_choices(reader->arena, reader->options[SWEEP_CHOOSE], &choices);
    if (reader->error)
        return false;
    plan->script.items = choices.list.items;
    plan->most_turns = plan->script.count = choices.list.count;
    plan->is_scripted = true;
    return true;
}

static bool read_turns(struct reader *reader, struct sweep_plan *plan)
{
    const char *script = reader->options[SWEEP_CHOOSE];

    if (script && !read_script(reader, plan))
        return false;
    if (!read_count(reader, SWEEP_TURNS, 0, MOST_TURNS, &plan->most_turns))
        return false;
    if (script)
        plan->most_turns = MIN(plan->most_turns, plan->script.count);
    return true;
}

static bool read_size(struct reader *reader, struct sweep_plan *plan)
{
    uint64_t points = 1;

    for (int i = 0; i < TRAIT_COUNT; i++)
        points *= MAX(plan->traits[i].levels.count, 1);
    plan->repeats = (DEFAULT_RUNS + points - 1) / points;
    if (!read_count(reader, SWEEP_RUNS, 1, LARGEST_COUNT / MOST_VARIANTS / points, &plan->repeats))
        return false;
    plan->samples = plan->repeats * points;
    return true;
}

static const char *traits_text(const char *const *options)
{
    return options[SWEEP_PERSONALITY] ? options[SWEEP_PERSONALITY] : DEFAULT_TRAITS;
}

static bool read_plan(struct reader *reader, struct sweep_plan *plan)
{
    const char *const *options = reader->options;

    return (!options[SWEEP_PAIR] || read_pair(reader, slice_of(options[SWEEP_PAIR]), plan)) &&
           read_traits(reader, slice_of(traits_text(options)), plan) &&
           (!options[SWEEP_DYNAMICS] ||
            read_dynamics(reader, slice_of(options[SWEEP_DYNAMICS]), plan)) &&
           (!options[SWEEP_EMOTION] ||
            read_emotion(reader, slice_of(options[SWEEP_EMOTION]), plan)) &&
           read_turns(reader, plan) && read_size(reader, plan) &&
           read_count(reader, SWEEP_SEED, 0, LARGEST_COUNT, &plan->seed);
}

const char *read_sweep_plan(struct arena *arena, const char *const *options,
                            struct sweep_plan *plan)
{
    struct reader reader = {arena, options, NULL};

    *plan = (struct sweep_plan){.dynamics_count = 1, .sides = 1, .most_turns = DEFAULT_TURNS};
    return read_plan(&reader, plan) ? NULL : reader.error;
}

json_t *options_to_json(const char *const *options, const struct sweep_plan *plan, const char *who)
{
    // clang-format off
    return json_pack("{ss ss ss? ss ss? sI ss? sI sI}",
                     "who", who,
                     "personality", traits_text(options),
                     "pair", options[SWEEP_PAIR],
                     "dynamics", plan->dynamics_count > 1 ? "both"
                                                          : dynamics_names[plan->dynamics[0]],
                     "choose", options[SWEEP_CHOOSE],
                     "turns", (json_int_t)plan->most_turns,
                     "emotion", plan->emotion,
                     "runs", (json_int_t)plan->repeats,
                     "seed", (json_int_t)plan->seed);
    // clang-format on
}

/* Reads the recorded options as if they had been typed. */
bool plan_from_json(struct arena *arena, const json_t *record, struct sweep_plan *plan)
{
    const char *options[SWEEP_OPTION_COUNT];
    const json_t *endings = json_object_get(record, "endings");

    for (int i = 0; i < SWEEP_OPTION_COUNT; i++) {
        const json_t *value = json_object_get(json_object_get(record, "options"), option_names[i]);

        if (!value)
            return false;
        options[i] = json_is_integer(value) ? arena_format(arena, "%lld", json_integer_value(value))
                                            : json_string_value(value);
    }
    if (read_sweep_plan(arena, options, plan) != NULL)
        return false;
    for (size_t i = 0; i < json_array_size(endings); i++) {
        const char *ending = json_string_value(json_array_get(endings, i));

        if (!ending)
            return false;
        names_intern(arena, &plan->endings, slice_of(ending));
    }
    return true;
}

static uint64_t samples_before(const struct sweep_plan *plan, uint64_t shard, uint64_t shards)
{
    return plan->samples / shards * (shard - 1) + MIN(shard - 1, plan->samples % shards);
}

struct sample_span shard_span(const struct sweep_plan *plan, uint64_t shard, uint64_t shards)
{
    return (struct sample_span){samples_before(plan, shard, shards),
                                samples_before(plan, shard + 1, shards)};
}
