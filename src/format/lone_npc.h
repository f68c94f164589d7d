/* An NPC file outside any story. */
#ifndef FORMAT_LONE_NPC_H
#define FORMAT_LONE_NPC_H

#include "format/yaml_tree.h"
#include "story/story.h"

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
struct villager lone_villager(const struct routines *routines, const struct lifestyle *lifestyle,
                              uint64_t seed);

#endif
