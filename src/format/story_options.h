/* Ways to open a story other than as it is written. */
#ifndef FORMAT_STORY_OPTIONS_H
#define FORMAT_STORY_OPTIONS_H

#include "format/compiler.h"

/* A member of the cast, played from another NPC file. */
struct recasting {
    const char *npc, *path;
};

/* All zeroes changes nothing. */
struct story_options {
    VECTOR(struct recasting) recastings;
    struct file_listener listener;
    const emobet_files *files;
    const struct source *source; /* in place of the file at the path; it must outlast the story */
    /* For a story that another file names. */
    const struct place *asked_at;
    const struct item *more_cast;
    bool needs_routines;
};

emobet_status story_open_with(const char *path, const struct story_options *options,
                              emobet_problems *problems, emobet_story **out);

/* Reports those who are not in the cast, or are recast twice. */
void check_recastings(struct compiler *compiler, struct place at);
/* NULL if the NPC is as the story has it. */
const char *recast_path(const struct compiler *compiler, struct slice npc);

#endif
