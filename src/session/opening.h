/* The rules for starting, continuing and reloading a game, for any front end.
 *
 * A front end fills in a request, calls one of the prepare functions, and then
 * begin_story_or_world(). Nothing here prints, since a screen may be open: what goes wrong is
 * added to `problems`. */
#ifndef SESSION_OPENING_H
#define SESSION_OPENING_H

#include "compile/open.h"
#include "play/playthrough.h"
#include "session/roaming.h"
#include "session/saving.h"
#include "session/script.h"
#include "session/watch.h"

struct play_request {
    struct arena *arena;
    const char *dialog; /* a path or a shipped story's name; NULL for the default */
    const char *scene, *moods, *load, *save, *language;
    struct story_options story_options;
    struct watch *watch; /* or NULL */
    bool continues;      /* from the latest autosave */
    bool json, why;
    enum view view;
    bool has_view;    /* it was asked for, and so holds over that of a save */
    bool roams;       /* `dialog` is a world */
    const char *keys; /* to press in it first; or NULL */
    bool has_seed;
    uint64_t seed;
    bool has_choices;
    struct script script; /* if it starts the game at a scene, that move counts as made */
    bool by_person;       /* not by a script */
    bool autosaves;       /* a player's game, not a writer's trial */
    bool is_recorded, on_screen;
};

/* What an item of the title screen leads to: a story, a world, a save, or with none the saves. */
struct offer {
    const char *dialog, *world, *save;
};

/* --- opening.c --- */

/* Has the request note each file that it reads, in `watch`. */
void start_watching(struct play_request *request);
/* False if the player is to pick one from the title screen. */
bool names_a_game(const struct play_request *request);
uint64_t fresh_seed(void);

/* Both leave `*playthrough` ready to begin, or after a failure as it was. */
emobet_status prepare_requested_game(const struct play_request *request, emobet_problems *problems,
                                     struct playthrough *playthrough);
emobet_status prepare_offer(const struct play_request *request, struct offer offer,
                            emobet_problems *problems, struct playthrough *playthrough);

void begin_story_or_world(struct playthrough *playthrough);
/* Makes the request's moves as far as the story goes. Returns NULL, or why one cannot be made. */
const char *play_script(const struct play_request *request, struct playthrough *playthrough);
/* For someone who names a dialog, and so misses the title's "Continue". NULL if there is none. */
const char *hint_of_earlier_game(const struct play_request *request,
                                 const struct playthrough *playthrough);

/* Opens the story again and plays on in it, making `move` unless that is none.
 * After a failure the old story is still there. */
emobet_status reload_story(const struct play_request *request, struct move move,
                           emobet_problems *problems, struct playthrough *playthrough);
/* Whether a game that failed to start could be mended by saving a file. */
bool can_wait_for_mending(const struct play_request *request);

/* --- story_files.c: a dialog or a world, by its path or its shipped name --- */

extern const char DEFAULT_STORY[];

/* That of a shipped story, or else `dialog` itself. */
const char *story_path(struct arena *arena, const char *dialog);
/* The story lasts as long as the arena. */
emobet_status open_story(struct arena *arena, const char *dialog, emobet_problems *problems,
                         const emobet_story **story);
emobet_status open_story_with(struct arena *arena, const char *dialog,
                              const struct story_options *options, emobet_problems *problems,
                              const emobet_story **story);
/* With the request's cast and language, and watched if it asks. The caller frees the story. */
emobet_status open_requested_story(const struct play_request *request, const char *dialog,
                                   emobet_problems *problems, emobet_story **story);
/* NULL is the shipped one. */
emobet_status open_world_config(struct arena *arena, const char *world, uint64_t seed,
                                emobet_problems *problems, struct world_config **config);
/* What a save calls its story or its world. */
const char *dialog_identity(struct arena *arena, const char *dialog);
const char *world_identity(struct arena *arena, const char *world);

/* --- starting_mood.c --- */

/* Reads such text as "fully hostile; Odo=-0.5,0.2,0.1", which `origin` names in problems. Call it
 * before the game's first event. */
emobet_status set_starting_moods(emobet_game *game, const char *moods, const char *origin,
                                 emobet_problems *problems);

#endif
