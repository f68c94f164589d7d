/* A game being played on the screen, with its transcript. It draws nothing. */
#ifndef TUI_PLAYTHROUGH_H
#define TUI_PLAYTHROUGH_H

#include "tui/transcript.h"

struct playthrough {
    emobet_game *game; /* always at a menu, or over */
    struct transcript transcript;
    uint32_t turn_start; /* the first entry since the player last chose */
};

/* Takes the game over, and plays up to its first menu. */
void playthrough_start(struct playthrough *playthrough, emobet_game *game);
void playthrough_choose(struct playthrough *playthrough, size_t option);
/* 0 once the story is over. */
size_t playthrough_option_count(const struct playthrough *playthrough);
void playthrough_free(struct playthrough *playthrough);

#endif
