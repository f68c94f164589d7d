/* From the answers that count to each measure's means and comparisons. */
#include "study/results.h"

static const struct measured_item *item_for(const struct measure *measure, const json_t *line)
{
    for (uint32_t i = 0; line_is(line, "answer") && i < measure->items.count; i++)
        if (has_text(line, "question", measure->items.items[i].question))
            return &measure->items.items[i];
    return NULL;
}

/* A play is observed once all the measure's items have a value. */
static void observe(const struct results *results, struct measure_result *result)
{
    const struct measure *measure = result->measure;
    uint32_t answered = 0;
    double sum = 0;

    for (struct line_walk walk = {.results = results}; next_counted_line(&walk);) {
        const struct measured_item *item = item_for(measure, walk.line);
        double value = (double)number_at(walk.line, "value");

        if (line_is(walk.line, "play"))
            sum = answered = 0;
        if (!item || !json_object_get(walk.line, "value"))
            continue;
        sum += item->is_reversed ? measure->scale.low + measure->scale.high - value : value;
        if (++answered == measure->items.count)
            PUSH(results->study->arena, result->observations,
                 (struct observation){walk.participant, walk.part, walk.condition, sum / answered});
    }
}

static struct sample sample_of(struct arena *arena, const struct measure_result *result,
                               uint32_t condition)
{
    VECTOR(double) values = {0};

    for (uint32_t i = 0; i < result->observations.count; i++)
        if (result->observations.items[i].condition == condition)
            PUSH(arena, values, result->observations.items[i].value);
    return describe_sample(values.items, values.count);
}

/* Of those who have a value under both. */
static struct sample differences_of(struct arena *arena, const struct measure_result *result,
                                    uint32_t first, uint32_t second)
{
    const struct observation *earlier = NULL;
    VECTOR(double) values = {0};

    for (uint32_t i = 0; i < result->observations.count; i++) {
        const struct observation *one = &result->observations.items[i];

        if (one->condition != first && one->condition != second)
            continue;
        if (earlier && earlier->participant == one->participant)
            PUSH(arena, values,
                 one->condition == first ? one->value - earlier->value
                                         : earlier->value - one->value);
        earlier = one;
    }
    return describe_sample(values.items, values.count);
}

static struct contrast contrast_of(const struct study *study, const struct measure_result *result,
                                   uint32_t first, uint32_t second)
{
    struct sample a = result->samples[first];
    struct sample b = result->samples[second];

    if (!study->is_within)
        return (struct contrast){first, second, a.count, b.count,
                                 .comparison = compare_groups(a, b)};

    struct sample pairs = differences_of(study->arena, result, first, second);

    return (struct contrast){first, second, pairs.count, pairs.count,
                             .comparison = compare_pairs(pairs)};
}

static void compare_conditions(const struct study *study, struct measure_result *result)
{
    VECTOR(double) p = {0};

    for (uint32_t first = 0; first < study->conditions.count; first++) {
        for (uint32_t second = first + 1; second < study->conditions.count; second++) {
            struct contrast contrast = contrast_of(study, result, first, second);

            PUSH(study->arena, result->contrasts, contrast);
            PUSH(study->arena, p, contrast.comparison.p);
        }
    }
    for (uint32_t i = 0; i < p.count; i++)
        result->contrasts.items[i].corrected_p = holm_corrected(p.items, p.count, i);
}

void compare_measures(struct results *results)
{
    const struct study *study = results->study;

    for (uint32_t i = 0; i < study->measures.count; i++) {
        struct measure_result result = {
            &study->measures.items[i],
            .samples = NEW_ARRAY(study->arena, struct sample, study->conditions.count)};

        observe(results, &result);
        for (uint32_t condition = 0; condition < study->conditions.count; condition++)
            result.samples[condition] = sample_of(study->arena, &result, condition);
        compare_conditions(study, &result);
        PUSH(study->arena, results->measured, result);
    }
}

const char *measure_in_words(struct arena *arena, const struct measure *measure)
{
    const char *text = measure->wording ? "" : "The mean of ";

    for (uint32_t i = 0; i < measure->items.count; i++) {
        const struct measured_item *item = &measure->items.items[i];
        const char *joint = i + 1 == measure->items.count ? " and " : ", ";

        text = arena_format(arena, "%s%s%s%s", text, i ? joint : "",
                            measure->wording ? measure->wording : item->question,
                            item->is_reversed ? " (reversed)" : "");
    }
    return text;
}
