#include "tui/play_screen.h"

#include <inttypes.h>

#include "tui/menu.h"
#include "tui/mind_panel.h"
#include "tui/transcript_view.h"

enum {
    WIDEST_STORY = 84, /* longer lines are hard to read */
    PANEL_WIDTH = 30,
    WIDE_PANEL_WIDTH = 42,
    PANEL_NEEDS_COLUMNS = 72,
    PANEL_NEEDS_ROWS = 14,
    WIDE_PANEL_NEEDS_COLUMNS = 120,
    WHEEL_ROWS = 3,
    PAGE_OVERLAP = 2,
};

struct play_screen {
    struct playthrough *playthrough;
    struct play_settings *settings;
    struct transcript_view view;
    struct menu menu;
    uint32_t npc_shown;
    bool turn_is_new, showing_help;
};

static void begin_turn(struct play_screen *screen)
{
    const emobet_game *game = screen->playthrough->game;

    screen->menu = (struct menu){.items = game->option_texts,
                                 .count = playthrough_option_count(screen->playthrough)};
    screen->npc_shown = game->stage.npc;
    screen->turn_is_new = true;
}

static void draw_header(const emobet_game *game, struct box row)
{
    struct pen pen = pen_in(inset(row, 1, 0));

    fill(row, STYLE_BAR, " ");
    put_bold(&pen, STYLE_BAR, game->story->title ? game->story->title : "emobet");
    if (game->story->keeps_time)
        put_right(&pen, STYLE_BAR, clock_text(game->story->calendar, game->minutes).text);
}

static void draw_footer(const struct play_screen *screen, struct box row)
{
    const struct play_settings *settings = screen->settings;
    struct hint hints[] = {
        screen->menu.count ? (struct hint){"1-9", "reply"} : (struct hint){"r", "play again"},
        {"PgUp", "scroll"},
        {"w", settings->why ? "hide why" : "why"},
        {"m", settings->minds ? "hide minds" : "show minds"},
        {"Esc", "stories"},
    };

    draw_hints(row, hints, COUNT_OF(hints) - !settings->has_title_screen);
}

/* Where everything goes; a part that is not shown has no size. */
struct layout {
    struct box strip, panel, story, rule, replies;
};

static void take_replies(struct layout *layout, const struct menu *menu, struct box *box)
{
    struct box inside = inset(*box, 1, 0);
    int rows = MIN(menu_height(menu, inside.width), MAX((box->height - 1) / 2, 1));

    layout->replies = take_bottom(&inside, rows);
    layout->rule = take_bottom(&inside, 1);
    box->height = inside.height;
}

/* On a wide screen the panel has a column to itself. On a usual one the replies
 * run under it, since they would wrap badly beside it. */
static struct layout lay_out(const struct play_screen *screen, struct box body)
{
    bool minds = screen->settings->minds && story_npc_count(screen->playthrough->game->story) > 0;
    bool tall = body.height >= PANEL_NEEDS_ROWS;
    bool panel = minds && tall && body.width >= PANEL_NEEDS_COLUMNS;
    bool wide = panel && body.width >= WIDE_PANEL_NEEDS_COLUMNS;
    struct layout layout = {0};

    body = centred(body, WIDEST_STORY + (panel ? WIDE_PANEL_WIDTH : 0), body.height);
    if (wide)
        layout.panel = take_right(&body, WIDE_PANEL_WIDTH);
    take_replies(&layout, &screen->menu, &body);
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

static enum detail detail_of(const struct play_settings *settings)
{
    if (settings->why)
        return DETAIL_WHY;
    return settings->minds ? DETAIL_FEELINGS : DETAIL_STORY;
}

static void draw_rule(struct box row, bool more_below)
{
    struct pen pen = {row, 2, 0};

    fill(row, STYLE_FAINT, glyph(GLYPH_ACROSS));
    if (more_below)
        put_format(&pen, STYLE_KEY, " %s more: Space ", glyph(GLYPH_FALL));
}

static void draw_story(struct play_screen *screen, struct layout layout)
{
    const struct playthrough *playthrough = screen->playthrough;
    const emobet_story *story = playthrough->game->story;
    struct box box = layout.story;

    transcript_view_fit(&screen->view, &playthrough->transcript, story, box,
                        detail_of(screen->settings));
    if (screen->turn_is_new)
        transcript_view_show_from(&screen->view, playthrough->turn_start);
    screen->turn_is_new = false;

    bool more_below = transcript_view_rows_below(&screen->view) > 0;

    draw_transcript(&screen->view, &playthrough->transcript, story, box);
    draw_rule(layout.rule, more_below);
    draw_menu(&screen->menu, layout.replies, more_below);
}

static void draw(struct play_screen *screen)
{
    const emobet_game *game = screen->playthrough->game;
    struct box whole = canvas_begin();
    struct box body = whole;
    struct arena arena = {0};

    draw_header(game, take_top(&body, 1));
    draw_footer(screen, take_bottom(&body, 1));

    struct layout layout = lay_out(screen, body);

    draw_minds(screen, layout);
    draw_story(screen, layout);
    if (screen->showing_help)
        draw_help(whole, arena_format(&arena, "seed %" PRIu64, game->seed));
    arena_free(&arena);
    canvas_show();
}

static void show_next_mind(struct play_screen *screen)
{
    const struct company *company = screen->playthrough->game->stage.company;
    uint32_t at = 0;

    while (at < company->count && company->npcs[at] != screen->npc_shown)
        at++;
    if (company->count > 0)
        screen->npc_shown = company->npcs[at + 1 < company->count ? at + 1 : 0];
}

static int rows_to_scroll(const struct transcript_view *view, enum action action)
{
    int page = MAX(view->height - PAGE_OVERLAP, 1);

    switch (action) {
    case ACT_SCROLL_UP:
        return -WHEEL_ROWS;
    case ACT_SCROLL_DOWN:
        return WHEEL_ROWS;
    case ACT_PAGE_UP:
        return -page;
    case ACT_PAGE_DOWN:
    case ACT_ACCEPT:
        return MIN(page, transcript_view_rows_below(view));
    case ACT_TOP:
        return -view->top;
    case ACT_BOTTOM:
        return transcript_view_rows_below(view);
    default:
        return 0;
    }
}

static void act(struct play_screen *screen, struct press press)
{
    enum action action = action_for(press);
    int rows = rows_to_scroll(&screen->view, action);

    if (rows != 0) {
        transcript_view_scroll(&screen->view, rows);
    } else if (menu_take(&screen->menu, press)) {
        playthrough_choose(screen->playthrough, screen->menu.selected);
        begin_turn(screen);
    } else if (action == ACT_NEXT_MIND) {
        show_next_mind(screen);
    }
    screen->settings->minds ^= action == ACT_MIND;
    screen->settings->why ^= action == ACT_WHY;
    screen->showing_help = action == ACT_HELP;
}

static enum leaving play(struct play_screen *screen)
{
    for (;;) {
        draw(screen);

        struct press press = terminal_read();
        enum action action = action_for(press);

        if (press.key == PRESS_NOTHING)
            continue;
        if (screen->showing_help && press.key != PRESS_STOP)
            screen->showing_help = false;
        else if (action == ACT_QUIT)
            return LEAVE_QUIT;
        else if (action == ACT_BACK && screen->settings->has_title_screen)
            return LEAVE_TO_TITLE;
        else if (action == ACT_RESTART && screen->menu.count == 0)
            return LEAVE_TO_RESTART;
        else
            act(screen, press);
    }
}

enum leaving run_play_screen(struct playthrough *playthrough, struct play_settings *settings)
{
    struct play_screen screen = {.playthrough = playthrough, .settings = settings};

    begin_turn(&screen);

    enum leaving leaving = play(&screen);

    transcript_view_free(&screen.view);
    return leaving;
}
