/* What the title screen and the list of saves offer. */
#ifndef CLI_SHELVES_H
#define CLI_SHELVES_H

#include "tui/title_screen.h"

/* What an item of a list leads to: a story, a world, a save, or with none the list of saves. */
struct offer {
    const char *dialog, *world, *save;
};

struct shelf {
    struct title_page page;
    VECTOR(struct offer) offers;
};

struct shelf title_shelf(struct arena *arena);
/* Of one dialog, or with NULL of all. */
struct shelf saves_shelf(struct arena *arena, const char *dialog);

#endif
