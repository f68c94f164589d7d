/* One level of the cellars, from a seed and a difficulty. */
#ifndef ROAM_CELLAR_PLAN_H
#define ROAM_CELLAR_PLAN_H

#include "base/rng.h"
#include "roam/map.h"

enum token { BRONZE, SILVER, GOLD, TOKEN_COUNT };

extern const char *const token_names[TOKEN_COUNT];

enum {
    CELLAR_WIDTH = 66,
    CELLAR_HEIGHT = 24,
    MOST_POSTS = 24,
    MOST_FINDS = 3,
    MOST_IN_HALL = 9,
    HARDEST = 10
};

/* Where a creature starts. */
struct post {
    struct point at;
    enum token guards; /* TOKEN_COUNT for a stray */
};

/* A hall is one chamber, with no tokens and no totem. Its posts are at the far end. */
enum cellar_shape { ROOMS, CAVES, HALL, SHAPE_COUNT };

struct cellar_style {
    enum cellar_shape shape;
    char clutter; /* terrain that is strewn about; or 0 */
};

struct cellar_plan {
    char cells[CELLAR_WIDTH * CELLAR_HEIGHT];
    struct point entrance, totem;
    struct point tokens[TOKEN_COUNT]; /* each further off, and better guarded, than the last */
    struct point finds[MOST_FINDS];
    struct post posts[MOST_POSTS];
    unsigned post_count;
};

/* Difficulties run from 1; past HARDEST they are all alike. */
void plan_cellar(struct rng rng, unsigned difficulty, struct cellar_style style,
                 struct cellar_plan *plan);

#endif
