/* What the readers of a story share: the story so far, and its names. */
#ifndef FORMAT_COMPILER_H
#define FORMAT_COMPILER_H

#include "format/fields.h"
#include "story/story.h"

/* Names, each with the item that defines it. */
struct definitions {
    const char *noun;
    struct names *names;
    VECTOR(const struct item *) items;
};

struct compiler {
    struct loader *loader;
    emobet_story *story;
    const struct story_options *options; /* or NULL */
    struct definitions scenes, npcs, events, variables, ids;
    /* Some definitions could not be read, so an unknown name proves nothing. */
    bool definitions_lost;
    bool tables_unknown; /* the same, for routine tables */
    bool has_lifestyles;
    struct temper temper; /* the story's, from which each NPC's starts */
    size_t longest_npc_key;
    VECTOR(struct operation) code; /* of the expression being read */
};

struct compiler compiler_for(struct loader *loader, emobet_story *story);
/* Reports a second definition of `name`. */
void define(struct compiler *compiler, struct definitions *table, struct slice name,
            const struct item *item);
uint32_t keep_string(struct compiler *compiler, struct slice text);

/* Each takes a part of a scalar, and reports it if it names nothing. */
uint32_t resolve(struct compiler *compiler, const struct definitions *table,
                 const struct item *item, struct slice name);
/* An NPC or the player. */
uint32_t resolve_person(struct compiler *compiler, const struct item *item, struct slice name);
enum emotion resolve_emotion(struct loader *loader, const struct item *item, struct slice name);
/* "fully hostile, bored" */
mood_set resolve_moods(struct loader *loader, const struct item *item, struct slice list);

/* A name in an NPC. If that has a file of its own, a name that the story lacks
 * is suspect only if the story nearly has it. */
uint32_t resolve_shared(struct compiler *compiler, const struct definitions *table,
                        const struct item *key, bool is_file);
/* A whole item that should be one name. */
uint32_t read_name(struct compiler *compiler, const struct definitions *table,
                   const struct item *item);

#endif
