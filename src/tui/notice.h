/* What the player is told at the foot of any screen, until the next key. */
#ifndef TUI_NOTICE_H
#define TUI_NOTICE_H

#include "tui/canvas.h"

/* It is copied, and goes under any that is there already. NULL adds nothing. */
void notify(const char *text);
void notify_format(const char *format, ...) PRINTF_LIKE(1, 2);
void clear_notice(void);
void draw_notice(struct box screen);
/* For each key. A short notice just goes. One that hides much of the screen is read page by page,
 * and keeps the key for itself: then the answer is true. */
bool notice_takes_key(bool turns_back);

#endif
