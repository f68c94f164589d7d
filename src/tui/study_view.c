#include "tui/study_view.h"

#include "base/wrap.h"
#include "session/descriptions.h"

enum { WIDEST_TEXT = 78, WIDEST_POINT = 10, TYPING_ROWS = 6, DIALOG_WIDTH = 56, FRAME = 2 };

static const char *word(const struct study_screen *screen, const char *key)
{
    return study_word(screen->logged->study, key);
}

static const char *step_text(const struct study_screen *screen, const char *key)
{
    const char *text = text_at(sitting_step(screen->logged->sitting), key);

    return text ? text : "";
}

static void draw_title(struct arena *arena, const struct study_screen *screen, struct box row)
{
    const emobet_screen *play = screen->prompt.play;
    const char *place =
        list_with(arena, screen->prompt.place, ", ", play && play->clock ? play->clock : "");
    struct box title = inset(row, 1, 0);
    struct pen right = pen_in(take_right(&title, text_width(slice_of(place)) + 2));
    struct pen left = pen_in(title);

    fill(row, STYLE_BAR, " ");
    put_bold(&left, STYLE_BAR, screen->logged->study->title);
    put_right(&right, STYLE_BAR, place);
}

static void draw_footer(struct arena *arena, const struct study_screen *screen, struct box row)
{
    const struct prompt *prompt = &screen->prompt;
    bool has_numbers = prompt->takes == TAKES_OPTION || prompt->takes == TAKES_NUMBER;
    const char *numbers = arena_format(arena, prompt->least < 0 ? "%lld..%lld" : "%lld-%lld",
                                       prompt->least, prompt->most);
    bool awaits_reply = prompt->play && has_numbers && screen->was_read && screen->menu.is_unmarked;
    const char *leaving = word(screen, "withdraw");
    struct hint hints[] = {
        {has_numbers && screen->was_read ? numbers : NULL, word(screen, "choose")},
        {awaits_reply ? NULL : "Enter", word(screen, screen->was_read ? "go_on" : "more")},
        {screen->view.top > 0 ? "PgUp" : NULL, glyph(GLYPH_RISE)},
    };

    if (sitting_goes_on(screen->logged))
        draw_only_hints(take_right(&row, text_width(slice_of(leaving)) + (int)sizeof " Esc  "),
                        &(struct hint){"Esc", leaving}, 1);
    if (!screen->way_out.count)
        draw_only_hints(row, hints, COUNT_OF(hints));
}

/* --- The answer. Each part moves the pen down, so drawing it into no rows measures it. --- */

static void draw_label(struct arena *arena, struct pen *pen, const char *label, bool is_high)
{
    int width = pen->box.width / 2 - 1;
    struct wrapped wrapped = wrap(arena, slice_of(label), width, width);

    for (uint32_t i = 0; *label && i < wrapped.lines.count; i++) {
        pen->x = is_high ? pen->box.width - text_width(wrapped.lines.items[i]) : 0;
        put_slice(pen, STYLE_PLAIN, wrapped.lines.items[i]);
        new_line(pen);
    }
}

static void draw_points(struct arena *arena, struct study_screen *screen, struct pen *pen)
{
    int count = points_shown(&screen->prompt);
    int cell = MAX(MIN(pen->box.width / count, WIDEST_POINT), 1);
    struct box row = {pen->box.x, pen->box.y + pen->y, cell * count, MIN(rows_left(pen), 1)};

    for (int i = 0; i < count; i++) {
        const char *number = arena_format(arena, "%lld", screen->prompt.least + i);
        bool is_marked = strcmp(number, screen->field.text) == 0;
        struct pen point = {row, i * cell + MAX((cell - (int)strlen(number)) / 2 - 1, 0), 0};

        put_format(&point, is_marked ? STYLE_BAR : STYLE_KEY, is_marked ? "[%s]" : " %s ", number);
    }
    screen->points = row;
    new_line(pen);

    struct pen low = {{row.x, pen->box.y, row.width, pen->box.height}, 0, pen->y + 1};
    struct pen high = low;

    put_repeated(pen, STYLE_FAINT, glyph(GLYPH_ACROSS), row.width);
    draw_label(arena, &low, step_text(screen, "low"), false);
    draw_label(arena, &high, step_text(screen, "high"), true);
    *pen = (struct pen){pen->box, 0, MAX(low.y, high.y)};
}

/* Its last rows, with a cursor. */
static void draw_typing(struct arena *arena, const struct study_screen *screen, struct pen *pen)
{
    int width = pen->box.width - 2;
    struct wrapped wrapped =
        wrap(arena, slice_of(arena_format(arena, "%s_", screen->field.text)), width, width);

    put(pen, STYLE_KEY, glyph(wrapped.lines.count > TYPING_ROWS ? GLYPH_ELLIPSIS : GLYPH_POINTER));
    for (uint32_t i = MAX(wrapped.lines.count, TYPING_ROWS) - TYPING_ROWS; i < wrapped.lines.count;
         i++) {
        pen->x = 2;
        put_slice(pen, STYLE_PLAIN, wrapped.lines.items[i]);
        new_line(pen);
    }
}

static const char *labelled(struct arena *arena, json_int_t number, const char *label)
{
    return arena_format(arena, *label ? "%lld (%s)" : "%lld%s", number, label);
}

static const char *advice(struct arena *arena, const struct study_screen *screen)
{
    const struct prompt *prompt = &screen->prompt;
    const char *text = "";

    if (prompt->play && prompt->takes == TAKES_TEXT)
        return how_to_answer(arena,
                             emobet_playthrough_game(sitting_playthrough(screen->logged->sitting)));
    if (prompt->takes == TAKES_NUMBER && !points_shown(prompt))
        text = arena_format(arena, "%s %s..%s", word(screen, "number"),
                            labelled(arena, prompt->least, step_text(screen, "low")),
                            labelled(arena, prompt->most, step_text(screen, "high")));
    return list_with(arena, text, "\n", prompt->is_optional ? word(screen, "optional") : "");
}

static void draw_answer(struct arena *arena, struct study_screen *screen, struct pen *pen)
{
    const char *note = screen->refusal ? screen->refusal : advice(arena, screen);

    if (screen->prompt.takes == TAKES_OPTION) {
        struct box box = pen->box;

        pen->y = menu_height(&screen->menu, box.width);
        if (box.height > 0)
            draw_menu(&screen->menu, take_top(&box, pen->y), !screen->was_read);
    } else if (points_shown(&screen->prompt)) {
        draw_points(arena, screen, pen);
    } else if (screen->prompt.takes != TAKES_NOTHING) {
        draw_typing(arena, screen, pen);
    } else if (*step_text(screen, "code")) {
        put_wrapped(pen, STYLE_STRONG,
                    arena_format(arena, "%s %s", word(screen, "code"), step_text(screen, "code")));
    }
    pen->y += *note && !screen->prompt.play;
    if (*note)
        put_wrapped(pen, screen->refusal ? STYLE_PROBLEM : STYLE_FAINT, note);
}

static void draw_rule(const struct study_screen *screen, struct box row)
{
    struct pen pen = {row, 2, 0};
    bool has_more = transcript_view_rows_below(&screen->view) > 0;

    if (has_more || screen->prompt.play || screen->view.top > 0)
        fill(row, STYLE_FAINT, glyph(GLYPH_ACROSS));
    if (has_more)
        put_format(&pen, STYLE_KEY, " %s %s ", glyph(GLYPH_FALL), word(screen, "more"));
}

/* A story's replies stay at the foot. A question's answer stands right under it. */
static void draw_body(struct arena *arena, struct study_screen *screen, struct box body)
{
    struct pen pen = pen_in((struct box){.width = body.width});

    draw_answer(arena, screen, &pen);

    struct box text = body;

    take_bottom(&text, MIN(pen.y, MAX(body.height / 2, 1)) + 1);
    transcript_view_fit(&screen->view, &screen->text, text, DETAIL_STORY);
    if (!screen->was_drawn)
        transcript_view_show_from(&screen->view, screen->turn_start);
    screen->was_drawn = true;
    screen->was_read |= transcript_view_rows_below(&screen->view) == 0;
    draw_transcript(&screen->view, &screen->text);
    take_top(&body,
             screen->prompt.play ? text.height : MIN(text.height, (int)screen->view.rows.count));
    draw_rule(screen, take_top(&body, 1));
    pen = pen_in(body);
    draw_answer(arena, screen, &pen);
}

static void draw_way_out(struct arena *arena, struct study_screen *screen, struct box whole)
{
    int width = MIN(DIALOG_WIDTH, whole.width) - 2 * FRAME;
    int rows = (int)wrap(arena, slice_of(word(screen, "confirm")), width, width).lines.count + 1;
    struct box inside = draw_frame(
        centred(whole, DIALOG_WIDTH, rows + menu_height(&screen->way_out, width) + FRAME),
        word(screen, "withdraw"));
    struct pen pen = pen_in(take_top(&inside, rows));

    put_wrapped(&pen, STYLE_PLAIN, word(screen, "confirm"));
    draw_menu(&screen->way_out, inside, false);
}

void draw_study_screen(struct study_screen *screen)
{
    struct arena arena = {0};
    struct box whole = canvas_begin();
    struct box body = whole;
    struct box footer = take_bottom(&body, 1);

    draw_title(&arena, screen, take_top(&body, 1));
    take_top(&body, 1);
    draw_body(&arena, screen, centred(inset(body, 1, 0), WIDEST_TEXT, body.height));
    draw_footer(&arena, screen, footer);
    if (screen->way_out.count)
        draw_way_out(&arena, screen, whole);
    arena_free(&arena);
}
