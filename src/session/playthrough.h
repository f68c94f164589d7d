/* A game being played, with its transcript, its past turns and its saves. It draws and prints
 * nothing. */
#ifndef SESSION_PLAYTHROUGH_H
#define SESSION_PLAYTHROUGH_H

#include <jansson.h>

#include "roam/world.h"
#include "session/transcript.h"

/* Everyone's mood at one menu. */
struct mood_sample {
    double minutes;
    struct pad *moods; /* by NPC */
    struct slice json; /* as a save holds it; empty until one has */
};

/* Something that the player knows: see player_view.h. */
struct sighting {
    uint32_t npc;
    uint32_t event;  /* NO_INDEX for a meeting */
    double amount;   /* how far the event moved the NPC's liking for them; or at a meeting, that
                        liking */
    bool is_hearsay; /* or otherwise taken out of their sight */
};

struct sightings {
    VECTOR(struct sighting) list;
};

/* In the order that `m` goes through them. */
enum view { VIEW_BENCH, VIEW_STORY, VIEW_PLAYER, VIEW_COUNT };

extern const char *const view_names[VIEW_COUNT];

/* False if there is none of that name, which may be NULL. */
bool find_view(const char *name, enum view *view);
enum detail detail_of(enum view view);

struct checkpoint {
    emobet_game *game;
    uint32_t entry_count, turn_start, sample_count, sighting_count;
    struct move move; /* the one made there; none if an edit has ruled it out */
};

typedef void event_listener(emobet_game *game, const emobet_event *event, const void *context);

/* Fill in the first group, then call playthrough_begin(). */
struct playthrough {
    emobet_story *story;               /* owned */
    emobet_game *game;                 /* owned; between calls it is at a menu or an ask, or over */
    struct world_config *world_config; /* owned; NULL unless it is a game of roam */
    struct world *world;               /* the same */
    const char *dialog;                /* a shipped story's name, or an absolute path */
    bool is_recorded;                  /* a script needs no transcript, history or undo */
    bool is_resumed;                   /* it began from a save */
    event_listener *listener;
    const void *listener_context;
    const char *origin;  /* the named save that it was loaded from, or NULL */
    struct arena *arena; /* where its paths and moves are kept; it outlasts the playthrough */
    bool autosaves;
    const char *autosave_path, *save_path; /* or NULL */
    uint64_t told_trouble; /* a hash of why saving fails, once the player has heard; or 0 */
    bool is_unsaved;
    struct writing *writing; /* a save on its way to the disk, or NULL */

    const emobet_event *stop; /* where the game of a story waits, once it has begun */
    enum view view;
    struct transcript transcript;
    struct sightings sightings;
    uint32_t turn_start; /* the first entry since the player last chose */
    VECTOR(struct mood_sample) history;
    VECTOR(struct checkpoint) checkpoints;
};

/* Set up as `old` is, but with another game and no past. */
struct playthrough playthrough_successor(const struct playthrough *old, emobet_story *story,
                                         emobet_game *game);
/* Plays up to the first menu. */
void playthrough_begin(struct playthrough *playthrough);
/* The same, and then makes the move. The listener is not offered the menu that it answers. */
void playthrough_begin_with(struct playthrough *playthrough, struct move move);
/* The move must be possible. */
void playthrough_move(struct playthrough *playthrough, struct move move);
void playthrough_sample_moods(struct playthrough *playthrough);
/* Takes the last move back; false if there is none. */
bool playthrough_undo(struct playthrough *playthrough);
void playthrough_free(struct playthrough *playthrough);

/* --- A playthrough that has a world: its log, and the history of its moods --- */

/* In place of playthrough_begin(). The playthrough must not move afterwards. */
void roaming_begin(struct playthrough *playthrough);
/* A key of roam/controls.h. */
void roaming_press(struct playthrough *playthrough, char key);
/* Any option of the world's prompt, from 0. */
void roaming_answer(struct playthrough *playthrough, size_t option);

/* --- Moves a recorded playthrough into an edited story --- */

/* Each takes the story over and frees the old one. If there is no place to keep,
 * it returns false and leaves the story to the caller. */

/* Plays the latest turn again if it can, so that an edit to it shows. */
bool carry_over(struct playthrough *playthrough, emobet_story *story, emobet_problems *problems);
/* Makes a move that is possible in the old story. If the edit has ruled it out, the menu or the
 * ask is offered again instead. */
bool carry_over_and_move(struct playthrough *playthrough, emobet_story *story, struct move move,
                         emobet_problems *problems);

/* Makes every move again in `fresh`, a new game of the story, so that edited numbers have their
 * effect on the past; then makes `move`, which may be none. It stops, with a warning, at a
 * choice that is no longer offered. It takes `fresh` over in any case, which may be NULL. */
bool carry_over_by_replay(struct playthrough *playthrough, emobet_story *story, emobet_game *fresh,
                          struct move move, emobet_problems *problems);

/* The transcript and the moods' history, as a save holds them. They only help
 * the player to pick up the thread, so what cannot be read is left out. */

struct text_pieces {
    VECTOR(struct slice) list;
};

/* Adds its latest part, as JSON text. Each entry and sample is turned into text only once, so that
 * a long game saves nearly as fast as a short one. */
void add_record_text(struct arena *arena, struct playthrough *playthrough,
                     struct text_pieces *text);
/* With nothing old left out, so that entries and samples keep their numbers. */
json_t *whole_record_to_json(const struct playthrough *playthrough);
/* Before playthrough_begin(). The record names NPCs as the game in `save` does. */
void record_from_json(struct playthrough *playthrough, const json_t *record, const json_t *save);

#endif
