/* ALMA's pull-and-push mood step, which `dynamics: emobet` takes once for each
 * Emotion Adder. docs/model.md states the rule. */
#ifndef AFFECT_ALMA_STEP_H
#define AFFECT_ALMA_STEP_H

#include "affect/pad.h"

/* `stride` is the gain times the center's weight. */
struct pad alma_step(struct pad mood, struct pad center, double stride);

#endif
