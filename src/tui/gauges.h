/* Numbers as bars. */
#ifndef TUI_GAUGES_H
#define TUI_GAUGES_H

#include "tui/canvas.h"

extern const char *const axis_labels[AXIS_COUNT];

/* A value in [-1, 1], growing either way from a line in the middle. */
void put_signed_gauge(struct pen *pen, enum style style, double value, int width);
/* A value in [0, 1]. */
void put_gauge(struct pen *pen, enum style style, double value, int width);
/* A whole row: label, gauge, number, and an arrow for the sign of `change`. */
void put_signed_row(struct pen *pen, const char *label, double value, double change);
void put_row(struct pen *pen, enum style style, const char *label, double value);

#endif
