/* Events in words: why an NPC felt something, and why it gave a reply. */
#ifndef SESSION_EXPLAIN_H
#define SESSION_EXPLAIN_H

#include "affect/personality.h"
#include "base/arena.h"
#include "base/spelling.h"
#include "emobet.h"
#include "routine/villager.h"

/* "anger 0.80, hate 0.31", or "anger and hate" without the numbers. */
const char *list_emotions(struct arena *arena, const emobet_event *event, bool with_numbers);
/* With a suggestion, if a scene or an NPC has nearly that name. */
const char *no_such_scene(struct arena *arena, const emobet_story *story, const char *name);
const char *no_such_npc(struct arena *arena, const emobet_story *story, const char *name);
/* A few lines for an EMOTION or a BRANCH. */
const char *explain_event(struct arena *arena, const emobet_game *game, const emobet_event *event);
/* Why the game's latest emotions were more or less than is written. Each starts with a line end. */
const char *list_reasons(struct arena *arena, const emobet_game *game);

/* "tired, hungry"; empty if it lacks nothing. */
const char *list_unmet_needs(struct arena *arena, const struct routines *routines,
                             const struct villager *villager);
/* "lazy, likes fishing" */
const char *list_traits(struct arena *arena, const struct routines *routines,
                        const struct villager *villager);

/* "curious, shy": the traits that stand out. */
const char *list_big_five(struct arena *arena, const struct personality *personality);

#endif
