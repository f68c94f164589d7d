/* Numbers as bars, and moods as pictures. */
#include "base/wrap.h"
#include "tui/panels.h"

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

/* A braille character is two dots wide and four high. */
enum {
    DOTS_ACROSS = 2,
    DOTS_DOWN = 4,
    AXIS_LABEL_WIDTH = 10,
    WIDEST_STEP = 8,
    SNUG_PLANE_ROWS = 6
};

struct chart {
    const struct mood_sample *samples;
    int sample_count;
    int dots_per_sample;
    uint32_t npc;
};

/* NULL to the right of the latest. */
static const struct mood_sample *sample_at(const struct chart *chart, int dot)
{
    int index = dot / chart->dots_per_sample;

    return index < chart->sample_count ? &chart->samples[index] : NULL;
}

/* Whether the dot, counted from the top of `height`, lies between zero and the value. */
static bool is_filled(double value, int dot, int height)
{
    int half = height / 2;
    int reach = value == 0 ? 0 : MAX((int)lround(fabs(value) * half), 1);

    return value > 0 ? dot < half && dot >= half - reach : dot >= half && dot < half + reach;
}

static void put_chart_cell(struct pen *pen, const struct chart *chart, enum axis axis)
{
    static const unsigned bits[DOTS_ACROSS][DOTS_DOWN] = {{1, 2, 4, 64}, {8, 16, 32, 128}};
    unsigned dots = 0;
    double value = 0;

    for (int x = 0; x < DOTS_ACROSS; x++) {
        const struct mood_sample *sample = sample_at(chart, pen->x * DOTS_ACROSS + x);

        value = sample ? sample->moods[chart->npc].axis[axis] : value;
        for (int y = 0; sample && y < DOTS_DOWN; y++)
            if (is_filled(value, pen->y * DOTS_DOWN + y, pen->box.height * DOTS_DOWN))
                dots |= bits[x][y];
    }
    if (dots)
        put(pen, sign_style(value), dots_glyph(dots).text);
    else
        put(pen, STYLE_FAINT, pen->y == pen->box.height / 2 ? glyph(GLYPH_ACROSS) : " ");
}

static void draw_chart(const struct chart *chart, enum axis axis, struct box box)
{
    struct pen label = pen_in(take_left(&box, AXIS_LABEL_WIDTH));

    label.y = box.height / 2;
    put(&label, STYLE_PLAIN, axis_labels[axis]);
    new_line(&label);
    put_format(&label, STYLE_FAINT, "%+.2f",
               chart->samples[chart->sample_count - 1].moods[chart->npc].axis[axis]);
    for (struct pen pen = pen_in(box); rows_left(&pen) > 0; new_line(&pen))
        for (int x = 0; x < box.width; x++)
            put_chart_cell(&pen, chart, axis);
}

static void draw_days(const struct chart *chart, struct calendar calendar, struct box row)
{
    struct pen pen = pen_in(row);
    double day = 0;

    for (int x = 0; x < row.width; x++) {
        const struct mood_sample *sample = sample_at(chart, x * DOTS_ACROSS);

        if (!sample || x < pen.x || day_at(calendar, sample->minutes) == day)
            continue;
        day = day_at(calendar, sample->minutes);
        pen.x = x;
        put_format(&pen, STYLE_FAINT, "%s%.*s ", glyph(GLYPH_BOTTOM_LEFT),
                   calendar.names_days ? 3 : 12, day_text(calendar, sample->minutes).text);
    }
}

void draw_mood_history(const struct playthrough *playthrough, uint32_t npc, struct box box)
{
    int dots = MAX(box.width - AXIS_LABEL_WIDTH, 1) * DOTS_ACROSS;
    int count = MIN((int)playthrough->history.count, dots);
    struct chart chart = {playthrough->history.items + playthrough->history.count - count, count,
                          MIN(dots / count, WIDEST_STEP), npc};
    int pitch = (box.height - 1) / AXIS_COUNT;

    /* An odd height puts zero in the middle of a row. */
    for (enum axis axis = 0; axis < AXIS_COUNT; axis++) {
        struct box rows = take_top(&box, pitch);

        draw_chart(&chart, axis, take_top(&rows, pitch - (pitch % 2 == 0)));
    }
    take_left(&box, AXIS_LABEL_WIDTH);
    if (playthrough->game->story->keeps_time)
        draw_days(&chart, playthrough->game->story->calendar, take_top(&box, 1));
}

/* Zero counts as positive, so no point lies on an axis line. */
static int cells_from_middle(double value, int half)
{
    int cells = MIN(1 + (int)(fabs(value) * half), half);

    return value < 0 ? -cells : cells;
}

/* A point lies on one of the two planes. The rows of the names are kept clear. */
static void put_point(struct box plane, bool dominant, struct pad point, enum style style,
                      enum glyph mark)
{
    struct pen pen = pen_in(plane);

    if ((point.axis[DOMINANCE] >= 0) != dominant)
        return;
    pen.x = plane.width / 2 + cells_from_middle(point.axis[PLEASURE], plane.width / 2);
    pen.y = plane.height / 2 - cells_from_middle(point.axis[AROUSAL], MAX(plane.height / 2 - 1, 1));
    put_bold(&pen, style, glyph(mark));
}

static void put_octant_name(struct box plane, enum octant octant, struct pad mood)
{
    const char *name = octant_names[octant];
    struct pen pen = pen_in(plane);

    pen.x = octant >= HOSTILE ? 0 : plane.width - (int)strlen(name);
    pen.y = octant % HOSTILE >= RELAXED ? plane.height - 1 : 0;
    if (mood_is_in(mood, MOODS_IN_OCTANT(octant)))
        put_bold(&pen, mood_style(mood), name);
    else
        put(&pen, STYLE_FAINT, name);
}

static void draw_plane(const struct mind *mind, bool dominant, struct box box)
{
    struct pen heading = pen_in(take_top(&box, 1));
    struct box plane = {box.x, box.y, box.width - (box.width % 2 == 0),
                        box.height - (box.height % 2 == 0)};
    int middle_x = plane.x + plane.width / 2;
    int middle_y = plane.y + plane.height / 2;

    if (plane.width < 3 || plane.height < 3)
        return;
    put(&heading, STYLE_STRONG, dominant ? "In charge" : "Yielding");
    heading.x = plane.width - (int)strlen("o at rest");
    put_format(&heading, STYLE_FAINT, dominant ? "%s now" : "%s at rest",
               glyph(dominant ? GLYPH_NOW : GLYPH_RESTING));
    fill((struct box){middle_x, plane.y, 1, plane.height}, STYLE_FAINT, glyph(GLYPH_DOWN));
    fill((struct box){plane.x, middle_y, plane.width, 1}, STYLE_FAINT, glyph(GLYPH_ACROSS));
    fill((struct box){middle_x, middle_y, 1, 1}, STYLE_FAINT, glyph(GLYPH_CROSS));
    for (enum octant octant = dominant ? EXUBERANT : DEPENDENT; octant < OCTANT_COUNT; octant += 2)
        put_octant_name(plane, octant, mind->mood);
    put_point(plane, dominant, mind->resting, STYLE_PLAIN, GLYPH_RESTING);
    put_point(plane, dominant, mind->mood, mood_style(mind->mood), GLYPH_NOW);
}

void draw_octants(const struct mind *mind, struct box box)
{
    int rows = box.height / 2;
    int gap = rows > SNUG_PLANE_ROWS;

    draw_plane(mind, true, take_top(&box, rows - gap));
    take_top(&box, gap);
    draw_plane(mind, false, take_top(&box, rows - gap));
}
