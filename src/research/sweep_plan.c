/* From the sweep's options to its plan, and to the record of them. */
#include "base/decimal.h"
#include "base/spelling.h"
#include "research/sweep.h"
#include "session/opening.h"
#include "session/script.h"

enum { DEFAULT_RUNS = 1000, DEFAULT_TURNS = 1000, MOST_TURNS = 100000, MOST_LEVELS = 201 };

static const char DEFAULT_TRAITS[] = "all=-1..1";
/* Steps are rounded to this many parts of 1, so that three of 0.1 make 0.3. */
static const double STEP_PARTS = 1e12;

static const char *const option_names[SWEEP_OPTION_COUNT] = {
    "who", "personality", "vary", "pair", "dynamics", "choose", "turns", "emotion", "runs", "seed"};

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

static bool read_level(struct reader *reader, struct slice text, const struct factor *factor,
                       double *level)
{
    struct bounds bounds =
        factor->kind == FACTOR_PARAMETER ? parameter_at(factor->index).bounds : SIGNED_UNIT;

    if (factor->kind == FACTOR_SWITCH) {
        uint32_t word = keyword_index(slice_trim(text), switch_names, COUNT_OF(switch_names));

        *level = word;
        return word != NO_INDEX ||
               REFUSE("'%s' is true or false, not '%.*s'", factor->name, SLICE_ARGS(text));
    }
    if (decimal_parse(slice_trim(text), level) && *level >= bounds.low && *level <= bounds.high)
        return true;
    return REFUSE("%s is a number from %s to %s, not '%.*s'",
                  factor->kind == FACTOR_TRAIT ? "a trait" : factor->name,
                  decimal_format(bounds.low, 9).text, decimal_format(bounds.high, 9).text,
                  SLICE_ARGS(text));
}

static bool add_level(struct reader *reader, double level, struct factor *factor)
{
    struct factor_values *values = &factor->values;

    if (values->levels.count == MOST_LEVELS)
        return REFUSE("a %s can have at most %d levels",
                      factor->kind == FACTOR_TRAIT ? "trait" : "parameter", MOST_LEVELS);
    for (uint32_t i = 0; i < values->levels.count; i++)
        if (values->levels.items[i] == level)
            return factor->kind == FACTOR_SWITCH
                       ? REFUSE("the level %s is given twice", switch_names[level != 0])
                       : REFUSE("the level %g is given twice", level);
    PUSH(reader->arena, values->levels, level + 0.0); /* never -0 */
    return true;
}

static bool read_list(struct reader *reader, struct slice text, struct factor *factor)
{
    double level;

    for (struct slice part; slice_split(&text, ',', &part);)
        if (!read_level(reader, part, factor, &level) || !add_level(reader, level, factor))
            return false;
    return true;
}

static bool read_steps(struct reader *reader, struct slice text, struct factor *factor)
{
    const struct factor_values *values = &factor->values;
    /* A double has about 16 digits, so a half-life of weeks has room for fewer decimals. */
    double parts = STEP_PARTS / pow(10, ceil(log10(MAX(values->high, 1))));
    double step;

    if (!decimal_parse(slice_trim(text), &step) || step <= 0)
        return REFUSE("'by' takes a step above 0, not '%.*s'", SLICE_ARGS(slice_trim(text)));
    for (int i = 0; values->low + i * step <= values->high + 1 / parts; i++) {
        double level = round((values->low + i * step) * parts) / parts;

        if (!add_level(reader, MIN(level, values->high), factor))
            return false;
    }
    return true;
}

/* "0.4", "-1,0,1", "0..1" or "0..1 by 0.25" */
static bool read_values(struct reader *reader, struct slice text, struct factor *factor)
{
    struct factor_values *values = &factor->values;
    const char *by = slice_find(text, "by");
    struct slice range = slice_between(text.start, by ? by : slice_end(text));
    const char *dots = slice_find(range, "..");

    if (!dots || factor->kind == FACTOR_SWITCH)
        return read_list(reader, text, factor);
    if (slice_find(range, "..."))
        return REFUSE("a range has two dots, as in -0.5..0.5, not '%.*s'", SLICE_ARGS(range));
    if (!read_level(reader, slice_between(text.start, dots), factor, &values->low) ||
        !read_level(reader, slice_between(dots + 2, slice_end(range)), factor, &values->high))
        return false;
    if (values->low > values->high)
        return REFUSE("the range '%.*s' must begin with its lower end", SLICE_ARGS(text));
    values->has_range = !by;
    return !by || read_steps(reader, slice_between(by + 2, slice_end(text)), factor);
}

/* Every factor has a number: the traits, then the model's switches, then its parameters. */
enum { FIRST_SWITCH = TRAIT_COUNT, FIRST_PARAMETER = FIRST_SWITCH + PART_COUNT };

static unsigned factor_count(void)
{
    return FIRST_PARAMETER + (unsigned)parameter_count();
}

static struct factor factor_at(struct arena *arena, unsigned number)
{
    if (number < FIRST_SWITCH)
        return (struct factor){FACTOR_TRAIT, number, .name = trait_names[number]};
    if (number < FIRST_PARAMETER)
        return (struct factor){FACTOR_SWITCH, number - FIRST_SWITCH,
                               .name = model_part_names[number - FIRST_SWITCH]};

    struct parameter parameter = parameter_at(number - FIRST_PARAMETER);

    return (struct factor){FACTOR_PARAMETER, number - FIRST_PARAMETER,
                           .name = arena_format(arena, "%s.%s", parameter.group, parameter.name)};
}

/* --personality takes only traits, --vary only the model's factors, and --pair either. */
static bool read_factor_name(struct reader *reader, enum sweep_option option, struct slice name,
                             struct factor *factor)
{
    unsigned first = option == SWEEP_VARY ? FIRST_SWITCH : 0;
    unsigned count = (option == SWEEP_PERSONALITY ? TRAIT_COUNT : factor_count()) - first;
    const char **names = NEW_ARRAY(reader->arena, const char *, count);
    bool is_dotted = slice_find(name, ".") != NULL;
    unsigned found;

    if (option == SWEEP_PERSONALITY && is_dotted)
        return REFUSE("'%.*s' is no trait; --vary takes the model's parameters", SLICE_ARGS(name));
    if (option == SWEEP_VARY && keyword_index(name, trait_names, TRAIT_COUNT) != NO_INDEX)
        return REFUSE("'%.*s' is a trait; give it to --personality", SLICE_ARGS(name));
    for (unsigned i = 0; i < count; i++)
        names[i] = factor_at(reader->arena, first + i).name;
    if (!read_word(reader, name, option == SWEEP_VARY || is_dotted ? "parameter" : "trait", names,
                   count, &found))
        return false;
    *factor = factor_at(reader->arena, first + found);
    return true;
}

/* "NAME=VALUES". `all` is a trait with the index TRAIT_COUNT. */
static bool read_factor(struct reader *reader, enum sweep_option option, struct slice text,
                        struct factor *factor)
{
    struct slice name;

    slice_split(&text, '=', &name);
    if (!text.start)
        return REFUSE("expected a %s, not '%.*s'",
                      option == SWEEP_VARY ? "parameter and its values, such as likes.gain=0.2,0.8"
                                           : "trait and its values, such as neuroticism=-0.5,0.5",
                      SLICE_ARGS(name));
    if (option != SWEEP_VARY && slice_is_keyword(name, "all"))
        *factor = (struct factor){FACTOR_TRAIT, TRAIT_COUNT, .name = "all"};
    else if (!read_factor_name(reader, option, name, factor))
        return false;
    return read_values(reader, text, factor);
}

static bool read_pair(struct reader *reader, struct slice text, struct sweep_plan *plan)
{
    struct factor factor;

    if (!read_factor(reader, SWEEP_PAIR, text, &factor))
        return false;

    bool is_trait = factor.kind == FACTOR_TRAIT;

    if ((is_trait && factor.index == TRAIT_COUNT) || factor.values.levels.count != PAIR_SIDES)
        return REFUSE("--pair takes one %s",
                      is_trait ? "trait and two levels, such as neuroticism=-0.5,0.5"
                               : "parameter and two levels, such as mood=true,false");
    plan->sides = PAIR_SIDES;
    plan->paired = is_trait ? factor.index : plan->factors.count;
    memcpy(plan->paired_levels, factor.values.levels.items, sizeof plan->paired_levels);
    factor.values = (struct factor_values){0}; /* it is no part of the grid */
    if (!is_trait)
        PUSH(reader->arena, plan->factors, factor);
    return true;
}

static bool read_traits(struct reader *reader, struct slice text, struct sweep_plan *plan)
{
    struct factor given[TRAIT_COUNT + 1] = {0};
    struct factor trait;

    for (struct slice part; slice_split(&text, ';', &part);) {
        if (!read_factor(reader, SWEEP_PERSONALITY, part, &trait))
            return false;
        if (given[trait.index].name || (trait.index < TRAIT_COUNT && trait.index == plan->paired))
            return REFUSE("'%s' is given twice", trait.name);
        given[trait.index] = trait;
    }
    for (uint32_t i = 0; i < TRAIT_COUNT; i++)
        if (i != plan->paired)
            plan->factors.items[i].values = given[given[i].name ? i : TRAIT_COUNT].values;
    return true;
}

static bool read_model_factors(struct reader *reader, struct slice text, struct sweep_plan *plan)
{
    struct factor factor;

    for (struct slice part; slice_split(&text, ';', &part);) {
        if (!read_factor(reader, SWEEP_VARY, part, &factor))
            return false;
        for (uint32_t i = 0; i < plan->factors.count; i++)
            if (strcmp(plan->factors.items[i].name, factor.name) == 0)
                return REFUSE("'%s' is given twice", factor.name);
        PUSH(reader->arena, plan->factors, factor);
    }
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
    struct script script = {0};

    reader->error = parse_script(reader->arena, reader->options[SWEEP_CHOOSE], &script);
    for (uint32_t i = 0; i < script.moves.count; i++) {
        if (script.moves.items[i].kind != MOVE_OPTION)
            reader->error = "in a sweep, --choose takes only numbers; --var sets what an ask keeps";
        PUSH(reader->arena, plan->script, script.moves.items[i].option);
    }
    plan->most_turns = plan->script.count;
    plan->is_scripted = true;
    return !reader->error;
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

    for (uint32_t i = 0; i < plan->factors.count; i++) {
        points *= MAX(plan->factors.items[i].values.levels.count, 1);
        if (points > LARGEST_COUNT / MOST_VARIANTS)
            return REFUSE("the grid has too many points; draw from ranges, such as 0..1");
    }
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
           (!options[SWEEP_VARY] ||
            read_model_factors(reader, slice_of(options[SWEEP_VARY]), plan)) &&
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

    *plan = (struct sweep_plan){
        .dynamics_count = 1, .sides = 1, .paired = NO_INDEX, .most_turns = DEFAULT_TURNS};
    for (unsigned i = 0; i < TRAIT_COUNT; i++)
        PUSH(arena, plan->factors, factor_at(arena, i));
    return read_plan(&reader, plan) ? NULL : reader.error;
}

json_t *options_to_json(const char *const *options, const struct sweep_plan *plan, const char *who)
{
    // clang-format off
    return json_pack("{ss ss ss* ss? ss ss? sI ss? sI sI}",
                     "who", who,
                     "personality", traits_text(options),
                     "vary", options[SWEEP_VARY],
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

        if (!value && i != SWEEP_VARY) /* which is recorded only if it was given */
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
