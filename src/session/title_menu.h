/* What the title screen and the list of saves offer. */
#ifndef SESSION_TITLE_MENU_H
#define SESSION_TITLE_MENU_H

#include "session/opening.h"

struct title_item {
    const char *label, *about;
    const char *endings; /* how many have been found; or NULL */
};

struct title_page {
    const char *heading; /* NULL for the first screen, which has the logo */
    VECTOR(struct title_item) items;
};

struct game_menu {
    struct title_page page;
    VECTOR(struct offer) offers;
};

struct game_menu title_menu(struct arena *arena);
/* Of one dialog, or with NULL of all. */
struct game_menu saves_menu(struct arena *arena, const char *dialog);

#endif
