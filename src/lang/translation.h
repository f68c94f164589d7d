/* A story in another language, as emobet-strings(5) describes it. */
#ifndef LANG_TRANSLATION_H
#define LANG_TRANSLATION_H

#include "base/files.h"
#include "story/story.h"

/* --- paths.c --- */

/* A code such as "pt-BR", or the path of a table. */
bool is_language(const char *language);
/* STORY.CODE.csv beside the dialog; a path is returned as it is. */
const char *translation_path(struct arena *arena, const char *dialog, const char *language);
/* Those beside the dialog, by name. */
struct file_names list_translations(struct arena *arena, const char *dialog);

/* merge.c */
struct merged_table {
    struct slice csv;
    uint32_t strings, missing, stale, unused;
};

/* The story's table, with the work in the file at `old_path` unless that is NULL. The story
 * must be untranslated. */
emobet_status merge_translation(struct arena *arena, emobet_story *story, const char *old_path,
                                emobet_problems *problems, struct merged_table *merged);

/* apply.c: call it before any game is made. After a failure the story must not be played. */
emobet_status translate_story(emobet_story *story, const char *dialog, const char *language,
                              emobet_problems *problems);

/* review.c: checks every translation beside the dialog. */
emobet_status check_translations(emobet_story *story, const char *dialog,
                                 emobet_problems *problems);

#endif
