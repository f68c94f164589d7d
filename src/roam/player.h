/* What the player can do. Each passes the turns that it takes. */
#ifndef ROAM_PLAYER_H
#define ROAM_PLAYER_H

#include "roam/world.h"

/* acts.c */
/* Into someone, it talks to them; or strikes an attacker, or changes places with a friend. */
void walk(struct world *world, unsigned way);
void talk_to(struct world *world, uint32_t npc);
void give_item(struct world *world, uint32_t npc, uint32_t item);
void use_item(struct world *world, uint32_t item);
void fight(struct world *world, uint32_t npc);
void rest(struct world *world);
/* Steps there, changing places with anyone in the way. Only the last step of a walk takes
 * stairs or touches the totem. */
void step_to(struct world *world, struct point to, bool is_last);

/* travel.c: each stops early at danger, or at anything new */
struct destination {
    const char *name; /* of a place */
    struct point at;
    uint32_t npc;   /* who is meant, wherever they go; or PERSON_NOBODY */
    unsigned depth; /* a level that the cellar steps are to lead to; or 0 */
};

enum { MOST_DESTINATIONS = 64 };

uint32_t list_places(const struct world *world, struct destination *places);
uint32_t list_neighbours(const struct world *world, struct destination *people);
void travel(struct world *world, struct destination destination);
void explore_cellar(struct world *world);
/* Walks until the NPC is within `steps`, with no wall between; false if it gets no nearer. */
bool come_within(struct world *world, uint32_t npc, int steps);
void step_after(struct world *world, uint32_t npc);

#endif
