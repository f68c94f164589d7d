#include "tui/transcript_view.h"

#include "base/wrap.h"
#include "play/explain.h"

enum { HANG = 2, NOTE_INDENT = 4 };

static int later_indent(const struct entry *entry)
{
    if (entry_is_note(entry))
        return NOTE_INDENT;
    return entry->kind == ENTRY_SPEECH || entry->kind == ENTRY_ACTION || entry->kind == ENTRY_RECAP
               ? HANG
               : 0;
}

/* A name that would crowd out its own speech is cut. */
static struct slice name_shown(const struct entry *entry, int width)
{
    return text_fitting(slice_of(entry->name), width / 2);
}

/* A direction wraps with the text, so the colon after a name then comes with it. */
static const char *after_name(const struct entry *entry)
{
    return entry->direction ? "" : ": ";
}

static bool follows_closely(const struct entry *entry, uint32_t index)
{
    return entry_is_note(entry) ||
           (entry->kind == ENTRY_RECAP && index > 0 && entry[-1].kind == ENTRY_RECAP);
}

static void lay_out_entry(struct transcript_view *view, const struct entry *entry, uint32_t index)
{
    const char *words = entry_text(entry, view->detail);
    const char *text = words;
    int first_indent = later_indent(entry);

    if (!words)
        return;
    if (entry->direction)
        text = line_in_words(&view->arena, entry->kind == ENTRY_SPEECH ? "" : NULL,
                             entry->direction, words);
    if (entry->kind == ENTRY_SPEECH)
        first_indent =
            text_width(name_shown(entry, view->box.width)) + (int)strlen(after_name(entry));
    if (view->rows.count > 0 && !follows_closely(entry, index))
        PUSH(&view->arena, view->rows, (struct transcript_row){index, ROW_GAP, .text = {"", 0}});

    const char *plain = text + strlen(text) - strlen(words);
    struct wrapped wrapped = wrap(&view->arena, slice_of(text), view->box.width - first_indent,
                                  view->box.width - later_indent(entry));

    for (uint32_t i = 0; i < wrapped.lines.count; i++)
        PUSH(&view->arena, view->rows,
             (struct transcript_row){index, i ? ROW_LATER : ROW_FIRST, wrapped.lines.items[i],
                                     plain});
}

int transcript_view_rows_below(const struct transcript_view *view)
{
    return MAX((int)view->rows.count - view->box.height - view->top, 0);
}

void transcript_view_scroll(struct transcript_view *view, int rows)
{
    view->top = MAX(MIN(view->top + rows, (int)view->rows.count - view->box.height), 0);
}

void transcript_view_cut(struct transcript_view *view, uint32_t entry_count)
{
    while (view->rows.count > 0 && view->rows.items[view->rows.count - 1].entry >= entry_count)
        view->rows.count--;
    view->laid_out = MIN(view->laid_out, entry_count);
    transcript_view_scroll(view, 0);
}

void transcript_view_show_from(struct transcript_view *view, uint32_t entry)
{
    const struct transcript_row *rows = view->rows.items;
    uint32_t row = view->rows.count;

    while (row > 0 && rows[row - 1].entry >= entry)
        row--;
    view->top = 0;
    transcript_view_scroll(view, (int)row + (row < view->rows.count && rows[row].part == ROW_GAP));
}

void transcript_view_reveal(struct transcript_view *view, uint32_t entry)
{
    int first = -1;
    int last = 0;

    for (int row = 0; row < (int)view->rows.count; row++) {
        if (view->rows.items[row].entry != entry || view->rows.items[row].part == ROW_GAP)
            continue;
        first = first < 0 ? row : first;
        last = row;
    }
    if (first >= 0)
        view->top = MIN(MAX(view->top, last + 1 - view->box.height), first);
}

uint32_t transcript_view_entry_at(const struct transcript_view *view, int x, int y)
{
    uint32_t row = (uint32_t)(view->top + y - view->box.y);

    if (!box_holds(view->box, x, y) || row >= view->rows.count ||
        view->rows.items[row].part == ROW_GAP)
        return NO_INDEX;
    return view->rows.items[row].entry;
}

void transcript_view_fit(struct transcript_view *view, const struct transcript *transcript,
                         struct box box, enum detail detail)
{
    bool at_end = transcript_view_rows_below(view) == 0;
    bool afresh = view->box.width != box.width || view->detail != detail;
    uint32_t top_entry = at_end ? 0 : view->rows.items[view->top].entry;

    if (afresh) {
        uint32_t first = view->first_entry;

        transcript_view_free(view);
        view->detail = detail;
        view->laid_out = view->first_entry = first;
    }
    view->box = box;
    for (; view->laid_out < transcript->entries.count; view->laid_out++)
        lay_out_entry(view, &transcript->entries.items[view->laid_out], view->laid_out);
    if (afresh)
        transcript_view_show_from(view, top_entry);
    transcript_view_scroll(view, at_end ? (int)view->rows.count : 0);
}

static void draw_between_rules(struct pen *pen, enum style style, struct slice text)
{
    int rule = (pen->box.width - text_width(text)) / 2 - 1;

    put_repeated(pen, STYLE_FAINT, glyph(GLYPH_ACROSS), rule);
    pen->x += rule > 0;
    put_slice(pen, style, text);
    pen->x++;
    put_repeated(pen, STYLE_FAINT, glyph(GLYPH_ACROSS), pen->box.width - pen->x);
}

static void draw_centred(struct pen *pen, const struct entry *entry, struct slice text)
{
    pen->x = MAX((pen->box.width - text_width(text)) / 2, 0);
    (entry->kind == ENTRY_TITLE ? put_bold_slice : put_slice)(pen, STYLE_YELLOW, text);
}

static void draw_lead(struct pen *pen, const struct entry *entry, enum detail detail)
{
    if (entry->kind == ENTRY_SPEECH) {
        enum style style =
            entry->person == PERSON_YOU ? STYLE_PLAYER : speaker_style(entry->person);

        put_bold_slice(pen, style, name_shown(entry, pen->box.width));
        put_bold(pen, style, after_name(entry));
    } else if (entry->kind == ENTRY_ACTION) {
        put_format(pen, STYLE_PLAYER, "%s ", glyph(GLYPH_POINTER));
    } else if (entry->kind == ENTRY_RECAP) {
        put_format(pen, speaker_style(entry->person), "%s ", glyph(GLYPH_NOTE));
    } else if (entry_is_note(entry)) {
        pen->x = HANG;
        put_format(pen, detail == DETAIL_PLAYER ? STYLE_FAINT : mood_style(entry->mood), "%s ",
                   glyph(GLYPH_NOTE));
    }
}

static enum style style_of(const struct entry *entry)
{
    if (entry->kind == ENTRY_PROBLEM)
        return STYLE_PROBLEM;
    if (entry_is_note(entry))
        return STYLE_FAINT;
    return entry->person == PERSON_YOU ? STYLE_PLAYER : STYLE_PLAIN;
}

static void draw_row(struct pen *pen, const struct transcript_row *row, const struct entry *entry,
                     enum detail detail)
{
    if (entry->kind == ENTRY_TIME || entry->kind == ENTRY_ENDING) {
        draw_between_rules(pen, entry->kind == ENTRY_TIME ? STYLE_FAINT : STYLE_STRONG, row->text);
        return;
    }
    if (entry->kind == ENTRY_TITLE || entry->kind == ENTRY_COUNT) {
        draw_centred(pen, entry, row->text);
        return;
    }
    if (row->part == ROW_FIRST)
        draw_lead(pen, entry, detail);
    else
        pen->x = later_indent(entry);
    put_faint_until(pen, style_of(entry), row->text, row->plain);
}

void draw_transcript(const struct transcript_view *view, const struct transcript *transcript)
{
    struct pen pen = pen_in(view->box);

    for (uint32_t i = (uint32_t)view->top; i < view->rows.count && rows_left(&pen) > 0; i++) {
        const struct transcript_row *row = &view->rows.items[i];

        if (row->part != ROW_GAP)
            draw_row(&pen, row, &transcript->entries.items[row->entry], view->detail);
        new_line(&pen);
    }
}

void transcript_view_free(struct transcript_view *view)
{
    arena_free(&view->arena);
    *view = (struct transcript_view){0};
}
