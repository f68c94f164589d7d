#include "tui/play_view.h"

#include "session/explain.h"
#include "tui/panels.h"

void put_saving_state(struct pen *pen, const struct playthrough *playthrough)
{
    if (playthrough->told_trouble)
        put(pen, STYLE_BAR, " (not saved)");
}

void draw_header(const struct playthrough *playthrough, struct box row)
{
    const emobet_story *story = playthrough->story;
    struct pen pen = pen_in(inset(row, 1, 0));

    fill(row, STYLE_BAR, " ");
    put_bold(&pen, STYLE_BAR, story->title ? story->title : "emobet");
    put_saving_state(&pen, playthrough);
    if (story->keeps_time)
        put_right(&pen, STYLE_BAR,
                  clock_text(story->calendar, emobet_game_minutes(playthrough->game)).text);
}

enum {
    WIDEST_STORY = 84, /* longer lines are hard to read */
    PANEL_WIDTH = 30,
    WIDE_PANEL_WIDTH = 42,
    PANEL_NEEDS_COLUMNS = 72,
    PANEL_NEEDS_ROWS = 14,
    WIDE_PANEL_NEEDS_COLUMNS = 120,
    ROWS_KEPT_FROM_ERRORS = 10,
    ANSWER_ROWS = 2,
};

/* A talk in a world has no `stop`, and never asks. */
static bool has_text_field(const struct play_screen *screen)
{
    return screen->playthrough->stop && is_asking(screen->playthrough->stop);
}

static struct hint first_hint(const struct play_screen *screen)
{
    if (has_text_field(screen))
        return (struct hint){"Enter", "type"};
    return screen->menu.count ? (struct hint){menu_numbers(&screen->menu), "reply"}
                              : (struct hint){"r", "play again"};
}

static bool has_behaviours(const emobet_story *story)
{
    return story->needs.behaviour.strands > 0;
}

static void draw_footer(const struct play_screen *screen, struct box row)
{
    static const struct hint while_typing[] = {
        {"Enter", "answer"}, {"Esc", "undo, save and other keys"}, {"Ctrl-C", "quit"}};
    struct hint hints[] = {
        first_hint(screen),
        {"u", "undo"},
        {"w", "why?"},
        {"i", "insight"},
        {has_behaviours(screen->playthrough->story) ? "v" : NULL, "trees"},
        {"m", screen->playthrough->hides_minds ? "show minds" : "story only"},
        {"s", "save"},
        {"l", "load"},
        {"e", "export"},
        {"Esc", "title"},
    };

    const struct hint in_a_world[] = {{menu_numbers(&screen->menu), "reply"},
                                      {"Esc", "walk away"},
                                      {"w", "why?"},
                                      {"i", "insight"}};

    if (screen->answer.has_focus)
        draw_only_hints(row, while_typing, COUNT_OF(while_typing));
    else if (screen->playthrough->world)
        draw_hints(row, in_a_world, COUNT_OF(in_a_world));
    else
        draw_hints(row, hints, COUNT_OF(hints) - !screen->settings->has_title_screen);
}

/* Errors in the files come before a fault, which is of an older version of them. */
static void draw_writers_errors(const struct play_screen *screen, struct box *body)
{
    if (screen->settings->errors) {
        draw_errors(screen->settings->errors, body, ROWS_KEPT_FROM_ERRORS);
    } else if (screen->playthrough->game->fault) {
        emobet_problems *fault = emobet_problems_new();

        emobet_game_report(screen->playthrough->game, fault);
        draw_errors(fault, body, ROWS_KEPT_FROM_ERRORS);
        emobet_problems_free(fault);
    }
}

/* Where everything goes; a part that is not shown has no size. */
struct layout {
    struct box strip, panel, story, rule, replies;
};

static void take_replies(struct layout *layout, const struct play_screen *screen, struct box *box)
{
    struct box inside = inset(*box, 1, 0);
    int wanted = has_text_field(screen) ? ANSWER_ROWS : menu_height(&screen->menu, inside.width);
    int rows = MIN(wanted, MAX((box->height - 1) / 2, 1));

    layout->replies = take_bottom(&inside, rows);
    layout->rule = take_bottom(&inside, 1);
    box->height = inside.height;
}

/* On a wide screen the panel has a column to itself. On a usual one the replies
 * run under it, since they would wrap badly beside it. */
static struct layout lay_out(const struct play_screen *screen, struct box body)
{
    bool minds =
        !screen->playthrough->hides_minds && story_npc_count(screen->playthrough->story) > 0;
    bool tall = body.height >= PANEL_NEEDS_ROWS;
    bool panel = minds && tall && body.width >= PANEL_NEEDS_COLUMNS;
    bool wide = panel && body.width >= WIDE_PANEL_NEEDS_COLUMNS;
    struct layout layout = {0};

    body = centred(body, WIDEST_STORY + (panel ? WIDE_PANEL_WIDTH : 0), body.height);
    if (wide)
        layout.panel = take_right(&body, WIDE_PANEL_WIDTH);
    take_replies(&layout, screen, &body);
    if (panel && !wide)
        layout.panel = take_right(&body, PANEL_WIDTH);
    if (minds && !panel && body.height > 2 * MIND_STRIP_HEIGHT)
        layout.strip = inset(take_top(&body, MIND_STRIP_HEIGHT), 1, 0);
    take_top(&body, tall);
    layout.story = inset(body, 1, 0);
    return layout;
}

static void draw_minds(const struct play_screen *screen, struct layout layout)
{
    fill(take_left(&layout.panel, 1), STYLE_FAINT, glyph(GLYPH_DOWN));
    take_left(&layout.panel, 1);
    take_top(&layout.panel, 1);
    draw_mind_panel(screen->playthrough, screen->npc_shown, layout.panel);
    draw_mind_strip(screen->playthrough, screen->npc_shown, layout.strip);
}

enum detail detail_shown(const struct play_screen *screen)
{
    if (screen->playthrough->hides_minds)
        return DETAIL_STORY;
    return screen->settings->explains ? DETAIL_WHY : DETAIL_FEELINGS;
}

static void draw_rule(struct box row, bool more_below)
{
    struct pen pen = {row, 2, 0};

    fill(row, STYLE_FAINT, glyph(GLYPH_ACROSS));
    if (more_below)
        put_format(&pen, STYLE_KEY, " %s more: Space ", glyph(GLYPH_FALL));
}

static void draw_answer(const struct play_screen *screen, struct box box)
{
    const struct answer_field *answer = &screen->answer;
    struct arena arena = {0};
    struct pen pen = pen_in(box);

    put_format(&pen, answer->has_focus ? STYLE_KEY : STYLE_FAINT, "%s ", glyph(GLYPH_POINTER));

    struct pen below = {box, pen.x, 1};

    draw_text_field(&pen, &answer->field, answer->has_focus);
    if (answer->refusal)
        put_format(&below, STYLE_PROBLEM, "Try again: %s.", answer->refusal);
    else if (!answer->has_focus)
        put(&below, STYLE_FAINT, "Press Enter to go on typing.");
    else
        put(&below, STYLE_FAINT, how_to_answer(&arena, screen->playthrough->game));
    arena_free(&arena);
}

static void draw_story(struct play_screen *screen, struct layout layout)
{
    const struct playthrough *playthrough = screen->playthrough;
    struct box box = layout.story;

    transcript_view_fit(&screen->view, &playthrough->transcript, box, detail_shown(screen));
    if (screen->turn_is_new)
        transcript_view_show_from(&screen->view, playthrough->turn_start);
    screen->turn_is_new = false;

    bool more_below = transcript_view_rows_below(&screen->view) > 0;

    draw_transcript(&screen->view, &playthrough->transcript);
    draw_rule(layout.rule, more_below);
    if (has_text_field(screen))
        draw_answer(screen, layout.replies);
    else
        draw_menu(&screen->menu, layout.replies, more_below);
}

void draw_play_screen(struct play_screen *screen)
{
    struct box whole = canvas_begin();
    struct box body = whole;

    draw_header(screen->playthrough, take_top(&body, 1));
    draw_footer(screen, take_bottom(&body, 1));
    if (screen->settings->watch)
        draw_writers_errors(screen, &body);

    struct layout layout = lay_out(screen, body);

    draw_minds(screen, layout);
    draw_story(screen, layout);
    if (screen->prompt.is_open)
        draw_slot_prompt(&screen->prompt, screen->playthrough->dialog, whole);
}
