/* Words that several commands share: for a person, a question, and a name that is unknown. */
#ifndef SESSION_DESCRIPTIONS_H
#define SESSION_DESCRIPTIONS_H

#include "affect/personality.h"
#include "game/game.h"
#include "routine/villager.h"

/* With a suggestion, if a scene or an NPC has nearly that name. */
const char *no_such_scene(struct arena *arena, const emobet_story *story, const char *name);
const char *no_such_npc(struct arena *arena, const emobet_story *story, const char *name);
/* "tired, hungry"; empty if it lacks nothing. */
const char *list_unmet_needs(struct arena *arena, const struct routines *routines,
                             const struct villager *villager);
/* "lazy, likes fishing" */
const char *list_traits(struct arena *arena, const struct routines *routines,
                        const struct villager *villager);
/* "curious, shy": the traits that stand out. */
const char *list_big_five(struct arena *arena, const struct personality *personality);
/* At an `ask`: a sentence that says what to type. */
const char *how_to_answer(struct arena *arena, const emobet_game *game);

#endif
