/* Roaming without a screen. */
#ifndef CLI_ROAM_REPORT_H
#define CLI_ROAM_REPORT_H

#include "cli/play_request.h"

/* NULL if each is a key of the game, or a blank. */
const char *why_not_keys(struct arena *arena, const char *keys);

#endif
