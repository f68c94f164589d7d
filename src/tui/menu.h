/* A numbered list to pick from, by number, arrows or mouse. */
#ifndef TUI_MENU_H
#define TUI_MENU_H

#include "emobet.h"
#include "tui/keys.h"

/* An Enter this soon after a number that needed none is only a habit. */
enum { HABITUAL_ENTER_MS = 700 };

struct menu {
    const char *const *items;
    const emobet_details *const *details; /* by item; or NULL */
    size_t count, selected;
    bool is_unmarked; /* until a key marks an item, so that Enter alone picks none */
    size_t typed;     /* the start of a number, or 0 */
    /* As last drawn, for scrolling and clicks. */
    struct box box;
    int top;
};

/* The rows that all items need at this width. */
int menu_height(const struct menu *menu, int width);
/* A waiting menu is drawn faint: there is text to read first. */
void draw_menu(struct menu *menu, struct box box, bool waiting);
/* The numbers that it takes, such as "1-12", for a hint. It lasts until the next call. */
const char *menu_numbers(const struct menu *menu);
/* As await_press(), but digits become a PRESS_NUMBER as soon as they can mean only one item. */
struct press menu_await(struct menu *menu);
/* True if the press picked an item, which is then the selected one. */
bool menu_take(struct menu *menu, struct press press);

#endif
