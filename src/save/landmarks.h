/* Finds a saved step again in a story that may have been edited since.
 *
 * Steps have no stable numbers, so a save knows one by its scene and its label, such as "choice"
 * or "option: Pay". Steps of one scene that share a label are twins. They are told apart by
 * clues: hashes of the branch that leads to a step, of what lies inside it, and of its
 * neighbours. A save keeps the clues of every twin, so that a deleted step is not mistaken for a
 * twin that was there all along.
 *
 * Loading compares the old clues with today's. It accepts a pair only if each is the other's
 * best match. It gives up rather than guess, because resuming in the wrong branch is worse than
 * starting the scene again. A writer's `id` overrides all of this. */
#ifndef SAVE_LANDMARKS_H
#define SAVE_LANDMARKS_H

#include "story/story.h"

struct landmark {
    const struct node *node;
    const char *label;
    uint32_t depth;
};

/* Positions among a scene's landmarks. */
struct twins {
    VECTOR(uint32_t) at;
};

/* A scene's nodes in written order. */
struct scene_index {
    struct arena *arena;
    const emobet_story *story;
    VECTOR(struct landmark) landmarks;
    struct names labels;
    VECTOR(struct twins) twins; /* by label */
};

struct clue_list {
    VECTOR(const char *) of_twin;
};

struct scene_index index_scene(struct arena *arena, const emobet_story *story, uint32_t scene);
/* Empty if no node has that label. */
struct twins twins_labelled(const struct scene_index *nodes, const char *label);
/* The options, arms and conditions that lead to a node, one a line. */
const char *branch_path(struct arena *arena, const emobet_story *story, const struct node *node);
struct clue_list clues_of(const struct scene_index *nodes, struct twins twins);

/* Which of today's twins is the one that was number `which`; NO_INDEX if none clearly is. */
uint32_t match_twin(const struct clue_list *then, uint32_t which, const struct clue_list *now);
/* The further test that a matched menu has to pass. */
bool is_the_same_menu(const char *then, const struct clue_list *now, uint32_t match);
/* NULL if no node has that id. */
const struct node *node_with_id(const emobet_story *story, const char *id);

#endif
