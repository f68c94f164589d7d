/* Every string of a story that a player may be shown, each under a stable id. */
#ifndef LANG_PHRASES_H
#define LANG_PHRASES_H

#include "story/story.h"

struct phrase {
    const char *id, *speaker, *source;
    bool id_is_derived; /* from the source, which therefore cannot have changed under it */

    /* Where its translation goes: one of these. */
    VECTOR(struct node *) nodes;
    const char **prose;
    uint32_t string;
};

struct phrases {
    VECTOR(struct phrase) list; /* in the story's order */
    struct names ids;           /* numbered as the list is */
};

struct phrases list_phrases(struct arena *arena, emobet_story *story);

#endif
