/* emobet: conversations in which a character's mood picks the reply.
 *
 * Open a story, start a game on it, then call emobet_game_next() until it
 * offers a choice or ends. The library never prints or exits, and has no state
 * of its own: any thread may use a handle that no other is changing. All text
 * is UTF-8. Structs that it returns may gain fields at the end, and enums may
 * gain values. Every *_free accepts NULL, and so does every `problems`; no other
 * pointer may be NULL unless that is said. After a failure `*out` and `*save` are
 * NULL. Text that it returns lasts as long as the story, mind or crowd, unless
 * less is said. */
#ifndef EMOBET_H
#define EMOBET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Marks what the shared library exports. To a host it is nothing. */
#if !defined(EMOBET_LIBRARY)
#define EMOBET_API
#elif defined(DLL_EXPORT)
#define EMOBET_API __declspec(dllexport)
#else
#define EMOBET_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef enum emobet_status {
    EMOBET_OK,
    EMOBET_BAD_INPUT, /* the problems say why */
    EMOBET_BAD_CALL,  /* the request makes no sense now; nothing was changed */
    EMOBET_NO_MEMORY  /* nothing was changed, but for `problems` */
} emobet_status;

/* Of the library that is running, such as "1.0.0". */
EMOBET_API const char *emobet_version(void);

/* --- Problems --- */

typedef struct emobet_problems emobet_problems;

typedef struct emobet_problem {
    bool is_error; /* otherwise a warning */
    const char *file;
    unsigned line, column; /* from 1, in characters; 0 if the whole file is meant */
    const char *message;
    const char *excerpt; /* the source line, shortened if long; NULL with line 0 */
    size_t caret;        /* the byte of `excerpt` that `column` means */
    const char *fix;     /* the corrected line, or NULL */
} emobet_problem;

/* An empty list, or NULL without memory. It keeps up to 100 problems. */
EMOBET_API emobet_problems *emobet_problems_new(void);
/* Problems are ordered by file and place. NULL past the last. A problem lasts
 * until the list is next added to. */
EMOBET_API const emobet_problem *emobet_problems_get(const emobet_problems *problems, size_t index);
EMOBET_API void emobet_problems_free(emobet_problems *problems);

/* --- Files --- */

/* A host's own file system. `read` returns a file's bytes, which need last only
 * until its next call or the end of the load; or NULL if there is no such file.
 * The first path is the host's own; one that a file names is joined to that file's
 * folder with '/', and has no "." and no ".." that can be taken out. Wherever
 * `files` is asked for, NULL means the disk. It is not kept after the load. */
typedef struct emobet_files {
    const void *(*read)(void *context, const char *path, size_t *size);
    void *context;
} emobet_files;

/* --- Stories: immutable, so threads may share one --- */

typedef struct emobet_story emobet_story;

/* Reads a dialog and the files it names, adding every problem to `problems`.
 * Warnings alone still give EMOBET_OK. */
EMOBET_API emobet_status emobet_story_open(const char *path, emobet_problems *problems,
                                           emobet_story **out);
EMOBET_API emobet_status emobet_story_open_in(const emobet_files *files, const char *path,
                                              emobet_problems *problems, emobet_story **out);

/* One of the options of `emobet play` that change a story, without its dashes: "lang", "model",
 * "set", "npc" or "var". The last two may be repeated. */
typedef struct emobet_option {
    const char *name, *value;
} emobet_option;

EMOBET_API emobet_status emobet_story_open_as(const emobet_files *files, const char *path,
                                              const emobet_option *options, size_t count,
                                              emobet_problems *problems, emobet_story **out);
/* Free its games first. */
EMOBET_API void emobet_story_free(emobet_story *story);

/* --- Games --- */

typedef struct emobet_game emobet_game;

typedef enum emobet_event_kind {
    EMOBET_EVENT_LINE,    /* `who` says `text`; narration if `who` is NULL */
    EMOBET_EVENT_EMOTION, /* `who` feels `emotions` because of `text` */
    EMOBET_EVENT_BRANCH,  /* the mood of `who` picked the arm named `text` */
    EMOBET_EVENT_CHOICE,  /* repeats until emobet_game_choose() */
    EMOBET_EVENT_SIGNAL,  /* `text` names something for the host to do */
    EMOBET_EVENT_END,     /* repeats until emobet_game_start(); `text` is the ending or NULL */
    EMOBET_EVENT_FAULT,   /* repeats until emobet_game_recover(); see emobet_game_report() */
    EMOBET_EVENT_ASK,     /* repeats until emobet_game_answer(); `text` names the variable */
    EMOBET_EVENT_ACTION,  /* the action `text` of `who` has a new `status` */
    EMOBET_EVENT_BUSY     /* repeats while a conversation waits for an action to end */
} emobet_event_kind;

/* Each action that has started gets exactly one of the other three. */
typedef enum emobet_action_status {
    EMOBET_STARTED,
    EMOBET_SUCCEEDED,
    EMOBET_FAILED,
    EMOBET_ABORTED
} emobet_action_status;

/* A point in mood space; each axis runs from -1 to 1. */
typedef struct emobet_pad {
    double pleasure, arousal, dominance;
} emobet_pad;

typedef struct emobet_mood {
    emobet_pad pad;
    const char *name, *strength;   /* "hostile", "slightly" */
    const char *reaction, *stance; /* on Plutchik's wheel: "rage", "attacking" */
} emobet_mood;

typedef struct emobet_emotion {
    const char *name;
    double intensity;
} emobet_emotion;

/* What a writer has put beside a line or an option. It lasts as long as the story. */
typedef struct emobet_details {
    const char *id;        /* the writer's, or else that of its row in a translation */
    const char *direction; /* "whispering"; or NULL */
    const char *const *tags;
    size_t tag_count;
} emobet_details;

typedef enum emobet_type { EMOBET_NUMBER, EMOBET_TRUTH, EMOBET_TEXT, EMOBET_SET } emobet_type;

typedef struct emobet_value {
    const char *name;
    emobet_type type;
    double number;    /* 1 or 0 for a truth */
    const char *text; /* of a set, its members with '\n' between them; NULL for the other two */
} emobet_value;

typedef struct emobet_event {
    emobet_event_kind kind;
    const char *who;  /* a key of the cast, or "You" */
    const char *name; /* what to call `who` on screen */
    const char *text;
    const char *file; /* where the writer asked for this */
    unsigned line;
    double minutes; /* the game's clock */

    /* CHOICE */
    const char *const *options;
    size_t option_count;

    /* EMOTION and BRANCH */
    emobet_pad mood;
    const char *mood_name, *mood_strength;

    /* EMOTION */
    const emobet_emotion *emotions;
    size_t emotion_count;
    bool recalled;       /* the elicitor was internal: a memory */
    const char *told_by; /* who told of it, if it is hearsay; or NULL */
    emobet_pad mood_before;
    emobet_pad center; /* the origin while center_weight is 0 */
    double center_weight;
    /* If the cause was a Plutchik stimulus, where it left `who`; otherwise NULL. Only then
     * can there be no `emotions`. */
    const char *reaction, *stance;

    const emobet_details *details;               /* LINE */
    const emobet_details *const *option_details; /* CHOICE: one for each option */
    /* SIGNAL, and an ACTION that has started: its `args`. ASK: one, the variable as it is now. */
    const emobet_value *values;
    size_t value_count;
    emobet_action_status status; /* ACTION */
    size_t npc; /* the place of `who` in the cast, from 0; or SIZE_MAX if it is no NPC */
} emobet_event;

/* The same story, seed and choices give the same game. NULL without memory. */
EMOBET_API emobet_game *emobet_game_new(const emobet_story *story, uint64_t seed);
/* An independent copy with the same future. NULL without memory. */
EMOBET_API emobet_game *emobet_game_clone(const emobet_game *game);
/* Never NULL, never allocates. The event and its texts last until the game is
 * next changed. */
EMOBET_API const emobet_event *emobet_game_next(emobet_game *game);
/* `option` indexes the options of the CHOICE event, from 0. */
EMOBET_API emobet_status emobet_game_choose(emobet_game *game, size_t option);
/* What the player typed at an ASK. Blanks around it are dropped, and an empty answer
 * leaves the variable as it is. It is a bad call if the variable cannot take it. */
EMOBET_API emobet_status emobet_game_answer(emobet_game *game, const char *typed);
/* Adds the error behind a FAULT, or the warning behind an END that came from a
 * failed step. Otherwise adds nothing. */
EMOBET_API emobet_status emobet_game_report(const emobet_game *game, emobet_problems *problems);
EMOBET_API void emobet_game_free(emobet_game *game);

/* Leaves whatever is under way and plays this scene. Minds and variables stay.
 * An unknown scene is a bad call, and so is any at a FAULT. */
EMOBET_API emobet_status emobet_game_start(emobet_game *game, const char *scene);
/* Lets moods and memories fade, and routines run, for 0 to 1e18 minutes. */
EMOBET_API emobet_status emobet_game_wait(emobet_game *game, double minutes);
/* NULL if `who` is not in the cast. It lasts until this is next called. */
EMOBET_API const emobet_mood *emobet_game_mood(emobet_game *game, const char *who);

/* The story's `vars`. True and false are the numbers 1 and 0. An unknown name or
 * another type is a bad call, and so is NaN. A menu that is open keeps its options. */
EMOBET_API emobet_status emobet_game_get_number(const emobet_game *game, const char *name,
                                                double *value);
EMOBET_API emobet_status emobet_game_set_number(emobet_game *game, const char *name, double value);
/* Also for a set, whose members have '\n' between them. `*text` lasts until the game
 * is freed, or one of its texts is next set, answered or worked out with `+` or `-`. */
EMOBET_API emobet_status emobet_game_get_text(const emobet_game *game, const char *name,
                                              const char **text);
/* Up to 127 bytes, without control characters, even tab or newline; for a set, up
 * to 4,000 bytes with newlines. It is copied. */
EMOBET_API emobet_status emobet_game_set_text(emobet_game *game, const char *name,
                                              const char *text);

/* A string of JSON for emobet_save_free(). It is a bad call only at a FAULT. */
EMOBET_API emobet_status emobet_game_save(const emobet_game *game, char **save);
/* `size` counts no NUL. The game goes on where it stood, but a CHOICE is worked out
 * afresh, so its options show what the host changed while it was open. The story
 * may have been edited since; what that has cost is added as warnings. */
EMOBET_API emobet_status emobet_game_load(const emobet_story *story, const char *save, size_t size,
                                          emobet_problems *problems, emobet_game **out);
EMOBET_API void emobet_save_free(char *save);

/* --- A game in a host's own world: see "A world" in libemobet(3) --- */

/* Passes 0 to 1e18 minutes, and has each behaviour look again. From the first call
 * on, trees tick only then, their events come only from emobet_game_poll(), and a
 * choice takes no time. */
EMOBET_API emobet_status emobet_game_tick(emobet_game *game, double minutes);
/* The next event of the behaviours, or NULL once the tick is over. It never
 * allocates, and leaves every conversation where it stands. */
EMOBET_API const emobet_event *emobet_game_poll(emobet_game *game);
/* It is a bad call unless that action is running. If this is called at its
 * STARTED event, its tree goes on in the same tick. */
EMOBET_API emobet_status emobet_game_end_action(emobet_game *game, const char *who,
                                                const char *action, bool succeeded);
/* One of the story's `events` happens. Only the witnesses learn of it, and no
 * emobet_event tells of it. `by` and `to` are keys, "You" or "nobody"; NULL is as
 * the story has it. */
EMOBET_API emobet_status emobet_game_raise(emobet_game *game, const char *event, const char *by,
                                           const char *to, const char *const *witnesses,
                                           size_t count);
/* The teller passes on its memory of that event, as quietly. False if it has none that
 * is news to the listener, or if a name is unknown. */
EMOBET_API bool emobet_game_tell(emobet_game *game, const char *teller, const char *listener,
                                 const char *event);

/* Conversations are numbered from 0 to 255. The calls that play one act on this one
 * from now on. One that has not been started is at its END. */
EMOBET_API emobet_status emobet_game_focus(emobet_game *game, size_t conversation);
/* As emobet_game_start(), with up to 32 NPCs present; the first is the current one. */
EMOBET_API emobet_status emobet_game_start_with(emobet_game *game, const char *scene,
                                                const char *const *npcs, size_t count);

/* A new NPC, made as the cast's `like` is, with a mind and a behaviour of its own.
 * Its key is unused text of up to 63 bytes. */
EMOBET_API emobet_status emobet_game_add_npc(emobet_game *game, const char *key, const char *like);
/* Its actions are aborted, and a conversation whose current NPC it is ends. Its key is
 * free once those actions have been told of. */
EMOBET_API emobet_status emobet_game_remove_npc(emobet_game *game, const char *key);

/* One of the story's `questions`, as an expression asks it. */
typedef struct emobet_question {
    const char *name;
    const char *who; /* the current NPC, or NULL */
    size_t npc;      /* as in an event */
    const emobet_value *values;
    size_t value_count;
} emobet_question;

/* `answer` holds the story's stand-in; change its `number` or `text`. It must not
 * change the game. */
typedef void (*emobet_answerer)(void *context, const emobet_question *question,
                                emobet_value *answer);
/* NULL leaves the stand-ins. A clone has the same, but a loaded game has none. */
EMOBET_API void emobet_game_set_answerer(emobet_game *game, emobet_answerer answerer,
                                         void *context);
/* Goes on after a FAULT. A conversation that had it ends, and a behaviour starts again. */
EMOBET_API emobet_status emobet_game_recover(emobet_game *game);

/* --- Looking at a game, which never changes its future --- */

typedef enum emobet_list { EMOBET_CAST, EMOBET_SCENES, EMOBET_VARIABLES } emobet_list;

/* `by`, `to` and `told_by` are keys, "You" or "nobody". */
typedef struct emobet_memory {
    const char *event;
    const char *about; /* the event's own words for the player; or NULL */
    const char *by, *to;
    const char *told_by; /* NULL unless it is hearsay */
    unsigned times;
    double when;         /* on the game's clock: it last happened, or was last heard of */
    double strength;     /* now, from 0 to 1 */
    const char *emotion; /* the strongest that it caused; or NULL */
} emobet_memory;

/* A name, or NULL past the last. In the cast, `index` is an event's `npc`, and the place
 * of one that has been removed has "". A key lasts until an NPC is next added or removed. */
EMOBET_API const char *emobet_game_list(const emobet_game *game, emobet_list list, size_t index);
EMOBET_API double emobet_game_minutes(const emobet_game *game);
/* What to call a key or "You" on screen; NULL if it is unknown. It lasts until this is
 * next called or the game is changed. */
EMOBET_API const char *emobet_game_name(emobet_game *game, const char *who);
/* The strongest is 0. NULL past the last, or if `who` is not in the cast. Each lasts until
 * its function is next called or the game is changed. */
EMOBET_API const emobet_emotion *emobet_game_emotion(emobet_game *game, const char *who,
                                                     size_t index);
EMOBET_API const emobet_memory *emobet_game_memory(emobet_game *game, const char *who,
                                                   size_t index);
/* From -1 to 1. `whom` is a key or "You". NaN if either is unknown. */
EMOBET_API double emobet_game_liking(const emobet_game *game, const char *who, const char *whom);
/* Why the latest event's line was said, or its action started or aborted: some lines of
 * English, for emobet_save_free(). It is a bad call after any other event. Ask before the
 * game is next changed. */
EMOBET_API emobet_status emobet_game_why(emobet_game *game, char **why);

/* --- A playthrough: a game with the transcript, undo and views of `emobet play` --- */

typedef struct emobet_playthrough emobet_playthrough;

typedef enum emobet_view { EMOBET_VIEW_BENCH, EMOBET_VIEW_STORY, EMOBET_VIEW_PLAYER } emobet_view;

typedef struct emobet_entry {
    const char *kind; /* "speech", "narration" and so on: see libemobet(3) */
    const char *text; /* NULL if this view hides it */
    const char *who;  /* a key of the cast or "You"; or NULL */
    const char *name; /* of speech: what the speaker was called then; otherwise NULL */
    const char *direction;
    const char *const *tags;
    size_t tag_count;
    bool has_why;
} emobet_entry;

/* Someone whom the player has met, in everyday words. */
typedef struct emobet_acquaintance {
    const char *who, *name;
    const char *seems;  /* "cross"; NULL unless they are here */
    const char *stands; /* "thinks well of you" */
    const char *deeds;  /* what has pleased or upset them, a sentence a line */
} emobet_acquaintance;

typedef struct emobet_screen {
    emobet_view view;
    const emobet_event *stop; /* where the game waits: a CHOICE, an ASK, its END or a FAULT */
    const char *clock;        /* "Monday, 10:03"; NULL unless the story keeps time */
    const emobet_entry *const *entries;
    size_t entry_count;
    size_t turn_start;                        /* the first entry since the player's last move */
    const emobet_acquaintance *const *people; /* those who are here come first */
    size_t people_count;
    bool can_undo;
} emobet_screen;

/* Each plays up to the first stop. A new one is in the player's view. Its saves are those of
 * `emobet play`, and it also loads a game's. */
EMOBET_API emobet_status emobet_playthrough_new(const emobet_story *story, uint64_t seed,
                                                emobet_playthrough **out);
EMOBET_API emobet_status emobet_playthrough_load(const emobet_story *story, const char *save,
                                                 size_t size, emobet_problems *problems,
                                                 emobet_playthrough **out);
EMOBET_API emobet_status emobet_playthrough_save(emobet_playthrough *playthrough, char **save);
/* All there is to draw; NULL without memory. It lasts until the playthrough is next shown or
 * changed. */
EMOBET_API const emobet_screen *emobet_playthrough_show(emobet_playthrough *playthrough);
EMOBET_API emobet_status emobet_playthrough_set_view(emobet_playthrough *playthrough,
                                                     emobet_view view);
/* As for a game; and then each plays up to the next stop. */
EMOBET_API emobet_status emobet_playthrough_choose(emobet_playthrough *playthrough, size_t option);
EMOBET_API emobet_status emobet_playthrough_answer(emobet_playthrough *playthrough,
                                                   const char *typed);
EMOBET_API emobet_status emobet_playthrough_undo(emobet_playthrough *playthrough);
/* For an entry that `has_why`: some lines, as much as the view tells, for emobet_save_free(). */
EMOBET_API emobet_status emobet_playthrough_why(emobet_playthrough *playthrough, size_t entry,
                                                char **why);
/* Only to look at, until the playthrough is next changed. */
EMOBET_API emobet_game *emobet_playthrough_game(emobet_playthrough *playthrough);
EMOBET_API void emobet_playthrough_free(emobet_playthrough *playthrough);

/* --- A mind without any dialog, for a host with trees of its own --- */

typedef struct emobet_mind emobet_mind;

/* From an NPC file, whose ranges the seed draws. Its `likes`, `events` and
 * `memories` need a story, and have no effect here. */
EMOBET_API emobet_status emobet_mind_open(const emobet_files *files, const char *path,
                                          uint64_t seed, emobet_problems *problems,
                                          emobet_mind **out);
/* An OCC emotion such as "joy", with a strength from 0 to 1. */
EMOBET_API emobet_status emobet_mind_feel(emobet_mind *mind, const char *emotion, double strength);
/* What someone else has done to it: how good that is for it, and how well it was
 * done by them, each from -1 to 1. */
EMOBET_API emobet_status emobet_mind_appraise(emobet_mind *mind, double desirability,
                                              double praiseworthiness);
/* One of Plutchik's eight emotions such as "anger", with a strength from 0 to 1.
 * It moves `reaction` and `stance`; the two calls above move the rest of the mood. */
EMOBET_API emobet_status emobet_mind_stir(emobet_mind *mind, const char *emotion, double strength);
EMOBET_API emobet_status emobet_mind_wait(emobet_mind *mind, double minutes);
/* It lasts until this is next called. */
EMOBET_API const emobet_mood *emobet_mind_mood(emobet_mind *mind);
/* As for a game, but at any time. Restore into a mind of the same NPC file, of any
 * seed. A failed restore changes nothing. */
EMOBET_API emobet_status emobet_mind_save(const emobet_mind *mind, char **save);
EMOBET_API emobet_status emobet_mind_restore(emobet_mind *mind, const char *save, size_t size,
                                             emobet_problems *problems);
EMOBET_API void emobet_mind_free(emobet_mind *mind);

/* --- A crowd of villagers with daily routines, numbered from 0 --- */

typedef struct emobet_crowd emobet_crowd;

/* `path` is a CSV file of routine tables, or NULL for the built-in ones. */
EMOBET_API emobet_status emobet_crowd_open(const emobet_files *files, const char *path,
                                           size_t count, uint64_t seed, emobet_problems *problems,
                                           emobet_crowd **out);
/* Villagers `first` to `first + count - 1` live `hours` hours, starting with
 * number `hour` since the first midnight. The host keeps the clock: if each lives
 * each hour once and in order, the result is the same however that is split among
 * calls. Threads may live, and ask about, different villagers at once.
 * It needs 75 KB of stack. To restore a crowd, open it again and live the same hours. */
EMOBET_API emobet_status emobet_crowd_live(emobet_crowd *crowd, size_t first, size_t count,
                                           uint64_t hour, uint64_t hours);
/* What it did in its latest hour, and its trade; NULL for none, or for nobody. */
EMOBET_API const char *emobet_crowd_action(const emobet_crowd *crowd, size_t villager);
EMOBET_API const char *emobet_crowd_job(const emobet_crowd *crowd, size_t villager);
/* From 0 to 2; -1 if there is no such villager or state. */
EMOBET_API double emobet_crowd_state(const emobet_crowd *crowd, size_t villager, const char *state);
EMOBET_API bool emobet_crowd_has_trait(const emobet_crowd *crowd, size_t villager,
                                       const char *trait);
EMOBET_API void emobet_crowd_free(emobet_crowd *crowd);

#ifdef __cplusplus
}
#endif

#endif
