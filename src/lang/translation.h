/* A story in another language, as emobet-strings(5) describes it. */
#ifndef LANG_TRANSLATION_H
#define LANG_TRANSLATION_H

#include "base/encoding.h"
#include "base/files.h"
#include "story/story.h"

/* --- paths.c --- */

/* Whether it ends in ".csv". */
bool is_table(const char *path);
/* A code such as "pt-BR", or the path of a table. */
bool is_language(const char *language);
/* STORY.CODE.csv beside the dialog; a path is returned as it is. */
const char *translation_path(struct arena *arena, const char *dialog, const char *language);
/* The "pl" of "story.pl.csv" or "pl.csv". */
const char *code_of_table(struct arena *arena, const char *path);
/* The same; NULL if that cannot be a language. */
const char *language_of_table(struct arena *arena, const char *path);
/* Those beside the dialog, by name. */
struct file_names list_translations(struct arena *arena, const char *dialog);

/* --- interface.c: the words of a program that plays the story --- */

#define INTERFACE_PREFIX "ui."

struct interface_word {
    const char *id, *source;
};

struct interface_words {
    const struct interface_word *items;
    size_t count;
};

/* The story's translation of it if that is current and can be filled in, or else its source. */
const char *interface_text(const emobet_story *story, struct interface_word word);
/* The name in the first {placeholder}; false if there is none. */
bool find_blank(const char *text, struct slice *name);

/* merge.c */
struct merged_table {
    struct slice csv;
    uint32_t strings, missing, stale, unused;
};

struct old_table {
    const char *path;               /* NULL if there is none */
    struct named_encoding encoding; /* in case it is not Unicode */
    bool is_replaced;               /* so that a wrong guess at its encoding would destroy it */
    bool gains_interface;           /* or else it has the program's words only if it had some */
};

/* The story's table, with the work in the old one. The story must be untranslated. */
emobet_status merge_translation(struct arena *arena, emobet_story *story, struct old_table old,
                                struct interface_words words, emobet_problems *problems,
                                struct merged_table *merged);

/* apply.c: call it before any game is made. After a failure the story must not be played. */
emobet_status translate_story(emobet_story *story, const emobet_files *files, const char *dialog,
                              const char *language, emobet_problems *problems);

/* review.c: checks every translation beside the dialog. */
emobet_status check_translations(emobet_story *story, const char *dialog,
                                 struct interface_words words, emobet_problems *problems);

#endif
