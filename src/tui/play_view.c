#include "tui/play_view.h"

#include "session/descriptions.h"
#include "session/saving.h"
#include "tui/panels.h"

void put_saving_state(struct pen *pen, const struct playthrough *playthrough)
{
    if (playthrough->saving->told_trouble)
        put(pen, STYLE_BAR, " (not saved)");
}

void draw_header(const struct playthrough *playthrough, struct box row)
{
    const emobet_story *story = playthrough->story;
    struct pen pen = pen_in(inset(row, 1, 0));
    struct arena arena = {0};

    fill(row, STYLE_BAR, " ");
    put_bold(&pen, STYLE_BAR, story->title ? story->title : "emobet");
    put_saving_state(&pen, playthrough);
    if (story->keeps_time)
        put_right(&pen, STYLE_BAR,
                  clock_in_words(&arena, story, emobet_game_minutes(playthrough->game)));
    arena_free(&arena);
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

static struct hint hint(const struct play_screen *screen, const char *keys, enum phrase meaning)
{
    return (struct hint){keys, phrase(screen->playthrough->story, meaning)};
}

static struct hint first_hint(const struct play_screen *screen)
{
    if (has_text_field(screen))
        return hint(screen, "Enter", SAY_KEY_TYPE);
    return screen->menu.count ? hint(screen, menu_numbers(&screen->menu), SAY_KEY_REPLY)
                              : hint(screen, "r", SAY_KEY_AGAIN);
}

static struct hint people_hint(const struct play_screen *screen)
{
    return screen->playthrough->view == VIEW_BENCH ? (struct hint){"i", "insight"}
                                                   : hint(screen, "i", SAY_KEY_PEOPLE);
}

static struct hint view_hint(const struct play_screen *screen)
{
    static const enum phrase next[VIEW_COUNT] = {
        [VIEW_PLAYER] = SAY_KEY_BENCH, [VIEW_BENCH] = SAY_KEY_STORY, [VIEW_STORY] = SAY_KEY_PLAYER};

    return hint(screen, "m", next[screen->playthrough->view]);
}

static bool offers_trees(const struct playthrough *playthrough)
{
    return playthrough->view == VIEW_BENCH && playthrough->story->needs.behaviour.strands > 0;
}

static void draw_footer(const struct play_screen *screen, struct box row)
{
    const emobet_story *story = screen->playthrough->story;
    const struct hint while_typing[] = {hint(screen, "Enter", SAY_KEY_ANSWER),
                                        hint(screen, "Esc", SAY_KEY_OTHERS),
                                        hint(screen, "Ctrl-C", SAY_KEY_QUIT)};
    const struct hint hints[] = {
        first_hint(screen),
        hint(screen, "u", SAY_KEY_UNDO),
        hint(screen, "w", SAY_KEY_WHY),
        people_hint(screen),
        {offers_trees(screen->playthrough) ? "v" : NULL, "trees"},
        view_hint(screen),
        hint(screen, "s", SAY_KEY_SAVE),
        hint(screen, "l", SAY_KEY_LOAD),
        hint(screen, "e", SAY_KEY_EXPORT),
        hint(screen, "Esc", SAY_KEY_TITLE),
    };
    const struct hint in_a_world[] = {hint(screen, menu_numbers(&screen->menu), SAY_KEY_REPLY),
                                      hint(screen, "Esc", SAY_KEY_LEAVE),
                                      hint(screen, "w", SAY_KEY_WHY), people_hint(screen),
                                      view_hint(screen)};

    if (screen->answer.has_focus)
        draw_only_hints(row, while_typing, COUNT_OF(while_typing));
    else if (screen->playthrough->world && !screen->playthrough->world->is_over)
        draw_story_hints(story, row, in_a_world, COUNT_OF(in_a_world));
    else
        draw_story_hints(story, row, hints, COUNT_OF(hints) - !screen->settings->has_title_screen);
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
        screen->playthrough->view != VIEW_STORY && story_npc_count(screen->playthrough->story) > 0;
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
    if (screen->playthrough->view == VIEW_BENCH) {
        draw_mind_panel(screen->playthrough, screen->npc_shown, layout.panel);
        draw_mind_strip(screen->playthrough, screen->npc_shown, layout.strip);
    } else {
        draw_people_panel(screen->playthrough, layout.panel);
        draw_people_strip(screen->playthrough, layout.strip);
    }
}

enum detail detail_shown(const struct play_screen *screen)
{
    enum view view = screen->playthrough->view;

    return view == VIEW_BENCH && screen->settings->explains ? DETAIL_WHY : detail_of(view);
}

static void draw_rule(const emobet_story *story, struct box row, bool more_below)
{
    struct pen pen = {row, 2, 0};

    fill(row, STYLE_FAINT, glyph(GLYPH_ACROSS));
    if (more_below)
        put_format(&pen, STYLE_KEY, " %s %s ", glyph(GLYPH_FALL), phrase(story, SAY_KEY_MORE));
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
    draw_rule(playthrough->story, layout.rule, more_below);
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
        draw_slot_prompt(&screen->prompt, screen->playthrough->saving->dialog, whole);
}
