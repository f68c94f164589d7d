#include "tui/menu.h"
#include "tui/screens.h"

enum { WIDTH = 66, ABOUT_ROWS = 5, LOGO_ROWS = 4, ROWS_BESIDE_LOGO = 4 };

static void draw_logo(struct pen *pen)
{
    static const char *const logo[LOGO_ROWS] = {
        "                   _         _",
        "  ___  _ __   ___ | |__  ___| |_",
        " / -_)| '  \\ / _ \\| '_ \\/ -_)  _|",
        " \\___||_|_|_|\\___/|_.__/\\___|\\__|",
    };

    for (int i = 0; i < LOGO_ROWS; i++) {
        put_bold(pen, STYLE_YELLOW, logo[i]);
        new_line(pen);
    }
    new_line(pen);
    put_wrapped(pen, STYLE_FAINT, "  They answer from how they feel, and what they remember.");
    new_line(pen);
}

static void draw_heading(struct pen *pen, const struct title_page *page, bool roomy)
{
    if (page->heading) {
        put_format(pen, STYLE_STRONG, "  %s", page->heading);
        pen->y += 2;
    } else if (roomy) {
        draw_logo(pen);
    }
}

static void draw(struct menu *menu, const struct title_page *page)
{
    const struct hint hints[] = {
        {menu_numbers(menu), "play"}, {"Up Down", "look"}, {"Enter", "play"}, {"Esc", "back"}};
    struct box body = canvas_begin();
    int list_rows = menu_height(menu, MIN(WIDTH, body.width));
    int all_rows = (page->heading ? 2 : LOGO_ROWS + ROWS_BESIDE_LOGO) + list_rows + ABOUT_ROWS;

    draw_hints(take_bottom(&body, 1), hints, COUNT_OF(hints) - !page->heading);
    body = centred(body, WIDTH, all_rows);

    struct pen pen = pen_in(body);

    draw_heading(&pen, page, body.height == all_rows);
    take_top(&body, pen.y);
    draw_menu(menu, take_top(&body, MIN(list_rows, MAX(body.height - ABOUT_ROWS, body.height / 2))),
              false);
    pen = (struct pen){body, 2, 1};
    put_wrapped(&pen, STYLE_PLAIN,
                menu->count ? page->items.items[menu->selected].about : "There are none.");
    pen.x = 2;
    if (menu->count && page->items.items[menu->selected].endings)
        put_wrapped(&pen, STYLE_YELLOW, page->items.items[menu->selected].endings);
}

static int pick(struct menu *menu, const struct title_page *page)
{
    for (;;) {
        draw(menu, page);

        struct press press = menu_await(menu);

        if (action_for(press) == ACT_QUIT)
            return TITLE_QUIT;
        if (action_for(press) == ACT_BACK && page->heading)
            return TITLE_BACK;
        if (menu_take(menu, press))
            return (int)menu->selected;
    }
}

int run_title_screen(const struct title_page *page)
{
    struct arena arena = {0};
    const char **labels = NEW_ARRAY(&arena, const char *, page->items.count);
    struct menu menu = {.items = labels, .count = page->items.count};

    for (size_t i = 0; i < page->items.count; i++)
        labels[i] = page->items.items[i].label;

    int picked = pick(&menu, page);

    arena_free(&arena);
    return picked;
}
