/* The transcript, wrapped and scrolled. */
#ifndef TUI_TRANSCRIPT_VIEW_H
#define TUI_TRANSCRIPT_VIEW_H

#include "play/transcript.h"
#include "tui/canvas.h"

struct transcript_row {
    uint32_t entry;
    enum { ROW_GAP, ROW_FIRST, ROW_LATER } part;
    struct slice text;
    const char *plain; /* where the entry's direction has ended */
};

/* All zeroes is an empty view. */
struct transcript_view {
    struct arena arena;
    VECTOR(struct transcript_row) rows;
    uint32_t first_entry; /* those before it are left out */
    uint32_t laid_out;    /* how many entries the rows cover */
    struct box box;
    enum detail detail;
    int top;
};

/* Brings the rows up to date. A reader at the end stays there, and any other
 * keeps their place. */
void transcript_view_fit(struct transcript_view *view, const struct transcript *transcript,
                         struct box box, enum detail detail);
/* For when the transcript has been cut back to this many entries. */
void transcript_view_cut(struct transcript_view *view, uint32_t entry_count);
/* Scrolls as far down as still shows this entry. */
void transcript_view_show_from(struct transcript_view *view, uint32_t entry);
/* Scrolls no further than it takes to show this entry. */
void transcript_view_reveal(struct transcript_view *view, uint32_t entry);
/* The entry at that spot of the screen, or NO_INDEX. */
uint32_t transcript_view_entry_at(const struct transcript_view *view, int x, int y);
void transcript_view_scroll(struct transcript_view *view, int rows);
int transcript_view_rows_below(const struct transcript_view *view);
void draw_transcript(const struct transcript_view *view, const struct transcript *transcript);
void transcript_view_free(struct transcript_view *view);

#endif
