/* A bar for each NPC's reaction, on each axis of the wheel that a stimulus moves. */
#include "affect/plutchik.h"
#include "base/decimal.h"
#include "research/figures.h"
#include "research/svg.h"

enum { PANEL_WIDTH = 430, MARGIN = 20, TOP = 44, HEAD = 50, BAR = 22, FOOT = 12, ACROSS = 2 };
enum { NAME_WIDTH = 104, HALF_PLOT = 145, LONGEST_BAR = 98 };

struct bars {
    const struct experiment_table *table;
    enum wheel_axis axis;
};

static double reaction_of(struct bars bars, uint32_t npc)
{
    return cell_at(bars.table, npc, bars.axis)->computed.number;
}

static double largest_of(struct bars bars)
{
    double largest = 0;

    for (uint32_t npc = 0; npc < bars.table->steps.list.count; npc++)
        largest = fmax(largest, fabs(reaction_of(bars, npc)));
    return largest;
}

static void draw_sides(struct svg *svg, struct spot middle, enum wheel_axis axis)
{
    for (enum basic_emotion basic = 0; basic < BASIC_EMOTION_COUNT; basic++) {
        int sign = basic_emotions[basic].sign;

        if (basic_emotions[basic].axis == axis)
            svg_text(
                svg, spot_moved(middle, 8 * sign, 0), SVG_SMALL,
                arena_format(svg->arena, sign < 0 ? "← %s" : "%s →", basic_emotion_name(basic)),
                sign < 0 ? SVG_END SVG_MUTED : SVG_MUTED);
    }
}

static void draw_bar(struct svg *svg, struct spot root, double value, double largest)
{
    double length = largest > 0 ? LONGEST_BAR * value / largest : 0;

    svg_rect(svg, spot_moved(root, fmin(length, 0), -7), (struct spot){fabs(length), 14},
             value < 0 ? "fill=" SVG_ORANGE : "fill=" SVG_BLUE);
    svg_text(svg, spot_moved(root, length + (value < 0 ? -4 : 4), 0), SVG_SMALL,
             decimal_format(value, 3).text, value < 0 ? SVG_END : "");
}

static void draw_bars(struct svg *svg, struct spot corner, struct bars bars, double largest)
{
    uint32_t count = bars.table->steps.list.count;
    struct spot zero = spot_moved(corner, NAME_WIDTH + HALF_PLOT, HEAD);

    svg_text(svg, spot_moved(corner, 0, 16), SVG_NORMAL,
             svg_fitted(svg, table_heading(svg->arena, bars.table), SVG_NORMAL + 1,
                        PANEL_WIDTH - MARGIN),
             SVG_BOLD);
    draw_sides(svg, spot_moved(zero, 0, -11), bars.axis);
    svg_rect(svg, spot_moved(zero, -HALF_PLOT, 0), (struct spot){2 * HALF_PLOT, count * BAR},
             SVG_PANEL);
    for (uint32_t npc = 0; npc < count; npc++) {
        struct spot root = spot_moved(zero, 0, (npc + 0.5) * BAR);

        svg_text(svg, spot_moved(root, -HALF_PLOT - 8, 0), SVG_NORMAL,
                 svg_fitted(svg, bars.table->steps.list.items[npc], SVG_NORMAL, NAME_WIDTH),
                 SVG_END);
        draw_bar(svg, root, reaction_of(bars, npc), largest);
    }
    svg_line(svg, zero, spot_moved(zero, 0, count * BAR), SVG_AXIS);
}

/* A table in which nothing moves still gets one panel. */
static uint32_t list_bars(const struct experiment_table *table, struct bars *list)
{
    uint32_t count = 0;

    list[0] = (struct bars){table, 0};
    for (enum wheel_axis axis = 0; axis < WHEEL_AXES; axis++)
        if (largest_of((struct bars){table, axis}) > 0)
            list[count++] = (struct bars){table, axis};
    return MAX(count, 1);
}

struct slice draw_reactions(struct arena *arena, const struct panels *panels)
{
    struct bars *list = NEW_ARRAY(arena, struct bars, panels->tables.count * WHEEL_AXES);
    uint32_t count = 0;
    double largest = 0;
    double height = 0;

    for (uint32_t i = 0; i < panels->tables.count; i++)
        count += list_bars(panels->tables.items[i], list + count);
    for (uint32_t i = 0; i < count; i++) {
        largest = fmax(largest, largest_of(list[i]));
        height = fmax(height, HEAD + list[i].table->steps.list.count * BAR + FOOT);
    }

    uint32_t lines = (count + ACROSS - 1) / ACROSS;
    struct svg svg = svg_begin(
        arena,
        (struct spot){MARGIN + MIN(count, ACROSS) * PANEL_WIDTH, TOP + lines * height + FOOT},
        panels->title);

    for (uint32_t i = 0; i < count; i++) {
        uint32_t line = i / ACROSS;

        draw_bars(&svg, (struct spot){MARGIN + i % ACROSS * PANEL_WIDTH, TOP + line * height},
                  list[i], largest);
    }
    return svg_end(&svg);
}
