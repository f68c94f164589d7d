/* Asks for the name to save under. */
#ifndef TUI_SLOT_PROMPT_H
#define TUI_SLOT_PROMPT_H

#include "tui/text_field.h"

struct slot_prompt {
    bool is_open;
    struct text_field name;
};

void draw_slot_prompt(const struct slot_prompt *prompt, const char *dialog, struct box screen);
/* True when the player has confirmed a name. That closes the prompt, and so does Esc. */
bool slot_prompt_take(struct slot_prompt *prompt, struct press press);

#endif
