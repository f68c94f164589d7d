#include <math.h>

#include "research/svg.h"

enum { HALF_HEIGHT = 7, HALF_MARK = 5, SPACE = 5 };

/* How far a label may stand from its point. Beyond the nearest ring, a leader joins them. */
enum { NEAREST = 8, RING = 14, FARTHEST = 64 };

struct placing {
    struct spot end; /* of the leader */
    struct box box;
    int side, reach;
};

static struct box box_around(struct spot middle, double half_width, double half_height)
{
    return (struct box){spot_moved(middle, -half_width, -half_height),
                        spot_moved(middle, half_width, half_height)};
}

void labels_avoid_mark(struct labels *labels, struct spot at)
{
    PUSH(labels->svg->arena, labels->marks, box_around(at, HALF_MARK, HALF_MARK));
}

void labels_avoid_line(struct labels *labels, struct spot from, struct spot to, double cost)
{
    PUSH(labels->svg->arena, labels->lines, (struct obstacle){from, to, cost});
}

static bool overlap(struct box a, struct box b)
{
    return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y;
}

static bool contains(struct box outer, struct box inner)
{
    return outer.low.x <= inner.low.x && inner.high.x <= outer.high.x &&
           outer.low.y <= inner.low.y && inner.high.y <= outer.high.y;
}

static bool crosses(struct box box, struct spot from, struct spot to)
{
    struct box span = {{fmin(from.x, to.x), fmin(from.y, to.y)},
                       {fmax(from.x, to.x), fmax(from.y, to.y)}};
    struct spot way = {to.x - from.x, to.y - from.y};
    struct spot middle = {(box.low.x + box.high.x) / 2, (box.low.y + box.high.y) / 2};
    double aside = fabs(way.x * (middle.y - from.y) - way.y * (middle.x - from.x));

    return overlap(box, span) &&
           aside < fabs(way.x) * (box.high.y - middle.y) + fabs(way.y) * (box.high.x - middle.x);
}

/* Infinite where a label may not go. */
static double cost_of(const struct labels *labels, struct spot point, struct placing placing)
{
    double cost = contains(labels->room, placing.box) ? (double)placing.reach : HUGE_VAL;

    for (uint32_t i = 0; i < labels->placed.count; i++)
        if (overlap(placing.box, labels->placed.items[i]) ||
            crosses(labels->placed.items[i], point, placing.end))
            return HUGE_VAL;
    for (uint32_t i = 0; i < labels->marks.count; i++)
        if (overlap(placing.box, labels->marks.items[i]))
            return HUGE_VAL;
    for (uint32_t i = 0; i < labels->lines.count; i++)
        if (crosses(placing.box, labels->lines.items[i].from, labels->lines.items[i].to))
            cost += labels->lines.items[i].cost;
    return cost;
}

static struct placing placing_toward(struct spot point, struct spot way, int reach,
                                     double half_width)
{
    int side = (way.x > 0) - (way.x < 0);
    struct spot end = spot_moved(point, reach * way.x, reach * way.y);
    struct spot middle = spot_moved(end, side * half_width, way.y * HALF_HEIGHT);

    return (struct placing){end, box_around(middle, half_width, HALF_HEIGHT), side, reach};
}

static void draw_label(struct labels *labels, struct spot point, struct placing placing,
                       const char *text)
{
    static const char *const anchors[] = {SVG_END, SVG_MIDDLE, ""};

    PUSH(labels->svg->arena, labels->placed,
         (struct box){spot_moved(placing.box.low, -SPACE, 0),
                      spot_moved(placing.box.high, SPACE, 0)});
    if (placing.reach > NEAREST) {
        svg_line(labels->svg, point, placing.end, SVG_AXIS " stroke-width='0.6'");
        labels_avoid_line(labels, point, placing.end, HUGE_VAL);
    }
    svg_text(labels->svg,
             (struct spot){placing.end.x + placing.side, placing.box.low.y + HALF_HEIGHT},
             SVG_NORMAL, text, anchors[placing.side + 1]);
}

bool labels_add(struct labels *labels, struct spot point, const char *text)
{
    static const struct spot ways[] = {{1, 0},       {-1, 0},    {0, -1},     {0.7, -0.7},
                                       {-0.7, -0.7}, {0.7, 0.7}, {-0.7, 0.7}, {0, 1}};
    double half_width = svg_text_width(text, SVG_NORMAL) / 2;
    double least = HUGE_VAL;
    struct placing best = {0};

    for (int reach = NEAREST; reach <= FARTHEST; reach += RING) {
        for (size_t i = 0; i < COUNT_OF(ways); i++) {
            struct placing placing = placing_toward(point, ways[i], reach, half_width);
            double cost = cost_of(labels, point, placing);

            if (cost < least) {
                least = cost;
                best = placing;
            }
        }
    }
    if (best.reach > 0)
        draw_label(labels, point, best, text);
    return best.reach > 0;
}
