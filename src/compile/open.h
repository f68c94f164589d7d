/* Opens a file as a story or an NPC, or finds out what else it is. */
#ifndef COMPILE_OPEN_H
#define COMPILE_OPEN_H

#include "base/loader.h"
#include "compile/compiler.h"
#include "story/story.h"
#include "yaml/tree.h"

/* A member of the cast, played from another NPC file. */
struct npc_override {
    const char *npc, *path;
};

/* All zeroes changes nothing. */
struct story_options {
    VECTOR(struct npc_override) npc_overrides;
    VECTOR(const char *) settings; /* "gold=5": first values of variables */
    struct model_choice model;
    struct file_listener listener;
    struct mention_listener mentions;
    const emobet_files *files;
    const struct source *source; /* in place of the file at the path; it must outlast the story */
    /* For a story that another file names. */
    const struct place *asked_at;
    const struct item *more_cast;
    bool needs_routines;
    /* One more scene, which is the story's last. It sees none of the story's names. */
    const struct item *built_in_scene;
    /* The last chance to change the story: it has been read without error, but not measured. */
    void (*complete)(struct loader *loader, emobet_story *story, void *context);
    void *context;
};

/* False unless it is written NAME=FILE. */
bool add_npc_override(struct arena *arena, struct slice part, struct story_options *story_options);
emobet_status story_open_with(const char *path, const struct story_options *options,
                              emobet_problems *problems, emobet_story **out);

/* Frees the story, which may be NULL, when the arena is freed. */
void free_story_with(struct arena *arena, emobet_story *story);

/* --- Opens a file as a story, or finds out what else it is --- */

enum file_kind { FILE_DIALOG, FILE_NPC, FILE_WORLD, FILE_EXPERIMENT, FILE_MODEL, FILE_STUDY };

/* The caller sets the first two. */
struct checked_file {
    struct arena *arena; /* holds the story, and the sources of the mentions even after an error */
    struct mention_listener mentions;
    enum file_kind kind;
    emobet_story *story; /* NULL unless it is a dialog that loads */
};

/* Checks a dialog, an NPC file or a model, whichever it is; of other kinds, only their YAML. */
emobet_status check_file(const char *path, emobet_problems *problems, struct checked_file *file);
/* Reads the same files only for their sure fixes, which live in `arena`. */
emobet_status find_mends(struct arena *arena, const char *path, emobet_problems *problems,
                         struct mends *mends);

/* --- An NPC file outside any story --- */

struct lone_npc {
    const char *name;           /* NULL if the file gives none */
    const struct item *written; /* lasts as long as the load */
    struct npc npc;             /* what it says of other people and of events is left out */
};

bool is_dialog(const struct item *root);
/* As part of a load; `asked_at` is as for read_source(). */
struct lone_npc read_lone_npc(struct loader *loader, const char *path, const struct place *asked_at,
                              const struct routines *routines);
/* Every command draws the same job and traits from the same seed. */
struct villager lone_villager(const struct routines *routines,
                              const struct routine_config *routine_config, uint64_t seed);

#endif
