#include "tui/roam_view.h"

#include "base/wrap.h"
#include "play/explain.h"
#include "session/saving.h"
#include "tui/panels.h"

enum {
    PANEL_WIDTH = 27,
    WIDE_PANEL_WIDTH = 34,
    PANEL_NEEDS_COLUMNS = 60,
    WIDE_NEEDS_COLUMNS = 110,
    LOG_ROWS = 4,
    TALL_LOG_ROWS = 8,
    TALL_NEEDS_ROWS = 40,
    PROMPT_WIDTH = 36
};

/* Centred on the player, but never past an edge of a map that is larger than the box. */
static int first_cell(int player, int cells, int room)
{
    return cells <= room ? (cells - room) / 2 : MAX(MIN(player - room / 2, cells - room), 0);
}

static void draw_signs(const struct world *world, struct roam_layout layout)
{
    const struct world_config *world_config = world->config;

    for (const struct site *site = world_config->sites.items;
         site < world_config->sites.items + world_config->sites.count; site++) {
        const char *sign = site->map_place->sign;
        struct point at = {site->top_left.x, site->top_left.y - 1};
        int width = sign ? text_width(slice_of(sign)) : 0;
        int wall = 0;

        while (at.x + wall <= site->top_right.x &&
               map_cell(&world_config->map, (struct point){at.x + wall, at.y}) == WALL)
            wall++;

        struct pen pen = {layout.map, at.x + (wall - width) / 2 - layout.corner.x,
                          at.y - layout.corner.y};

        if (sign && width <= wall && pen.x + width <= layout.map.width)
            put_reversed(&pen, STYLE_FAINT, sign);
    }
}

static void draw_map(struct arena *arena, const struct world *world, struct roam_layout layout)
{
    const struct map *map = map_here(world);
    const struct look *looks = view_map(arena, world);
    uint32_t target = target_of(world);

    for (int y = 0; y < layout.map.height; y++) {
        for (int x = 0; x < layout.map.width; x++) {
            struct point at = {layout.corner.x + x, layout.corner.y + y};

            if (map_holds(map, at))
                put_look(&(struct pen){layout.map, x, y}, looks[map_index(map, at)],
                         target != PERSON_NOBODY && same_point(at, world->bodies[target].at));
        }
    }
    if (world->where == IN_VILLAGE)
        draw_signs(world, layout);
}

struct log_row {
    struct slice text;
    enum style style;
};

struct log {
    VECTOR(struct log_row) rows; /* the latest first */
    int fresh;                   /* how many came from the last key */
};

static enum style style_in_log(const struct entry *entry)
{
    if (entry->kind == ENTRY_PROBLEM)
        return STYLE_PROBLEM;
    return entry->kind == ENTRY_FEELING ? STYLE_YELLOW : STYLE_PLAIN;
}

static struct log lay_out_log(struct arena *arena, const struct playthrough *playthrough,
                              struct box box)
{
    struct log log = {0};

    for (uint32_t i = playthrough->transcript.entries.count;
         i-- > 0 && (int)log.rows.count < box.height;) {
        const struct entry *entry = &playthrough->transcript.entries.items[i];
        const char *text = entry_text(entry, detail_of(playthrough->view));
        bool is_fresh = i >= playthrough->turn_start;

        if (!text || entry->kind == ENTRY_ACTION)
            continue;
        text = line_in_words(arena, entry->name, entry->direction, text);

        struct wrapped wrapped = wrap(arena, slice_of(text), box.width, box.width);

        for (uint32_t line = wrapped.lines.count; line-- > 0;)
            PUSH(arena, log.rows,
                 (struct log_row){wrapped.lines.items[line],
                                  is_fresh ? style_in_log(entry) : STYLE_FAINT});
        log.fresh = is_fresh ? (int)log.rows.count : log.fresh;
    }
    return log;
}

static void draw_log(struct log log, struct box body, int rows)
{
    struct box box = take_bottom(&body, rows);
    struct pen pen = pen_in(inset(box, 1, 0));

    fill(box, STYLE_PLAIN, " ");
    fill(take_bottom(&body, 1), STYLE_FAINT, glyph(GLYPH_ACROSS));
    for (int row = MIN((int)log.rows.count, box.height); row-- > 0; new_line(&pen))
        put_slice(&pen, log.rows.items[row].style, log.rows.items[row].text);
}

static void draw_title(struct arena *arena, const struct playthrough *playthrough, struct box row)
{
    const struct world *world = playthrough->world;
    const emobet_story *story = world->config->story;
    const char *place = place_in_words(arena, world);
    const char *weather = world->where == IN_VILLAGE ? weather_name(world) : NULL;
    struct pen pen = pen_in(inset(row, 1, 0));

    fill(row, STYLE_BAR, " ");
    if (row.width < PANEL_NEEDS_COLUMNS)
        put_bold(&pen, STYLE_BAR, arena_format(arena, "Health %s", health_in_words(arena, world)));
    else
        put_bold(&pen, STYLE_BAR, story->title ? story->title : "emobet");
    if (place)
        put_format(&pen, STYLE_BAR, ": %s", place);
    put_saving_state(&pen, playthrough);
    put_right(&pen, STYLE_BAR,
              arena_format(arena, "%s%s%s", clock_text(story->calendar, minutes_now(world)).text,
                           weather ? ", " : "", weather ? weather : ""));
}

static void draw_footer(const struct world *world, const struct menu *menu, struct box row)
{
    static const struct hint stopped[] = {{"L", "load"}, {"w", "read back"}};
    const struct hint asked[] = {{menu_numbers(menu), "pick"}, {"Esc", "never mind"}};
    static const struct hint above[] = {{"arrows", "walk"}, {"t", "talk"},  {"o", "go to"},
                                        {"p", "find"},      {"i", "look"},  {"g", "give"},
                                        {"m", "view"},      {"r", "rest"},  {"f", "fight"},
                                        {"u", "use"},       {"Tab", "next"}};
    static const struct hint below[] = {
        {"x", "explore"}, {"t", "talk"}, {"g", "give"}, {"f", "fight"},  {"u", "use"},
        {"o", "go to"},   {"m", "view"}, {"i", "look"}, {"Tab", "next"}, {"arrows", "walk"}};

    if (has_fault(world))
        draw_hints(row, stopped, COUNT_OF(stopped));
    else if (world->question != ASK_NOTHING)
        draw_hints(row, asked, COUNT_OF(asked));
    else if (world->where == IN_VILLAGE)
        draw_hints(row, above, COUNT_OF(above));
    else
        draw_hints(row, below, COUNT_OF(below));
}

struct roam_layout draw_roam_screen(struct play_screen *screen, struct prompt prompt)
{
    const struct world *world = screen->playthrough->world;
    struct arena arena = {0};
    struct box whole = canvas_begin();
    struct box body = whole;
    int log_rows = whole.height >= TALL_NEEDS_ROWS ? TALL_LOG_ROWS : LOG_ROWS;
    struct roam_layout layout = {0};

    draw_title(&arena, screen->playthrough, take_top(&body, 1));
    draw_footer(world, &screen->menu, take_bottom(&body, 1));
    layout.map = body;
    take_bottom(&layout.map, log_rows + 1);
    if (whole.width >= PANEL_NEEDS_COLUMNS)
        layout.list = draw_roam_panel(world, screen->playthrough->view,
                                      take_right(&layout.map, whole.width >= WIDE_NEEDS_COLUMNS
                                                                  ? WIDE_PANEL_WIDTH
                                                                  : PANEL_WIDTH));
    layout.corner =
        (struct point){first_cell(world->at.x, map_here(world)->width, layout.map.width),
                       first_cell(world->at.y, map_here(world)->height, layout.map.height)};

    /* When one key has brought more news than fits, the log rises over the map until the next,
     * and pushes it up rather than hide the player. */
    struct log log = lay_out_log(&arena, screen->playthrough, inset(body, 1, 0));

    log_rows = MAX(log_rows, MIN(log.fresh, body.height / 2));
    layout.corner.y = MAX(layout.corner.y, world->at.y + 1 - MAX(body.height - log_rows - 1, 1));
    draw_map(&arena, world, layout);
    draw_log(log, body, log_rows);
    if (prompt.title)
        draw_menu(
            &screen->menu,
            draw_frame(centred(body, PROMPT_WIDTH, (int)prompt.options.count + 2), prompt.title),
            false);
    if (screen->prompt.is_open)
        draw_slot_prompt(&screen->prompt, screen->playthrough->saving->dialog, whole);
    arena_free(&arena);
    return layout;
}

uint32_t clicked_body(const struct world *world, struct roam_layout layout, struct press click)
{
    struct point at = {layout.corner.x + click.x - layout.map.x,
                       layout.corner.y + click.y - layout.map.y};

    if (box_holds(layout.map, click.x, click.y) && map_holds(map_here(world), at) &&
        is_in_view(world, at))
        return body_at(world, at);
    if (box_holds(layout.list, click.x, click.y))
        return listed_at(world, click.y - layout.list.y, layout.list.height);
    return PERSON_NOBODY;
}
