/* A scripted player of the shipped world. It acts only by keys, and judges a creature only by what
 * the log says of it. */
#ifndef TESTS_ROAMER_H
#define TESTS_ROAMER_H

#include "roam/controls.h"

/* Guessing is talk, with each reply drawn at random. */
enum manner { BY_FORCE, BY_TALK, BY_GUESSING };

enum { LONGEST_READING = 2000, MOST_NPCS = 200 };

struct roamer {
    struct world_config *world_config;
    emobet_game *game;
    struct world *world;
    enum manner manner;
    bool stays_below;  /* it never goes back to the village by choice */
    bool has_given_up; /* the keeper has refused it, and it does not try again */
    struct rng rng;
    char read[LONGEST_READING]; /* the lines since it last pressed a key */
    const char *ending;
    unsigned blows;
    unsigned tries[MOST_NPCS];
    unsigned overtures, errand, errand_keys, shopped_at;
};

/* At the first turn. It must not move afterwards. False if the world does not load. */
bool start_roamer(struct roamer *roamer, const char *path, uint64_t seed, enum manner manner);
void free_roamer(struct roamer *roamer);
/* What it would press next. */
const char *next_keys(struct roamer *roamer);
void press_all(struct roamer *roamer, const char *keys);
/* Whether it has won. */
bool play_to_the_end(struct roamer *roamer);

#endif
