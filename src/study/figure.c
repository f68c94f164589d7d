/* A panel for each measure, with a row for each condition: its answers, its mean and its interval.
 * The axis is always the whole scale, so that a small difference looks small. */
#include <math.h>

#include "base/wrap.h"
#include "research/svg.h"
#include "study/results.h"

enum { MARGIN = 20, TOP = 50, LINE = 15, LEAST_ROW = 28, AXIS = 40, GAP = 12 };
enum { PLOT = 380, PLOT_EDGE = 14, FIGURES = 215, MOST_NAME_CELLS = 26, MOST_TICKS = 11 };
enum { LARGEST_DOT = 10, MEAN_DOT = 4, ARROW = 5 };

#define INTERVAL "stroke=" SVG_BLUE " stroke-width='2'"

struct figure {
    struct svg svg;
    const struct study *study;
    double left, width; /* where the plots start, and of it all */
    double row;         /* its height */
    double y;
};

static struct wrapped wrapped_name(const struct figure *figure, uint32_t condition)
{
    return wrap(figure->study->arena, slice_of(figure->study->conditions.items[condition]),
                MOST_NAME_CELLS, MOST_NAME_CELLS);
}

static const char *line_of(const struct figure *figure, struct wrapped wrapped, uint32_t line)
{
    return arena_format(figure->study->arena, "%.*s", SLICE_ARGS(wrapped.lines.items[line]));
}

static void add_paragraph(struct figure *figure, const char *text, int size, const char *style)
{
    int cells = (int)((figure->width - 2 * MARGIN) / svg_text_width("n", size));
    struct wrapped wrapped = wrap(figure->study->arena, slice_of(text), cells, cells);

    for (uint32_t i = 0; i < wrapped.lines.count; i++) {
        svg_text(&figure->svg, (struct spot){MARGIN, figure->y + LINE / 2.0}, size,
                 line_of(figure, wrapped, i), style);
        figure->y += LINE;
    }
}

static struct spot spot_of(const struct figure *figure, struct bounds scale, double value)
{
    double share = (clamp(value, scale.low, scale.high) - scale.low) / (scale.high - scale.low);

    return (struct spot){figure->left + PLOT_EDGE + share * (PLOT - 2 * PLOT_EDGE), figure->y};
}

/* 1, 2, 5, 10, 20 and so on. */
static long tick_step(struct bounds scale)
{
    long step = 1;

    for (int i = 0; (scale.high - scale.low) / (double)step >= MOST_TICKS; i++)
        step = i % 3 == 1 ? step * 5 / 2 : step * 2;
    return step;
}

static void draw_axis(struct figure *figure, struct bounds scale)
{
    double height = figure->row * figure->study->conditions.count;
    long step = tick_step(scale);

    svg_rect(&figure->svg, (struct spot){figure->left, figure->y}, (struct spot){PLOT, height},
             SVG_PANEL);
    for (long tick = step * (long)ceil(scale.low / (double)step); tick <= (long)scale.high;
         tick += step) {
        struct spot top = spot_of(figure, scale, (double)tick);

        svg_line(&figure->svg, top, spot_moved(top, 0, height), SVG_GRID);
        svg_text(&figure->svg, spot_moved(top, 0, height + LINE - 4), SVG_SMALL,
                 decimal_format((double)tick, 0).text, SVG_MIDDLE SVG_MUTED);
    }
}

/* How many share the value and the condition of this observation; 0 unless it is their first. */
static unsigned count_alike(const struct measure_result *result, uint32_t index)
{
    const struct observation *all = result->observations.items;
    unsigned count = 0;

    for (uint32_t i = 0; i < result->observations.count; i++) {
        if (all[i].condition != all[index].condition || all[i].value != all[index].value)
            continue;
        if (i < index)
            return 0;
        count++;
    }
    return count;
}

static void draw_answers(struct figure *figure, const struct measure_result *result,
                         uint32_t condition)
{
    unsigned most = LARGEST_DOT; /* so that a lone answer is a small dot */

    for (uint32_t i = 0; i < result->observations.count; i++)
        most = MAX(most, count_alike(result, i));
    for (uint32_t i = 0; i < result->observations.count; i++) {
        struct observation one = result->observations.items[i];

        if (one.condition == condition && count_alike(result, i) > 0)
            svg_circle(&figure->svg, spot_of(figure, result->measure->scale, one.value),
                       LARGEST_DOT * sqrt((double)count_alike(result, i) / most),
                       "fill='#6b7280' fill-opacity='0.3'");
    }
}

/* An interval that runs off the scale ends in an arrow. */
static void draw_end(struct figure *figure, struct bounds scale, double value)
{
    struct spot end = spot_of(figure, scale, value);
    double back = ARROW * ((value < scale.low) - (value > scale.high));

    svg_path(&figure->svg,
             (struct spot[]){spot_moved(end, back, -ARROW), end, spot_moved(end, back, ARROW)}, 3,
             INTERVAL);
}

static void draw_mean(struct figure *figure, struct bounds scale, struct sample sample)
{
    struct arena *arena = figure->study->arena;
    struct estimate mean = sample.mean;
    const char *text = sample.count ? arena_format(arena, ";  %.2f", mean.value) : "";

    if (!isnan(mean.low)) {
        svg_line(&figure->svg, spot_of(figure, scale, mean.low), spot_of(figure, scale, mean.high),
                 INTERVAL);
        draw_end(figure, scale, mean.low);
        draw_end(figure, scale, mean.high);
        text = arena_format(arena, "%s [%.2f, %.2f]", text, mean.low, mean.high);
    }
    if (sample.count > 0)
        svg_circle(&figure->svg, spot_of(figure, scale, mean.value), MEAN_DOT, "fill=" SVG_BLUE);
    svg_text(&figure->svg, (struct spot){figure->left + PLOT + GAP, figure->y}, SVG_SMALL,
             svg_fitted(&figure->svg, arena_format(arena, "n = %zu%s", sample.count, text),
                        SVG_SMALL - 1, FIGURES),
             SVG_MUTED);
}

static void draw_row(struct figure *figure, const struct measure_result *result, uint32_t condition)
{
    struct wrapped name = wrapped_name(figure, condition);

    figure->y += figure->row / 2;
    for (uint32_t i = 0; i < name.lines.count; i++)
        svg_text(&figure->svg,
                 (struct spot){figure->left - GAP,
                               figure->y + LINE * (i - (name.lines.count - 1) / 2.0)},
                 SVG_NORMAL, line_of(figure, name, i), SVG_END);
    draw_answers(figure, result, condition);
    draw_mean(figure, result->measure->scale, result->samples[condition]);
    figure->y += figure->row / 2;
}

static void draw_panels(struct figure *figure, const struct results *results)
{
    struct arena *arena = figure->study->arena;

    figure->y = TOP;
    for (uint32_t i = 0; i < results->measured.count; i++) {
        const struct measure_result *result = &results->measured.items[i];

        add_paragraph(figure, result->measure->name, SVG_NORMAL + 1, SVG_BOLD);
        add_paragraph(figure, measure_in_words(arena, result->measure), SVG_NORMAL, SVG_MUTED);
        figure->y += GAP / 2.0;
        draw_axis(figure, result->measure->scale);
        for (uint32_t condition = 0; condition < figure->study->conditions.count; condition++)
            draw_row(figure, result, condition);
        figure->y += AXIS;
    }
    add_paragraph(figure,
                  arena_format(arena,
                               "Blue: the mean and its 95%% t interval; an arrow runs off the "
                               "scale. Grey: the answers, with area by their number in that "
                               "panel.%s",
                               figure->study->is_within
                                   ? " The same people are in each row, so an overlap of "
                                     "intervals does not rule out a difference."
                                   : ""),
                  SVG_SMALL, SVG_MUTED);
}

struct slice draw_means(const struct results *results)
{
    const struct study *study = results->study;
    struct figure figure = {{.arena = study->arena}, study, .row = LEAST_ROW};

    for (uint32_t condition = 0; condition < study->conditions.count; condition++) {
        struct wrapped name = wrapped_name(&figure, condition);

        figure.row = fmax(figure.row, LINE * name.lines.count + GAP);
        /* The larger size leaves room for a name in capitals. */
        for (uint32_t i = 0; i < name.lines.count; i++)
            figure.left = fmax(figure.left, svg_text_width(line_of(&figure, name, i), SVG_LARGE));
    }
    figure.left += MARGIN + GAP;
    figure.width = figure.left + PLOT + GAP + FIGURES;
    /* The first drawing only finds the height. */
    draw_panels(&figure, results);
    figure.svg =
        svg_begin(study->arena, (struct spot){figure.width, figure.y + MARGIN}, study->title);
    draw_panels(&figure, results);
    return svg_end(&figure.svg);
}
