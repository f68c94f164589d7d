/* Describes a step so that it can be found again in a story that has been edited since.
 *
 * Steps have no stable numbers, so a save knows one by its scene and its label, such as "choice"
 * or "option: Pay". Steps of one scene that share a label are twins. They are told apart by
 * clues: hashes of the branch that leads to a step, of what lies inside it, and of its
 * neighbours. A save keeps the clues of every twin, so that a deleted step is not mistaken for a
 * twin that was there all along. It also keeps the scene's outline, a clue for each step, which
 * tells the steps that are new from those that are not.
 *
 * Loading describes today's steps the same way, in the names that the save knew. It then looks
 * for a step by the writer's `id`, among its twins (twins.h), and among the new steps
 * (rewording.h). It gives up rather than guess, because resuming in the wrong branch is worse
 * than starting the scene again. */
#ifndef SAVE_LANDMARKS_H
#define SAVE_LANDMARKS_H

#include "save/clues.h"
#include "save/labels.h"

struct landmark {
    const struct node *node;
    const char *label;
    uint64_t hash;  /* of the label */
    uint32_t twins; /* which set of them it is in */
};

/* A scene's nodes in written order. */
struct scene_index {
    struct labeller labeller;
    struct landmark *landmarks;
    uint32_t count;
    uint32_t *slots; /* open addressing by hash; the number of a set of twins, plus one */
    VECTOR(struct positions) twins;
};

struct scene_index index_scene(struct labeller labeller, uint32_t scene);
/* Empty if no node has that label. */
struct positions twins_labelled(const struct scene_index *nodes, const char *label);
const char *clues_at(const struct scene_index *nodes, uint32_t at);
struct clue_list clues_of(const struct scene_index *nodes, struct positions twins);
const char *outline_of(const struct scene_index *nodes);
/* The label of the step, or if that is a bare keyword, of the first step in it that says more. */
const char *first_words(const struct scene_index *nodes, uint32_t at);

/* What one node adds to a branch path: a line, or nothing. */
const char *branch_step(const struct labeller *labeller, const struct node *node);
/* The innermost node that counts in a node's branch path; or NULL. */
const struct node *branch_end(const struct node *node);
/* The options, arms and conditions that lead to a node, one a line. */
const char *branch_path(const struct labeller *labeller, const struct node *node);

static inline uint32_t position_in(const struct scene_index *nodes, const struct node *node)
{
    return node->number - nodes->landmarks[0].node->number;
}

static inline bool is_dealt(const struct node *node)
{
    return node->parent && node_is(node->parent, STEP_MARKS_CHILDREN);
}

static inline bool can_be_used_up(const struct node *node)
{
    return node->once || is_dealt(node);
}

#endif
