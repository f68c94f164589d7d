/* The first screen, where the player picks a story. */
#ifndef TUI_TITLE_SCREEN_H
#define TUI_TITLE_SCREEN_H

#include "base/common.h"

struct title_item {
    const char *label, *about;
};

/* `*selected` is where the pointer starts, and what was picked. False to quit. */
bool run_title_screen(const struct title_item *items, size_t count, size_t *selected);

#endif
