/* A game being played, with its transcript and its past turns. It draws and prints nothing. */
#ifndef PLAY_PLAYTHROUGH_H
#define PLAY_PLAYTHROUGH_H

#include <jansson.h>

#include "play/transcript.h"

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
enum view {
    VIEW_BENCH = EMOBET_VIEW_BENCH,
    VIEW_STORY = EMOBET_VIEW_STORY,
    VIEW_PLAYER = EMOBET_VIEW_PLAYER,
    VIEW_COUNT
};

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

struct playthrough;
struct world;

/* What our own program adds to a playthrough: files, and for roam a world. */
struct playthrough_hooks {
    /* Returns a line that counts the endings found, or NULL. */
    const char *(*note_ending)(struct arena *arena, const struct playthrough *playthrough,
                               const char *name);
    /* Frees what it has added, while the game is still there. */
    void (*release)(struct playthrough *playthrough);
    bool (*is_over)(const struct world *world);
    bool (*is_creature)(const struct world *world, uint32_t npc);
    bool (*goes_by_its_kind)(const struct world *world, uint32_t npc);
};

/* Fill in the first two groups, then call playthrough_begin(). */
struct playthrough {
    const emobet_story *story;
    emobet_story *own_story; /* the same, to be freed with it; or NULL */
    emobet_game *game;       /* owned; between calls it is at a menu or an ask, or over */
    bool is_recorded;        /* a script needs no transcript, history or undo */
    bool is_resumed;         /* it began from a save */
    event_listener *listener;
    const void *listener_context;
    struct arena *arena; /* where typed answers are kept; it outlasts the playthrough */

    /* Each is NULL in a host's playthrough. */
    const struct playthrough_hooks *hooks;
    struct saving *saving;
    struct world_config *world_config; /* NULL unless it is a game of roam */
    struct world *world;               /* the same */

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
/* NULL if no move can be undone. */
static inline const struct checkpoint *last_checkpoint(const struct playthrough *playthrough)
{
    uint32_t count = playthrough->checkpoints.count;

    return count ? &playthrough->checkpoints.items[count - 1] : NULL;
}

/* Takes the last move back; false if there is none. */
bool playthrough_undo(struct playthrough *playthrough);
void playthrough_free(struct playthrough *playthrough);

/* --- record.c: the transcript and the moods' history, as a save holds them --- */

struct text_pieces {
    VECTOR(struct slice) list;
};

/* A whole save: the game's, the fields of `more`, which it releases and which may be NULL, and the
 * latest part of the record. The pieces stay as they are while play goes on. Each entry and sample
 * is turned into text only once, so that a long game saves nearly as fast as a short one. */
struct text_pieces playthrough_as_text(struct arena *arena, struct playthrough *playthrough,
                                       json_t *more);
/* With a NUL after it, for free(); NULL without memory. */
char *join_pieces(const struct text_pieces *pieces);
/* With nothing old left out, so that entries and samples keep their numbers. */
json_t *whole_record_to_json(const struct playthrough *playthrough);
/* As game_from_json(), for play without a host. It changes the save. */
emobet_status game_to_play(const emobet_story *story, json_t *save, const char *path,
                           emobet_problems *problems, emobet_game **out);
/* Before playthrough_begin(). The record names NPCs as the game in `save` does. It only helps the
 * player to pick up the thread, so what cannot be read is left out. */
void record_from_json(struct playthrough *playthrough, const json_t *record, const json_t *save);

#endif
