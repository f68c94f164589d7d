/* Writes a playthrough to files, and keeps the player's folder of saves. A function that returns
 * text gives NULL, or why it failed. */
#ifndef SESSION_SAVING_H
#define SESSION_SAVING_H

#include <time.h>

#include "base/arena.h"
#include "play/playthrough.h"

/* Where a playthrough is kept. Those that follow it after an edit share this. */
struct saving {
    const char *dialog; /* a shipped story's name, or an absolute path */
    const char *origin; /* the named save that it was loaded from, or NULL */
    bool autosaves;
    const char *autosave_path, *save_path; /* or NULL */
    uint64_t told_trouble; /* a hash of why saving fails, once the player has heard; or 0 */
    bool is_unsaved;
    struct writing *writing; /* a save on its way to the disk, or NULL */
};

/* A file that is there already and is no save of ours is never overwritten. */
const char *why_not_overwrite(struct arena *arena, const char *path);
/* To the autosave and to --save, where it has them. */
const char *keep_progress(struct arena *arena, struct playthrough *playthrough);
/* The same for every turn: it gives only news, which is a new reason or that saving works again. */
const char *keep_progress_quietly(struct arena *arena, struct playthrough *playthrough);
/* The same without waiting for the disk. Set `is_unsaved`, and call it until is_saving() is false.
 */
const char *keep_progress_meanwhile(struct arena *arena, struct playthrough *playthrough);
bool is_saving(const struct playthrough *playthrough);
/* Waits for the save that is on its way, if any. With no arena, it does not say how that went. */
const char *finish_writing(struct arena *arena, struct playthrough *playthrough);
const char *save_in_slot(struct arena *arena, struct playthrough *playthrough, const char *slot);
/* The path that a save has under this key, or NULL. */
const char *path_in_save(struct arena *arena, const json_t *save, const char *key);
/* As text, to a new file in the working folder, whose name is left in `*path`. */
const char *export_transcript(struct arena *arena, const struct playthrough *playthrough,
                              enum detail detail, const char **path);

/* --- The player's autosaves and named slots, in the XDG state folder --- */

struct saved_game {
    const char *path;
    const char *slot;    /* NULL for an autosave */
    const char *trouble; /* why it cannot be read; or NULL, and the rest is set */
    const char *title, *clock;
    const char *origin; /* the named save that this game was loaded from, or NULL */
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

/* Each gives NULL if the user has no home. */
const char *endings_path(struct arena *arena, const char *dialog);
const char *slot_path(struct arena *arena, const char *dialog, const char *slot);
/* For a game that is starting; it is claimed. A story's last three games are kept besides those
 * that are open, and tries from one `origin` count as one game. */
const char *fresh_autosave_path(struct arena *arena, const char *dialog, const char *origin);
/* Keeps other games from it, until this program claims another or ends. False if one has it. */
bool claim_autosave(struct arena *arena, const char *path);
/* A failure shows when the save is written. */
void make_save_folder(struct arena *arena);
/* A dialog's file name without folder or ending, safe to use in another. */
const char *story_stem(struct arena *arena, const char *dialog);

/* --- endings_found.c --- */

/* In a world, an ending with no title only ends a scene, and is left out. */
struct names list_endings(struct arena *arena, const emobet_story *story, bool is_world);
/* "You have found 3 of 8 endings."; NULL if none is, or there is only one. */
const char *endings_found(struct arena *arena, const emobet_story *story, const char *dialog,
                          bool is_world);
/* The same, once it has noted this one; NULL unless a person is playing. */
const char *note_ending_found(struct arena *arena, const struct playthrough *playthrough,
                              const char *name);

#endif
