/* Type letters and temperaments from the Big Five (Baffa et al., Tables 1 and 2). */
#ifndef AFFECT_TEMPERAMENT_H
#define AFFECT_TEMPERAMENT_H

#include "affect/personality.h"

struct type_letters {
    char text[sizeof "INTJ"];
};

struct temperament {
    const char *keirsey, *classic;
};

struct type_letters type_letters(const struct personality *personality);
struct temperament temperament_of(struct type_letters letters);

#endif
