/* emobet: conversations in which a character's mood picks the reply.
 *
 * Open a story, start a game on it, then call emobet_game_next() until it
 * offers a choice or ends. The library never prints, exits or reads the clock.
 * All text is UTF-8. Structs belong to the library and may gain fields at the
 * end. Every *_free accepts NULL. */
#ifndef EMOBET_H
#define EMOBET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum emobet_status {
    EMOBET_OK,
    EMOBET_BAD_INPUT, /* the problems say why */
    EMOBET_BAD_CALL,  /* the request makes no sense now; nothing was changed */
    EMOBET_NO_MEMORY
} emobet_status;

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
emobet_problems *emobet_problems_new(void);
/* Problems are ordered by file and place. NULL past the last. */
const emobet_problem *emobet_problems_get(const emobet_problems *problems, size_t index);
void emobet_problems_free(emobet_problems *problems);

/* --- Stories: immutable, so threads may share one --- */

typedef struct emobet_story emobet_story;

/* Reads a dialog and the files it names, adding every problem to `problems`
 * (which may be NULL). Warnings alone still give EMOBET_OK. */
emobet_status emobet_story_open(const char *path, emobet_problems *problems, emobet_story **out);
/* Free its games first. */
void emobet_story_free(emobet_story *story);

/* --- Games --- */

typedef struct emobet_game emobet_game;

typedef enum emobet_event_kind {
    EMOBET_EVENT_LINE,    /* `who` says `text`; narration if `who` is NULL */
    EMOBET_EVENT_EMOTION, /* `who` feels `emotions` because of `text` */
    EMOBET_EVENT_BRANCH,  /* the mood of `who` picked the arm named `text` */
    EMOBET_EVENT_CHOICE,  /* repeats until emobet_game_choose() */
    EMOBET_EVENT_SIGNAL,  /* `text` names something for the host to do */
    EMOBET_EVENT_END,     /* repeats for ever; `text` names the ending or is NULL */
    EMOBET_EVENT_FAULT    /* repeats for ever; see emobet_game_report() */
} emobet_event_kind;

/* A point in mood space; each axis runs from -1 to 1. */
typedef struct emobet_pad {
    double pleasure, arousal, dominance;
} emobet_pad;

typedef struct emobet_emotion {
    const char *name;
    double intensity;
} emobet_emotion;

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
} emobet_event;

/* The same story, seed and choices give the same game. NULL without memory. */
emobet_game *emobet_game_new(const emobet_story *story, uint64_t seed);
/* An independent copy with the same future. NULL without memory. */
emobet_game *emobet_game_clone(const emobet_game *game);
/* Never NULL, never allocates. The event lasts until the game is next changed. */
const emobet_event *emobet_game_next(emobet_game *game);
/* `option` indexes the options of the CHOICE event, from 0. */
emobet_status emobet_game_choose(emobet_game *game, size_t option);
/* Adds the error behind a FAULT, or the warning behind an END that came from a
 * failed step. Otherwise adds nothing. */
void emobet_game_report(const emobet_game *game, emobet_problems *problems);
void emobet_game_free(emobet_game *game);

#ifdef __cplusplus
}
#endif

#endif
