/* What a save holds of a world, under its key "world". Minds, variables and a conversation
 * under way are in the game's own part. */
#ifndef ROAM_WORLD_SAVE_H
#define ROAM_WORLD_SAVE_H

#include <jansson.h>

#include "roam/world.h"

#define WORLD_KEY "world"

json_t *world_to_json(const struct world *world);
/* Into a new world whose game came from the same save. `path` names it in problems. */
emobet_status world_from_json(struct world *world, const json_t *save, const char *path,
                              emobet_problems *problems);

#endif
