/* What each step of one NPC's behaviour did last, and why.
 *
 * A game knows only where its strands stand. So a trace keeps an outline of the tree beside it,
 * with a scene copied under each call that has entered it. The game's probe tells of each step that
 * ends. A step is running if a strand is in it, and was aborted if no strand is and it never ended.
 * When a step starts again, what was known of the steps in it is wiped. */
#ifndef SESSION_TREE_TRACE_H
#define SESSION_TREE_TRACE_H

#include "game/game.h"

enum step_state {
    STATE_NOT_TRIED,
    STATE_RUNNING,
    STATE_SUCCEEDED,
    STATE_FAILED,
    STATE_SKIPPED,
    STATE_ABORTED,
    STATE_COUNT
};

enum { LONGEST_REASON = 240, TRACE_LOG_SIZE = 16 };

struct reason {
    char text[LONGEST_REASON];
};

struct traced_step {
    const struct node *node; /* NULL for the root, whose children are scenes, as a call's are */
    struct traced_step *parent, *child, *next;
    const char *label;
    enum step_state state;
    struct reason why;
    bool has_strand;
    double until; /* of a running `do` or `wait` */
};

struct trace_entry {
    double minutes;
    enum step_state state;
    struct reason what;
};

struct trace {
    struct arena *arena;
    emobet_game *game;
    uint32_t npc;
    struct traced_step root;
    struct trace_entry log[TRACE_LOG_SIZE]; /* a ring */
    uint32_t logged;
};

/* Starts from where the tree stands, with what can be told of the steps that it has passed. */
struct trace *trace_new(struct arena *arena, emobet_game *game, uint32_t npc);
/* From the game's probe. */
void trace_ending(struct trace *trace, const struct node *node, enum outcome outcome);
/* After an event or a tick: finds what is running, and what no longer is. */
void trace_strands(struct trace *trace);
void trace_log(struct trace *trace, enum step_state state, const char *text);

/* --- tree_words.c. Each leaves the game as it is. --- */

const char *step_label(struct arena *arena, const emobet_story *story, const struct node *node);
/* These are for the step at which the game's strand stands. */
const char *why_skipped(struct arena *arena, const emobet_game *game, const struct node *node);
/* NULL unless the step's own `while` has made it fail. */
const char *why_while_failed(struct arena *arena, const emobet_game *game, const struct node *node);
const char *why_failed(struct arena *arena, const emobet_game *game, const struct node *node);
/* "Guard is slightly relaxed" */
const char *mood_in_words(struct arena *arena, emobet_game *game, uint32_t npc);
/* Whose mood a step reads. */
uint32_t npc_at_step(const struct trace *trace, const struct traced_step *step);

#endif
