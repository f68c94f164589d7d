/* Starts a game with its NPCs in moods of the writer's choosing. */
#ifndef FORMAT_STARTING_MOOD_H
#define FORMAT_STARTING_MOOD_H

#include "format/yaml_tree.h"
#include "story/game.h"

/* Both go after game_start_at() and before the first event, and read such text
 * as "fully hostile; Odo=-0.5,0.2,0.1". */
void read_starting_moods(struct loader *loader, const struct item *item, emobet_game *game);
/* For text that is in no file; `origin` names it in problems. */
emobet_status set_starting_moods(emobet_game *game, const char *moods, const char *origin,
                                 emobet_problems *problems);

#endif
