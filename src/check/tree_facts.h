/* What can be told about a tree by reading it. */
#ifndef CHECK_TREE_FACTS_H
#define CHECK_TREE_FACTS_H

#include "story/story.h"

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
