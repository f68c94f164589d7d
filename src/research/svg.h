/* Self-contained SVG figures on a white ground. The same calls give the same bytes. */
#ifndef RESEARCH_SVG_H
#define RESEARCH_SVG_H

#include "base/arena.h"
#include "base/slice.h"

/* A style is a string of attributes. The two colours are of the Okabe-Ito palette, which
 * stays distinct under each kind of colour blindness. */
#define SVG_BLUE "'#0072b2'"
#define SVG_ORANGE "'#d55e00'"
#define SVG_GRID "stroke='#dcdfe3'"
#define SVG_AXIS "stroke='#6b7280'"
#define SVG_PANEL "fill='#f6f7f9'"
#define SVG_MUTED " fill='#555b66'"
#define SVG_BOLD " font-weight='bold'"
#define SVG_MIDDLE " text-anchor='middle'"
#define SVG_END " text-anchor='end'"

enum { SVG_SMALL = 11, SVG_NORMAL = 12, SVG_LARGE = 15 };

struct svg {
    struct arena *arena;
    VECTOR(char) bytes;
};

/* In pixels, from the top left. */
struct spot {
    double x, y;
};

/* Draws the ground, and the title at the top left. A long title widens a narrow figure. */
struct svg svg_begin(struct arena *arena, struct spot size, const char *title);
struct slice svg_end(struct svg *svg);

void svg_path(struct svg *svg, const struct spot *spots, size_t count, const char *style);
void svg_line(struct svg *svg, struct spot from, struct spot to, const char *style);
void svg_rect(struct svg *svg, struct spot corner, struct spot size, const char *style);
void svg_circle(struct svg *svg, struct spot centre, double radius, const char *style);
/* `at` is halfway up the letters. Any text is safe. */
void svg_text(struct svg *svg, struct spot at, int size, const char *text, const char *style);

/* A generous guess, since the viewer picks the font. */
double svg_text_width(const char *text, int size);
/* The text, or as much of it as fits and an ellipsis. */
const char *svg_fitted(struct svg *svg, const char *text, int size, double width);

static inline struct spot spot_moved(struct spot spot, double right, double down)
{
    return (struct spot){spot.x + right, spot.y + down};
}

/* --- Names points in a figure, where each name covers the least --- */

struct box {
    struct spot low, high;
};

struct obstacle {
    struct spot from, to;
    double cost;
};

/* Start with `svg` and `room`. */
struct labels {
    struct svg *svg;
    struct box room;
    VECTOR(struct box) marks, placed;
    VECTOR(struct obstacle) lines;
};

void labels_avoid_mark(struct labels *labels, struct spot at);
/* `cost` is how many pixels further from its point a label would go, to keep off the line. */
void labels_avoid_line(struct labels *labels, struct spot from, struct spot to, double cost);
/* Never over a mark or another label; false if that leaves no place. */
bool labels_add(struct labels *labels, struct spot point, const char *text);

#endif
