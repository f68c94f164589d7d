#include "base/os.h"
#include "research/town.h"
#include "tui/keys.h"
#include "tui/screens.h"
#include "tui/town_view.h"

enum { MS_PER_SECOND = 1000, TOP_SPEED = 32 };

static const struct binding town_bindings[] = {
    {ACT_PAUSE, {' ', 'p'}, "Space, p", "pause, or go on"},
    {ACT_ACCEPT, {'\n', '.'}, "Enter, .", "pass one hour, and pause"},
    {ACT_FASTER, {'+', '='}, "+ -", "go faster or slower"},
    {ACT_SLOWER, {'-'}, NULL, NULL},
    {ACT_LEFT, {PRESS_LEFT, 'h'}, "Arrows, h j k l", "choose a villager, or click its letter"},
    {ACT_RIGHT, {PRESS_RIGHT, 'l'}, NULL, NULL},
    {ACT_PREVIOUS, {PRESS_UP, 'k'}, NULL, NULL},
    {ACT_NEXT, {PRESS_DOWN, 'j'}, NULL, NULL},
    {ACT_CLICK, {PRESS_CLICK}, NULL, NULL},
    {ACT_TOP, {PRESS_HOME, 'g'}, "Home End, g G", "choose the first or the last"},
    {ACT_BOTTOM, {PRESS_END, 'G'}, NULL, NULL},
    {ACT_HELP, {'?'}, "?", "show these keys"},
    {ACT_QUIT, {'q', PRESS_STOP}, "q, Ctrl-C", "quit"},
};

struct town_screen {
    struct town_run run; /* the hour that is shown */
    struct town_view view;
    struct town_grid grid;
    int64_t hour_began; /* in milliseconds */
};

static void catch_diary_up(struct town_screen *screen)
{
    struct diary *diary = &screen->view.diary;

    for (;; turn_diary_to(diary, diary->hour_number + 1)) {
        screen->view.past_actions[diary->hour.of_day] = diary->before.action;
        if (diary->hour_number == screen->run.hours.first)
            return;
    }
}

/* The crowd keeps no reasons, so the villager's life is lived again. */
static void select_villager(struct town_screen *screen, size_t number)
{
    const struct crowd *crowd = screen->run.crowd;

    if (number >= crowd->count)
        return;
    screen->view.selected = number;
    open_diary(&screen->view.diary, crowd->routines, crowd->seed,
               crowd_newcomer(crowd->routines, crowd->seed, number));
    catch_diary_up(screen);
}

static void show_hour(struct town_screen *screen, uint64_t number)
{
    screen->hour_began = os_milliseconds();
    screen->run.hours = (struct span){number, 1};
    screen->view.census = take_census(screen->run);
    catch_diary_up(screen);
}

static void select_clicked(struct town_screen *screen, struct press click)
{
    const struct town_grid *grid = &screen->grid;
    size_t column = (size_t)((click.x - grid->box.x) / grid->cell_width);
    size_t row = (size_t)(click.y - grid->box.y);

    if (box_holds(grid->box, click.x, click.y) && column < grid->columns)
        select_villager(screen, grid->first + row * grid->columns + column);
}

/* A step off either end gives a number that no villager has. */
static size_t villager_after(const struct town_screen *screen, enum action action)
{
    size_t selected = screen->view.selected;

    switch (action) {
    case ACT_LEFT:
        return selected - 1;
    case ACT_RIGHT:
        return selected + 1;
    case ACT_PREVIOUS:
        return selected - screen->grid.columns;
    case ACT_NEXT:
        return selected + screen->grid.columns;
    case ACT_TOP:
        return 0;
    case ACT_BOTTOM:
        return screen->run.crowd->count - 1;
    default:
        return SIZE_MAX;
    }
}

static void obey(struct town_screen *screen, struct press press)
{
    struct town_view *view = &screen->view;

    switch (action_for(press)) {
    case ACT_PAUSE:
        view->is_paused = !view->is_paused;
        break;
    case ACT_ACCEPT:
        view->is_paused = true;
        show_hour(screen, screen->run.hours.first + 1);
        break;
    case ACT_FASTER:
        view->hours_per_second = MIN(view->hours_per_second * 2, TOP_SPEED);
        break;
    case ACT_SLOWER:
        view->hours_per_second = MAX(view->hours_per_second / 2, 1);
        break;
    case ACT_CLICK:
        select_clicked(screen, press);
        break;
    default:
        select_villager(screen, villager_after(screen, action_for(press)));
    }
}

static int milliseconds_left(const struct town_screen *screen)
{
    int64_t due = screen->hour_began + MS_PER_SECOND / screen->view.hours_per_second;
    int64_t left = due - os_milliseconds();

    return (int)MAX(left, 0);
}

static struct press draw_and_wait(struct town_screen *screen)
{
    const struct hint hints[] = {{"Space", screen->view.is_paused ? "go on" : "pause"},
                                 {"Enter", "one hour"},
                                 {"Arrows", "villager"},
                                 {"+ -", "speed"}};
    struct box box = canvas_begin();

    draw_hints(take_bottom(&box, 1), hints, COUNT_OF(hints));
    screen->grid = draw_town(&screen->view, box);
    input_wake_every(screen->view.is_paused ? 0 : milliseconds_left(screen) + 1);
    return await_press();
}

void run_town_screen(struct crowd *crowd, unsigned jobs)
{
    struct town_screen screen = {.run = {.crowd = crowd, .jobs = jobs},
                                 .view = {.crowd = crowd, .hours_per_second = 1}};

    use_bindings(town_bindings, COUNT_OF(town_bindings));
    choose_letters(crowd->routines, screen.view.letters);
    select_villager(&screen, 0);
    show_hour(&screen, 0);
    for (struct press press; action_for(press = draw_and_wait(&screen)) != ACT_QUIT;) {
        obey(&screen, press);
        /* Keys come first, or they would queue up behind the hours of a huge crowd. */
        if (press.key == PRESS_NOTHING && !screen.view.is_paused && milliseconds_left(&screen) == 0)
            show_hour(&screen, screen.run.hours.first + 1);
    }
}
