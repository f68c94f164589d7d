/* What can be told about a tree by reading it. */
#ifndef STUDY_SHAPE_H
#define STUDY_SHAPE_H

#include "story/story.h"

#define KIND(kind) (1U << (kind))
#define FOR_NODES(each, story) \
    for (const struct node *(each) = (story)->scenes; (each); (each) = next_in_story(story, each))

const struct node *next_in_story(const emobet_story *story, const struct node *node);
/* The next node under `root` in written order; NULL after the last. */
const struct node *next_under(const struct node *root, const struct node *node);

static inline bool may_be_skipped(const struct node *node)
{
    return node->condition || node->once;
}

/* The moods that pick this arm: its own, less those of the arms before it. */
mood_set moods_left_for(const struct node *arm);
mood_set moods_covered(const struct node *selector);
/* Whether the step after it can never run. */
bool never_goes_on(const struct node *node);

/* Calls `visit` for each operation of the node's conditions, values and text. */
void visit_operations(const struct node *node,
                      void (*visit)(const struct node *, const struct operation *, void *),
                      void *context);
/* Whether the seed can change anything but the words shown. */
bool story_has_luck(const emobet_story *story);

#endif
