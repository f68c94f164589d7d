/* Nodes in words. Saves know nodes by these, so the wording must not change. */
#ifndef SAVE_LABELS_H
#define SAVE_LABELS_H

#include "story/story.h"

struct labeller {
    struct arena *arena;
    const emobet_story *story;
    const struct renames *renames; /* to spell names as a save did; or NULL */
};

/* What the node itself says or does: "You: Fine boat.", "call: stall", "choice". */
const char *label_by(const struct labeller *labeller, const struct node *node);
/* What must be so for the node to run, given that its parent does: an option, an
 * arm or a condition. NULL if it always runs. */
const char *branch_label_by(const struct labeller *labeller, const struct node *node);
/* What follows the keyword or the speaker; NULL if nothing does. */
const char *label_words(const char *label);

static inline const char *node_label(struct arena *arena, const emobet_story *story,
                                     const struct node *node)
{
    return label_by(&(struct labeller){arena, story, NULL}, node);
}

static inline const char *branch_label(struct arena *arena, const emobet_story *story,
                                       const struct node *node)
{
    return branch_label_by(&(struct labeller){arena, story, NULL}, node);
}

#endif
