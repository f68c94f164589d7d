#include "tui/notice.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/wrap.h"

enum { MOST_SHORT_ROWS = 4, LONGEST_FORMAT = 512 };

static struct {
    struct arena arena;
    const char *text; /* or NULL */
    int top;
    int rows, page; /* as last drawn */
} notice;

void notify(const char *text)
{
    if (text)
        notice.text = arena_format(&notice.arena, "%s%s%s", notice.text ? notice.text : "",
                                   notice.text ? "\n" : "", text);
}

void notify_format(const char *format, ...)
{
    char text[LONGEST_FORMAT];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    notify(text);
}

void clear_notice(void)
{
    arena_free(&notice.arena);
    notice.text = NULL;
    notice.top = notice.rows = 0;
}

static bool has_next_page(void)
{
    return notice.top + notice.page < notice.rows;
}

static void draw_way_on(struct box row)
{
    struct pen pen = pen_in(inset(row, 1, 0));

    fill(row, STYLE_PLAIN, " ");
    put(&pen, STYLE_KEY, has_next_page() ? "There is more: any key reads on" : "Any key goes on");
    if (notice.top > 0)
        put(&pen, STYLE_KEY, "; PgUp goes back");
}

void draw_notice(struct box screen)
{
    if (!notice.text)
        return;

    struct arena arena = {0};
    int width = screen.width - 2;

    notice.rows = (int)wrap(&arena, slice_of(notice.text), width, width).lines.count;
    arena_free(&arena);
    notice.page = MAX(MIN(notice.rows, screen.height - 2), 1);
    notice.top = MIN(notice.top, notice.rows - 1);
    if (notice.rows > MOST_SHORT_ROWS)
        draw_way_on(take_bottom(&screen, 1));

    struct box box = take_bottom(&screen, notice.page);
    struct pen pen = {inset(box, 1, 0), 0, -notice.top};

    fill(box, STYLE_BAR, " ");
    put_wrapped(&pen, STYLE_BAR, notice.text);
}

bool notice_takes_key(bool turns_back)
{
    bool is_long = notice.rows > MOST_SHORT_ROWS;

    if (is_long && turns_back)
        notice.top = MAX(notice.top - notice.page, 0);
    else if (is_long && has_next_page())
        notice.top += notice.page;
    else
        clear_notice();
    return is_long;
}
