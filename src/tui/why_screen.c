#include "play/player_view.h"
#include "tui/keys.h"
#include "tui/panels.h"
#include "tui/screens.h"
#include "tui/transcript_view.h"

enum { WIDEST = 100, ANSWER_ROWS = 13, PLAYERS_ANSWER_ROWS = 7, PAGE_LINES = 5 };

struct why_screen {
    const struct playthrough *playthrough;
    struct transcript_view view;
    uint32_t entry;
};

static uint32_t latest_reply(const struct playthrough *playthrough)
{
    const struct transcript *transcript = &playthrough->transcript;
    uint32_t fallback = NO_INDEX;

    for (uint32_t i = transcript->entries.count; i-- > 0;) {
        const struct entry *entry = &transcript->entries.items[i];

        if (entry->kind == ENTRY_SPEECH && entry->person != PERSON_YOU)
            return i;
        if (fallback == NO_INDEX && can_ask_about(playthrough, i))
            fallback = i;
    }
    return fallback;
}

static void move_pointer(struct why_screen *screen, int lines)
{
    const struct transcript *transcript = &screen->playthrough->transcript;
    int direction = lines < 0 ? -1 : 1;

    for (int at = (int)screen->entry + direction;
         lines != 0 && at >= 0 && at < (int)transcript->entries.count; at += direction) {
        if (can_ask_about(screen->playthrough, (uint32_t)at)) {
            screen->entry = (uint32_t)at;
            lines -= direction;
        }
    }
}

static void draw_answer(const struct why_screen *screen, struct box *body)
{
    const struct playthrough *playthrough = screen->playthrough;
    bool is_bench = playthrough->view == VIEW_BENCH;
    int rows = MIN(is_bench ? ANSWER_ROWS : PLAYERS_ANSWER_ROWS, body->height * 3 / 5);
    struct pen pen =
        pen_in(draw_frame(take_bottom(body, rows), phrase(playthrough->story, SAY_WHY_TITLE)));
    struct arena arena = {0};

    put_wrapped(&pen, STYLE_PLAIN, explain_in_view(&arena, playthrough, screen->entry));
    arena_free(&arena);
}

static void draw(struct why_screen *screen)
{
    const emobet_story *story = screen->playthrough->story;
    const struct hint hints[] = {{"Up Down", phrase(story, SAY_KEY_LINE)},
                                 {"Esc", phrase(story, SAY_KEY_BACK)}};
    const struct transcript *transcript = &screen->playthrough->transcript;
    enum view view = screen->playthrough->view;
    struct box body = canvas_begin();

    draw_header(screen->playthrough, take_top(&body, 1));
    draw_story_hints(story, take_bottom(&body, 1), hints, COUNT_OF(hints));
    body = centred(body, WIDEST, body.height);
    draw_answer(screen, &body);

    struct box margin = take_left(&body, 2);

    take_right(&body, 1);
    transcript_view_fit(&screen->view, transcript, body,
                        view == VIEW_BENCH ? DETAIL_DEEDS : detail_of(view));
    transcript_view_reveal(&screen->view, screen->entry);
    draw_transcript(&screen->view, transcript);
    for (struct pen pen = pen_in(margin); rows_left(&pen) > 0; new_line(&pen))
        if (transcript_view_entry_at(&screen->view, body.x, body.y + pen.y) == screen->entry)
            put(&pen, STYLE_KEY, glyph(GLYPH_LEFT_HALF));
}

static int lines_to_move(enum action action)
{
    if (action == ACT_TOP || action == ACT_BOTTOM)
        return action == ACT_TOP ? -INT32_MAX : INT32_MAX;
    return rows_moved_by(action, PAGE_LINES);
}

bool run_why_screen(const struct playthrough *playthrough, uint32_t entry)
{
    bool given = entry != NO_INDEX && can_ask_about(playthrough, entry);
    struct why_screen screen = {.playthrough = playthrough,
                                .entry = given ? entry : latest_reply(playthrough)};
    enum action action = ACT_NONE;

    while (screen.entry != NO_INDEX && action != ACT_QUIT && action != ACT_BACK &&
           action != ACT_WHY && action != ACT_ACCEPT) {
        draw(&screen);

        struct press press = await_press();
        uint32_t clicked = transcript_view_entry_at(&screen.view, press.x, press.y);

        action = action_for(press);
        move_pointer(&screen, lines_to_move(action));
        if (action == ACT_CLICK && clicked != NO_INDEX && can_ask_about(playthrough, clicked))
            screen.entry = clicked;
    }
    transcript_view_free(&screen.view);
    return action != ACT_QUIT;
}
