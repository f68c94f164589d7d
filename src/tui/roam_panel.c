/* Beside the map: how the player is, what to do, and who is near. */
#include "base/decimal.h"
#include "play/player_view.h"
#include "tui/panels.h"
#include "tui/roam_view.h"

enum { HEALTH_GAUGE = 8, ROWS_EACH = 2 };

static const enum style styles[TINT_COUNT] = {
    [TINT_PLAIN] = STYLE_PLAIN,    [TINT_FAINT] = STYLE_FAINT,    [TINT_STRONG] = STYLE_STRONG,
    [TINT_PLAYER] = STYLE_KEY,     [TINT_PLANT] = STYLE_GREEN,    [TINT_WATER] = STYLE_BLUE,
    [TINT_WOOD] = STYLE_YELLOW,    [TINT_PRIZE] = STYLE_MAGENTA,  [TINT_ATTACKING] = STYLE_RED,
    [TINT_RUNNING] = STYLE_YELLOW, [TINT_FOLLOWING] = STYLE_CYAN,
};

void put_look(struct pen *pen, struct look look, bool marked)
{
    char text[] = {look.glyph, '\0'};

    if (marked)
        put_reversed(pen, styles[look.tint], text);
    else
        (look.tint >= TINT_PRIZE ? put_bold : put)(pen, styles[look.tint], text);
}

static const char *whole_number(struct arena *arena, double value)
{
    return arena_format(arena, "%s", decimal_format(value, 0).text);
}

const char *health_in_words(struct arena *arena, const struct world *world)
{
    return arena_format(arena, "%s/%s", whole_number(arena, stat_of(world, HEALTH)),
                        whole_number(arena, stat_of(world, MAX_HEALTH)));
}

static void draw_level(struct arena *arena, struct pen *pen, const struct world *world)
{
    put_format(pen, STYLE_PLAIN, "Level %s", whole_number(arena, stat_of(world, LEVEL)));
    put_format(pen, STYLE_FAINT, ", exp %s/%s", whole_number(arena, stat_of(world, EXPERIENCE)),
               whole_number(arena, experience_for(stat_of(world, LEVEL) + 1)));
    new_line(pen);
}

static void draw_player(struct arena *arena, struct pen *pen, const struct world *world,
                        enum view view)
{
    double share = clamp(stat_of(world, HEALTH) / MAX(stat_of(world, MAX_HEALTH), 1), 0, 1);
    const char *pockets =
        arena_format(arena, "coins\u00a0%s", whole_number(arena, stat_of(world, COINS)));

    put(pen, STYLE_PLAIN, "Health ");
    put_gauge(pen, share > 1.0 / 3 ? STYLE_GREEN : STYLE_RED, share, HEALTH_GAUGE);
    put_format(pen, STYLE_PLAIN, " %s", health_in_words(arena, world));
    new_line(pen);
    if (view == VIEW_BENCH)
        draw_level(arena, pen, world);
    for (uint32_t i = 0; i < world->config->items.count; i++)
        if (stock_of(world, i) >= 1)
            pockets =
                arena_format(arena, "%s, %s\u00a0%s", pockets, world->config->items.items[i].name,
                             whole_number(arena, stock_of(world, i)));
    FOR_BITS (token, world->level.tokens)
        pockets = arena_format(arena, "%s, %s", pockets, token_names[token]);
    put_wrapped(pen, STYLE_PLAIN, pockets);
}

static void draw_body(struct arena *arena, struct pen *pen, const struct world *world, uint32_t npc,
                      enum view view)
{
    const struct body *body = &world->bodies[npc];
    struct look look = look_of_body(world, npc);
    bool is_target = npc == target_of(world);
    emobet_mood mood = *emobet_game_mood(world->game, key_of(world, npc));

    put_look(pen, look, is_target);
    pen->x++;
    (is_target ? put_bold : put)(pen, STYLE_PLAIN, name_of_body(world, npc));
    if (body->health < body->max_health)
        put_right(pen, STYLE_RED, arena_format(arena, "%d/%d", body->health, body->max_health));
    new_line(pen);
    pen->x = 2;
    put(pen, look.tint >= TINT_ATTACKING ? styles[look.tint] : STYLE_FAINT,
        activity_in_words(arena, world, npc));
    if (view == VIEW_PLAYER && !is_asleep(world, npc) && !is_down(world, npc))
        put_right(pen, STYLE_FAINT,
                  phrase(world->config->story, how_they_seem(world->game, npc).label));
    else if (view == VIEW_BENCH && is_creature(world, npc) && !has_own_tree(world, npc))
        put_right(pen, STYLE_FAINT, mood.reaction);
    else if (view == VIEW_BENCH)
        put_right(pen, mood_style(inner_pad(mood.pad)), mood.name);
    new_line(pen);
}

static void draw_things(struct pen *pen, const struct world *world)
{
    for (const struct thing *thing = world->level.things;
         thing < world->level.things + world->level.thing_count; thing++) {
        if (!world->level.seen[map_index(map_here(world), thing->at)])
            continue;
        put_look(pen, look_of_thing(world, thing), false);
        put_format(pen, STYLE_FAINT, " %s%s",
                   thing->is_token ? token_names[thing->which]
                                   : world->config->items.items[thing->which].name,
                   thing->is_token ? " token" : "");
        new_line(pen);
    }
}

/* Whoever is picked takes the last place, if they are further down. */
static uint32_t list_to_fit(const struct world *world, int height, uint32_t *npcs)
{
    uint32_t count = list_nearby(world, npcs, MOST_PRESENT);
    uint32_t room = (uint32_t)MAX(height / ROWS_EACH, 1);

    for (uint32_t i = room; i < count; i++)
        npcs[room - 1] = npcs[i] == target_of(world) ? npcs[i] : npcs[room - 1];
    return MIN(count, room);
}

uint32_t listed_at(const struct world *world, int row, int height)
{
    uint32_t npcs[MOST_PRESENT];
    uint32_t place = (uint32_t)row / ROWS_EACH;

    return place < list_to_fit(world, height, npcs) ? npcs[place] : PERSON_NOBODY;
}

struct box draw_roam_panel(const struct world *world, enum view view, struct box box)
{
    struct arena arena = {0};
    uint32_t npcs[MOST_PRESENT];

    fill(take_left(&box, 1), STYLE_FAINT, glyph(GLYPH_DOWN));
    box = inset(box, 1, 0);

    struct pen pen = pen_in(box);

    draw_player(&arena, &pen, world, view);
    put_wrapped(&pen, STYLE_MAGENTA, goal_in_words(world));
    take_top(&box, pen.y + 1);
    pen = pen_in(box);

    uint32_t count = list_to_fit(world, box.height, npcs);

    for (uint32_t i = 0; i < count; i++)
        draw_body(&arena, &pen, world, npcs[i], view);
    box.height = pen.y;
    draw_things(&pen, world);
    arena_free(&arena);
    return box;
}
