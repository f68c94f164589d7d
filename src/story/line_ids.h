/* The ids of lines. Translators' files and recordings keep them, so the way they are made must
 * not change. Each starts with a word, so that no spreadsheet takes it for a number or a date. */
#ifndef STORY_LINE_IDS_H
#define STORY_LINE_IDS_H

#include "story/story.h"

/* The line's key in a translation: the speaker's, or "say", "option" or "". */
const char *speaker_key(const emobet_story *story, const struct node *line);
/* NULL unless the writer has given the line an `id`. */
const char *own_id(const struct node *line);
/* "PREFIX.HASH": the id of words that have none of their own. */
const char *derived_id(struct arena *arena, const char *prefix, const char *speaker,
                       const char *source);
/* The end of such an id. */
const char *wording_hash(struct arena *arena, const char *speaker, const char *source);
/* Gives every line and option its id. */
void name_lines(emobet_story *story);

#endif
