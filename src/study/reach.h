/* Which nodes a story can reach, judged without playing it. It errs only toward
 * "can": conditions are taken to go either way, and moods are bounded loosely.
 * So what it rules out is proven unreachable, for every seed, loops or not. */
#ifndef STUDY_REACH_H
#define STUDY_REACH_H

#include "story/story.h"

enum times { NEVER, ONCE, OFTEN };

/* One bit for each NPC; those past the 63rd share the last. */
typedef uint64_t npc_set;

static inline npc_set npc_bit(uint32_t npc)
{
    return npc == PERSON_NOBODY ? 0 : (npc_set)1 << MIN(npc, 63);
}

struct node_reach {
    enum times times;
    npc_set current, present; /* who may be, while it runs */
};

struct mood_box {
    struct pad low, high;
};

struct reach {
    struct node_reach *nodes; /* by number */
    struct mood_box *boxes;   /* by NPC */
};

struct reach analyse_reach(struct arena *arena, const emobet_story *story);

/* mood_bounds.c */
/* Where each NPC's mood must stay, if no more than `nodes` can happen. */
void bound_moods(const emobet_story *story, const struct node_reach *nodes, struct mood_box *boxes);
static inline void widen_box(struct mood_box *box, struct pad point)
{
    FOR_AXES (i) {
        box->low.axis[i] = MIN(box->low.axis[i], point.axis[i]);
        box->high.axis[i] = MAX(box->high.axis[i], point.axis[i]);
    }
}

mood_set moods_in_box(struct mood_box box);

#endif
