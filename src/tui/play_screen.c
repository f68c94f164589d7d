#include <inttypes.h>

#include "play/player_view.h"
#include "session/saving.h"
#include "tui/play_view.h"
#include "tui/screens.h"

enum { WHEEL_ROWS = 3, PAGE_OVERLAP = 2, DISK_CHECK_MS = 2 };

/* Until it is done or a key comes. True if there is news of it to draw. */
static bool autosave(struct playthrough *playthrough)
{
    struct arena arena = {0};
    const char *news = NULL;

    /* The first wait lets the terminal draw the reply before the work begins. */
    for (bool has_key = false; !has_key && !news && is_saving(playthrough);) {
        has_key = input_comes_within(DISK_CHECK_MS);
        news = keep_progress_meanwhile(&arena, playthrough);
    }
    notify(news);
    arena_free(&arena);
    return news != NULL;
}

struct press await_move(struct play_screen *screen)
{
    if (is_saving(screen->playthrough)) {
        show_screen();
        if (autosave(screen->playthrough))
            return (struct press){.key = PRESS_NOTHING};
    }
    return screen->prompt.is_open || screen->answer.has_focus ? await_typing()
                                                              : menu_await(&screen->menu);
}

static void begin_turn(struct play_screen *screen)
{
    const emobet_game *game = screen->playthrough->game;
    const emobet_event *stop = screen->playthrough->stop;

    screen->menu = (struct menu){
        .items = stop->options, .details = stop->option_details, .count = stop->option_count};
    screen->answer = (struct answer_field){.has_focus = is_asking(stop)};
    screen->npc_shown = game->strand->presence.npc;
    screen->turn_is_new = true;
    screen->playthrough->saving->is_unsaved = true;
}

static void show_next_mind(struct play_screen *screen)
{
    const emobet_game *played = screen->playthrough->game;
    const struct npc_list present = game_present(played, played->strand->presence);
    const struct npc_list *npc_list = &present;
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
        notify("There is nothing to undo.");
        return;
    }
    transcript_view_cut(&screen->view, screen->playthrough->transcript.entries.count);
    begin_turn(screen);
}

static void export(struct play_screen *screen)
{
    struct arena arena = {0};
    const char *path;
    const char *trouble =
        export_transcript(&arena, screen->playthrough, detail_shown(screen), &path);

    notify(trouble ? trouble : arena_format(&arena, "The transcript is in %s", path));
    arena_free(&arena);
}

void save_as_prompted(struct play_screen *screen)
{
    struct arena arena = {0};
    const char *slot = screen->prompt.name.text;
    const char *trouble = save_in_slot(&arena, screen->playthrough, slot);

    notify(trouble ? trouble : arena_format(&arena, "Saved as '%s'.", slot));
    arena_free(&arena);
}

static void explain_all(struct play_screen *screen)
{
    screen->settings->explains = detail_shown(screen) != DETAIL_WHY;
    screen->playthrough->view = VIEW_BENCH;
}

void show_next_view(struct playthrough *playthrough)
{
    playthrough->view = (playthrough->view + 1) % VIEW_COUNT;
    playthrough->saving->is_unsaved = true;
}

bool may_see_trees(const struct playthrough *playthrough)
{
    if (playthrough->view != VIEW_BENCH)
        notify(phrase(playthrough->story, SAY_NO_TREES));
    return playthrough->view == VIEW_BENCH;
}

/* False if the player has quit from another screen. */
static bool act(struct play_screen *screen, struct press press)
{
    uint32_t clicked = transcript_view_entry_at(&screen->view, press.x, press.y);

    switch (action_for(press)) {
    case ACT_WHY:
        return run_why_screen(screen->playthrough, NO_INDEX);
    case ACT_CLICK:
        return clicked == NO_INDEX || screen->playthrough->view == VIEW_STORY ||
               run_why_screen(screen->playthrough, clicked);
    case ACT_NPC:
        return screen->playthrough->view == VIEW_BENCH
                   ? run_npc_screen(screen->playthrough, screen->npc_shown, NULL)
                   : run_people_screen(screen->playthrough, company_of(screen->playthrough));
    case ACT_TREES:
        return !may_see_trees(screen->playthrough) ||
               run_tree_screen(screen->playthrough, screen->npc_shown, NULL);
    case ACT_NEXT_MIND:
        show_next_mind(screen);
        break;
    case ACT_VIEW:
        show_next_view(screen->playthrough);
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

static void move(struct play_screen *screen, struct move made)
{
    playthrough_move(screen->playthrough, made);
    begin_turn(screen);
}

/* False for a press that the field leaves to the screen. Until something is typed, Space and Enter
 * read on, as they do above a menu. */
static bool take_typing(struct play_screen *screen, struct press press)
{
    struct answer_field *answer = &screen->answer;
    bool has_unread = transcript_view_rows_below(&screen->view) > 0;

    if (!*answer->field.text && has_unread && (press.key == ' ' || press.key == '\n'))
        return false;
    if (press.key == '\n') {
        answer->refusal = why_not_answer(screen->playthrough->game, answer->field.text);
        if (!answer->refusal)
            move(screen, answer_move(answer->field.text));
    } else if (press.key == PRESS_ESCAPE) {
        answer->has_focus = false;
    } else if (text_field_take(&answer->field, press, NULL)) {
        answer->refusal = NULL;
    } else {
        return false;
    }
    return true;
}

static bool take_press(struct play_screen *screen, struct press press)
{
    int rows = rows_to_scroll(&screen->view, action_for(press));

    if (rows != 0) {
        transcript_view_scroll(&screen->view, rows);
    } else if (menu_take(&screen->menu, press)) {
        move(screen, option_move(screen->menu.selected));
    } else if (press.key == '\n') {
        screen->answer.has_focus = is_asking(screen->playthrough->stop);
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
        press = await_move(screen);
    } while (press.key == PRESS_NOTHING && !story_was_edited(screen));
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
        } else if (screen->answer.has_focus && take_typing(screen, press)) {
            continue;
        } else if (action == ACT_BACK && screen->settings->has_title_screen) {
            return LEAVE_TO_TITLE;
        } else if (action == ACT_RESTART && is_over(screen->playthrough->stop)) {
            return LEAVE_TO_RESTART;
        } else if (action == ACT_LOAD) {
            return LEAVE_TO_LOAD;
        } else if (action == ACT_QUIT || !take_press(screen, press)) {
            return LEAVE_QUIT;
        }
    }
}

enum leaving run_play_screen(struct playthrough *playthrough, struct play_settings *settings)
{
    struct play_screen screen = {.playthrough = playthrough, .settings = settings};

    set_help_note(
        arena_format(&playthrough->transcript.arena, "seed %" PRIu64, playthrough->game->seed));
    begin_turn(&screen);

    enum leaving leaving = play(&screen);

    set_help_note("");
    transcript_view_free(&screen.view);
    return leaving;
}
