#include "roam/map.h"

#include <math.h>

static bool is_clear(const struct map *map, struct point from, struct point to)
{
    int length = MAX(abs(to.x - from.x), abs(to.y - from.y));

    for (int i = 1; i < length; i++) {
        struct point at = {from.x + (int)lround((double)(to.x - from.x) * i / length),
                           from.y + (int)lround((double)(to.y - from.y) * i / length)};

        if (map_cell(map, at) == WALL || map_cell(map, at) == NOTHING)
            return false;
    }
    return true;
}

bool in_line_of_sight(const struct map *map, struct point a, struct point b)
{
    return is_clear(map, a, b) || is_clear(map, b, a);
}

void measure_distances(const struct map *map, const struct point *goals, size_t count,
                       const bool *known, struct distances distances)
{
    size_t queued = 0;

    for (size_t i = 0; i < map_size(map); i++)
        distances.steps[i] = NO_WAY;
    for (size_t i = 0; i < count; i++) {
        distances.steps[map_index(map, goals[i])] = 0;
        distances.queue[queued++] = (uint16_t)map_index(map, goals[i]);
    }
    for (size_t next = 0; next < queued; next++) {
        struct point from = map_point(map, distances.queue[next]);

        for (unsigned way = 0; way < WAYS; way++) {
            struct point to = beside(from, way);
            size_t index = map_index(map, to);

            if (!is_open(map, to) || distances.steps[index] != NO_WAY || (known && !known[index]))
                continue;
            distances.steps[index] = (uint16_t)(distances.steps[distances.queue[next]] + 1);
            distances.queue[queued++] = (uint16_t)index;
        }
    }
}
