/* Moods as paths through a cube of PAD space, after Figures 4 and 5 of Belle et al. */
#include "affect/mood.h"
#include "base/decimal.h"
#include "research/figures.h"
#include "research/svg.h"

enum { PANEL_WIDTH = 440, PANEL_HEIGHT = 424, TOP = 42, FOOT = 36, MARGIN = 20, ACROSS = 2 };
enum { GRID_LINES = 4, LABEL_WIDTH = 150, MOST_LABELS = 40 };

#define MOOD_STYLE "stroke=" SVG_BLUE " stroke-width='2'"
#define CENTER_STYLE "stroke=" SVG_ORANGE " stroke-width='1.3' stroke-dasharray='4 2'"
#define DROP_STYLE "stroke=" SVG_BLUE " stroke-opacity='0.55' stroke-dasharray='1.5 2.5'"

/* Where the cube's near bottom left corner lies in a panel, and where its edges go from there. */
static const struct spot NEAR_CORNER = {70, 358};
static const struct spot EDGES[AXIS_COUNT] = {{228, 16}, {0, -228}, {92, -78}};

/* The part of mood space that is shown. */
struct cube {
    struct pad low;
    double side;
};

struct view {
    struct svg *svg;
    struct cube cube;
    struct spot corner;
    const struct experiment_table *table;
    VECTOR(struct spot) moods, shadows, centers;
};

static struct pad point_at(const struct experiment_table *table, uint32_t step, uint32_t first)
{
    struct pad point;

    for (uint32_t i = 0; i < AXIS_COUNT; i++)
        point.axis[i] = cell_at(table, step, first + i)->computed.number;
    return point;
}

/* The smallest that holds the origin and every path, with its corners on halves. */
static struct cube cube_around(const struct panels *panels)
{
    struct cube cube = {.side = 1};
    struct pad high = {{0}};

    for (uint32_t t = 0; t < panels->tables.count; t++) {
        const struct experiment_table *table = panels->tables.items[t];

        for (uint32_t step = 0; step < table->steps.list.count; step++) {
            for (uint32_t i = 0; i < OF_MOOD_NAME; i++) {
                double halves = 2 * cell_at(table, step, i)->computed.number;
                uint32_t axis = i % AXIS_COUNT;

                cube.low.axis[axis] = fmin(cube.low.axis[axis], floor(halves) / 2);
                high.axis[axis] = fmax(high.axis[axis], ceil(halves) / 2);
            }
        }
    }
    if (pad_reach(pad_subtract(high, cube.low)) > cube.side)
        return (struct cube){{{-1, -1, -1}}, 2};
    return cube;
}

/* Each share runs from 0 to 1 along its edge. */
static struct spot spot_in(const struct view *view, struct pad shares)
{
    struct spot spot = spot_moved(view->corner, NEAR_CORNER.x, NEAR_CORNER.y);

    for (int i = 0; i < AXIS_COUNT; i++)
        spot = spot_moved(spot, shares.axis[i] * EDGES[i].x, shares.axis[i] * EDGES[i].y);
    return spot;
}

static struct spot projected(const struct view *view, struct pad point)
{
    return spot_in(view, pad_scale(pad_subtract(point, view->cube.low), 1 / view->cube.side));
}

static struct pad with_axis(struct pad point, int axis, double value)
{
    point.axis[axis] = value;
    return point;
}

/* The wall at `share` along the axis `facing`. */
static void draw_wall(struct view *view, int facing, double share)
{
    struct pad base = with_axis((struct pad){{0}}, facing, share);
    int u = (facing + 1) % AXIS_COUNT;
    int v = (facing + 2) % AXIS_COUNT;
    struct spot corners[] = {spot_in(view, base), spot_in(view, with_axis(base, u, 1)),
                             spot_in(view, with_axis(with_axis(base, u, 1), v, 1)),
                             spot_in(view, with_axis(base, v, 1))};

    svg_path(view->svg, corners, COUNT_OF(corners),
             facing == AROUSAL ? "fill='#eceef2'" : SVG_PANEL);
    for (int i = 0; i < 2 * (GRID_LINES + 1); i++) {
        int line = i / 2;
        struct pad start = with_axis(base, i % 2 ? u : v, (double)line / GRID_LINES);

        svg_line(view->svg, spot_in(view, start), spot_in(view, with_axis(start, i % 2 ? v : u, 1)),
                 SVG_GRID);
    }
}

static void draw_axis(struct view *view, int axis)
{
    static const struct {
        const char *name;
        struct pad start;
        struct spot to_number, to_name;
    } axes[AXIS_COUNT] = {
        {"Pleasure", {{0, 0, 0}}, {0, 15}, {0, 35}},
        {"Arousal", {{0, 0, 0}}, {-19, -2}, {-22, -136}},
        {"Dominance", {{1, 0, 0}}, {22, 3}, {52, 26}},
    };
    struct pad start = axes[axis].start;
    struct spot middle = spot_in(view, with_axis(start, axis, 0.5));

    svg_line(view->svg, spot_in(view, start), spot_in(view, with_axis(start, axis, 1)), SVG_AXIS);
    for (int half = 0; half <= 2; half++) {
        struct spot tick = spot_in(view, with_axis(start, axis, half / 2.0));
        struct spot out = axes[axis].to_number;
        double value = view->cube.low.axis[axis] + view->cube.side * half / 2;

        svg_line(view->svg, tick, spot_moved(tick, out.x / 4, out.y / 4), SVG_AXIS);
        svg_text(view->svg, spot_moved(tick, out.x, out.y), SVG_SMALL,
                 decimal_format(value, 1).text, SVG_MIDDLE SVG_MUTED);
    }
    svg_text(view->svg, spot_moved(middle, axes[axis].to_name.x, axes[axis].to_name.y), SVG_NORMAL,
             axes[axis].name, SVG_MIDDLE);
}

/* An empty Center has no place, and a step that never came has no mood. */
static void project_paths(struct view *view)
{
    struct arena *arena = view->svg->arena;

    for (uint32_t step = 0; step < view->table->steps.list.count &&
                            cell_at(view->table, step, OF_MOOD)->computed.present;
         step++) {
        struct pad mood = point_at(view->table, step, OF_MOOD);
        struct pad center = point_at(view->table, step, OF_CENTER);

        PUSH(arena, view->moods, projected(view, mood));
        PUSH(arena, view->shadows,
             projected(view, with_axis(mood, AROUSAL, view->cube.low.axis[AROUSAL])));
        if (pad_length(center) > 0)
            PUSH(arena, view->centers, projected(view, center));
    }
}

static void draw_center_mark(struct svg *svg, struct spot at)
{
    svg_rect(svg, spot_moved(at, -2.5, -2.5), (struct spot){5, 5}, "fill=" SVG_ORANGE);
}

static void draw_mood_mark(struct svg *svg, struct spot at, bool is_start)
{
    svg_circle(svg, at, 4,
               is_start ? "fill='#fff' " MOOD_STYLE : "fill=" SVG_BLUE " stroke='#fff'");
}

static void draw_paths(struct view *view)
{
    struct svg *svg = view->svg;

    svg_path(svg, view->shadows.items, view->shadows.count, "stroke='#9aa1ac'");
    for (uint32_t i = 0; i < view->moods.count; i++) {
        svg_line(svg, view->moods.items[i], view->shadows.items[i], DROP_STYLE);
        svg_circle(svg, view->shadows.items[i], 2, "fill='#9aa1ac'");
    }
    svg_path(svg, view->centers.items, view->centers.count, CENTER_STYLE);
    for (uint32_t i = 0; i < view->centers.count; i++)
        draw_center_mark(svg, view->centers.items[i]);
    svg_path(svg, view->moods.items, view->moods.count, MOOD_STYLE);
    for (uint32_t i = view->moods.count; i-- > 0;)
        draw_mood_mark(svg, view->moods.items[i], i == 0);
}

static void avoid_path(struct labels *labels, const struct spot *spots, uint32_t count, double cost)
{
    for (uint32_t i = 1; i < count; i++)
        labels_avoid_line(labels, spots[i - 1], spots[i], cost);
}

static void draw_labels(struct view *view)
{
    struct svg *svg = view->svg;
    struct labels labels = {.svg = svg,
                            .room = {spot_moved(view->corner, NEAR_CORNER.x, 30),
                                     spot_moved(view->corner, PANEL_WIDTH, NEAR_CORNER.y)}};

    for (uint32_t i = 0; i < view->moods.count; i++) {
        labels_avoid_mark(&labels, view->moods.items[i]);
        labels_avoid_line(&labels, view->moods.items[i], view->shadows.items[i], 14);
    }
    for (uint32_t i = 0; i < view->centers.count; i++)
        labels_avoid_mark(&labels, view->centers.items[i]);
    avoid_path(&labels, view->moods.items, view->moods.count, 80);
    avoid_path(&labels, view->centers.items, view->centers.count, 40);
    avoid_path(&labels, view->shadows.items, view->shadows.count, 14);
    for (uint32_t i = 0; i < MIN(view->moods.count, MOST_LABELS); i++) {
        const char *name = view->table->steps.list.items[i];
        const char *text = i ? arena_format(svg->arena, "%u %s", i, name) : name;

        if (!labels_add(&labels, view->moods.items[i],
                        svg_fitted(svg, text, SVG_NORMAL, LABEL_WIDTH)))
            labels_add(&labels, view->moods.items[i], arena_format(svg->arena, "%u", i));
    }
}

static void draw_view(struct view *view)
{
    struct svg *svg = view->svg;

    svg_text(svg, spot_moved(view->corner, MARGIN, 16), SVG_NORMAL,
             svg_fitted(svg, table_heading(svg->arena, view->table), SVG_NORMAL + 1,
                        PANEL_WIDTH - MARGIN),
             SVG_BOLD);
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        draw_wall(view, axis, axis == DOMINANCE);
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        draw_axis(view, axis);
    project_paths(view);
    draw_paths(view);
    draw_labels(view);
}

static void draw_legend(struct svg *svg, struct spot at)
{
    svg_line(svg, at, spot_moved(at, 28, 0), MOOD_STYLE);
    draw_mood_mark(svg, spot_moved(at, 14, 0), false);
    svg_text(svg, spot_moved(at, 34, 0), SVG_SMALL, "Mood, as computed", "");
    at.x += 160;
    svg_line(svg, at, spot_moved(at, 28, 0), CENTER_STYLE);
    draw_center_mark(svg, spot_moved(at, 14, 0));
    svg_text(svg, spot_moved(at, 34, 0), SVG_SMALL, "Emotion Center", "");
    at.x += 146;
    svg_line(svg, spot_moved(at, 0, -9), spot_moved(at, 0, 4), DROP_STYLE);
    svg_circle(svg, spot_moved(at, 0, 5), 2, "fill='#9aa1ac'");
    svg_text(svg, spot_moved(at, 10, 0), SVG_SMALL, "Drop to the floor", "");
}

struct slice draw_mood_paths(struct arena *arena, const struct panels *panels)
{
    uint32_t count = panels->tables.count;
    uint32_t lines = (count + ACROSS - 1) / ACROSS;
    struct spot size = {MIN(count, ACROSS) * PANEL_WIDTH + MARGIN,
                        TOP + lines * PANEL_HEIGHT + FOOT};
    struct svg svg = svg_begin(arena, size, panels->title);
    struct cube cube = cube_around(panels);

    for (uint32_t i = 0; i < count; i++) {
        uint32_t line = i / ACROSS;

        draw_view(&(struct view){.svg = &svg,
                                 .cube = cube,
                                 .corner = {i % ACROSS * PANEL_WIDTH, TOP + line * PANEL_HEIGHT},
                                 .table = panels->tables.items[i]});
    }
    draw_legend(&svg, (struct spot){MARGIN, size.y - 22});
    return svg_end(&svg);
}
