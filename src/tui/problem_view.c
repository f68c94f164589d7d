#include "base/wrap.h"
#include "tui/keys.h"
#include "tui/panels.h"

enum { GUTTER_WIDTH = sizeof "12345 | " - 1, BORDER_ROWS = 2, BORDER_COLUMNS = 4 };

/* False if the line had to be wrapped. */
static bool put_quoted(struct pen *pen, const char *label, enum style style, const char *line)
{
    put_format(pen, STYLE_FAINT, "%5s | ", label);
    pen->x = GUTTER_WIDTH;
    if (text_width(slice_of(line)) > pen->box.width - GUTTER_WIDTH) {
        put_wrapped(pen, style, line);
        return false;
    }
    put(pen, style, line);
    new_line(pen);
    return true;
}

static void put_error(struct arena *arena, struct pen *pen, const emobet_problem *problem)
{
    const char *place = problem->line ? arena_format(arena, "%s:%u:%u", problem->file,
                                                     problem->line, problem->column)
                                      : problem->file;

    put_wrapped(pen, STYLE_PROBLEM, arena_format(arena, "%s: error: %s", place, problem->message));
    if (problem->line &&
        put_quoted(pen, arena_format(arena, "%u", problem->line), STYLE_PLAIN, problem->excerpt))
        put_quoted(pen, "", STYLE_KEY,
                   arena_format(arena, "%*s^",
                                text_width((struct slice){problem->excerpt, problem->caret}), ""));
    if (problem->fix)
        put_quoted(pen, "try", STYLE_GREEN, problem->fix);
}

struct error_page {
    VECTOR(const emobet_problem *) shown;
    int rows, total;
};

/* Only whole errors are shown, but always the first. A pen with no height measures them. */
static struct error_page fill_page(struct arena *arena, const emobet_problems *problems, int width,
                                   int most_rows)
{
    struct pen ruler = pen_in((struct box){.width = width});
    struct error_page page = {0};
    const emobet_problem *problem;

    for (size_t i = 0; (problem = emobet_problems_get(problems, i)); i++) {
        if (!problem->is_error)
            continue;
        put_error(arena, &ruler, problem);
        if (page.total++ == 0 || ruler.y <= most_rows) {
            PUSH(arena, page.shown, problem);
            page.rows = MIN(ruler.y, most_rows);
        }
    }
    return page;
}

static const char *title_of(struct arena *arena, const struct error_page *page)
{
    if ((int)page->shown.count < page->total)
        return arena_format(arena, "The first %u of %d errors", page->shown.count, page->total);
    return arena_format(arena, "%d error%s", page->total, page->total == 1 ? "" : "s");
}

void draw_errors(const emobet_problems *problems, struct box *box, int spared)
{
    struct arena arena = {0};
    struct error_page page = fill_page(&arena, problems, MAX(box->width - BORDER_COLUMNS, 0),
                                       MAX(box->height - spared - BORDER_ROWS, 1));

    if (page.total > 0) {
        struct pen pen =
            pen_in(draw_frame(take_top(box, page.rows + BORDER_ROWS), title_of(&arena, &page)));

        for (uint32_t i = 0; i < page.shown.count; i++)
            put_error(&arena, &pen, page.shown.items[i]);
    }
    arena_free(&arena);
}

bool run_error_screen(const emobet_problems *problems, const struct watch *watch)
{
    do {
        struct box body = canvas_begin();
        struct box header = take_top(&body, 1);
        struct pen pen = pen_in(inset(header, 1, 0));

        fill(header, STYLE_BAR, " ");
        put_bold(&pen, STYLE_BAR, "The story starts as soon as it is mended and saved");
        draw_hints(take_bottom(&body, 1), NULL, 0);
        draw_errors(problems, &body, 0);
        if (action_for(await_press()) == ACT_QUIT)
            return false;
    } while (!watch_has_changed(watch));
    return true;
}
