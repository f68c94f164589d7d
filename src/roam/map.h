/* A grid of terrain: what blocks, what hides, and how far it is to walk. */
#ifndef ROAM_MAP_H
#define ROAM_MAP_H

#include <stdlib.h>

#include "base/common.h"

enum terrain {
    NOTHING = ' ',
    WALL = '#',
    GROUND = '.',
    GRASS = ',',
    CROPS = '"',
    DOOR = '+',
    BRIDGE = '=',
    WATER = '~',
    TREE = '^',
    BED = '@',
    STEPS_DOWN = '>',
    STEPS_UP = '<',
    TOTEM = '&',
};

struct point {
    int x, y;
};

struct map {
    int width, height;
    char *cells; /* row by row; a letter or digit is the floor of a place */
};

enum { WAYS = 4, NO_WAY = UINT16_MAX };

/* Left, down, up, right, as h, j, k and l have them. */
static inline struct point beside(struct point at, unsigned way)
{
    return (struct point){at.x + (way == 3) - (way == 0), at.y + (way == 1) - (way == 2)};
}

static inline bool same_point(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline int steps_between(struct point a, struct point b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static inline size_t map_size(const struct map *map)
{
    return (size_t)map->width * (size_t)map->height;
}

static inline bool map_holds(const struct map *map, struct point at)
{
    return at.x >= 0 && at.y >= 0 && at.x < map->width && at.y < map->height;
}

static inline size_t map_index(const struct map *map, struct point at)
{
    return (size_t)at.y * (size_t)map->width + (size_t)at.x;
}

static inline struct point map_point(const struct map *map, size_t index)
{
    return (struct point){(int)(index % (size_t)map->width), (int)(index / (size_t)map->width)};
}

static inline char map_cell(const struct map *map, struct point at)
{
    return (char)(map_holds(map, at) ? map->cells[map_index(map, at)] : NOTHING);
}

static inline bool is_open(const struct map *map, struct point at)
{
    char cell = map_cell(map, at);

    return cell != NOTHING && cell != WALL && cell != WATER && cell != TREE;
}

/* Whether no wall stands between them. It is the same both ways. */
bool in_line_of_sight(const struct map *map, struct point a, struct point b);

/* Steps to the nearest of some goals, for every cell. */
struct distances {
    uint16_t *steps;
    uint16_t *queue; /* room to work, as large as the map */
};

/* With `known`, only its true cells can be walked. */
void measure_distances(const struct map *map, const struct point *goals, size_t count,
                       const bool *known, struct distances distances);

static inline unsigned distance_at(const struct map *map, const uint16_t *steps, struct point at)
{
    return map_holds(map, at) ? steps[map_index(map, at)] : NO_WAY;
}

#endif
