#include <inttypes.h>

#include "session/saving.h"
#include "tui/play_view.h"
#include "tui/screens.h"

enum { WHEEL_ROWS = 3, PAGE_OVERLAP = 2 };

void keep_playthrough(struct play_screen *screen)
{
    const char *trouble = keep_progress(&screen->notices, screen->playthrough);

    screen->notice = trouble ? trouble : screen->notice;
}

static void begin_turn(struct play_screen *screen)
{
    const emobet_game *game = screen->playthrough->game;

    screen->menu = (struct menu){.items = game->option_texts,
                                 .count = playthrough_option_count(screen->playthrough)};
    screen->npc_shown = game->presence.npc;
    screen->turn_is_new = true;
    keep_playthrough(screen);
}

static void show_next_mind(struct play_screen *screen)
{
    const struct npc_list *npc_list = screen->playthrough->game->presence.present;
    uint32_t at = 0;

    while (at < npc_list->count && npc_list->npcs[at] != screen->npc_shown)
        at++;
    if (npc_list->count > 0)
        screen->npc_shown = npc_list->npcs[at + 1 < npc_list->count ? at + 1 : 0];
}

int rows_to_scroll(const struct transcript_view *view, enum action action)
{
    int page = MAX(view->box.height - PAGE_OVERLAP, 1);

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

static void undo(struct play_screen *screen)
{
    if (!playthrough_undo(screen->playthrough)) {
        screen->notice = "There is nothing to undo.";
        return;
    }
    transcript_view_free(&screen->view);
    begin_turn(screen);
}

static void export(struct play_screen *screen)
{
    const char *path;
    const char *trouble =
        export_transcript(&screen->notices, screen->playthrough, detail_shown(screen), &path);

    screen->notice =
        trouble ? trouble : arena_format(&screen->notices, "The transcript is in %s", path);
}

void save_as_prompted(struct play_screen *screen)
{
    const char *slot = screen->prompt.name;
    const char *trouble = save_in_slot(&screen->notices, screen->playthrough, slot);

    screen->notice = trouble ? trouble : arena_format(&screen->notices, "Saved as '%s'.", slot);
}

static void explain_all(struct play_screen *screen)
{
    screen->settings->explains = detail_shown(screen) != DETAIL_WHY;
    screen->playthrough->hides_minds = false;
}

/* False if the player has quit from another screen. */
static bool act(struct play_screen *screen, struct press press)
{
    uint32_t clicked = transcript_view_entry_at(&screen->view, press.x, press.y);

    switch (action_for(press)) {
    case ACT_WHY:
        return run_why_screen(screen->playthrough, NO_INDEX);
    case ACT_CLICK:
        return clicked == NO_INDEX || screen->playthrough->hides_minds ||
               run_why_screen(screen->playthrough, clicked);
    case ACT_NPC:
        return run_npc_screen(screen->playthrough, screen->npc_shown, NULL);
    case ACT_NEXT_MIND:
        show_next_mind(screen);
        break;
    case ACT_MIND:
        screen->playthrough->hides_minds = !screen->playthrough->hides_minds;
        break;
    case ACT_EXPLAIN_ALL:
        explain_all(screen);
        break;
    case ACT_UNDO:
        undo(screen);
        break;
    case ACT_SAVE:
        screen->prompt = (struct slot_prompt){.is_open = true};
        break;
    case ACT_EXPORT:
        export(screen);
        break;
    default:
        break;
    }
    return true;
}

static bool take_press(struct play_screen *screen, struct press press)
{
    int rows = rows_to_scroll(&screen->view, action_for(press));

    if (rows != 0) {
        transcript_view_scroll(&screen->view, rows);
    } else if (menu_take(&screen->menu, press)) {
        playthrough_choose(screen->playthrough, screen->menu.selected);
        begin_turn(screen);
    } else {
        return act(screen, press);
    }
    return true;
}

static bool story_was_edited(const struct play_screen *screen)
{
    return screen->settings->watch && !screen->prompt.is_open &&
           watch_has_changed(screen->settings->watch);
}

/* PRESS_NOTHING if the story was edited first. */
static struct press next_press(struct play_screen *screen)
{
    struct press press;

    do {
        draw_play_screen(screen);
        press = screen->prompt.is_open ? await_typing() : await_press();
    } while (press.key == PRESS_NOTHING && !story_was_edited(screen));
    arena_free(&screen->notices);
    screen->notice = NULL;
    return press;
}

static enum leaving play(struct play_screen *screen)
{
    for (;;) {
        struct press press = next_press(screen);
        enum action action = action_for(press);

        if (press.key == PRESS_NOTHING)
            return LEAVE_TO_RELOAD;
        if (screen->prompt.is_open && press.key != PRESS_STOP) {
            if (slot_prompt_take(&screen->prompt, press))
                save_as_prompted(screen);
        } else if (action == ACT_BACK && screen->settings->has_title_screen) {
            return LEAVE_TO_TITLE;
        } else if (action == ACT_RESTART && screen->menu.count == 0) {
            return LEAVE_TO_RESTART;
        } else if (action == ACT_LOAD) {
            return LEAVE_TO_LOAD;
        } else if (action == ACT_QUIT || !take_press(screen, press)) {
            return LEAVE_QUIT;
        }
    }
}

enum leaving run_play_screen(struct playthrough *playthrough, struct play_settings *settings,
                             const char *notice)
{
    struct play_screen screen = {
        .playthrough = playthrough, .settings = settings, .notice = notice};

    set_help_note(
        arena_format(&playthrough->transcript.arena, "seed %" PRIu64, playthrough->game->seed));
    begin_turn(&screen);

    enum leaving leaving = play(&screen);

    set_help_note("");
    transcript_view_free(&screen.view);
    arena_free(&screen.notices);
    return leaving;
}
