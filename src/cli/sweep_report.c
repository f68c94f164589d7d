/* A sweep's summary as tables for 80 columns. It reads the JSON, so the two cannot disagree. */
#include "base/decimal.h"
#include "base/unicode.h"
#include "base/wrap.h"
#include "cli/output.h"
#include "cli/reports.h"

enum { LABEL_WIDTH = 16, CELL_WIDTH = 17, SHARE_WIDTH = 6 };

/* One dynamics. */
struct table {
    struct arena *arena;
    json_t *sides[PAIR_SIDES]; /* groups; without a pair, the second is NULL */
    json_t *pair;
};

static double number_at(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

static json_t *field_at(const json_t *object, const char *key, const char *inner_key)
{
    return json_object_get(json_object_get(object, key), inner_key);
}

static const char *text_of(struct arena *arena, const json_t *value)
{
    if (json_is_boolean(value))
        return switch_names[json_is_true(value)];
    if (json_is_string(value))
        return printable(arena, slice_of(json_string_value(value)));
    return arena_format(arena, "%s", decimal_format(json_number_value(value), 9).text);
}

static const char *mean_text(struct arena *arena, const json_t *estimate)
{
    double mean = number_at(estimate, "mean");
    int places = fabs(mean) < 10 ? 4 : 2;

    if (fabs(mean) < 0.00005)
        mean = 0; /* not -0.0000 */
    if (json_is_null(json_object_get(estimate, "high")))
        return arena_format(arena, "%.*f", places, mean);
    return arena_format(arena, "%.*f ±%.*f", places, mean, places,
                        (number_at(estimate, "high") - number_at(estimate, "low")) / 2);
}

/* Only none is 0, and only all is 100. */
static const char *percent(struct arena *arena, double share)
{
    if (share == 0 || share == 1)
        return share == 0 ? "0" : "100";
    return arena_format(arena, "%.1f", clamp(100 * share, 0.1, 99.9));
}

static const char *share_text(struct arena *arena, const json_t *share)
{
    return arena_format(arena, "%s%%", percent(arena, number_at(share, "share")));
}

static const char *share_with_interval(struct arena *arena, const json_t *share)
{
    return arena_format(arena, "%s %9s", share_text(arena, share),
                        arena_format(arena, "%s-%s", percent(arena, number_at(share, "low")),
                                     percent(arena, number_at(share, "high"))));
}

static void print_heading(const struct table *table)
{
    struct arena *arena = table->arena;
    const char *dynamics = text_of(arena, json_object_get(table->sides[0], "dynamics"));

    putchar('\n');
    print_padded(arena_format(arena, "%s dynamics", dynamics), LABEL_WIDTH);
    if (!table->pair) {
        print_right_aligned("mean", CELL_WIDTH);
        print_right_aligned("min", CELL_WIDTH);
        printf("%*s\n", CELL_WIDTH, "max");
        return;
    }
    for (size_t i = 0; i < PAIR_SIDES; i++)
        print_right_aligned(
            text_of(arena, json_array_get(json_object_get(table->pair, "levels"), i)), CELL_WIDTH);
    printf("%*s%*s%*s\n", CELL_WIDTH - 1, "difference", SHARE_WIDTH, "lower", SHARE_WIDTH + 1,
           "higher");
}

static void print_figure(const struct table *table, const char *name)
{
    struct arena *arena = table->arena;
    const json_t *first = field_at(table->sides[0], "means", name);
    const json_t *difference = field_at(table->pair, "differences", name);

    print_padded(name, LABEL_WIDTH);
    print_right_aligned(mean_text(arena, first), CELL_WIDTH);
    if (!difference) {
        printf("%*.4f%*.4f\n", CELL_WIDTH, number_at(first, "min"), CELL_WIDTH,
               number_at(first, "max"));
        return;
    }
    print_right_aligned(mean_text(arena, field_at(table->sides[1], "means", name)), CELL_WIDTH);
    print_right_aligned(mean_text(arena, difference), CELL_WIDTH - 1);
    print_right_aligned(share_text(arena, json_object_get(difference, "lower")), SHARE_WIDTH);
    print_right_aligned(share_text(arena, json_object_get(difference, "higher")), SHARE_WIDTH + 1);
    putchar('\n');
}

static const char *share_label(struct arena *arena, const char *name)
{
    return arena_format(arena, "  %s", printable(arena, slice_of(name)));
}

/* A long ending moves its table's columns over, as far as the page allows. */
static int share_label_width(struct arena *arena, json_t *shares)
{
    int width = LABEL_WIDTH;
    const char *name;
    json_t *share;

    json_object_foreach (shares, name, share)
        width = MAX(width, text_width(slice_of(share_label(arena, name))));
    return MIN(width, PAGE_WIDTH - PAIR_SIDES * CELL_WIDTH);
}

/* Leaves out what never happened. */
static void print_shares(const struct table *table, const char *key, const char *title)
{
    struct arena *arena = table->arena;
    json_t *shares = json_object_get(table->sides[0], key);
    int width = share_label_width(arena, shares);
    const char *name;
    json_t *first;

    json_object_foreach (shares, name, first) {
        const json_t *second = field_at(table->sides[1], key, name);

        if (number_at(first, "count") + number_at(second, "count") == 0)
            continue;
        if (title)
            puts(title);
        title = NULL;
        print_padded(share_label(arena, name), width);
        print_right_aligned(share_with_interval(arena, first), CELL_WIDTH);
        if (second)
            print_right_aligned(share_with_interval(arena, second), CELL_WIDTH);
        putchar('\n');
    }
}

static void print_table(const struct table *table)
{
    print_heading(table);
    for (int i = 0; i < FIGURE_COUNT; i++)
        print_figure(table, figure_names[i]);
    print_shares(table, "moods", "Final mood");
    print_shares(table, "outcomes", "Outcome");
    print_shares(table, "endings", "Ending");
}

static void print_final_mood(struct arena *arena, const json_t *group)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        print_right_aligned(
            mean_text(arena, field_at(group, "means", figure_names[FIGURE_FINAL + axis])),
            CELL_WIDTH);
    putchar('\n');
}

/* NULL without a pair. */
static const char *paired_name(const json_t *pair)
{
    const json_t *trait = json_object_get(pair, "trait");

    return json_string_value(trait ? trait : json_object_get(pair, "parameter"));
}

static void print_grid_heading(const struct table *table, const json_t *group)
{
    const char *paired = paired_name(table->pair);
    const char *key = json_object_get(table->pair, "trait") ? "personality" : "model";

    putchar('\n');
    if (paired)
        printf("With %s at %s:\n", paired, text_of(table->arena, field_at(group, key, paired)));
    print_padded("By level", LABEL_WIDTH);
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        print_right_aligned(figure_names[FIGURE_FINAL + axis], CELL_WIDTH);
    putchar('\n');
}

/* A group has a level of the grid, which comes before that of the pair. */
static void *grid_level(const struct table *table, const json_t *group)
{
    const char *paired = paired_name(table->pair);
    void *trait = json_object_iter(json_object_get(group, "personality"));

    if (trait && !(paired && strcmp(paired, json_object_iter_key(trait)) == 0))
        return trait;
    return json_object_iter(json_object_get(group, "model"));
}

/* A variant's first group is all its runs, and the others are the grid's. */
static void print_grid(const struct table *table, const json_t *groups, size_t first, size_t end)
{
    const char *previous = "";

    if (end > first + 1)
        print_grid_heading(table, json_array_get(groups, first));
    for (size_t i = first + 1; i < end; i++) {
        const json_t *group = json_array_get(groups, i);
        void *level = grid_level(table, group);

        if (strcmp(previous, json_object_iter_key(level)) != 0)
            puts(previous = json_object_iter_key(level));
        print_padded(arena_format(table->arena, "  %s",
                                  text_of(table->arena, json_object_iter_value(level))),
                     LABEL_WIDTH);
        print_final_mood(table->arena, group);
    }
}

static const char *describe_pairs(struct arena *arena, const json_t *pair)
{
    return arena_format(arena,
                        "The columns are the two levels of %s in %s pair%s, then the second less "
                        "the first, and the shares of pairs in which it is lower and higher.",
                        paired_name(pair), text_of(arena, json_object_get(pair, "pairs")),
                        number_at(pair, "pairs") == 1 ? "" : "s");
}

static void print_model_options(struct arena *arena, const json_t *options)
{
    static const char *const keys[] = {"model", "set", "vary"};
    static const char *const labels[] = {"Model", "Set", "Varied"};
    const char *text = "";

    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (json_object_get(options, keys[i]))
            text = arena_format(arena, "%s %s: %s.", text, labels[i],
                                text_of(arena, json_object_get(options, keys[i])));
    if (*text)
        print_paragraph(0, text + 1);
}

static void print_introduction(struct arena *arena, const json_t *summary)
{
    const json_t *dialog = json_array_get(field_at(summary, "sweep", "inputs"), 0);
    const json_t *options = field_at(summary, "sweep", "options");
    const json_t *emotion = json_object_get(options, "emotion");
    const json_t *pair = json_array_get(json_object_get(summary, "pairs"), 0);

    printf("%s in %s: %s run%s, seed %s, emobet %s\n",
           text_of(arena, json_object_get(options, "who")),
           text_of(arena, json_object_get(dialog, "file")),
           text_of(arena, json_object_get(summary, "runs")),
           number_at(summary, "runs") == 1 ? "" : "s",
           text_of(arena, json_object_get(options, "seed")),
           text_of(arena, field_at(summary, "sweep", "version")));
    print_paragraph(
        0, arena_format(arena,
                        "Personality: %s. Choices are %s. 'felt' and 'moved' count %s. "
                        "Intervals are 95%%.",
                        text_of(arena, json_object_get(options, "personality")),
                        json_is_null(json_object_get(options, "choose")) ? "random" : "scripted",
                        json_is_null(emotion) ? "every emotion" : text_of(arena, emotion)));
    print_model_options(arena, options);
    if (pair)
        print_paragraph(0, describe_pairs(arena, pair));
}

void print_sweep_summary(struct arena *arena, const struct sweep_plan *plan, const json_t *summary)
{
    const json_t *groups = json_object_get(summary, "groups");
    size_t per_variant = json_array_size(groups) / sweep_variants(plan);

    print_introduction(arena, summary);
    for (size_t i = 0; i < plan->dynamics_count; i++) {
        struct table table = {arena, .pair = json_array_get(json_object_get(summary, "pairs"), i)};
        size_t first = i * plan->sides * per_variant;

        for (size_t side = 0; side < plan->sides; side++)
            table.sides[side] = json_array_get(groups, first + side * per_variant);
        print_table(&table);
        for (size_t side = 0; side < plan->sides; side++)
            print_grid(&table, groups, first + side * per_variant,
                       first + (side + 1) * per_variant);
    }
}
