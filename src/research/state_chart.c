/* A strip for each state and a lane for each action: eight lines on one pair of axes, as the
 * thesis has them, cannot be told apart. */
#include "base/names.h"
#include "research/figures.h"
#include "research/svg.h"

enum { WIDTH = 880, LEFT = 150, PLOT_WIDTH = 700, TOP = 52, NAME_WIDTH = 118 };
enum { STRIP = 40, STRIP_GAP = 14, LANE = 16, FOOT = 52 };
enum { FULL_STATE = 2, DAY = 24, MOST_TICKS = 16 };

struct drawing {
    struct svg svg;
    const struct state_chart *chart;
    uint32_t tick; /* in hours */
};

static uint32_t tick_for(uint32_t hours)
{
    static const uint32_t round_hours[] = {1, 3, 6, 12, DAY, 2 * DAY, 5 * DAY};

    for (uint32_t scale = 1;; scale *= 10)
        for (size_t i = scale == 1 ? 0 : 4; i < COUNT_OF(round_hours); i++)
            if (hours / (round_hours[i] * scale) <= MOST_TICKS)
                return round_hours[i] * scale;
}

static double x_of(const struct drawing *drawing, uint32_t hour)
{
    return LEFT + (double)PLOT_WIDTH * hour / drawing->chart->hour_count;
}

static void draw_panel(struct drawing *drawing, double top, double height)
{
    svg_rect(&drawing->svg, (struct spot){LEFT, top}, (struct spot){PLOT_WIDTH, height}, SVG_PANEL);
    for (uint32_t hour = 0; hour <= drawing->chart->hour_count; hour += drawing->tick) {
        struct spot head = {x_of(drawing, hour), top};

        svg_line(&drawing->svg, head, spot_moved(head, 0, height),
                 hour % DAY ? SVG_GRID : "stroke='#aab0b9'");
    }
}

static void draw_name(struct svg *svg, double y, int size, const char *name)
{
    svg_text(svg, (struct spot){LEFT - 22, y}, size, svg_fitted(svg, name, size, NAME_WIDTH),
             SVG_END);
}

static void draw_strip(struct drawing *drawing, uint32_t state, double top)
{
    const struct state_chart *chart = drawing->chart;
    struct svg *svg = &drawing->svg;
    struct spot *outline = NEW_ARRAY(svg->arena, struct spot, chart->hour_count + 2);

    for (uint32_t hour = 0; hour < chart->hour_count; hour++) {
        double value = chart->values[(size_t)hour * chart->state_count + state];

        outline[hour] =
            (struct spot){x_of(drawing, hour + 1), top + STRIP * (1 - value / FULL_STATE)};
    }
    outline[chart->hour_count] = (struct spot){LEFT + PLOT_WIDTH, top + STRIP};
    outline[chart->hour_count + 1] = (struct spot){outline[0].x, top + STRIP};
    draw_panel(drawing, top, STRIP);
    svg_path(svg, outline, chart->hour_count + 2, "fill=" SVG_BLUE " fill-opacity='0.14'");
    svg_path(svg, outline, chart->hour_count, "stroke=" SVG_BLUE " stroke-width='1.6'");
    if (chart->hour_count == 1)
        svg_circle(svg, outline[0], 3, "fill=" SVG_BLUE);
    draw_name(svg, top + STRIP / 2.0, SVG_NORMAL, chart->state_names[state]);
    svg_text(svg, (struct spot){LEFT - 5, top + 2}, SVG_SMALL - 1, "2", SVG_END SVG_MUTED);
    svg_text(svg, (struct spot){LEFT - 5, top + STRIP - 2}, SVG_SMALL - 1, "0", SVG_END SVG_MUTED);
}

static bool is_doing(const struct state_chart *chart, uint32_t hour, const char *action)
{
    return hour < chart->hour_count && chart->actions[hour] &&
           strcmp(chart->actions[hour], action) == 0;
}

static void draw_lane(struct drawing *drawing, const char *action, double top)
{
    struct spot middle = {LEFT, top + LANE / 2.0};

    draw_name(&drawing->svg, middle.y, SVG_SMALL, action);
    svg_line(&drawing->svg, spot_moved(middle, -16, 0), spot_moved(middle, PLOT_WIDTH, 0),
             SVG_GRID);
    for (uint32_t hour = 0; hour < drawing->chart->hour_count; hour++) {
        uint32_t first = hour;

        while (is_doing(drawing->chart, hour, action))
            hour++;
        if (hour > first)
            svg_rect(&drawing->svg, (struct spot){x_of(drawing, first), top + 2},
                     (struct spot){x_of(drawing, hour) - x_of(drawing, first), LANE - 4},
                     "fill=" SVG_ORANGE);
    }
}

static void draw_clock(struct drawing *drawing, double y)
{
    struct svg *svg = &drawing->svg;
    bool in_days = drawing->tick >= DAY;

    for (uint32_t hour = 0; hour <= drawing->chart->hour_count; hour += drawing->tick)
        svg_text(svg, (struct spot){x_of(drawing, hour), y + 12}, SVG_SMALL,
                 arena_format(svg->arena, "%u", in_days ? hour / DAY : hour), SVG_MIDDLE SVG_MUTED);
    svg_text(svg, (struct spot){LEFT + PLOT_WIDTH / 2.0, y + 32}, SVG_NORMAL,
             in_days ? "Days from the first midnight" : "Hours from the first midnight",
             SVG_MIDDLE);
}

struct slice draw_state_chart(struct arena *arena, const struct state_chart *chart)
{
    struct names actions = {0};

    for (uint32_t hour = 0; hour < chart->hour_count; hour++)
        if (chart->actions[hour])
            names_intern(arena, &actions, slice_of(chart->actions[hour]));

    double lanes_top = TOP + chart->state_count * (STRIP + STRIP_GAP);
    double bottom = lanes_top + actions.list.count * LANE;
    struct drawing drawing = {svg_begin(arena, (struct spot){WIDTH, bottom + FOOT}, chart->title),
                              chart, tick_for(chart->hour_count)};

    for (uint32_t state = 0; state < chart->state_count; state++)
        draw_strip(&drawing, state, TOP + state * (STRIP + STRIP_GAP));
    draw_panel(&drawing, lanes_top, bottom - lanes_top);
    for (uint32_t i = 0; i < actions.list.count; i++)
        draw_lane(&drawing, actions.list.items[i], lanes_top + i * LANE);
    draw_clock(&drawing, bottom);
    return svg_end(&drawing.svg);
}
