#include "compile/compiler.h"
#include "yaml/fields.h"

enum { FACTORS, BIAS, HALF_LIFE, THRESHOLD, STANCES, KEY_COUNT };
static const char *const keys[KEY_COUNT] = {"factors", "bias", "half_life", "threshold", "stances"};

static const struct bounds FACTOR = {-1e6, 1e6};
static const struct bounds SOME = {0.001, 1};

struct basic_emotion_names {
    const char *of[BASIC_EMOTION_COUNT];
};

static struct basic_emotion_names basic_emotion_names(void)
{
    struct basic_emotion_names names;

    for (enum basic_emotion basic = 0; basic < BASIC_EMOTION_COUNT; basic++)
        names.of[basic] = basic_emotion_name(basic);
    return names;
}

enum basic_emotion resolve_basic_emotion(struct loader *loader, const struct item *item,
                                         struct slice name)
{
    struct basic_emotion_names names = basic_emotion_names();
    uint32_t index = read_keyword(loader, place_in(item, name.start), name,
                                  "unknown Plutchik emotion", names.of, BASIC_EMOTION_COUNT);

    return index == NO_INDEX ? 0 : (enum basic_emotion)index;
}

enum stance resolve_stance(struct loader *loader, const struct item *item, struct slice name)
{
    uint32_t index = read_keyword(loader, place_in(item, name.start), name, "unknown stance",
                                  stance_names, STANCE_COUNT);

    return index == NO_INDEX ? 0 : (enum stance)index;
}

static void read_stimulus_part(struct loader *loader, struct parts *parts,
                               struct stimulus *stimulus)
{
    const char *words[BASIC_EMOTION_COUNT * WHEEL_LEVELS];
    struct slice amount = parts->text;
    struct slice word = slice_take_word(&amount);

    for (unsigned i = 0; i < COUNT_OF(words); i++)
        words[i] = wheel_word(i);

    uint32_t named = read_keyword(loader, part_place(parts), word, "unknown Plutchik emotion",
                                  words, COUNT_OF(words));

    if (named == NO_INDEX)
        return;

    double *strength = &stimulus->of[named / WHEEL_LEVELS];

    if (*strength > 0)
        report(loader, part_place(parts), "%s is given twice",
               basic_emotion_name(named / WHEEL_LEVELS));
    *strength = amount.length ? read_number_in(loader, parts->item, amount, "a strength", UNIT)
                              : wheel_levels[named % WHEEL_LEVELS];
}

const struct stimulus *read_stimulus(struct loader *loader, const struct item *item)
{
    if (!item || slice_is_keyword(item->text, "none") || has_decimal_comma(loader, item))
        return NULL;

    struct stimulus *stimulus = NEW(loader->kept, struct stimulus);

    for (struct parts parts =
             parts_of(loader, item, "Plutchik emotions, such as 'rage' or 'trust 0.4'");
         next_part(loader, &parts);)
        read_stimulus_part(loader, &parts, stimulus);
    return stimulus;
}

static struct wheel read_bias(struct loader *loader, const struct item *item)
{
    const struct stimulus *leaning = read_stimulus(loader, item);
    struct wheel bias = {{0}};

    for (enum basic_emotion basic = 0; leaning && basic < BASIC_EMOTION_COUNT; basic++) {
        double *axis = &bias.axis[basic_emotions[basic].axis];

        if (*axis != 0 && leaning->of[basic] > 0)
            report(loader, item->at, "%s and %s are opposites, so a bias can have only one of them",
                   basic_emotion_name(basic), basic_emotion_name(opposite_basic_emotion(basic)));
        *axis += basic_emotions[basic].sign * leaning->of[basic];
    }
    return bias;
}

static void read_factors(struct loader *loader, const struct item *item, struct factors *factors)
{
    struct basic_emotion_names names = basic_emotion_names();
    const struct item *columns[BASIC_EMOTION_COUNT];
    const struct item *cells[TRAIT_COUNT];

    read_fields(loader, item, names.of, BASIC_EMOTION_COUNT, columns);
    for (int basic = 0; basic < BASIC_EMOTION_COUNT; basic++) {
        read_fields(loader, columns[basic], trait_names, TRAIT_COUNT, cells);
        for (int trait = 0; trait < TRAIT_COUNT; trait++)
            if (cells[trait])
                factors->of[basic][trait] = read_number(loader, cells[trait], FACTOR);
    }
}

static void read_stances(struct loader *loader, const struct item *item, enum stance *stances)
{
    struct basic_emotion_names names = basic_emotion_names();
    const struct item *values[BASIC_EMOTION_COUNT];

    read_fields(loader, item, names.of, BASIC_EMOTION_COUNT, values);
    for (int basic = 0; basic < BASIC_EMOTION_COUNT; basic++)
        if (values[basic] && expect_word(loader, values[basic], "a stance"))
            stances[basic] = resolve_stance(loader, values[basic], values[basic]->text);
}

void read_plutchik_config(struct loader *loader, const struct item *item,
                          struct plutchik_config *plutchik_config)
{
    const struct item *values[KEY_COUNT];

    read_fields(loader, item, keys, KEY_COUNT, values);
    read_factors(loader, values[FACTORS], &plutchik_config->factors);
    if (values[BIAS])
        plutchik_config->bias = read_bias(loader, values[BIAS]);
    if (values[HALF_LIFE])
        plutchik_config->half_life = read_half_life(loader, values[HALF_LIFE]);
    if (values[THRESHOLD])
        plutchik_config->threshold = read_number(loader, values[THRESHOLD], SOME);
    read_stances(loader, values[STANCES], plutchik_config->stances);
}
