/* What can be told about a tree by reading it. */
#ifndef CHECK_TREE_FACTS_H
#define CHECK_TREE_FACTS_H

#include "story/story.h"

static inline bool may_be_skipped(const struct node *node)
{
    return node->condition || node->once;
}

/* Such a host may raise any event for anyone, and use any variable. */
static inline bool expects_host(const emobet_story *story)
{
    return story->entries.count > 0 || story->has_questions;
}

/* The moods that pick this arm: its own, less those of the arms before it. */
mood_set moods_left_for(const struct node *arm);
mood_set moods_covered(const struct node *selector);
/* "bored", "fully hostile" and so on. `words` needs room for NAMED_MOOD_COUNT. Returns how many. */
size_t name_moods(struct arena *arena, mood_set moods, const char **words);
/* Whether the step after it can never run. */
bool never_goes_on(const struct node *node);

/* An expression, where it is worked out. */
struct use {
    const struct expression *expression;
    const struct node *node; /* NULL in an NPC's name */
    uint32_t target;         /* the variable or parameter that gets its value; or NO_INDEX */
};

/* Calls `visit` for every condition, value and placeholder. */
void visit_expressions(const emobet_story *story, void (*visit)(struct use, void *), void *context);
/* Whether the seed can decide what a line or an option shows, even in a story with no luck. */
bool has_shuffled_words(const struct node *node);
/* Whether the seed can change anything but the words shown. */
bool story_has_luck(const emobet_story *story);

#endif
