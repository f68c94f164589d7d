/* Drawing that stays inside its box, at any size of screen. */
#ifndef TUI_CANVAS_H
#define TUI_CANVAS_H

#include "base/arena.h"
#include "base/slice.h"
#include "tui/theme.h"

struct box {
    int x, y, width, height;
};

/* Where the next text goes, relative to its box. */
struct pen {
    struct box box;
    int x, y;
};

/* Clears the screen and returns its box. */
struct box canvas_begin(void);
struct box canvas_box(void);
void canvas_show(void);

/* Each cuts a part off `*box` and returns it. */
struct box take_top(struct box *box, int rows);
struct box take_bottom(struct box *box, int rows);
struct box take_left(struct box *box, int columns);
struct box take_right(struct box *box, int columns);
struct box inset(struct box box, int columns, int rows);
/* At most this size, in the middle. */
struct box centred(struct box box, int width, int height);
bool box_holds(struct box box, int x, int y);

static inline struct pen pen_in(struct box box)
{
    return (struct pen){box, 0, 0};
}

static inline void new_line(struct pen *pen)
{
    pen->x = 0;
    pen->y++;
}

static inline int rows_left(const struct pen *pen)
{
    return pen->box.height - pen->y;
}

/* Text that does not fit ends in an ellipsis. */
void put_slice(struct pen *pen, enum style style, struct slice text);
void put(struct pen *pen, enum style style, const char *text);
void put_bold(struct pen *pen, enum style style, const char *text);
void put_bold_slice(struct pen *pen, enum style style, struct slice text);
void put_reversed(struct pen *pen, enum style style, const char *text);
void put_format(struct pen *pen, enum style style, const char *format, ...) PRINTF_LIKE(3, 4);
/* Against the right edge, if there is room. */
void put_right(struct pen *pen, enum style style, const char *text);
void put_repeated(struct pen *pen, enum style style, const char *cell, int count);
/* Wraps to the pen's column, and ends on a new line. */
void put_wrapped(struct pen *pen, enum style style, const char *text);
/* As put_slice() and put_wrapped(), with whatever comes before `plain` drawn faint. */
void put_faint_until(struct pen *pen, enum style style, struct slice text, const char *plain);
void put_wrapped_faint_until(struct pen *pen, enum style style, const char *text,
                             const char *plain);
void fill(struct box box, enum style style, const char *cell);
/* Clears the box, draws a titled border, and returns the inside. */
struct box draw_frame(struct box box, const char *title);

#endif
