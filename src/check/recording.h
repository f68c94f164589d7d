/* Recording scripts, as emobet-strings(5) describes them. */
#ifndef CHECK_RECORDING_H
#define CHECK_RECORDING_H

#include "base/csv.h"
#include "check/bounds.h"

/* --- recording.c --- */

struct script {
    VECTOR(struct row) rows; /* in the story's order; the first cell of each is its actor */
    struct names actors;     /* those who have rows */
};

emobet_status make_script(struct arena *arena, const emobet_story *story, emobet_problems *problems,
                          struct script *script);
/* `actor` is NULL for all of them. */
struct slice script_as_csv(struct arena *arena, const struct script *script, const char *actor);
/* By actor. No two are the same, even where letter case does not count. */
const char **script_file_names(struct arena *arena, const struct script *script);

/* --- occasions.c: when a line is said --- */

struct occasion {
    uint32_t speaker; /* a person; nobody for narration */
    bool is_current;  /* the speaker is the current NPC */
    mood_set moods;   /* the speaker's */
    const char *conditions;
};

struct occasions *find_occasions(struct arena *arena, const emobet_story *story);
/* Who may be the current NPC at a step. */
npc_set current_at(const struct occasions *occasions, const struct node *node);
/* Its key; NULL unless the set has just one. */
const char *sole_npc(const emobet_story *story, npc_set npcs);
struct occasion occasion_of(const struct occasions *occasions, const struct node *line,
                            uint32_t speaker);
/* The speaker's moods in which the condition can come out so. */
mood_set moods_if(const struct occasion *occasion, struct expression condition, bool holds);
/* A line or an option that can come just before; NULL if there is none. */
const struct node *cue_for(const struct occasions *occasions, const struct node *line);
/* Empty for all moods. */
const char *moods_as_list(struct arena *arena, mood_set moods);
const char *condition_in_words(struct arena *arena, const struct expression *condition, bool holds);

/* --- takes.c: the wordings of a line with variations --- */

enum { MOST_TAKES = 64 };

struct take {
    const char *text, *when;
    mood_set moods;
};

struct takes {
    VECTOR(struct take) list;
    bool is_cut; /* there are more than MOST_TAKES */
};

/* Without those that are empty, or that no mood of the occasion leads to. */
struct takes list_takes(struct arena *arena, const struct text *text,
                        const struct occasion *occasion);

#endif
