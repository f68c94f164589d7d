/* The keys of a study's screen. Nothing can be taken back, so nothing is marked at first, no text
 * can be passed unseen, and only a reply in the story goes without Enter. */
#include <stdlib.h>

#include "tui/play_view.h"
#include "tui/study_view.h"

/* The only keys there are, so none can show a mind, a reason or a save. */
static const struct binding bindings[] = {
    {ACT_CLICK, {PRESS_CLICK}, NULL, NULL},
    {ACT_PREVIOUS, {PRESS_UP, PRESS_LEFT}, NULL, NULL},
    {ACT_NEXT, {PRESS_DOWN, PRESS_RIGHT}, NULL, NULL},
    {ACT_ACCEPT, {'\n'}, NULL, NULL},
    {ACT_PAGE_UP, {PRESS_PAGE_UP}, NULL, NULL},
    {ACT_PAGE_DOWN, {PRESS_PAGE_DOWN, ' '}, NULL, NULL},
    {ACT_SCROLL_UP, {PRESS_WHEEL_UP}, NULL, NULL},
    {ACT_SCROLL_DOWN, {PRESS_WHEEL_DOWN}, NULL, NULL},
    {ACT_TOP, {PRESS_HOME}, NULL, NULL},
    {ACT_BACK, {PRESS_ESCAPE, 'q'}, NULL, NULL},
};

enum progress { STEP_STAYS, STEP_IS_DONE, SCREEN_CLOSES };

static uint32_t person_named(emobet_game *game, const char *who)
{
    const char *key;

    for (uint32_t npc = 0; who && (key = emobet_game_list(game, EMOBET_CAST, npc)); npc++)
        if (strcmp(key, who) == 0)
            return npc;
    return who ? PERSON_YOU : PERSON_NOBODY;
}

static void copy_play(struct study_screen *screen, const emobet_screen *play)
{
    emobet_game *game = emobet_playthrough_game(sitting_playthrough(screen->logged->sitting));

    for (size_t i = 0; i < play->entry_count; i++) {
        const emobet_entry *shown = play->entries[i];

        if (!sitting_shows(shown))
            continue;

        struct entry *entry = transcript_add(
            &screen->text, keyword_index(slice_of(shown->kind), entry_kind_names, ENTRY_KIND_COUNT),
            person_named(game, shown->who), shown->text);

        entry->name = shown->name;
        entry->direction = shown->direction;
        screen->turn_start += i < play->turn_start;
    }
    screen->menu.details = play->stop->option_details;
}

static void begin_step(struct study_screen *screen)
{
    screen->prompt = prompt_of(&screen->text.arena, screen->logged);
    screen->menu = (struct menu){.items = screen->prompt.options.items,
                                 .count = screen->prompt.options.count,
                                 .is_unmarked = true};
    if (screen->prompt.play)
        copy_play(screen, screen->prompt.play);
    else
        transcript_add(&screen->text, ENTRY_NARRATION, PERSON_NOBODY,
                       text_at(sitting_step(screen->logged->sitting), "text"));
    start_timing(screen->logged);
}

static enum progress submit(struct study_screen *screen, const char *input)
{
    if (sitting_is_over(screen->logged->sitting))
        return SCREEN_CLOSES;
    if (log_answer(screen->logged, input))
        return STEP_IS_DONE;
    screen->refusal = why_refused(&screen->text.arena, screen->logged, &screen->prompt, input);
    return STEP_STAYS;
}

/* --- Withdrawing --- */

static void offer_way_out(struct study_screen *screen)
{
    const char *items[] = {study_word(screen->logged->study, "stay"),
                           study_word(screen->logged->study, "leave")};

    screen->way_out =
        (struct menu){.items = arena_duplicate(&screen->text.arena, items, sizeof items),
                      .count = COUNT_OF(items)};
}

static enum progress take_way_out(struct study_screen *screen, struct press press)
{
    bool is_picked = menu_take(&screen->way_out, press) && press.key != PRESS_NUMBER;

    if (is_picked && screen->way_out.selected == 1) {
        log_withdrawal(screen->logged);
        return STEP_IS_DONE;
    }
    if (is_picked || action_for(press) == ACT_BACK)
        screen->way_out.count = 0;
    return STEP_STAYS;
}

/* --- Answering --- */

static enum progress take_option(struct study_screen *screen, struct press press)
{
    struct menu *menu = &screen->menu;
    bool is_picked = menu_take(menu, press);

    if (press.key == PRESS_BACKSPACE)
        *menu = (struct menu){menu->items, menu->details, menu->count, .is_unmarked = true};
    if (is_picked && (screen->prompt.play || press.key == '\n'))
        return submit(screen, arena_format(&screen->text.arena, "%zu", menu->selected + 1));
    return press.key == '\n' && !screen->prompt.play ? submit(screen, "") : STEP_STAYS;
}

static void mark_point(struct study_screen *screen, json_int_t point)
{
    snprintf(screen->field.text, sizeof screen->field.text, "%lld",
             MAX(MIN(point, screen->prompt.most), screen->prompt.least));
}

/* A digit goes on from the number so far if that makes a point, as in 10; else it starts anew. */
static void take_point(struct study_screen *screen, struct press press)
{
    const struct prompt *prompt = &screen->prompt;
    char *text = screen->field.text;
    int step = (action_for(press) == ACT_NEXT) - (action_for(press) == ACT_PREVIOUS);
    json_int_t marked = strtoll(text, NULL, 10);
    json_int_t digit = press.key - '0';
    json_int_t longer = marked * 10 + (*text == '-' ? -digit : digit);
    bool is_digit_key = digit >= 0 && digit <= 9;

    if (step)
        mark_point(screen, *text ? marked + step : step > 0 ? prompt->least : prompt->most);
    else if (press.key == PRESS_CLICK && box_holds(screen->points, press.x, press.y))
        mark_point(screen, prompt->least + (press.x - screen->points.x) * points_shown(prompt) /
                                               screen->points.width);
    else if (is_digit_key && longer >= prompt->least && longer <= prompt->most)
        mark_point(screen, longer);
    else if (is_digit_key || press.key == '-')
        snprintf(text, sizeof screen->field.text, "%c", press.key);
    else if (press.key == PRESS_BACKSPACE)
        *text = '\0';
}

/* A pasted paragraph is kept whole, on one line. */
static void take_text(struct study_screen *screen, struct press press)
{
    if (press.key != PRESS_PASTE)
        text_field_take(&screen->field, press, NULL);
    for (const int *key = press.pasted; key && *key; key++)
        text_field_take(&screen->field, (struct press){.key = MAX(*key, ' ')}, NULL);
}

static enum progress take_answer(struct study_screen *screen, struct press press)
{
    screen->refusal = NULL;
    if (screen->prompt.takes == TAKES_OPTION)
        return take_option(screen, press);
    if (press.key == '\n') {
        struct slice text = slice_trim(slice_of(screen->field.text));

        return submit(screen, arena_text(&screen->text.arena, text.start, text.length));
    }
    if (points_shown(&screen->prompt))
        take_point(screen, press);
    else if (screen->prompt.takes != TAKES_NOTHING)
        take_text(screen, press);
    return STEP_STAYS;
}

static bool is_typing(const struct study_screen *screen)
{
    return screen->prompt.takes == TAKES_TEXT && screen->was_read && !screen->way_out.count;
}

/* Until the text has been seen to its end, the keys that would answer read on. */
static int rows_for(const struct study_screen *screen, struct press press)
{
    enum action action = action_for(press);
    bool is_only_text = !screen->was_read || screen->prompt.takes == TAKES_NOTHING;

    if (is_only_text && (press.key == PRESS_UP || press.key == PRESS_DOWN))
        return press.key == PRESS_UP ? -1 : 1;
    if (screen->was_read && action == ACT_ACCEPT)
        return 0;
    return rows_to_scroll(&screen->view, action);
}

static enum progress take_press(struct study_screen *screen, struct press press)
{
    bool is_letter = is_typing(screen) && press.key >= ' ' && press.key < PRESS_UP;
    int rows = is_letter ? 0 : rows_for(screen, press);

    if (press.key == PRESS_STOP || press.key == PRESS_NOTHING)
        return press.key == PRESS_STOP ? SCREEN_CLOSES : STEP_STAYS;
    if (screen->way_out.count)
        return take_way_out(screen, press);
    if (action_for(press) == ACT_BACK && !is_letter) {
        if (sitting_is_over(screen->logged->sitting))
            return SCREEN_CLOSES;
        offer_way_out(screen);
        return STEP_STAYS;
    }
    transcript_view_scroll(&screen->view, rows);
    return rows == 0 && screen->was_read ? take_answer(screen, press) : STEP_STAYS;
}

static struct press next_press(struct study_screen *screen)
{
    draw_study_screen(screen);
    if (screen->way_out.count)
        return menu_await(&screen->way_out);
    if (screen->prompt.takes == TAKES_OPTION && screen->was_read)
        return menu_await(&screen->menu);
    return is_typing(screen) ? await_typing() : await_press();
}

/* `press` is the one that ended the step before, and then the one that ends this. An Enter out of
 * habit after the last reply would skip the story's ending. */
static enum progress run_step(struct logged_sitting *logged, struct press *press)
{
    struct study_screen screen = {.logged = logged};
    enum progress progress = STEP_STAYS;

    begin_step(&screen);
    for (bool follows_number = press->key == PRESS_NUMBER; progress == STEP_STAYS;
         follows_number = false) {
        *press = next_press(&screen);
        if (!follows_number || press->key != '\n' ||
            os_milliseconds() - logged->shown_at >= HABITUAL_ENTER_MS)
            progress = take_press(&screen, *press);
    }
    transcript_view_free(&screen.view);
    arena_free(&screen.text.arena);
    return progress;
}

void run_study_screen(struct logged_sitting *logged)
{
    struct press press = {0};

    use_bindings(bindings, COUNT_OF(bindings));
    while (!logged->trouble && run_step(logged, &press) == STEP_IS_DONE)
        continue;
    clear_notice();
    use_bindings(NULL, 0);
}
