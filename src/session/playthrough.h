/* A game being played, with its transcript, its past turns and its saves. It
 * draws and prints nothing. */
#ifndef SESSION_PLAYTHROUGH_H
#define SESSION_PLAYTHROUGH_H

#include "session/transcript.h"
#include "world/world.h"

/* Everyone's mood at one menu. */
struct mood_sample {
    double minutes;
    struct pad *moods; /* by NPC */
};

struct checkpoint {
    emobet_game *game;
    uint32_t entry_count, turn_start, sample_count;
    uint32_t option; /* the one taken there; NO_INDEX if an edit has removed it */
};

typedef void event_listener(const emobet_event *event, const void *context);

/* Fill in the first group, then call playthrough_begin(). */
struct playthrough {
    emobet_story *story;     /* owned */
    emobet_game *game;       /* owned; between calls it is at a menu, or over */
    struct setting *setting; /* owned; NULL unless it is a game of roam */
    struct world *world;     /* the same */
    const char *dialog;      /* a shipped story's name, or an absolute path */
    bool is_recorded;        /* a script needs no transcript, history or undo */
    bool is_resumed;         /* it began from a save */
    event_listener *listener;
    const void *listener_context;
    const char *origin;                    /* the save that it was loaded from, or NULL */
    const char *autosave_path, *save_path; /* or NULL */

    bool hides_minds;
    struct transcript transcript;
    uint32_t turn_start; /* the first entry since the player last chose */
    VECTOR(struct mood_sample) history;
    VECTOR(struct checkpoint) checkpoints;
};

/* Set up as `old` is, but with another game and no past. */
struct playthrough playthrough_successor(const struct playthrough *old, emobet_story *story,
                                         emobet_game *game);
/* Plays up to the first menu. */
void playthrough_begin(struct playthrough *playthrough);
void playthrough_choose(struct playthrough *playthrough, size_t option);
/* For the record: an option that is not spoken, and everyone's mood. */
void playthrough_note_choice(struct playthrough *playthrough, size_t option);
void playthrough_sample_moods(struct playthrough *playthrough);
/* Takes the last choice back; false if there is none. */
bool playthrough_undo(struct playthrough *playthrough);
/* 0 once the story is over. */
size_t playthrough_option_count(const struct playthrough *playthrough);
void playthrough_free(struct playthrough *playthrough);

#endif
