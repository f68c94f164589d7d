/* A scripted player of `emobet roam`. It sees the world, but acts only by keys. */
#ifndef TESTS_ROAMER_H
#define TESTS_ROAMER_H

#include "roam/controls.h"

enum manner { BY_FORCE, BY_FRIENDSHIP };

struct roam {
    struct world_config *world_config;
    emobet_game *game;
    struct world *world;
};

/* The shipped world, at its first turn. */
struct roam start_roam(uint64_t seed);
void end_roam(struct roam roam);
void press_all(struct world *world, const char *keys);
/* What it would press next. It goes for `tokens` tokens on each level. */
const char *next_keys(const struct world *world, enum manner manner, int tokens);

#endif
