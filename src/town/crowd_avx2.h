/* The crowd's vector kernel. It gives what villager.c gives, bit for bit. */
#ifndef TOWN_CROWD_AVX2_H
#define TOWN_CROWD_AVX2_H

#include "town/crowd.h"

/* A way to live some hours in a row. */
typedef void crowd_kernel(struct crowd *crowd, struct span villagers, const struct hour *hours,
                          size_t hour_count, struct census *census);

/* NULL if the processor or the compiler lacks AVX2. */
crowd_kernel *avx2_kernel(void);

#endif
