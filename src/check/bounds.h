/* The bounds: which steps a story can reach, worked out without playing it.
 *
 * reach.c walks the tree from the start, the entries and the behaviours. It takes every condition
 * as able to go either way, and notes for each step who may be present and whether it can run once
 * or often. mood_bounds.c then adds up the most that each NPC could feel from those steps, as if
 * nothing faded or cancelled. That gives a box in mood space which the mood cannot leave. An arm is
 * reachable if its moods overlap the box. The arm's steps may enlarge the box, so this repeats
 * until nothing changes.
 *
 * They may call an unreachable step reachable, but never the reverse. So what they rule out is
 * proven unreachable, for every seed and any length of game. tests/unit/explore.c checks that
 * against brute force. */
#ifndef CHECK_BOUNDS_H
#define CHECK_BOUNDS_H

#include "story/story.h"

enum times { NEVER, ONCE, OFTEN };

/* One bit for each NPC; those past the 63rd share the last. */
typedef uint64_t npc_set;

enum { NPC_SET_BITS = 64 };

#define ALL_NPCS UINT64_MAX
#define FOR_NPC_BITS(each, set) \
    for (npc_set left_##each = (set), (each); \
         left_##each && ((each) = (npc_set)__builtin_ctzll(left_##each), true); \
         left_##each &= left_##each - 1)

static inline unsigned npc_bit_number(uint32_t npc)
{
    return MIN(npc, NPC_SET_BITS - 1);
}

static inline npc_set npc_bit(uint32_t npc)
{
    return npc == PERSON_NOBODY ? 0 : (npc_set)1 << npc_bit_number(npc);
}

struct node_reach {
    enum times times;
    npc_set current, present; /* who may be, while it runs */
    /* `once` sets no limit here. A behaviour has one for each NPC, of which a host can add more;
     * and a `priority` picks a `mood` again without passing the steps above it. */
    bool outlasts_once;
    bool is_under_while;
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
struct mood_bounds *mood_bounds_new(struct arena *arena, const emobet_story *story);
/* Call it whenever the reach of a node has grown. */
void count_step(struct mood_bounds *bounds, const struct node *node, struct node_reach before,
                struct node_reach now);
/* Works out where each NPC's mood must stay, if only the counted steps can happen. The moods
 * that this allows are added to `moods`, which has one set for each bit of an npc_set. */
void update_boxes(struct mood_bounds *bounds, struct mood_box *boxes, mood_set *moods);
static inline void widen_box(struct mood_box *box, struct pad point)
{
    FOR_AXES (i) {
        box->low.axis[i] = MIN(box->low.axis[i], point.axis[i]);
        box->high.axis[i] = MAX(box->high.axis[i], point.axis[i]);
    }
}

mood_set moods_in_box(struct mood_box box);

#endif
