/* Colours and glyphs. Nothing is told by colour alone. */
#ifndef TUI_THEME_H
#define TUI_THEME_H

#include "affect/pad.h"

enum style {
    STYLE_PLAIN,
    STYLE_FAINT,
    STYLE_STRONG,
    STYLE_BAR,
    STYLE_KEY,
    STYLE_SELECTED,
    STYLE_PLAYER,
    STYLE_PROBLEM,
    STYLE_RED,
    STYLE_GREEN,
    STYLE_YELLOW,
    STYLE_BLUE,
    STYLE_MAGENTA,
    STYLE_CYAN,
    STYLE_COUNT
};

enum glyph {
    GLYPH_ACROSS,
    GLYPH_DOWN,
    GLYPH_TOP_LEFT,
    GLYPH_TOP_RIGHT,
    GLYPH_BOTTOM_LEFT,
    GLYPH_BOTTOM_RIGHT,
    GLYPH_POINTER,
    GLYPH_DOT,
    GLYPH_NOTE,
    GLYPH_FULL,
    GLYPH_LEFT_HALF,
    GLYPH_RIGHT_HALF,
    GLYPH_RISE,
    GLYPH_FALL,
    GLYPH_ELLIPSIS,
    GLYPH_CROSS,
    GLYPH_NOW,
    GLYPH_RESTING,
    GLYPH_BRANCH,
    GLYPH_LAST_BRANCH,
    GLYPH_TICK,
    GLYPH_WRONG,
    GLYPH_ALERT,
    GLYPH_COUNT
};

enum stress { STRESS_NONE, STRESS_BOLD, STRESS_REVERSED };

/* After curses has started. */
void theme_start(bool unicode);
void theme_use(enum style style, enum stress stress);
/* One cell wide. */
const char *glyph(enum glyph which);

struct dots_glyph {
    char text[4];
};

/* A cell of two by four dots, numbered as braille numbers them. */
struct dots_glyph dots_glyph(unsigned dots);
enum style sign_style(double value);
enum style mood_style(struct pad mood);
enum style speaker_style(uint32_t npc);

#endif
