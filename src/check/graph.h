/* A story as Graphviz DOT. */
#ifndef CHECK_GRAPH_H
#define CHECK_GRAPH_H

#include <stdio.h>

#include "check/explore.h"

/* One scene's tree, or with NO_INDEX the map of all scenes. `exploration` may be NULL; otherwise
 * it colours what was reached. */
void write_graph(FILE *out, struct arena *arena, const emobet_story *story, uint32_t scene,
                 const struct exploration *exploration);

#endif
