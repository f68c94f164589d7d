/* How a study's screen looks. study_screen.c decides what its keys do. */
#ifndef TUI_STUDY_VIEW_H
#define TUI_STUDY_VIEW_H

#include "study/logs.h"
#include "tui/menu.h"
#include "tui/text_field.h"
#include "tui/transcript_view.h"

/* One step, or one turn of a play. It holds only what a participant may see. */
struct study_screen {
    struct logged_sitting *logged;
    struct prompt prompt;
    struct transcript text; /* its arena holds the rest too */
    uint32_t turn_start;
    struct transcript_view view;
    bool was_drawn, was_read; /* to its end */

    struct menu menu;
    struct text_field field; /* also holds the number on a scale */
    struct box points;       /* of a scale, as last drawn */
    const char *refusal;     /* or NULL */

    struct menu way_out; /* it has items while the participant is asked about withdrawing */
};

/* A longer scale, such as an age, is typed. */
static inline int points_shown(const struct prompt *prompt)
{
    enum { MOST_POINTS = 11 };
    json_int_t count = prompt->most - prompt->least + 1;

    return prompt->takes == TAKES_NUMBER && count <= MOST_POINTS ? (int)count : 0;
}

void draw_study_screen(struct study_screen *screen);

#endif
