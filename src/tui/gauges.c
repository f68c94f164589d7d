#include "tui/gauges.h"

#include "base/wrap.h"

enum { SIGNED_LABEL_WIDTH = 10, SIGNED_NUMBER_WIDTH = 7, LABEL_WIDTH = 16, NUMBER_WIDTH = 5 };

const char *const axis_labels[AXIS_COUNT] = {"Pleasure", "Arousal", "Dominance"};

/* Changes smaller than this do not show in the number, so they get no arrow. */
static const double VISIBLE_CHANGE = 0.005;

/* Anything above zero shows, since the sign is what names a mood. */
static int half_cells(double value, int cells)
{
    return value > 0 ? MAX((int)lround(value * cells * 2), 1) : 0;
}

static void put_cell(struct pen *pen, enum style style, int halves_left, enum glyph half)
{
    if (halves_left <= 0)
        put(pen, STYLE_FAINT, glyph(GLYPH_DOT));
    else
        put(pen, style, glyph(halves_left == 1 ? half : GLYPH_FULL));
}

void put_gauge(struct pen *pen, enum style style, double value, int width)
{
    for (int i = 0; i < width; i++)
        put_cell(pen, style, half_cells(value, width) - 2 * i, GLYPH_LEFT_HALF);
}

void put_signed_gauge(struct pen *pen, enum style style, double value, int width)
{
    int side = (width - 1) / 2;

    for (int i = side - 1; i >= 0; i--)
        put_cell(pen, style, half_cells(-value, side) - 2 * i, GLYPH_RIGHT_HALF);
    put(pen, STYLE_FAINT, glyph(GLYPH_DOWN));
    put_gauge(pen, style, value, side);
}

void put_signed_row(struct pen *pen, const char *label, double value, double change)
{
    put_slice(pen, STYLE_PLAIN, text_fitting(slice_of(label), SIGNED_LABEL_WIDTH - 1));
    pen->x = SIGNED_LABEL_WIDTH;
    put_signed_gauge(pen, sign_style(value), value,
                     pen->box.width - SIGNED_LABEL_WIDTH - SIGNED_NUMBER_WIDTH);
    put_format(pen, STYLE_PLAIN, " %+.2f", value);
    if (fabs(change) >= VISIBLE_CHANGE)
        put(pen, STYLE_STRONG, glyph(change > 0 ? GLYPH_RISE : GLYPH_FALL));
    new_line(pen);
}

void put_row(struct pen *pen, enum style style, const char *label, double value)
{
    put(pen, STYLE_PLAIN, label);
    pen->x = LABEL_WIDTH;
    put_gauge(pen, style, value, pen->box.width - LABEL_WIDTH - NUMBER_WIDTH - 1);
    put_format(pen, STYLE_PLAIN, " %.2f", value);
    new_line(pen);
}
