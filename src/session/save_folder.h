/* The player's autosaves and named slots, in the XDG state folder. */
#ifndef SESSION_SAVE_FOLDER_H
#define SESSION_SAVE_FOLDER_H

#include <time.h>

#include "base/arena.h"

struct saved_game {
    const char *path;
    const char *slot;    /* NULL for an autosave */
    const char *trouble; /* why it cannot be read; or NULL, and the rest is set */
    const char *dialog, *title, *clock;
    const char *origin; /* the save that this game was loaded from, or NULL */
    bool is_over, is_roam;
    uint64_t turns;
    struct timespec written;
};

struct saved_games {
    VECTOR(struct saved_game) list; /* newest first */
};

struct saved_game describe_save(struct arena *arena, const char *path);
/* Of one dialog, or with NULL of all. */
struct saved_games list_saves(struct arena *arena, const char *dialog);
/* What "Continue" means; NULL if there is nothing to continue. */
const struct saved_game *latest_autosave(const struct saved_games *saves);

/* Both give NULL if the user has no home. */
const char *slot_path(struct arena *arena, const char *dialog, const char *slot);
/* For a game that is starting. A story's last three games are kept, and
 * tries from one `origin` count as one game. */
const char *fresh_autosave_path(struct arena *arena, const char *dialog, const char *origin);
/* A failure shows when the save is written. */
void make_save_folder(struct arena *arena);
/* A dialog's file name without folder or ending, safe to use in another. */
const char *story_stem(struct arena *arena, const char *dialog);

#endif
