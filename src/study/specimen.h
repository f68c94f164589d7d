/* One NPC on the bench: who it is once its ranges are drawn, and how it takes events. */
#ifndef STUDY_SPECIMEN_H
#define STUDY_SPECIMEN_H

#include "format/yaml_tree.h"
#include "story/game.h"

/* One event, or a stretch of time, and what came of it. */
struct response {
    const char *event;
    struct wheel change;
    struct stirring after;
};

struct specimen {
    const char *name;
    uint64_t seed;
    const struct npc *npc;
    const emobet_story *story; /* NULL outside one */
    uint32_t index;            /* in its cast */
    const struct routines *routines;
    struct mind mind;
    struct villager villager;
    VECTOR(struct response) responses;
    const char *yaml; /* an NPC file of it as drawn; NULL for one from a story */
};

struct specimen_request {
    const char *path;        /* or NULL */
    const char *table;       /* or NULL */
    const emobet_game *game; /* if set, the NPC is number `index` of its cast */
    uint32_t index;
    const char *events; /* "rage, wait 10 minutes, trust 0.4"; or NULL */
    uint64_t seed;
};

/* "farmer"; NULL if it has no job. */
static inline const char *job_name(const struct routines *routines, const struct villager *villager)
{
    return villager->job == NONE ? NULL : routines->actions.items[villager->job].worker;
}

/* With neither a path nor a game, a random NPC. It lasts as long as the arena. */
emobet_status examine_npc(struct arena *arena, const struct specimen_request *request,
                          emobet_problems *problems, struct specimen *specimen);
/* npc_writer.c: `written` is its file, whose other keys are kept as they stand; or NULL. */
const char *specimen_as_yaml(struct arena *arena, const struct specimen *specimen,
                             const struct item *written);

#endif
