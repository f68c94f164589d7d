/* Finds a node again after its story has been edited, with no help from the writer.
 *
 * A node is known by its scene and label. Nodes that share both are twins, and
 * are told apart by clues: hashes of what lies in and around them. A save keeps
 * the clues of every twin, not just of the one it means, so that a deleted node
 * is not mistaken for a twin that was there all along. */
#ifndef SAVE_LANDMARKS_H
#define SAVE_LANDMARKS_H

#include "story/story.h"

struct landmark {
    const struct node *node;
    const char *label;
    uint32_t depth;
};

/* Positions in a survey. */
struct twins {
    VECTOR(uint32_t) at;
};

/* A scene's nodes in written order. */
struct survey {
    struct arena *arena;
    const emobet_story *story;
    VECTOR(struct landmark) landmarks;
    struct names labels;
    VECTOR(struct twins) twins; /* by label */
};

struct clue_list {
    VECTOR(const char *) of_twin;
};

struct survey survey_scene(struct arena *arena, const emobet_story *story, uint32_t scene);
/* Empty if no node has that label. */
struct twins twins_labelled(const struct survey *survey, const char *label);
/* The options, arms and conditions that lead to a node, one a line. */
const char *branch_path(struct arena *arena, const emobet_story *story, const struct node *node);
struct clue_list clues_of(const struct survey *survey, struct twins twins);

/* Which of today's twins is the one that was number `which`; NO_INDEX if none clearly is. */
uint32_t match_twin(const struct clue_list *then, uint32_t which, const struct clue_list *now);
/* The further test that a matched menu has to pass. */
bool is_the_same_menu(const char *then, const struct clue_list *now, uint32_t match);
/* NULL if no node has that id. */
const struct node *node_with_id(const emobet_story *story, const char *id);

#endif
