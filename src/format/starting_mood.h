/* Starts a game with its NPCs in moods of the writer's choosing. */
#ifndef FORMAT_STARTING_MOOD_H
#define FORMAT_STARTING_MOOD_H

#include "format/yaml_tree.h"
#include "story/game.h"

/* For text that is in no file; `origin` names it in problems. */
emobet_status set_starting_moods(emobet_game *game, const char *moods, const char *origin,
                                 emobet_problems *problems);

#endif
