/* What an NPC remembers, strongest first. */
#ifndef TUI_MEMORY_LIST_H
#define TUI_MEMORY_LIST_H

#include "story/game.h"
#include "tui/canvas.h"

/* `*first` is how far the list is scrolled, and is brought into range. */
void draw_memories(const emobet_game *game, uint32_t npc, struct box box, int *first);

#endif
