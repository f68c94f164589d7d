/* One NPC's whole mind: its moods, feelings, memories and likings. */
#ifndef TUI_NPC_SCREEN_H
#define TUI_NPC_SCREEN_H

#include "session/playthrough.h"

/* Starts at `npc`, and goes round `among`, or with NULL the whole cast.
 * False if the player has quit the game from it. */
bool run_npc_screen(const struct playthrough *playthrough, uint32_t npc,
                    const struct company *among);

#endif
