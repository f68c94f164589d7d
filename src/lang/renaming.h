/* The names in a table, brought up to date with its story. */
#ifndef LANG_RENAMING_H
#define LANG_RENAMING_H

#include "story/story.h"

/* Here derived values and parameters count as variables. */
struct renaming *renaming_for(struct arena *arena, const emobet_story *story);

bool has_renames(const struct renaming *renaming);
bool name_exists(const struct renaming *renaming, enum name_kind kind, const char *name);
/* A name that the story has stays as it is, and so does one that leads to none. */
const char *current_name(const struct renaming *renaming, enum name_kind kind, const char *name);
/* Evidence for a change that `renamed:` does not tell of. current_name() follows the majority. */
void vote_for_name(struct renaming *renaming, enum name_kind kind, const char *old_name,
                   const char *new_name);

/* These change only what is inside placeholders. `source` is the story's own text of the line, if
 * that is known: a query in it is not taken for the variable that once hid it. */
const char *with_current_names(struct renaming *renaming, const char *text, const char *source);
const char *with_composed_names(struct renaming *renaming, const char *text);

struct speech {
    const char *speaker, *source;
};

/* Goes back to one of the ways that `renamed:` says it may have been written. Number 0 is today's.
 * False if there are not that many. */
bool to_former_names(struct renaming *renaming, uint32_t number, struct speech *speech);

#endif
