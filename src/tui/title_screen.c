#include "tui/title_screen.h"

#include "tui/menu.h"

enum { WIDTH = 62, ABOUT_ROWS = 4, LOGO_ROWS = 4, ROWS_BESIDE_LOGO = 4 };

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
    put_wrapped(pen, STYLE_FAINT, "  They answer from how they feel.");
    new_line(pen);
}

static void draw(struct menu *menu, const struct title_item *items, bool showing_help)
{
    static const struct hint hints[] = {{"1-9", "play"}, {"Up Down", "look"}, {"Enter", "play"}};
    struct box whole = canvas_begin();
    struct box body = whole;
    int list_rows = menu_height(menu, MIN(WIDTH, body.width));
    int all_rows = LOGO_ROWS + ROWS_BESIDE_LOGO + list_rows + ABOUT_ROWS;

    draw_hints(take_bottom(&body, 1), hints, COUNT_OF(hints));
    body = centred(body, WIDTH, all_rows);

    struct pen pen = pen_in(body);

    if (body.height == all_rows)
        draw_logo(&pen);
    take_top(&body, pen.y);
    draw_menu(menu, take_top(&body, list_rows), false);
    pen = (struct pen){body, 2, 1};
    put_wrapped(&pen, STYLE_PLAIN, items[menu->selected].about);
    if (showing_help)
        draw_help(whole, "");
    canvas_show();
}

static bool pick(struct menu *menu, const struct title_item *items)
{
    for (bool showing_help = false;;) {
        draw(menu, items, showing_help);

        struct press press = terminal_read();

        if (press.key == PRESS_NOTHING)
            continue;
        if (press.key == PRESS_STOP || (!showing_help && action_for(press) == ACT_QUIT))
            return false;
        if (!showing_help && menu_take(menu, press))
            return true;
        showing_help = !showing_help && action_for(press) == ACT_HELP;
    }
}

bool run_title_screen(const struct title_item *items, size_t count, size_t *selected)
{
    struct arena arena = {0};
    const char **labels = NEW_ARRAY(&arena, const char *, count);
    struct menu menu = {.items = labels, .count = count, .selected = *selected};

    for (size_t i = 0; i < count; i++)
        labels[i] = items[i].label;

    bool picked = pick(&menu, items);

    *selected = menu.selected;
    arena_free(&arena);
    return picked;
}
