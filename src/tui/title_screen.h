/* The first screen, and the list of saved games: both offer things to play. */
#ifndef TUI_TITLE_SCREEN_H
#define TUI_TITLE_SCREEN_H

#include "base/arena.h"

struct title_item {
    const char *label, *about;
};

struct title_page {
    const char *heading; /* NULL for the first screen, which has the logo */
    const char *notice;  /* what has just gone wrong, or NULL */
    VECTOR(struct title_item) items;
};

enum { TITLE_QUIT = -1, TITLE_BACK = -2 };

/* The item picked, or one of the above. */
int run_title_screen(const struct title_page *page);

#endif
