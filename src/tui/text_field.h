/* One line that the player types or pastes. */
#ifndef TUI_TEXT_FIELD_H
#define TUI_TEXT_FIELD_H

#include "tui/keys.h"

/* More than an answer may have, so that a long one is refused and not silently cut. */
enum { TEXT_FIELD_SIZE = 2048 };

struct text_field {
    char text[TEXT_FIELD_SIZE];
};

/* If the text is too wide, its end is shown. */
void draw_text_field(struct pen *pen, const struct text_field *field, bool has_cursor);
/* False if the press is not one that edits text. A character is left out if `allows`, which may be
 * NULL, refuses the text that it would make. */
bool text_field_take(struct text_field *field, struct press press,
                     bool (*allows)(const char *text));

#endif
