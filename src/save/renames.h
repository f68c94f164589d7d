/* Pairs the names in a save with those of today's story.
 *
 * A name stays what it is unless `renamed:` says otherwise. A save records the renames that its
 * story had already, and does not follow those again, so an old name can be given to something
 * new. Each kind of name is paired apart, and is renamed only if the new name is of that kind. */
#ifndef SAVE_RENAMES_H
#define SAVE_RENAMES_H

#include <jansson.h>

#include "story/story.h"

struct name_pairs {
    const struct names *today;
    struct names saved;
    uint32_t *now;    /* by saved name: today's, or NO_INDEX if it is gone */
    const char **was; /* by today's name: the saved one, or NULL if it is new */
};

struct renames {
    struct name_pairs of[NAME_KIND_COUNT];
    bool any; /* whether some pair differs */
};

const struct names *names_of_kind(const emobet_story *story, enum name_kind kind);
/* Passes over whatever is damaged. */
struct renames find_renames(struct arena *arena, const emobet_story *story, const json_t *save);
void pair_names(struct renames *renames, enum name_kind kind, uint32_t saved, uint32_t today);

/* NO_INDEX if it is gone. */
uint32_t index_now(const struct renames *renames, enum name_kind kind, const char *saved);
/* Nobody, if they have left the cast. */
uint32_t person_now(const struct renames *renames, const char *saved);
/* What an object that is keyed by saved names holds for one of today's; or NULL. */
json_t *saved_under(const struct renames *renames, enum name_kind kind, const json_t *object,
                    uint32_t today);

/* These two spell today's names as the save did. With no `renames`, they change nothing. */
const char *name_as_saved(const struct renames *renames, enum name_kind kind, const char *name);
/* Of prose, only the placeholders have names. */
const char *text_as_saved(struct arena *arena, const struct renames *renames, const char *text,
                          bool is_prose);

#endif
