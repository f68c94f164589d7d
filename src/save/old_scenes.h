/* What a save knows of a scene as it was, beside the scene as it is. Only scenes that hold its
 * place or a mark are outlined. A save of release 1 has no outlines, so the steps that its clues
 * mention stand in for them. */
#ifndef SAVE_OLD_SCENES_H
#define SAVE_OLD_SCENES_H

#include "save/fields.h"

struct old_scene {
    struct clue_list outline; /* empty if the save says nothing of the scene */
    bool is_whole;
    uint32_t step_count; /* if it is whole */
};

/* Also pairs scenes that were renamed without `renamed:`, if their contents leave no doubt. */
void read_old_scenes(struct reader *reader, const json_t *save);
/* The one that is this scene today; NULL if the scene is new. */
struct old_scene *old_scene(const struct reader *reader, uint32_t scene);
/* In the names that the save knew. */
const struct scene_index *scene_today(struct reader *reader, uint32_t scene);
/* How many steps are known to have had the label with this hash, under that kind of clue. */
uint32_t steps_then(struct old_scene *old, enum clue_kind kind, uint64_t hash);

#endif
