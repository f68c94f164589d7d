/* A study's file, as emobet-study(5) describes it.
 *
 * All that decides what a participant meets goes into the plan, which is plain JSON so that a page
 * can hold it: "name", "title", "design", "seed", "story", "consent", "instructions", "debrief",
 * "words", "questions", "conditions" (each a "name", and "options" for emobet_story_open_as()),
 * "orders" (rows of conditions, by index) and "hash". How answers are scored stays outside it, so
 * that it can be corrected once the logs are in. */
#ifndef STUDY_STUDY_H
#define STUDY_STUDY_H

#include <jansson.h>

#include "base/decimal.h"
#include "save/save.h"
#include "study/sitting.h"
#include "yaml/tree.h"

enum { MOST_CONDITIONS = 20 };

struct measured_item {
    const char *question;
    bool is_reversed;
};

/* What is compared between conditions: a score, or one question on a scale. */
struct measure {
    const char *name;
    const char *wording; /* the question; NULL for a score */
    struct bounds scale;
    VECTOR(struct measured_item) items;
};

struct study {
    struct arena *arena;
    json_t *plan;
    const char *plan_text;
    struct bundle *bundle; /* the story's files, under paths from the study's folder */
    const char *name, *title, *hash;
    bool is_within;
    VECTOR(const char *) conditions;
    VECTOR(struct measure) measures; /* the scores first */
};

/* Reads the file, and opens the story under each condition. It all lasts as long as the arena. */
emobet_status study_open(struct arena *arena, const char *path, emobet_problems *problems,
                         struct study *study);

/* page.c */
struct page;
emobet_status page_of_study(struct arena *arena, const char *path, emobet_problems *problems,
                            struct page *page);

/* --- The parts of the reader --- */

/* questions.c */
void read_study_questions(struct loader *loader, const struct item *questions,
                          const struct item *scores, struct study *study);
/* conditions.c */
void read_conditions(struct loader *loader, const struct item *conditions, const struct item *story,
                     const struct item *language, struct study *study);

#endif
