/* What `emobet study --merge` prints. */
#include <math.h>

#include "base/wrap.h"
#include "cli/output.h"
#include "cli/study.h"

enum { LABEL = 19, FIGURE = 7, INTERVAL = 16, STATUS = 17 };

static const double SMALLEST_P = 0.001;

static void print_logs(const struct results *results)
{
    struct arena *arena = results->study->arena;
    unsigned counts[STATUS_COUNT] = {0};
    const char *text = arena_format(arena, "Of %u log%s, ", results->logs.count,
                                    results->logs.count == 1 ? "" : "s");

    for (uint32_t i = 0; i < results->logs.count; i++)
        counts[results->logs.items[i].status]++;
    text = arena_format(arena, "%s%u %s", text, counts[STATUS_FINISHED],
                        counts[STATUS_FINISHED] == 1 ? "is finished and counts"
                                                     : "are finished and count");
    for (int i = 1, listed = 0; i < STATUS_COUNT; i++)
        if (counts[i])
            text = arena_format(arena, "%s%s %u %s", text,
                                listed++ ? "," : ". Left out:", counts[i], status_names[i]);
    print_paragraph(0, arena_format(arena, "%s.", text));
    for (uint32_t i = 0; i < results->logs.count; i++) {
        const struct judged_log *log = &results->logs.items[i];

        if (log->status != STATUS_FINISHED || *log->note)
            print_hanging(
                arena_format(arena, "  %s", status_names[log->status]), STATUS,
                arena_format(arena, "%s%s%s", log->file.name, *log->note ? ": " : "", log->note));
    }
}

/* A long label has a line to itself, so that the figures stay in their columns. */
static void print_label(const char *label)
{
    bool fits = text_width(slice_of(label)) <= LABEL - 2;

    if (!fits)
        print_paragraph(2, label);
    fputs("  ", stdout);
    print_padded(fits ? label : "", LABEL - 2);
}

static void print_figure(struct arena *arena, double value)
{
    print_right_aligned(isnan(value) ? "-" : arena_format(arena, "%.2f", value), FIGURE);
}

static void print_interval(struct arena *arena, struct estimate estimate)
{
    print_right_aligned(isnan(estimate.low)
                            ? "-"
                            : arena_format(arena, "[%.2f, %.2f]", estimate.low, estimate.high),
                        INTERVAL);
}

static void print_p(struct arena *arena, double p)
{
    const char *text = p < SMALLEST_P ? "<0.001" : arena_format(arena, "%.3f", p);

    print_right_aligned(isnan(p) ? "-" : text, FIGURE);
}

static void print_means(const struct study *study, const struct measure_result *result)
{
    printf("%*s%*s%*s%*s%*s\n", LABEL, "", FIGURE, "mean", INTERVAL, "95% CI", FIGURE, "sd", FIGURE,
           "n");
    for (uint32_t i = 0; i < study->conditions.count; i++) {
        struct sample sample = result->samples[i];

        print_label(study->conditions.items[i]);
        print_figure(study->arena, sample.mean.value);
        print_interval(study->arena, sample.mean);
        print_figure(study->arena, sample.deviation);
        printf("%*zu\n", FIGURE, sample.count);
    }
}

static void print_contrasts(const struct study *study, const struct measure_result *result)
{
    struct arena *arena = study->arena;

    printf("%*s%*s%*s%*s%*s%*s\n", LABEL + FIGURE, "difference", INTERVAL, "95% CI", FIGURE, "p",
           FIGURE, "Holm", FIGURE, study->is_within ? "d_z" : "g", INTERVAL, "95% CI");
    for (uint32_t i = 0; i < result->contrasts.count; i++) {
        const struct contrast *contrast = &result->contrasts.items[i];
        const struct comparison *found = &contrast->comparison;
        bool lacks_some = contrast->first_count < MAX(result->samples[contrast->first].count,
                                                      result->samples[contrast->second].count);

        print_label(arena_format(arena, "%s - %s%s", study->conditions.items[contrast->first],
                                 study->conditions.items[contrast->second],
                                 study->is_within && lacks_some
                                     ? arena_format(arena, " (n = %zu)", contrast->first_count)
                                     : ""));
        print_figure(arena, found->difference.value);
        print_interval(arena, found->difference);
        print_p(arena, found->p);
        print_p(arena, contrast->corrected_p);
        print_figure(arena, found->effect.value);
        print_interval(arena, found->effect);
        putchar('\n');
    }
}

static void print_measure(const struct study *study, const struct measure_result *result)
{
    const struct measure *measure = result->measure;

    putchar('\n');
    print_paragraph(0, arena_format(study->arena, "%s, %.0f to %.0f: %s", measure->name,
                                    measure->scale.low, measure->scale.high,
                                    measure_in_words(study->arena, measure)));
    print_means(study, result);
    if (result->contrasts.count > 0)
        print_contrasts(study, result);
}

static void print_method(const struct study *study)
{
    const char *tests = study->is_within
                            ? "Differences have paired t tests. d_z is the mean difference over "
                              "the differences' sd, without correction for bias; its interval is "
                              "from the noncentral t."
                            : "Differences have Welch's t tests. g is Hedges': the difference over "
                              "the pooled sd, corrected for bias; its interval is from the "
                              "noncentral t, and assumes equal variances.";

    putchar('\n');
    print_paragraph(0, arena_format(study->arena,
                                    "Means have t intervals. %s Tests are two-sided. Holm corrects "
                                    "p for the pairs of one measure, but not for the number of "
                                    "measures, and no interval is corrected. A dash means too few "
                                    "answers, or no variation among them.",
                                    tests));
}

void print_study_results(const struct results *results)
{
    const struct study *study = results->study;

    print_paragraph(0, study->title);
    printf("%s participants; hash %s; emobet %s\n\n", study->is_within ? "Within" : "Between",
           study->hash, emobet_version());
    print_logs(results);
    if (!next_counted_line(&(struct line_walk){.results = results}))
        return;
    for (uint32_t i = 0; i < results->measured.count; i++)
        print_measure(study, &results->measured.items[i]);
    if (results->measured.count > 0)
        print_method(study);
}
