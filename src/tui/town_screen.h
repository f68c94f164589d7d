/* A village, live. */
#ifndef TUI_TOWN_SCREEN_H
#define TUI_TOWN_SCREEN_H

#include "town/crowd.h"

/* Populates the crowd, and runs it until the user quits. The terminal must be open. */
void run_town_screen(struct crowd *crowd, unsigned jobs);

#endif
