/* Nodes in words. Saves know nodes by these, so the wording must not change. */
#ifndef SAVE_LABELS_H
#define SAVE_LABELS_H

#include "story/story.h"

/* What the node itself says or does: "You: Fine boat.", "call: stall", "choice". */
const char *node_label(struct arena *arena, const emobet_story *story, const struct node *node);
/* What must be so for the node to run, given that its parent does: an option, an
 * arm or a condition. NULL if it always runs. */
const char *branch_label(struct arena *arena, const emobet_story *story, const struct node *node);

#endif
