#include "research/svg.h"

#include "base/decimal.h"
#include "base/unicode.h"
#include "base/wrap.h"

/* As shares of the font's size. */
static const double LETTER_WIDTH = 0.6;
static const double HALF_LETTER_HEIGHT = 0.35;

enum { MARGIN = 20, WIDEST_FOR_A_TITLE = 900 };

static void add_slice(struct svg *svg, struct slice text)
{
    for (size_t i = 0; i < text.length; i++)
        PUSH(svg->arena, svg->bytes, text.start[i]);
}

static void add(struct svg *svg, const char *markup)
{
    add_slice(svg, slice_of(markup));
}

static void add_escaped(struct svg *svg, const char *text)
{
    for (struct slice rest = slice_of(printable(svg->arena, slice_of(text))); rest.length > 0;) {
        struct character character = first_character(rest);

        if (character.code == '<' || character.code == '>' || character.code == '&')
            add(svg, arena_format(svg->arena, "&#%u;", character.code));
        else
            add_slice(svg, (struct slice){rest.start, character.size});
        rest = slice_between(rest.start + character.size, slice_end(rest));
    }
}

static void add_number(struct svg *svg, const char *before, double number)
{
    add(svg, before);
    add(svg, decimal_format(number, 2).text);
}

static void add_style(struct svg *svg, const char *style, const char *closing)
{
    add(svg, *style && *style != ' ' ? "' " : "'");
    add(svg, style);
    add(svg, closing);
}

struct svg svg_begin(struct arena *arena, struct spot size, const char *title)
{
    struct svg svg = {.arena = arena};
    int bold_size = SVG_LARGE + 1; /* bold letters are wider */

    size.x =
        MAX(size.x, MIN(svg_text_width(title, bold_size) + 2 * MARGIN + 1, WIDEST_FOR_A_TITLE));

    add_number(&svg, "<svg xmlns='http://www.w3.org/2000/svg' role='img' width='", size.x);
    add_number(&svg, "' height='", size.y);
    add_number(&svg, "' viewBox='0 0 ", size.x);
    add_number(&svg, " ", size.y);
    add_style(&svg,
              "font-family='Helvetica, Arial, sans-serif' fill='#1f2328' stroke-linejoin='round'",
              ">\n<title>");
    add_escaped(&svg, title);
    add(&svg, "</title>\n");
    svg_rect(&svg, (struct spot){0, 0}, size, "fill='#fff'");
    svg_text(&svg, (struct spot){MARGIN, MARGIN + 4}, SVG_LARGE,
             svg_fitted(&svg, title, bold_size, size.x - 2 * MARGIN), SVG_BOLD);
    return svg;
}

struct slice svg_end(struct svg *svg)
{
    add(svg, "</svg>\n");
    return (struct slice){svg->bytes.items, svg->bytes.count};
}

void svg_path(struct svg *svg, const struct spot *spots, size_t count, const char *style)
{
    add(svg, "<polyline points='");
    for (size_t i = 0; i < count; i++) {
        add_number(svg, i ? " " : "", spots[i].x);
        add_number(svg, ",", spots[i].y);
    }
    add_style(svg, style, strstr(style, "fill=") ? "/>\n" : " fill='none'/>\n");
}

void svg_line(struct svg *svg, struct spot from, struct spot to, const char *style)
{
    svg_path(svg, (struct spot[]){from, to}, 2, style);
}

void svg_rect(struct svg *svg, struct spot corner, struct spot size, const char *style)
{
    add_number(svg, "<rect x='", corner.x);
    add_number(svg, "' y='", corner.y);
    add_number(svg, "' width='", size.x);
    add_number(svg, "' height='", size.y);
    add_style(svg, style, "/>\n");
}

void svg_circle(struct svg *svg, struct spot centre, double radius, const char *style)
{
    add_number(svg, "<circle cx='", centre.x);
    add_number(svg, "' cy='", centre.y);
    add_number(svg, "' r='", radius);
    add_style(svg, style, "/>\n");
}

void svg_text(struct svg *svg, struct spot at, int size, const char *text, const char *style)
{
    add_number(svg, "<text x='", at.x);
    add_number(svg, "' y='", at.y + HALF_LETTER_HEIGHT * size);
    add_number(svg, "' font-size='", size);
    add_style(svg, style, ">");
    add_escaped(svg, text);
    add(svg, "</text>\n");
}

double svg_text_width(const char *text, int size)
{
    return text_width(slice_of(text)) * LETTER_WIDTH * size;
}

const char *svg_fitted(struct svg *svg, const char *text, int size, double width)
{
    if (svg_text_width(text, size) <= width)
        return text;

    struct slice start = text_fitting(slice_of(text), (int)(width / (LETTER_WIDTH * size)) - 1);

    return arena_format(svg->arena, "%.*s…", SLICE_ARGS(start));
}
