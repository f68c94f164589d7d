/* What a save has lost to edits of its story. Losses are gathered by kind and told at the end of
 * the load, so that hundreds of them make a few warnings and hide nothing else. */
#ifndef SAVE_LOSSES_H
#define SAVE_LOSSES_H

#include "base/loader.h"
#include "save/renames.h"

/* The first few are in the order of `enum name_kind`. */
enum loss {
    LOST_VARIABLE,
    LOST_NPC,
    LOST_MEMORY,
    LOST_SCENE,
    LOST_TYPE,
    LOST_PRESENCE,
    LOST_TURN,
    LOST_ONCE,
    LOST_BEHAVIOUR,
    LOST_STRAND,
    LOSS_COUNT
};

struct losses {
    struct names of[LOSS_COUNT]; /* the saved names, or the labels of steps */
    const char *restarted;       /* the scene, if the place was lost */
};

void report_losses(struct loader *loader, struct place file, const struct losses *losses,
                   const struct renames *renames);

#endif
