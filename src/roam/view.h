/* How a world looks, in characters and words, for the screen and for a pipe alike. */
#ifndef ROAM_VIEW_H
#define ROAM_VIEW_H

#include "roam/world.h"

/* A hint at a colour; the glyph or a word always says as much. */
enum tint {
    TINT_PLAIN,
    TINT_FAINT,
    TINT_STRONG,
    TINT_PLAYER,
    TINT_PLANT,
    TINT_WATER,
    TINT_WOOD,
    TINT_PRIZE,
    TINT_ATTACKING,
    TINT_RUNNING,
    TINT_FOLLOWING,
    TINT_COUNT
};

struct look {
    char glyph;
    enum tint tint;
};

/* The whole of the player's map, row by row, with things and people on it. */
struct look *view_map(struct arena *arena, const struct world *world);
struct look look_of_body(const struct world *world, uint32_t npc);
struct look look_of_thing(const struct world *world, const struct thing *thing);
/* Its stance if it has one; otherwise "asleep", "off to drinking", "mining" and so on. */
const char *activity_in_words(struct arena *arena, const struct world *world, uint32_t npc);
const char *level_in_words(struct arena *arena, const struct world *world, unsigned depth);
/* "the Ouzel Inn", "cellar level 2 of 6"; NULL out of doors. */
const char *place_in_words(struct arena *arena, const struct world *world);
/* NULL if the tables have none. */
const char *weather_name(const struct world *world);
/* What to do next. */
const char *goal_in_words(const struct world *world);

#endif
