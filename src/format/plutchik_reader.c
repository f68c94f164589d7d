#include "format/plutchik_reader.h"

#include "format/quantities.h"

enum { FACTORS, BIAS, HALF_LIFE, THRESHOLD, STANCES, KEY_COUNT };
static const char *const keys[KEY_COUNT] = {"factors", "bias", "half_life", "threshold", "stances"};

static const struct bounds FACTOR = {-1e6, 1e6};
static const struct bounds SOME = {0.001, 1};

struct petal_names {
    const char *of[PETAL_COUNT];
};

static struct petal_names petal_names(void)
{
    struct petal_names names;

    for (enum petal petal = 0; petal < PETAL_COUNT; petal++)
        names.of[petal] = petal_name(petal);
    return names;
}

enum petal resolve_petal(struct loader *loader, const struct item *item, struct slice name)
{
    struct petal_names names = petal_names();
    uint32_t index = read_keyword(loader, place_in(item, name.start), name,
                                  "unknown Plutchik emotion", names.of, PETAL_COUNT);

    return index == NO_INDEX ? 0 : (enum petal)index;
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
    const char *words[PETAL_COUNT * PETAL_LEVELS];
    struct slice amount = parts->text;
    struct slice word = slice_take_word(&amount);

    for (unsigned i = 0; i < COUNT_OF(words); i++)
        words[i] = wheel_word(i);

    uint32_t named = read_keyword(loader, part_place(parts), word, "unknown Plutchik emotion",
                                  words, COUNT_OF(words));

    if (named == NO_INDEX)
        return;

    double *strength = &stimulus->of[named / PETAL_LEVELS];

    if (*strength > 0)
        report(loader, part_place(parts), "%s is given twice", petal_name(named / PETAL_LEVELS));
    *strength = amount.length ? read_number_in(loader, parts->item, amount, "a strength", UNIT)
                              : petal_levels[named % PETAL_LEVELS];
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

    for (enum petal petal = 0; leaning && petal < PETAL_COUNT; petal++) {
        double *axis = &bias.axis[petal_types[petal].axis];

        if (*axis != 0 && leaning->of[petal] > 0)
            report(loader, item->at, "%s and %s are opposites, so a bias can have only one of them",
                   petal_name(petal), petal_name(opposite_petal(petal)));
        *axis += petal_types[petal].sign * leaning->of[petal];
    }
    return bias;
}

static void read_factors(struct loader *loader, const struct item *item, struct factors *factors)
{
    struct petal_names names = petal_names();
    const struct item *columns[PETAL_COUNT];
    const struct item *cells[TRAIT_COUNT];

    read_fields(loader, item, names.of, PETAL_COUNT, columns);
    for (int petal = 0; petal < PETAL_COUNT; petal++) {
        read_fields(loader, columns[petal], trait_names, TRAIT_COUNT, cells);
        for (int trait = 0; trait < TRAIT_COUNT; trait++)
            if (cells[trait])
                factors->of[petal][trait] = read_number(loader, cells[trait], FACTOR);
    }
}

static void read_stances(struct loader *loader, const struct item *item, enum stance *stances)
{
    struct petal_names names = petal_names();
    const struct item *values[PETAL_COUNT];

    read_fields(loader, item, names.of, PETAL_COUNT, values);
    for (int petal = 0; petal < PETAL_COUNT; petal++)
        if (values[petal] && expect_word(loader, values[petal], "a stance"))
            stances[petal] = resolve_stance(loader, values[petal], values[petal]->text);
}

void read_temper(struct loader *loader, const struct item *item, struct temper *temper)
{
    const struct item *values[KEY_COUNT];

    read_fields(loader, item, keys, KEY_COUNT, values);
    read_factors(loader, values[FACTORS], &temper->factors);
    if (values[BIAS])
        temper->bias = read_bias(loader, values[BIAS]);
    if (values[HALF_LIFE])
        temper->half_life = read_half_life(loader, values[HALF_LIFE]);
    if (values[THRESHOLD])
        temper->threshold = read_number(loader, values[THRESHOLD], SOME);
    read_stances(loader, values[STANCES], temper->stances);
}
