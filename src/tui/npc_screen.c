#include "base/wrap.h"
#include "session/descriptions.h"
#include "tui/keys.h"
#include "tui/panels.h"
#include "tui/screens.h"

enum {
    WIDEST = 150,
    SIDE_WIDTH = 28,
    WIDE_SIDE_WIDTH = 44,
    WIDE_NEEDS_COLUMNS = 120,
    SIDE_NEEDS_COLUMNS = 66,
    PICTURE_ROWS = 12,
    TALL_PICTURE_ROWS = 24,
    TALL_NEEDS_ROWS = 40,
    GUTTER = 3,
};

struct npc_screen {
    const struct playthrough *playthrough;
    struct npc_list tabs;
    uint32_t tab;
    uint32_t npc;
    int first_memory;
};

static int tab_width(emobet_game *game, uint32_t npc)
{
    return text_width(slice_of(npc_name(game, npc))) + 4;
}

void draw_tabs(emobet_game *game, struct npc_list tabs, uint32_t shown, struct box row)
{
    struct pen pen = pen_in(row);
    uint32_t first = shown;

    for (int room = row.width - tab_width(game, tabs.npcs[first]);
         first > 0 && (room -= tab_width(game, tabs.npcs[first - 1])) >= 0;)
        first--;
    fill(row, STYLE_BAR, " ");
    for (uint32_t tab = first; tab < tabs.count; tab++) {
        if (tab == shown)
            put_format(&pen, STYLE_STRONG, " [%s] ", npc_name(game, tabs.npcs[tab]));
        else
            put_format(&pen, STYLE_BAR, "  %s  ", npc_name(game, tabs.npcs[tab]));
    }
}

/* For a story that uses the other two models. */
static void draw_character(const struct npc_screen *screen, struct box *body)
{
    const emobet_game *game = screen->playthrough->game;
    const struct npc_state *npc_state = &game->npc_states[screen->npc];
    const struct routines *routines = game->story->routines;
    struct arena arena = {0};
    struct pen pen = pen_in(*body);
    struct plutchik_state plutchik = game_reaction(game, screen->npc);
    bool is_roused = plutchik.stance != PATROLLING;
    const char *mind_config = list_big_five(&arena, &game->minds[screen->npc].personality);
    const char *job = npc_state->villager.job != NONE
                          ? routines->actions.items[npc_state->villager.job].worker
                          : NULL;

    put(&pen, STYLE_STRONG, "Nature ");
    put_wrapped(&pen, STYLE_PLAIN,
                arena_format(&arena, "%s%s%s. Now: %s%s%s.", job ? spaced(&arena, job) : "",
                             job ? "; " : "", *mind_config ? mind_config : "middling",
                             wheel_word(named_wheel(plutchik.wheel)), is_roused ? ", " : "",
                             is_roused ? stance_names[plutchik.stance] : ""));
    take_top(body, pen.y);
    arena_free(&arena);
}

static void draw_moods(const struct npc_screen *screen, struct box box)
{
    const struct mind *mind = &screen->playthrough->game->minds[screen->npc];
    struct pen pen = pen_in(take_top(&box, 1));

    put(&pen, STYLE_STRONG, "Mood ");
    put(&pen, mood_style(mind->mood), mood_phrase(mind->mood).text);
    new_line(&pen);
    pen = pen_in(take_top(&box, 1));
    put_format(&pen, STYLE_FAINT, "at rest, %s", mood_phrase(mind->resting).text);
    draw_mood_history(screen->playthrough, screen->npc, box);
}

static void draw_feelings(struct pen *pen, emobet_game *game, uint32_t npc, int most)
{
    struct arena arena = {0};
    const emobet_emotion *emotion;
    size_t shown = 0;

    put(pen, STYLE_STRONG, "Feeling");
    new_line(pen);
    for (; most-- > 0 && (emotion = emobet_game_emotion(game, npc_key(game, npc), shown)); shown++)
        put_row(pen, STYLE_YELLOW, hyphenated(&arena, emotion->name), emotion->intensity);
    if (!shown)
        put_wrapped(pen, STYLE_FAINT, "nothing just now");
    arena_free(&arena);
}

static void draw_likings(struct pen *pen, emobet_game *game, uint32_t npc)
{
    put(pen, STYLE_STRONG, "Liking");
    new_line(pen);
    put_signed_row(pen, "You", liking_for(game, npc, "You"), 0);
    for (uint32_t other = 0; npc_key(game, other); other++)
        if (liking_for(game, npc, npc_key(game, other)) != 0)
            put_signed_row(pen, npc_name(game, other), liking_for(game, npc, npc_key(game, other)),
                           0);
}

static int count_likings(const emobet_game *game, uint32_t npc)
{
    int count = 1;

    for (uint32_t other = 0; npc_key(game, other); other++)
        count += liking_for(game, npc, npc_key(game, other)) != 0;
    return count;
}

static void draw_side(const struct npc_screen *screen, struct box box, int picture_rows)
{
    emobet_game *game = screen->playthrough->game;

    draw_octants(&game->minds[screen->npc], take_top(&box, picture_rows));

    struct pen pen = pen_in(box);
    int spare = box.height - 2 - count_likings(game, screen->npc);

    pen.y = spare > 4;
    draw_feelings(&pen, game, screen->npc, MAX(spare - 2 * (spare > 4), 2));
    pen.y += spare > 4;
    draw_likings(&pen, game, screen->npc);
}

static void draw(struct npc_screen *screen)
{
    static const struct hint hints[] = {
        {"Left Right", "someone else"}, {"Up Down", "memories"}, {"Esc", "back"}};
    struct box body = canvas_begin();

    draw_tabs(screen->playthrough->game, screen->tabs, screen->tab, take_top(&body, 1));
    draw_hints(take_bottom(&body, 1), hints, COUNT_OF(hints));
    body = inset(centred(body, WIDEST, body.height), 1, body.height >= TALL_NEEDS_ROWS);

    int picture_rows = body.height >= TALL_NEEDS_ROWS ? TALL_PICTURE_ROWS : PICTURE_ROWS;

    if (body.width >= SIDE_NEEDS_COLUMNS) {
        draw_side(
            screen,
            take_right(&body, body.width >= WIDE_NEEDS_COLUMNS ? WIDE_SIDE_WIDTH : SIDE_WIDTH),
            picture_rows);
        take_right(&body, GUTTER);
    }
    if (screen->playthrough->game->story->routines)
        draw_character(screen, &body);
    draw_moods(screen, take_top(&body, picture_rows));
    take_top(&body, picture_rows > PICTURE_ROWS);
    draw_memories(screen->playthrough->game, screen->npc, body, &screen->first_memory);
}

static bool browse(struct npc_screen *screen)
{
    for (uint32_t count = screen->tabs.count; count > 0;) {
        screen->npc = screen->tabs.npcs[screen->tab];
        draw(screen);

        enum action action = action_for(await_press());

        if (action == ACT_QUIT || action == ACT_BACK || action == ACT_NPC || action == ACT_ACCEPT)
            return action != ACT_QUIT;
        if (action == ACT_LEFT || action == ACT_RIGHT || action == ACT_NEXT_MIND) {
            screen->tab = (screen->tab + (action == ACT_LEFT ? count - 1 : 1)) % count;
            screen->first_memory = 0;
        }
        screen->first_memory += rows_moved_by(action, 0);
    }
    return true;
}

bool run_npc_screen(const struct playthrough *playthrough, uint32_t npc,
                    const struct npc_list *among)
{
    struct arena arena = {0};
    uint32_t count = among ? among->count : story_npc_count(playthrough->story);
    uint32_t *npcs = NEW_ARRAY(&arena, uint32_t, count);
    struct npc_screen screen = {.playthrough = playthrough, .tabs = {npcs, count}};

    for (uint32_t tab = 0; tab < count; tab++) {
        npcs[tab] = among ? among->npcs[tab] : tab;
        screen.tab = npcs[tab] == npc ? tab : screen.tab;
    }

    bool goes_on = browse(&screen);

    arena_free(&arena);
    return goes_on;
}
