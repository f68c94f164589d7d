/* An NPC's mind at a glance, beside or above the transcript. */
#ifndef TUI_MIND_PANEL_H
#define TUI_MIND_PANEL_H

#include "session/playthrough.h"
#include "tui/canvas.h"

enum { MIND_STRIP_HEIGHT = 2 };

/* `npc` may be PERSON_NOBODY. */
void draw_mind_panel(const struct playthrough *playthrough, uint32_t npc, struct box box);
/* For screens too narrow for the panel. */
void draw_mind_strip(const struct playthrough *playthrough, uint32_t npc, struct box box);

#endif
