#include "tui/canvas.h"

#include <curses.h>
#include <stdarg.h>
#include <wchar.h>

#include "base/os.h"
#include "base/unicode.h"
#include "base/wrap.h"

enum { LONGEST_FORMAT = 512, MOST_EMOJI_RUNS = 256, FIRST_EMOJI = 0x1f000, LAST_EMOJI = 0x1faff };

/* Where this frame has emoji. Curses gives each part of a joined one its own cells, but a terminal
 * may draw them as one, and would then shift the rest of the row. */
static struct box emoji_runs[MOST_EMOJI_RUNS];
static size_t emoji_run_count;

struct box canvas_box(void)
{
    return (struct box){0, 0, COLS, LINES};
}

struct box canvas_begin(void)
{
    erase();
    emoji_run_count = 0;
    return canvas_box();
}

/* Each run of emoji is sent by itself, into a gap, and the cursor is then put in a known place. */
void canvas_show(void)
{
    WINDOW *whole = emoji_run_count ? dupwin(stdscr) : NULL;

    for (size_t i = 0; whole && i < emoji_run_count; i++)
        mvhline(emoji_runs[i].y, emoji_runs[i].x, ' ', emoji_runs[i].width);
    refresh();
    for (size_t i = 0; whole && i < emoji_run_count; i++) {
        struct box at = emoji_runs[i];

        copywin(whole, stdscr, at.y, at.x, at.y, at.x, at.y, at.x + at.width - 1, FALSE);
        move(at.y, at.x + at.width);
        refresh();
        mvcur(-1, -1, getcury(curscr), getcurx(curscr));
    }
    if (whole)
        delwin(whole);
}

struct box take_top(struct box *box, int rows)
{
    struct box part = {box->x, box->y, box->width, MAX(MIN(rows, box->height), 0)};

    box->y += part.height;
    box->height -= part.height;
    return part;
}

struct box take_bottom(struct box *box, int rows)
{
    struct box part = *box;

    *box = take_top(&part, box->height - rows);
    return part;
}

struct box take_left(struct box *box, int columns)
{
    struct box part = {box->x, box->y, MAX(MIN(columns, box->width), 0), box->height};

    box->x += part.width;
    box->width -= part.width;
    return part;
}

struct box take_right(struct box *box, int columns)
{
    struct box part = *box;

    *box = take_left(&part, box->width - columns);
    return part;
}

struct box inset(struct box box, int columns, int rows)
{
    return (struct box){box.x + columns, box.y + rows, MAX(box.width - 2 * columns, 0),
                        MAX(box.height - 2 * rows, 0)};
}

struct box centred(struct box box, int width, int height)
{
    width = MIN(width, box.width);
    height = MIN(height, box.height);
    return (struct box){box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width,
                        height};
}

bool box_holds(struct box box, int x, int y)
{
    return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

static wchar_t shown_as(uint32_t code)
{
    if (code == SOFT_HYPHEN)
        return L'-';
    if (code == '\t' || code == '\n')
        return L' ';
    return os_character_cells(code) > 0 ? (wchar_t)code : L'?';
}

/* A character that takes room, with the accents and joiners that follow it. */
struct cell {
    wchar_t characters[CCHARW_MAX + 1];
    int width;
    bool is_emoji;
};

static struct cell take_cell(struct slice *text)
{
    struct cell cell = {0};

    for (size_t count = 0; text->length > 0;) {
        struct character next = first_character(*text);
        int width = character_cells(next.code, next.size == text->length);
        bool is_mark = width == 0 || next.code == AS_EMOJI;

        if (count > 0 && !is_mark)
            break;
        *text = slice_between(text->start + next.size, slice_end(*text));
        cell.width += width;
        cell.is_emoji |=
            next.code == AS_EMOJI || (next.code >= FIRST_EMOJI && next.code <= LAST_EMOJI);
        if (!is_mark)
            cell.characters[count++] = shown_as(next.code);
        else if (count > 0 && count < CCHARW_MAX && os_character_cells(next.code) == 0)
            cell.characters[count++] = (wchar_t)next.code;
    }
    return cell;
}

static void note_emoji(struct box place)
{
    struct box *last = emoji_run_count ? &emoji_runs[emoji_run_count - 1] : NULL;

    if (last && last->y == place.y && last->x + last->width == place.x)
        last->width += place.width;
    else if (emoji_run_count < MOST_EMOJI_RUNS)
        emoji_runs[emoji_run_count++] = place;
}

static void put_cell(const struct cell *cell, struct box place)
{
    cchar_t character;

    move(place.y, place.x);
    for (int i = 0; i < place.width; i++)
        addch(' ');
    if (cell->characters[0] && setcchar(&character, cell->characters, A_NORMAL, 0, NULL) == OK)
        mvadd_wch(place.y, place.x, &character);
}

static void put_cells(struct pen *pen, struct slice text)
{
    while (text.length > 0) {
        struct cell cell = take_cell(&text);
        struct box place = {pen->box.x + pen->x, pen->box.y + pen->y, cell.width, 1};

        if (pen->x + cell.width > pen->box.width)
            return;
        put_cell(&cell, place);
        if (cell.is_emoji)
            note_emoji(place);
        pen->x += cell.width;
    }
}

static void put_styled(struct pen *pen, enum style style, enum stress stress, struct slice text)
{
    int room = pen->box.width - pen->x;

    if (pen->y < 0 || pen->y >= pen->box.height || pen->x < 0 || room <= 0)
        return;
    theme_use(style, stress);
    if (text_fitting(text, room).length == text.length) {
        put_cells(pen, text);
    } else {
        put_cells(pen, text_fitting(text, room - 1));
        put_cells(pen, slice_of(glyph(GLYPH_ELLIPSIS)));
    }
    theme_use(STYLE_PLAIN, STRESS_NONE);
}

void put_slice(struct pen *pen, enum style style, struct slice text)
{
    put_styled(pen, style, STRESS_NONE, text);
}

void put(struct pen *pen, enum style style, const char *text)
{
    put_styled(pen, style, STRESS_NONE, slice_of(text));
}

void put_bold(struct pen *pen, enum style style, const char *text)
{
    put_styled(pen, style, STRESS_BOLD, slice_of(text));
}

void put_bold_slice(struct pen *pen, enum style style, struct slice text)
{
    put_styled(pen, style, STRESS_BOLD, text);
}

void put_reversed(struct pen *pen, enum style style, const char *text)
{
    put_styled(pen, style, STRESS_REVERSED, slice_of(text));
}

void put_format(struct pen *pen, enum style style, const char *format, ...)
{
    char text[LONGEST_FORMAT];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    put(pen, style, text);
}

void put_right(struct pen *pen, enum style style, const char *text)
{
    int start = pen->box.width - text_width(slice_of(text));

    if (start < pen->x + (pen->x > 0))
        return;
    pen->x = start;
    put(pen, style, text);
}

void put_repeated(struct pen *pen, enum style style, const char *cell, int count)
{
    for (int i = 0; i < count; i++)
        put(pen, style, cell);
}

void put_faint_until(struct pen *pen, enum style style, struct slice text, const char *plain)
{
    const char *middle = MIN(MAX(plain, text.start), slice_end(text));

    put_slice(pen, STYLE_FAINT, slice_between(text.start, middle));
    put_slice(pen, style, slice_between(middle, slice_end(text)));
}

void put_wrapped(struct pen *pen, enum style style, const char *text)
{
    put_wrapped_faint_until(pen, style, text, text);
}

void put_wrapped_faint_until(struct pen *pen, enum style style, const char *text, const char *plain)
{
    struct arena arena = {0};
    int column = pen->x;
    int width = pen->box.width - column;
    struct wrapped wrapped = wrap(&arena, slice_of(text), width, width);

    for (uint32_t i = 0; i < wrapped.lines.count; i++) {
        pen->x = column;
        put_faint_until(pen, style, wrapped.lines.items[i], plain);
        new_line(pen);
    }
    arena_free(&arena);
}

void fill(struct box box, enum style style, const char *cell)
{
    for (struct pen pen = pen_in(box); rows_left(&pen) > 0; new_line(&pen))
        put_repeated(&pen, style, cell, box.width);
}

static void draw_edge(struct box row, enum glyph left, enum glyph right)
{
    fill(take_left(&row, 1), STYLE_FAINT, glyph(left));
    fill(take_right(&row, 1), STYLE_FAINT, glyph(right));
    fill(row, STYLE_FAINT, glyph(GLYPH_ACROSS));
}

struct box draw_frame(struct box box, const char *title)
{
    struct pen heading = pen_in(inset(box, 2, 0));

    fill(box, STYLE_PLAIN, " ");
    draw_edge(take_top(&box, 1), GLYPH_TOP_LEFT, GLYPH_TOP_RIGHT);
    draw_edge(take_bottom(&box, 1), GLYPH_BOTTOM_LEFT, GLYPH_BOTTOM_RIGHT);
    fill(take_left(&box, 1), STYLE_FAINT, glyph(GLYPH_DOWN));
    fill(take_right(&box, 1), STYLE_FAINT, glyph(GLYPH_DOWN));
    put_format(&heading, STYLE_STRONG, " %s ", title);
    return inset(box, 1, 0);
}
