#include "tui/header.h"

void draw_header(const emobet_game *game, struct box row)
{
    struct pen pen = pen_in(inset(row, 1, 0));

    fill(row, STYLE_BAR, " ");
    put_bold(&pen, STYLE_BAR, game->story->title ? game->story->title : "emobet");
    if (game->story->keeps_time)
        put_right(&pen, STYLE_BAR, clock_text(game->story->calendar, game->minutes).text);
}
