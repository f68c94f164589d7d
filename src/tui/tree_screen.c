#include "base/os.h"
#include "tui/menu.h"
#include "tui/screens.h"
#include "tui/tree_view.h"

enum { MS_PER_MINUTE = 60000, SLOWEST = 15, USUAL = 60, FASTEST = 1920, EVENTS_WIDTH = 64 };

/* The first rows are for a preview only. */
enum { PREVIEW_BINDINGS = 6 };

static const struct binding tree_bindings[] = {
    {ACT_PAUSE, {' ', 'p'}, "Space, p", "pause, or go on"},
    {ACT_FASTER, {'+', '='}, "+ -", "go faster or slower; x60 is a minute a second"},
    {ACT_SLOWER, {'-'}, NULL, NULL},
    {ACT_RAISE, {'e'}, "e", "make one of the story's events happen to them"},
    {ACT_CLICK, {PRESS_CLICK}, NULL, NULL},
    {ACT_ACCEPT, {'\n'}, "Enter", "one step: to the next thing that they do"},
    {ACT_TICK, {'.'}, ".", "one tick of every tree"},
    {ACT_RIGHT, {PRESS_RIGHT, '\t'}, "Tab, Left Right", "someone else"},
    {ACT_LEFT, {PRESS_LEFT}, NULL, NULL},
    {ACT_PREVIOUS, {PRESS_UP, 'k'}, "Up Down, k j", "unfold it all and scroll; also PgUp and PgDn"},
    {ACT_NEXT, {PRESS_DOWN, 'j'}, NULL, NULL},
    {ACT_SCROLL_UP, {PRESS_WHEEL_UP}, NULL, NULL},
    {ACT_SCROLL_DOWN, {PRESS_WHEEL_DOWN}, NULL, NULL},
    {ACT_PAGE_UP, {PRESS_PAGE_UP}, NULL, NULL},
    {ACT_PAGE_DOWN, {PRESS_PAGE_DOWN}, NULL, NULL},
    {ACT_TOP, {PRESS_HOME, 'g'}, "Home, g", "fold it, and follow the running step again"},
    {ACT_HELP, {'?'}, "?", "show these keys"},
    {ACT_BACK, {PRESS_ESCAPE, 'v'}, "Esc, v", "go back to the game"},
    {ACT_QUIT, {'q', PRESS_STOP}, "q, Ctrl-C", "quit"},
};

struct tree_screen {
    struct tree_view view;
    struct menu events;
    bool is_picking;
    int64_t tick_began; /* in milliseconds */
};

static struct menu menu_of_events(struct arena *arena, const emobet_story *story)
{
    const char **items = NEW_ARRAY(arena, const char *, story->events.count);

    for (uint32_t i = 0; i < story->events.count; i++) {
        const char *name = story->event_names.list.items[i];

        items[i] = story->events.items[i].about
                       ? arena_format(arena, "%s: %s", name, event_in_words(arena, story, i))
                       : name;
    }
    return (struct menu){.items = items, .count = story->events.count};
}

static bool is_running(const struct tree_screen *screen)
{
    return !screen->view.is_paused && !screen->is_picking;
}

static int milliseconds_left(const struct tree_screen *screen)
{
    int64_t left =
        screen->tick_began + MS_PER_MINUTE / screen->view.ticks_per_minute - os_milliseconds();

    return (int)MAX(left, 0);
}

static void draw_footer(const struct tree_screen *screen, struct box row)
{
    static const struct hint in_a_world[] = {
        {".", "pass a turn"}, {"Tab", "someone else"}, {"Up Down", "scroll"}, {"Esc", "back"}};
    const struct hint picking[] = {{menu_numbers(&screen->events), "pick"}, {"Esc", "none"}};
    const struct hint hints[] = {{"Space", screen->view.is_paused ? "go on" : "pause"},
                                 {"Enter", "step"},
                                 {".", "tick"},
                                 {"e", "event"},
                                 {"Esc", "back"},
                                 {"+ -", "speed"},
                                 {"Tab", "someone else"}};

    if (screen->is_picking)
        draw_hints(row, picking, COUNT_OF(picking));
    else if (screen->view.watch.is_preview)
        draw_hints(row, hints, COUNT_OF(hints));
    else
        draw_hints(row, in_a_world, COUNT_OF(in_a_world));
}

static struct press draw_and_wait(struct tree_screen *screen)
{
    struct box box = canvas_begin();

    draw_footer(screen, take_bottom(&box, 1));
    draw_tree_view(&screen->view, box);
    input_wake_every(is_running(screen) ? milliseconds_left(screen) + 1 : 0);
    if (!screen->is_picking)
        return await_press();
    box = centred(box, EVENTS_WIDTH, menu_height(&screen->events, EVENTS_WIDTH - 4) + 2);
    draw_menu(&screen->events, draw_frame(box, "What happens?"), false);
    return menu_await(&screen->events);
}

static void stop_for(struct tree_screen *screen, const char *trouble)
{
    screen->view.is_paused = true;
    notify(trouble);
}

static void scroll_by(struct tree_view *view, enum action action)
{
    int rows = rows_moved_by(action, view->page);

    view->top += rows;
    view->is_scrolled = (view->is_scrolled || rows != 0) && action != ACT_TOP;
}

static void obey(struct tree_screen *screen, enum action action)
{
    struct tree_view *view = &screen->view;
    uint32_t count = view->watch.npcs.count;

    if (action == ACT_PAUSE) {
        view->is_paused = !view->is_paused;
    } else if (action == ACT_ACCEPT) {
        stop_for(screen, tree_watch_step(&view->watch));
    } else if (action == ACT_TICK) {
        stop_for(screen, tree_watch_tick(&view->watch));
    } else if (action == ACT_FASTER) {
        view->ticks_per_minute = MIN(view->ticks_per_minute * 2, FASTEST);
    } else if (action == ACT_SLOWER) {
        view->ticks_per_minute = MAX(view->ticks_per_minute / 2, SLOWEST);
    } else if (action == ACT_RAISE) {
        screen->is_picking = screen->events.count > 0;
        notify(screen->is_picking ? NULL : "This story has no 'events'.");
    } else if (action == ACT_LEFT || action == ACT_RIGHT) {
        tree_watch_show(&view->watch,
                        (view->watch.place + (action == ACT_LEFT ? count - 1 : 1)) % count);
        view->is_scrolled = false;
    } else {
        scroll_by(view, action);
    }
}

static void pick_event(struct tree_screen *screen, struct press press)
{
    bool is_picked = menu_take(&screen->events, press);

    if (is_picked)
        tree_watch_raise(&screen->view.watch, (uint32_t)screen->events.selected);
    screen->is_picking = !is_picked && action_for(press) != ACT_BACK;
    screen->tick_began = os_milliseconds();
}

static void tick_if_due(struct tree_screen *screen)
{
    if (!is_running(screen) || milliseconds_left(screen) > 0)
        return;

    const char *trouble = tree_watch_tick(&screen->view.watch);

    screen->tick_began = os_milliseconds();
    if (trouble)
        stop_for(screen, trouble);
}

static bool watch_trees(struct tree_screen *screen)
{
    for (;;) {
        struct press press = draw_and_wait(screen);
        enum action action = action_for(press);

        if (action == ACT_QUIT || (action == ACT_BACK && !screen->is_picking))
            return action != ACT_QUIT;
        if (screen->is_picking)
            pick_event(screen, press);
        else if (press.key == PRESS_NOTHING)
            tick_if_due(screen);
        else
            obey(screen, action);
    }
}

bool run_tree_screen(struct playthrough *playthrough, uint32_t npc, const struct npc_list *among)
{
    struct tree_screen screen = {.view.ticks_per_minute = USUAL, .tick_began = os_milliseconds()};
    struct tree_watch *watch = &screen.view.watch;
    int usual_wake = input_wake_every(0);
    size_t unbound = playthrough->world ? PREVIEW_BINDINGS : 0;

    tree_watch_open(watch, playthrough, npc, among);
    screen.view.is_paused = !watch->is_preview;
    screen.events = menu_of_events(&watch->arena, playthrough->story);
    use_bindings(tree_bindings + unbound, COUNT_OF(tree_bindings) - unbound);
    if (watch->npcs.count == 0)
        notify("Nobody here has a behaviour. To give an NPC one, write 'behaviour: SCENE' under it "
               "in the cast; see 'emobet play night-watch'.");

    bool goes_on = watch->npcs.count == 0 || watch_trees(&screen);

    use_bindings(NULL, 0);
    input_wake_every(usual_wake);
    tree_watch_close(watch);
    return goes_on;
}
