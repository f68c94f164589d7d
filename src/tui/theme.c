#include "tui/theme.h"

#include <curses.h>
#include <stdlib.h>

#include "affect/mood.h"

enum { DEFAULT_COLOUR = -1 };

/* The terminal's own eight colours on its own background suit light and dark alike. */
static const struct {
    short colour;
    attr_t attributes;
} looks[STYLE_COUNT] = {
    [STYLE_PLAIN] = {DEFAULT_COLOUR, A_NORMAL},  [STYLE_FAINT] = {DEFAULT_COLOUR, A_DIM},
    [STYLE_STRONG] = {DEFAULT_COLOUR, A_BOLD},   [STYLE_BAR] = {DEFAULT_COLOUR, A_REVERSE},
    [STYLE_KEY] = {COLOR_CYAN, A_BOLD},          [STYLE_SELECTED] = {COLOR_CYAN, A_BOLD},
    [STYLE_PLAYER] = {COLOR_CYAN, A_NORMAL},     [STYLE_PROBLEM] = {COLOR_RED, A_BOLD},
    [STYLE_RED] = {COLOR_RED, A_NORMAL},         [STYLE_GREEN] = {COLOR_GREEN, A_NORMAL},
    [STYLE_YELLOW] = {COLOR_YELLOW, A_NORMAL},   [STYLE_BLUE] = {COLOR_BLUE, A_NORMAL},
    [STYLE_MAGENTA] = {COLOR_MAGENTA, A_NORMAL}, [STYLE_CYAN] = {COLOR_CYAN, A_NORMAL},
};

static const char *const glyphs[GLYPH_COUNT][2] = {
    [GLYPH_ACROSS] = {"-", "─"},      [GLYPH_DOWN] = {"|", "│"},
    [GLYPH_TOP_LEFT] = {"+", "┌"},    [GLYPH_TOP_RIGHT] = {"+", "┐"},
    [GLYPH_BOTTOM_LEFT] = {"+", "└"}, [GLYPH_BOTTOM_RIGHT] = {"+", "┘"},
    [GLYPH_POINTER] = {">", "▸"},     [GLYPH_DOT] = {".", "·"},
    [GLYPH_FULL] = {"#", "█"},        [GLYPH_LEFT_HALF] = {"=", "▌"},
    [GLYPH_RIGHT_HALF] = {"=", "▐"},  [GLYPH_RISE] = {"^", "▲"},
    [GLYPH_FALL] = {"v", "▼"},        [GLYPH_CROSS] = {"+", "┼"},
    [GLYPH_NOW] = {"@", "●"},         [GLYPH_RESTING] = {"o", "○"},
    [GLYPH_ELLIPSIS] = {"~", "…"},    [GLYPH_NOTE] = {"*", "•"},
    [GLYPH_BRANCH] = {"|", "├"},      [GLYPH_LAST_BRANCH] = {"`", "└"},
    [GLYPH_TICK] = {"+", "✓"},        [GLYPH_WRONG] = {"x", "✗"},
    [GLYPH_ALERT] = {"!", "!"},
};

static bool has_unicode;
static bool has_colour;

void theme_start(bool unicode)
{
    const char *no_color = getenv("NO_COLOR");

    has_unicode = unicode;
    has_colour = !(no_color && *no_color) && has_colors() && start_color() == OK &&
                 use_default_colors() == OK;
    for (int style = 1; has_colour && style < STYLE_COUNT; style++)
        init_pair((short)style, looks[style].colour, DEFAULT_COLOUR);
}

void theme_use(enum style style, enum stress stress)
{
    static const attr_t stresses[] = {A_NORMAL, A_BOLD, A_REVERSE};
    bool coloured = has_colour && looks[style].colour != DEFAULT_COLOUR;

    attr_set(looks[style].attributes | stresses[stress], (short)(coloured ? style : 0), NULL);
}

const char *glyph(enum glyph which)
{
    return glyphs[which][has_unicode];
}

struct dots_glyph dots_glyph(unsigned dots)
{
    enum { UPPER_HALF = 0x1b, LOWER_HALF = 0xe4 };

    if (has_unicode)
        return (struct dots_glyph){
            {'\xe2', (char)(0xa0 | dots >> 6), (char)(0x80 | (dots & 0x3f))}};
    if (!(dots & LOWER_HALF))
        return (struct dots_glyph){"\""};
    return dots & UPPER_HALF ? (struct dots_glyph){"#"} : (struct dots_glyph){"."};
}

enum style sign_style(double value)
{
    return value < 0 ? STYLE_RED : STYLE_GREEN;
}

enum style mood_style(struct pad mood)
{
    static const enum style styles[OCTANT_COUNT] = {
        [EXUBERANT] = STYLE_GREEN,    [DEPENDENT] = STYLE_GREEN, [RELAXED] = STYLE_CYAN,
        [DOCILE] = STYLE_CYAN,        [HOSTILE] = STYLE_RED,     [ANXIOUS] = STYLE_YELLOW,
        [DISDAINFUL] = STYLE_MAGENTA, [BORED] = STYLE_BLUE,
    };
    unsigned named = named_mood(mood);

    return named == MOOD_NEUTRAL ? STYLE_PLAIN : styles[named % OCTANT_COUNT];
}

enum style speaker_style(uint32_t npc)
{
    static const enum style styles[] = {STYLE_YELLOW, STYLE_GREEN, STYLE_MAGENTA, STYLE_BLUE,
                                        STYLE_RED};

    return styles[npc % COUNT_OF(styles)];
}
