/* A mood as pictures: its history, and its place among the octants. */
#ifndef TUI_CHARTS_H
#define TUI_CHARTS_H

#include "session/playthrough.h"
#include "tui/canvas.h"

/* One chart for each axis, a step for each menu, over a row of days. */
void draw_mood_history(const struct playthrough *playthrough, uint32_t npc, struct box box);
/* Pleasure across and arousal up, on one plane for each sign of dominance. */
void draw_octants(const struct mind *mind, struct box box);

#endif
