/* Names points in a figure, where each name covers the least. */
#ifndef STUDY_SVG_LABELS_H
#define STUDY_SVG_LABELS_H

#include "study/svg.h"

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
