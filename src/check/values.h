/* Which numbers and texts a variable may hold or be compared with, from reading the story.
 *
 * Variables that meet in one assignment or one comparison form a group, and share all that is
 * known of any of them. So a value that is copied, or passed to a scene, is still followed. */
#ifndef CHECK_VALUES_H
#define CHECK_VALUES_H

#include "base/loader.h"
#include "story/story.h"

/* All of its variables are textual, or none. A set counts as its members. */
struct value_group {
    struct names held, tested; /* numbers are written out */
    bool is_open;              /* it may hold more than `held` */
    bool is_computed_with;     /* the story does more than show it */
};

/* By variable. */
struct value_group **group_values(struct arena *arena, const emobet_story *story);
/* Warns of a text that is tested for and can never be there, if a near spelling can. */
void check_spellings(struct loader *loader, const emobet_story *story);
/* As an expression would have it. `text` is read only for a textual type. */
const char *value_as_written(struct arena *arena, enum value_type type, double number,
                             const char *text);

#endif
