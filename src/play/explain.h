/* Events in words: why an NPC felt something, and why it gave a reply. */
#ifndef PLAY_EXPLAIN_H
#define PLAY_EXPLAIN_H

#include "api/why.h"
#include "base/arena.h"
#include "game/game.h"

/* "anger 0.80, hate 0.31", or "anger and hate" without the numbers. */
const char *list_emotions(struct arena *arena, const emobet_event *event, bool with_numbers);
/* "Guard starts patrol" */
const char *action_in_words(struct arena *arena, const emobet_event *event);
/* What emobet_game_why() says of the latest line or action. */
const char *ask_why(struct arena *arena, emobet_game *game);
/* Whether the latest event is of an action or a behaviour, and is nothing that is said. */
bool is_background(const emobet_game *game, const emobet_event *event);
/* A few lines for the game's latest event; empty if there is nothing to explain. */
const char *explain_event(struct arena *arena, emobet_game *game, const emobet_event *event);
/* Why the game's latest emotions were more or less than is written. Each starts with a line end. */
const char *list_reasons(struct arena *arena, emobet_game *game);
/* What to call the one who told of the event, which must be hearsay. */
const char *teller_name(emobet_game *game, const emobet_event *event);
/* "Marta (whispering): Keep still." The name and the direction may be NULL. */
const char *line_in_words(struct arena *arena, const char *name, const char *direction,
                          const char *text);

/* At an `ask`: what was typed, or if that is nothing what it keeps. */
const char *answer_in_words(struct arena *arena, const emobet_game *game, const char *typed);

/* An option of the open menu, as the transcript shows it. */
struct silent_option {
    const char *text; /* NULL if it is spoken, and so has a line of its own */
    const char *direction, *note;
};

struct silent_option explain_option(struct arena *arena, emobet_game *game, uint32_t index);

#endif
