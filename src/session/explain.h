/* Events in words: why an NPC felt something, and why it gave a reply. */
#ifndef SESSION_EXPLAIN_H
#define SESSION_EXPLAIN_H

#include "affect/personality.h"
#include "base/arena.h"
#include "base/spelling.h"
#include "game/game.h"
#include "routine/villager.h"

/* "anger 0.80, hate 0.31", or "anger and hate" without the numbers. */
const char *list_emotions(struct arena *arena, const emobet_event *event, bool with_numbers);
/* With a suggestion, if a scene or an NPC has nearly that name. */
const char *no_such_scene(struct arena *arena, const emobet_story *story, const char *name);
const char *no_such_npc(struct arena *arena, const emobet_story *story, const char *name);
/* A few lines for the game's latest event; empty if there is nothing to explain. */
const char *explain_event(struct arena *arena, emobet_game *game, const emobet_event *event);
/* Why the game's latest emotions were more or less than is written. Each starts with a line end. */
const char *list_reasons(struct arena *arena, emobet_game *game);
/* "slightly bored (P -0.10, A -0.20, D -0.10)" */
const char *describe_mood(struct arena *arena, emobet_pad mood);
/* What to call the one who told of the event, which must be hearsay. */
const char *teller_name(emobet_game *game, const emobet_event *event);
/* "Marta (whispering): Keep still." The name and the direction may be NULL. */
const char *line_in_words(struct arena *arena, const char *name, const char *direction,
                          const char *text);

/* Also for a parameter of the running scene. Its text lasts until the game is next changed. */
emobet_value variable_as_shown(const emobet_game *game, uint32_t variable);
const char *value_in_words(struct arena *arena, emobet_value value);
/* (item = "sword", count = 2); empty if there are none. */
const char *list_values(struct arena *arena, const emobet_value *values, size_t count);
/* At an `ask`: what was typed, or if that is nothing what it keeps; and a sentence that says what
 * to type. */
const char *answer_in_words(struct arena *arena, const emobet_game *game, const char *typed);
const char *how_to_answer(struct arena *arena, const emobet_game *game);

/* line_reasons.c */
/* For a line or an option that has just been shown, with these of its variants. It may be empty. */
const char *explain_line(struct arena *arena, emobet_game *game, const struct node *line,
                         uint64_t variants);
/* The next step up, as far as the option last chosen. A scene leads up to the call that it was
 * entered by; start `*frame` at the game's `frame_count`. */
const struct node *node_above(const emobet_game *game, const struct node *node, uint32_t *frame);

/* "tired, hungry"; empty if it lacks nothing. */
const char *list_unmet_needs(struct arena *arena, const struct routines *routines,
                             const struct villager *villager);
/* "lazy, likes fishing" */
const char *list_traits(struct arena *arena, const struct routines *routines,
                        const struct villager *villager);

/* "curious, shy": the traits that stand out. */
const char *list_big_five(struct arena *arena, const struct personality *personality);

#endif
