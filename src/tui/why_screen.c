#include "session/transcript.h"
#include "tui/keys.h"
#include "tui/panels.h"
#include "tui/screens.h"
#include "tui/transcript_view.h"

enum { WIDEST = 100, ANSWER_ROWS = 13, PAGE_LINES = 5 };

struct why_screen {
    const struct playthrough *playthrough;
    struct transcript_view view;
    uint32_t entry;
};

static bool can_ask_about(const struct entry *entry)
{
    return *entry->why && entry_text(entry, DETAIL_DEEDS);
}

static uint32_t latest_reply(const struct transcript *transcript)
{
    uint32_t fallback = NO_INDEX;

    for (uint32_t i = transcript->entries.count; i-- > 0;) {
        const struct entry *entry = &transcript->entries.items[i];

        if (entry->kind == ENTRY_SPEECH && entry->person != PERSON_YOU)
            return i;
        if (fallback == NO_INDEX && can_ask_about(entry))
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
        if (can_ask_about(&transcript->entries.items[at])) {
            screen->entry = (uint32_t)at;
            lines -= direction;
        }
    }
}

static void draw(struct why_screen *screen)
{
    static const struct hint hints[] = {{"Up Down", "another line"}, {"Esc", "back"}};
    const struct transcript *transcript = &screen->playthrough->transcript;
    struct box body = canvas_begin();
    struct arena arena = {0};

    draw_header(screen->playthrough, take_top(&body, 1));
    draw_hints(take_bottom(&body, 1), hints, COUNT_OF(hints));
    body = centred(body, WIDEST, body.height);

    struct pen answer = pen_in(
        draw_frame(take_bottom(&body, MIN(ANSWER_ROWS, body.height * 3 / 5)), "Why this line?"));
    struct box margin = take_left(&body, 2);

    put_wrapped(&answer, STYLE_PLAIN, explain_entry(&arena, transcript, screen->entry));
    arena_free(&arena);
    take_right(&body, 1);
    transcript_view_fit(&screen->view, transcript, body, DETAIL_DEEDS);
    transcript_view_reveal(&screen->view, screen->entry);
    draw_transcript(&screen->view, transcript);
    for (struct pen pen = pen_in(margin); rows_left(&pen) > 0; new_line(&pen))
        if (transcript_view_entry_at(&screen->view, body.x, body.y + pen.y) == screen->entry)
            put(&pen, STYLE_KEY, glyph(GLYPH_LEFT_HALF));
}

static int lines_to_move(enum action action)
{
    switch (action) {
    case ACT_PREVIOUS:
    case ACT_SCROLL_UP:
        return -1;
    case ACT_NEXT:
    case ACT_SCROLL_DOWN:
        return 1;
    case ACT_PAGE_UP:
        return -PAGE_LINES;
    case ACT_PAGE_DOWN:
        return PAGE_LINES;
    case ACT_TOP:
        return -INT32_MAX;
    default:
        return action == ACT_BOTTOM ? INT32_MAX : 0;
    }
}

bool run_why_screen(const struct playthrough *playthrough, uint32_t entry)
{
    const struct transcript *transcript = &playthrough->transcript;
    bool given = entry != NO_INDEX && can_ask_about(&transcript->entries.items[entry]);
    struct why_screen screen = {.playthrough = playthrough,
                                .entry = given ? entry : latest_reply(transcript)};
    enum action action = ACT_NONE;

    while (screen.entry != NO_INDEX && action != ACT_QUIT && action != ACT_BACK &&
           action != ACT_WHY && action != ACT_ACCEPT) {
        draw(&screen);

        struct press press = await_press();
        uint32_t clicked = transcript_view_entry_at(&screen.view, press.x, press.y);

        action = action_for(press);
        move_pointer(&screen, lines_to_move(action));
        if (action == ACT_CLICK && clicked != NO_INDEX &&
            can_ask_about(&transcript->entries.items[clicked]))
            screen.entry = clicked;
    }
    transcript_view_free(&screen.view);
    return action != ACT_QUIT;
}
