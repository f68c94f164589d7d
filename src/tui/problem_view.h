/* A story's errors, shown in full while its writer mends them. */
#ifndef TUI_PROBLEM_VIEW_H
#define TUI_PROBLEM_VIEW_H

#include "emobet.h"
#include "session/watch.h"
#include "tui/canvas.h"

/* Takes the rows it needs off the top of `*box`, but leaves `spared`. Draws
 * nothing if there is no error. */
void draw_errors(const emobet_problems *problems, struct box *box, int spared);
/* For when there is no game to show. True once a file has been saved, false if
 * the writer quits. */
bool run_error_screen(const emobet_problems *problems, const struct watch *watch);

#endif
