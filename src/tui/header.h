/* The bar over a story: its title and its clock. */
#ifndef TUI_HEADER_H
#define TUI_HEADER_H

#include "story/game.h"
#include "tui/canvas.h"

void draw_header(const emobet_game *game, struct box row);

#endif
