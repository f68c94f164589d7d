/* Invented names for generated villagers. */
#ifndef ROUTINE_VILLAGE_NAMES_H
#define ROUTINE_VILLAGE_NAMES_H

#include "base/common.h"

enum { DISTINCT_VILLAGE_NAMES = 1 << 16 };

struct village_name {
    const char *given;
    char full[32];
};

/* Under one seed, no two of the first DISTINCT_VILLAGE_NAMES full names are the same. */
struct village_name village_name(uint64_t seed, uint64_t number);

#endif
