/* Liking, grudges and apologies: what stands between an NPC and whoever did something. */
#ifndef AFFECT_TIES_H
#define AFFECT_TIES_H

#include "affect/memory.h"
#include "affect/mind.h"

/* A deed that has just been felt. */
struct deed {
    const struct feelings *felt;
    double size, gravity;
    double grudge; /* against its doer, from before */
};

double liking_after(const struct model *model, double liking, struct deed deed);
/* How much these feelings are held against whoever caused them, from 0 to 1. */
double hurt_of(const struct model *model, const struct feelings *felt);
/* For a memory that has no record of its own: from before the story, or from an older save. */
struct offence presumed_offence(const struct model *model, const struct memory *memory);
double grudge_against(const struct memories *memories, uint32_t doer, struct moment moment);

static inline bool is_forgiven(const struct model *model, const struct memory *memory)
{
    return memory->offence.mended >= model->apology.forgiven;
}

/* What an apology has taken back. */
struct amends {
    double share; /* 0 if there was nothing to mend */
    double relief, liking;
};

/* Eases the mind and the memory, once for each time that the wrong was done. `certainty` is 1
 * unless the apology is only heard of. */
struct amends mend(struct mind *mind, struct memory *memory, double certainty,
                   struct moment moment);

#endif
