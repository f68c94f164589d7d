#include "tui/tree_view.h"

#include "base/wrap.h"
#include "tui/panels.h"

enum {
    WIDEST = 130,
    INDENT = 2,
    LEAST_REMARK_WIDTH = 22,
    EMOTIONS_SHOWN = 3,
    LEAST_LOG_ROWS = 3,
    LOG_NEEDS_ROWS = 12,
};

static const struct {
    enum glyph sign;
    enum style style;
    const char *word;
} looks[STATE_COUNT] = {
    [STATE_NOT_TRIED] = {GLYPH_DOT, STYLE_FAINT, "not tried"},
    [STATE_RUNNING] = {GLYPH_POINTER, STYLE_SELECTED, "running"},
    [STATE_SUCCEEDED] = {GLYPH_TICK, STYLE_GREEN, "succeeded"},
    [STATE_FAILED] = {GLYPH_WRONG, STYLE_RED, "failed"},
    [STATE_SKIPPED] = {GLYPH_RESTING, STYLE_YELLOW, "skipped"},
    [STATE_ABORTED] = {GLYPH_ALERT, STYLE_MAGENTA, "aborted"},
};

/* --- The outline --- */

/* A call stands for the scene that it names, unless a `goto` has put others beside that. */
static bool has_row(const struct traced_step *step)
{
    return step->node->parent || !step->parent->node || step->parent->child->next;
}

/* Where room is short, the steps in one that was not entered are left out. Arms always show. */
static bool is_folded(const struct tree_view *view, const struct traced_step *step)
{
    if (!view->folds || !step->child || !step->node->parent || step->node->kind == NODE_E_SELECTOR)
        return false;
    for (const struct traced_step *child = step->child; child; child = child->next)
        if (child->state != STATE_NOT_TRIED || *child->why.text)
            return false;
    return true;
}

/* The lines of the steps that are still to come. Returns the column of this step's sign. */
static int put_guides(struct pen *pen, const struct traced_step *step, bool is_own_row)
{
    if (!step->parent->node)
        return 0;

    int column = put_guides(pen, step->parent, false);

    if (!has_row(step))
        return column;
    pen->x = column;
    if (is_own_row)
        put_format(pen, STYLE_FAINT, "%s%s", glyph(step->next ? GLYPH_BRANCH : GLYPH_LAST_BRANCH),
                   glyph(GLYPH_ACROSS));
    else if (step->next)
        put(pen, STYLE_FAINT, glyph(GLYPH_DOWN));
    return column + INDENT;
}

/* Remarks start in one column, but make way for a long label. */
static void put_remark(struct pen *pen, enum style style, const char *remark, int label_end)
{
    int column = pen->box.width * 2 / 5;

    pen->x = MAX(column, label_end + 2);
    if (*remark && pen->x > column &&
        pen->box.width - pen->x < MIN(LEAST_REMARK_WIDTH, text_width(slice_of(remark)))) {
        new_line(pen);
        pen->x = column;
    }
    if (*remark)
        put_wrapped(pen, style, remark);
    else
        new_line(pen);
}

static void put_step(struct pen *pen, const struct tree_view *view, const struct traced_step *step)
{
    struct arena arena = {0};
    struct pen below = *pen;
    bool is_open = is_open_arm(&view->watch, step);
    bool folded = is_folded(view, step);
    enum style style = looks[step->state].style;
    int column = put_guides(pen, step, true);
    const char *label =
        arena_format(&arena, is_open ? "%s [%s]%s%s" : "%s %s%s%s", glyph(looks[step->state].sign),
                     step->label, folded ? " " : "", folded ? glyph(GLYPH_ELLIPSIS) : "");

    pen->x = column;
    put(pen, is_open && style == STYLE_FAINT ? STYLE_STRONG : style, label);
    put_remark(pen, *step->why.text || step->until > 0 || is_open ? STYLE_PLAIN : STYLE_FAINT,
               step_remark(&arena, &view->watch, step), column + text_width(slice_of(label)));
    while (++below.y < pen->y)
        put_guides(&below, step->child && !folded ? step->child : step, false);
    arena_free(&arena);
}

/* What the view keeps in sight: a running step, or in a tree that is over what it last did. */
static bool is_followed(const struct tree_view *view, const struct traced_step *step)
{
    if (view->watch.shown->root.child->state == STATE_SUCCEEDED && step->node->kind == NODE_DO)
        return step->state == STATE_SUCCEEDED;
    return step->state == STATE_RUNNING;
}

/* All that are in `parent`. Returns the row after the last that is followed, or 0. */
static int put_steps(struct pen *pen, const struct tree_view *view,
                     const struct traced_step *parent)
{
    int running_end = 0;

    for (const struct traced_step *step = parent->child; step; step = step->next) {
        if (has_row(step))
            put_step(pen, view, step);
        if (is_followed(view, step))
            running_end = pen->y;

        int inner_end = is_folded(view, step) ? 0 : put_steps(pen, view, step);

        running_end = MAX(running_end, inner_end);
    }
    return running_end;
}

/* It is drawn into no rows, to measure it. Returns how many rows it has. */
static int fit_outline(struct tree_view *view, struct box box, bool folds)
{
    struct pen pen = pen_in((struct box){.width = box.width});

    view->folds = folds;

    int running_end = put_steps(&pen, view, &view->watch.shown->root);

    if (!view->is_scrolled && running_end > 0)
        view->top = running_end + 1 - box.height;
    view->top = MAX(MIN(view->top, pen.y - box.height), 0);
    view->page = box.height;
    return pen.y;
}

static void draw_outline(struct tree_view *view, struct box box)
{
    struct box marks = take_right(&box, 1);
    int rows = fit_outline(view, box, false);

    if (rows > box.height && !view->is_scrolled)
        rows = fit_outline(view, box, true);
    put_steps(&(struct pen){box, 0, -view->top}, view, &view->watch.shown->root);
    if (view->top > 0)
        fill(take_top(&marks, 1), STYLE_KEY, glyph(GLYPH_RISE));
    if (view->top + box.height < rows)
        fill(take_bottom(&marks, 1), STYLE_KEY, glyph(GLYPH_FALL));
}

/* --- Around it --- */

static void draw_bar(const struct tree_view *view, struct box row)
{
    const struct tree_watch *watch = &view->watch;
    struct arena arena = {0};
    const char *pace =
        view->is_paused ? "paused" : arena_format(&arena, "x%d", view->ticks_per_minute);
    const char *state = arena_format(
        &arena, " %s  %s ",
        watch->is_preview ? arena_format(&arena, "Preview on a copy, %s", pace) : "The real game",
        clock_text(watch->playthrough->story->calendar, emobet_game_minutes(watch->game)).text);
    struct pen pen = pen_in(take_right(&row, MIN(text_width(slice_of(state)), row.width * 2 / 3)));

    put(&pen, STYLE_BAR, state);
    draw_tabs(watch->game, (struct npc_list){watch->npcs.items, watch->npcs.count}, watch->place,
              row);
    arena_free(&arena);
}

static void draw_mind(const struct tree_watch *watch, struct box row)
{
    const char *key = npc_key(watch->game, watch->shown->npc);
    struct pad mood = mood_of(watch->game, watch->shown->npc);
    struct pen pen = pen_in(row);
    struct arena arena = {0};
    const emobet_emotion *emotion;

    put(&pen, STYLE_STRONG, "Mood ");
    put_bold(&pen, mood_style(mood), mood_phrase(mood).text);
    for (size_t i = 0; i < EMOTIONS_SHOWN && (emotion = emobet_game_emotion(watch->game, key, i));
         i++) {
        put(&pen, i ? STYLE_PLAIN : STYLE_STRONG, i ? ", " : "  Feeling ");
        put_format(&pen, STYLE_PLAIN, "%s %.2f", hyphenated(&arena, emotion->name),
                   emotion->intensity);
    }
    arena_free(&arena);
}

static void draw_legend(struct box row)
{
    struct pen pen = {row, 1, 0};

    fill(row, STYLE_FAINT, glyph(GLYPH_ACROSS));
    for (int i = 1; i <= STATE_COUNT; i++)
        put_format(&pen, looks[i % STATE_COUNT].style, " %s %s ",
                   glyph(looks[i % STATE_COUNT].sign), looks[i % STATE_COUNT].word);
}

static void draw_log(const struct tree_watch *watch, struct box box)
{
    const struct trace *trace = watch->shown;
    struct pen pen = pen_in(box);

    if (trace->logged == 0)
        put_wrapped(&pen, STYLE_FAINT,
                    watch->is_preview
                        ? "Nothing that happens here changes your game."
                        : "Press . to see them decide. It is a real turn: you stand and wait.");
    for (uint32_t i = trace->logged - MIN(trace->logged, (uint32_t)box.height); i < trace->logged;
         i++, new_line(&pen)) {
        const struct trace_entry *entry = &trace->log[i % TRACE_LOG_SIZE];
        int minute = (int)minute_of_day_at(watch->playthrough->story->calendar, entry->minutes);

        put_format(&pen, STYLE_FAINT, "%02d:%02d ", minute / MINUTES_PER_HOUR,
                   minute % MINUTES_PER_HOUR);
        put_format(&pen, looks[entry->state].style, "%s ",
                   entry->state == STATE_NOT_TRIED ? " " : glyph(looks[entry->state].sign));
        put(&pen, STYLE_PLAIN, entry->what.text);
    }
}

void draw_tree_view(struct tree_view *view, struct box box)
{
    draw_bar(view, take_top(&box, 1));
    box = inset(centred(box, WIDEST, box.height), 1, 0);
    draw_mind(&view->watch, take_top(&box, 1));
    if (box.height >= LOG_NEEDS_ROWS) {
        int rows = MIN(MAX(box.height / 5, LEAST_LOG_ROWS), TRACE_LOG_SIZE);

        draw_log(&view->watch, take_bottom(&box, rows));
        draw_legend(take_bottom(&box, 1));
    }
    draw_outline(view, box);
}
