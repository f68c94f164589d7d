/* A numbered list to pick from, by digit, arrows or mouse. */
#ifndef TUI_MENU_H
#define TUI_MENU_H

#include "tui/keys.h"

struct menu {
    const char *const *items;
    size_t count, selected;
    /* As last drawn, for scrolling and clicks. */
    struct box box;
    int top;
};

/* The rows that all items need at this width. */
int menu_height(const struct menu *menu, int width);
/* A waiting menu is drawn faint: there is text to read first. */
void draw_menu(struct menu *menu, struct box box, bool waiting);
/* True if the press picked an item, which is then the selected one. */
bool menu_take(struct menu *menu, struct press press);

#endif
