#include "tui/town_view.h"

#include <inttypes.h>

#include "base/decimal.h"
#include "routine/village_names.h"
#include "session/descriptions.h"
#include "tui/panels.h"

enum {
    /* Sizes of the panels under the grid, with their frames. */
    PANEL_ROWS = 18,
    WIDEST_PANELS = 124,
    LEAST_WIDTH_FOR_BOTH = 72,
    LEAST_GRID_ROWS = 2,
    /* Columns inside them. */
    ACTION_WIDTH = 16,
    STATE_WIDTH = 12,
    NUMBER_WIDTH = 5,
    TWO_STATES_WIDTH = 44,
    TRAIT_ROWS = 3,
};

/* The first that is free, in the letter case of `first`; 0 if none is. */
static char free_letter(const char *letters, const char *wishes, char first)
{
    for (; *wishes; wishes++) {
        char letter = (char)(*wishes - 'a' + first);

        if (*wishes >= 'a' && *wishes <= 'z' && !memchr(letters, letter, MOST_ACTIONS))
            return letter;
    }
    return 0;
}

void choose_letters(const struct routines *routines, char *letters)
{
    static const char alphabet[] = "abcdefghijklmnopqrstuvwxyz";

    memset(letters, 0, MOST_ACTIONS);
    if (routines->sleeping != NONE)
        letters[routines->sleeping] = 'z';
    for (uint32_t i = 0; i < routines->actions.count; i++) {
        const struct action_type *action = &routines->actions.items[i];
        const char *cases = action->worker ? "Aa" : "aA";

        for (; !letters[i]; cases++) {
            letters[i] = free_letter(letters, action->name, *cases);
            if (!letters[i])
                letters[i] = free_letter(letters, alphabet, *cases);
        }
    }
}

static enum style action_style(const struct routines *routines, uint32_t action)
{
    if (action == NONE)
        return STYLE_FAINT;
    if (action == routines->sleeping)
        return STYLE_BLUE;
    if (action == routines->eating)
        return STYLE_GREEN;
    if (action == routines->drinking)
        return STYLE_MAGENTA;
    return routines->actions.items[action].worker ? STYLE_YELLOW : STYLE_PLAIN;
}

static void put_letter(struct pen *pen, const struct town_view *view, uint32_t action, bool marked)
{
    put_format(pen, marked ? STYLE_BAR : action_style(view->crowd->routines, action), "%c",
               action == NONE ? '-' : view->letters[action]);
}

static void draw_clock(const struct town_view *view, struct box row, struct arena *arena)
{
    const char *weather = diary_weather(&view->diary);
    struct pen pen = pen_in(inset(row, 1, 0));

    fill(row, STYLE_BAR, " ");
    put_bold(&pen, STYLE_BAR,
             arena_format(arena, "Day %" PRIu64 ", %02d:00", diary_day(&view->diary),
                          view->diary.hour.of_day));
    put_format(&pen, STYLE_BAR, "  %-6s  ", weather ? weather : "");
    if (view->is_paused)
        put(&pen, STYLE_BAR, "paused");
    else
        put_format(&pen, STYLE_BAR, "%u hour%s a second", view->hours_per_second,
                   view->hours_per_second == 1 ? "" : "s");
    put_right(&pen, STYLE_BAR,
              arena_format(arena, "A village of %zu, seed %" PRIu64, view->crowd->count,
                           view->crowd->seed));
}

/* Letters stand apart if all of them then fit; otherwise the grid shows a page at a time. */
static struct town_grid lay_grid(const struct town_view *view, struct box *box)
{
    size_t count = view->crowd->count;
    size_t most_rows = (size_t)MAX(box->height - PANEL_ROWS, LEAST_GRID_ROWS);
    int width = MAX(box->width - 2, 0);
    struct town_grid grid = {.cell_width = count <= most_rows * (size_t)(width / 2) ? 2 : 1};

    grid.columns = (size_t)MAX(width / grid.cell_width, 1);
    grid.first = view->selected - view->selected % (most_rows * grid.columns);
    grid.box = inset(take_top(box, (int)MIN((count - 1) / grid.columns + 1, most_rows)), 1, 0);
    return grid;
}

static void draw_grid(const struct town_view *view, const struct town_grid *grid)
{
    size_t shown = MIN(view->crowd->count - grid->first, grid->columns * (size_t)grid->box.height);

    for (size_t i = 0; i < shown; i++) {
        struct pen pen = {grid->box, (int)(i % grid->columns) * grid->cell_width,
                          (int)(i / grid->columns)};

        put_letter(&pen, view, view->crowd->actions[grid->first + i],
                   grid->first + i == view->selected);
    }
}

/* Whether fewer than `rows` actions are commoner. */
static bool earns_a_row(const struct census *census, uint32_t action, int rows)
{
    for (uint32_t other = 0; other < MOST_ACTIONS; other++)
        rows -= census->doing[other] > census->doing[action] ||
                (census->doing[other] == census->doing[action] && other < action);
    return rows > 0;
}

static void draw_actions(const struct town_view *view, struct box box)
{
    const struct routines *routines = view->crowd->routines;
    struct pen pen = pen_in(draw_frame(box, "Who is doing what"));
    int digits = (int)strlen(decimal_format((double)view->crowd->count, 0).text);
    uint64_t most = 1;

    for (uint32_t action = 0; action < routines->actions.count; action++)
        most = MAX(most, view->census.doing[action]);
    for (uint32_t action = 0; action < routines->actions.count; action++) {
        uint64_t doing = view->census.doing[action];

        if (!earns_a_row(&view->census, action, pen.box.height))
            continue;

        struct pen name = {{pen.box.x, pen.box.y, ACTION_WIDTH - 1, pen.box.height}, 0, pen.y};

        put_letter(&name, view, action, false);
        put_format(&name, STYLE_PLAIN, " %s", routines->actions.items[action].name);
        pen.x = ACTION_WIDTH;
        put_gauge(&pen, action_style(routines, action), (double)doing / (double)most,
                  pen.box.width - ACTION_WIDTH - digits - 1);
        put_format(&pen, STYLE_PLAIN, " %*" PRIu64, digits, doing);
        new_line(&pen);
    }
}

static void draw_state(const struct diary *diary, uint32_t state, struct box row)
{
    bool is_low = state_lack(diary->routines, &diary->before, state) > 0;
    struct pen name = pen_in(take_left(&row, STATE_WIDTH - 1));
    struct pen pen = {row, 1, 0};

    put(&name, STYLE_PLAIN, diary->routines->states.items[state].name);
    put_gauge(&pen, is_low ? STYLE_RED : STYLE_GREEN,
              (double)diary->before.states[state] / STATE_FULL, row.width - NUMBER_WIDTH - 1);
    put_format(&pen, STYLE_PLAIN, " %.1f", (double)diary->before.states[state] / STATE_ONE);
}

static void draw_states(const struct diary *diary, struct box *box)
{
    uint32_t count = diary->routines->states.count;
    int columns = box->width >= TWO_STATES_WIDTH ? 2 : 1;

    for (uint32_t state = 0; state < count;) {
        struct box row = take_top(box, 1);

        for (int i = 0; i < columns && state < count; i++)
            draw_state(diary, state++, take_left(&row, box->width / columns));
    }
}

/* The greatest term in its weight, and the hour's factor if that is not 1. */
static void put_reason(struct pen *pen, const struct routines *routines,
                       const struct candidate *candidate)
{
    const char *reason = "habit";
    double greatest = candidate->habit;

    for (uint32_t state = 0; state < routines->states.count; state++) {
        if (candidate->gains[state] > greatest) {
            reason = routines->states.items[state].name;
            greatest = candidate->gains[state];
        }
    }
    if (greatest > 0)
        put_format(pen, STYLE_PLAIN, "%s %+.1f", reason, greatest);
    if (candidate->factor != 1)
        put_format(pen, STYLE_PLAIN, "%shour x%s", greatest > 0 ? ", " : "",
                   decimal_format(candidate->factor, 2).text);
}

static void draw_candidates(const struct diary *diary, struct box box)
{
    struct pen pen = pen_in(box);
    struct pick_table pick_table;

    diary_pick_table(diary, &pick_table);
    put_format(&pen, STYLE_FAINT, "%-*s%s", ACTION_WIDTH - 2, "Best choices", "chance  mainly for");
    for (uint32_t i = 0; i < MIN(pick_table.count, BEST_FEW); i++) {
        const struct candidate *candidate = &pick_table.candidates[i];
        enum style style = candidate->is_picked ? STYLE_SELECTED : STYLE_PLAIN;
        struct pen name = {
            {box.x, box.y, MIN(ACTION_WIDTH - 1, box.width), box.height}, 0, ++pen.y};

        put_format(&name, style, "%s %s", candidate->is_picked ? glyph(GLYPH_POINTER) : " ",
                   candidate->name);
        pen.x = ACTION_WIDTH;
        put_format(&pen, style, "%3.0f%%  ", 100 * candidate->chance);
        put_reason(&pen, diary->routines, candidate);
    }
}

static void draw_last_day(const struct town_view *view, struct box row)
{
    uint64_t now = view->diary.hour_number;
    struct pen pen = pen_in(row);

    put_format(&pen, STYLE_FAINT, "%-*s", ACTION_WIDTH - 2, "Last 24 hours");
    for (uint64_t hour = now - MIN(now, HOURS_PER_DAY - 1); hour <= now; hour++)
        put_letter(&pen, view, view->past_actions[hour % HOURS_PER_DAY], false);
}

static void draw_doing(const struct diary *diary, struct box row, struct arena *arena)
{
    const char *wants = list_unmet_needs(arena, diary->routines, &diary->before);
    struct pen pen = pen_in(row);

    put(&pen, STYLE_PLAIN, "Now ");
    put_bold(&pen, STYLE_PLAIN, diary_action(diary) ? diary_action(diary) : "doing nothing");
    put_format(&pen, STYLE_PLAIN, "; feels %s", *wants ? wants : "fine");
}

/* On a short screen the traits give way first. */
static void draw_villager(const struct town_view *view, struct box box, struct arena *arena)
{
    const struct diary *diary = &view->diary;
    const char *job = diary_job(diary);
    const char *traits = list_traits(arena, diary->routines, &diary->before);

    box = draw_frame(box, arena_format(arena, "%zu. %s%s%s", view->selected + 1,
                                       village_name(diary->seed, view->selected).full,
                                       job ? ", " : "", job ? job : ""));
    draw_doing(diary, take_top(&box, 1), arena);
    draw_last_day(view, take_top(&box, 1));
    draw_candidates(diary, take_top(&box, BEST_FEW + 1));
    take_top(&box, box.height > (int)(diary->routines->states.count + 1) / 2 + TRAIT_ROWS);
    draw_states(diary, &box);

    struct pen pen = pen_in(box);

    put(&pen, STYLE_FAINT, "Traits ");
    put_wrapped(&pen, STYLE_PLAIN, *traits ? traits : "none");
}

struct town_grid draw_town(const struct town_view *view, struct box box)
{
    struct arena arena = {0};

    draw_clock(view, take_top(&box, 1), &arena);
    box.width = MIN(box.width, WIDEST_PANELS);

    struct town_grid grid = lay_grid(view, &box);

    draw_grid(view, &grid);
    box.height = MIN(box.height, MAX(PANEL_ROWS, (int)view->crowd->routines->actions.count + 2));
    if (box.width >= LEAST_WIDTH_FOR_BOTH)
        draw_actions(view, take_left(&box, box.width * 3 / 8));
    draw_villager(view, box, &arena);
    arena_free(&arena);
    return grid;
}
