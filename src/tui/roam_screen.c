#include <assert.h>
#include <inttypes.h>

#include "play/playthrough.h"
#include "session/saving.h"
#include "tui/roam_view.h"
#include "tui/screens.h"

/* A world is too large to save at each step, so it waits for a pause or for this many turns. */
enum { PAUSE_MS = 300, MOST_UNSAVED_TURNS = 50, MOST_BINDINGS = 40 };

/* The world's own keys are added to these for the help. */
static const struct binding screen_bindings[] = {
    {ACT_NPC, {'i'}, "i", "look at them, or into their mind; or click"},
    {ACT_VIEW, {'m'}, "m, v", "next view; on the test bed, their trees"},
    {ACT_TREES, {'v'}, NULL, NULL},
    {ACT_WHY, {'w'}, "w", "read back, and see why each thing was said"},
    {ACT_SAVE, {'s'}, "s, L", "save under a name, or load; it autosaves"},
    {ACT_LOAD, {'L'}, NULL, NULL},
    {ACT_BACK, {PRESS_ESCAPE}, "Esc", "close a panel, or walk away from a talk"},
    {ACT_QUIT, {'q', PRESS_STOP}, "q, Ctrl-C", "quit"},
    {ACT_NONE, {0}, "I  a  z  _", "a neighbour, anyone else, asleep, out cold"},
    {ACT_NONE, {0}, "G S B  &  > <", "tokens, the totem, steps down and up"},
    {ACT_NONE, {0}, "red yellow cyan", "attacking, running, following"},
    {ACT_HELP, {'?'}, NULL, NULL},
    {ACT_CLICK, {PRESS_CLICK}, NULL, NULL},
    {ACT_PREVIOUS, {PRESS_UP, 'k'}, NULL, NULL},
    {ACT_NEXT, {PRESS_DOWN, 'j'}, NULL, NULL},
    {ACT_LEFT, {PRESS_LEFT, 'h'}, NULL, NULL},
    {ACT_RIGHT, {PRESS_RIGHT, 'l'}, NULL, NULL},
    {ACT_NEXT_MIND, {'\t'}, NULL, NULL},
    {ACT_ACCEPT, {'\n'}, NULL, NULL},
    {ACT_PAGE_UP, {PRESS_PAGE_UP, 'b'}, NULL, NULL},
    {ACT_PAGE_DOWN, {PRESS_PAGE_DOWN, ' '}, NULL, NULL},
    {ACT_SCROLL_UP, {PRESS_WHEEL_UP}, NULL, NULL},
    {ACT_SCROLL_DOWN, {PRESS_WHEEL_DOWN}, NULL, NULL},
};

struct roam_screen {
    struct play_screen play;
    struct play_settings settings;
    struct arena turn; /* emptied when the world changes */
    struct prompt prompt;
    struct roam_layout layout;
    uint64_t saved_at;
    bool has_changed; /* since then */
    struct binding bindings[MOST_BINDINGS];
};

static void bind_keys(struct roam_screen *screen)
{
    assert(control_count + COUNT_OF(screen_bindings) <= MOST_BINDINGS);
    for (size_t i = 0; i < control_count; i++)
        screen->bindings[i] = (struct binding){ACT_NONE, {0}, controls[i].label, controls[i].help};
    memcpy(screen->bindings + control_count, screen_bindings, sizeof screen_bindings);
    use_bindings(screen->bindings, control_count + COUNT_OF(screen_bindings));
}

/* `was_talking` is of before the change. A new talk does not show the log above it. */
static void after_change(struct roam_screen *screen, bool was_talking)
{
    struct playthrough *playthrough = screen->play.playthrough;

    arena_free(&screen->turn);
    screen->prompt = world_prompt(&screen->turn, playthrough->world);
    screen->play.menu = (struct menu){.items = screen->prompt.options.items,
                                      .details = screen->prompt.details,
                                      .count = screen->prompt.options.count};
    screen->play.npc_shown = current_npc(playthrough->world);
    screen->play.turn_is_new = true;
    if (!was_talking) {
        transcript_view_free(&screen->play.view);
        screen->play.view.first_entry = playthrough->turn_start;
    }
    screen->has_changed = true;
}

static void autosave_if_due(struct roam_screen *screen, bool has_paused)
{
    struct playthrough *playthrough = screen->play.playthrough;

    if (screen->has_changed &&
        (has_paused || turn_number(playthrough->world) >= screen->saved_at + MOST_UNSAVED_TURNS)) {
        screen->saved_at = turn_number(playthrough->world);
        screen->has_changed = false;
        playthrough->saving->is_unsaved = true;
    }
}

/* `npc` comes first, unless it is nobody. */
static bool look_round(const struct playthrough *playthrough, uint32_t npc)
{
    uint32_t near[MOST_PRESENT];
    uint32_t npcs[MOST_PRESENT + 1] = {npc};
    uint32_t near_count = list_nearby(playthrough->world, near, MOST_PRESENT);
    uint32_t count = npc != PERSON_NOBODY;

    for (uint32_t i = 0; i < near_count; i++)
        if (near[i] != npc)
            npcs[count++] = near[i];
    return run_people_screen(playthrough, (struct npc_list){npcs, count});
}

static bool look_at(struct roam_screen *screen, uint32_t npc)
{
    const struct world *world = screen->play.playthrough->world;
    uint32_t npcs[MOST_PRESENT + 1];
    struct npc_list among = {npcs, list_nearby(world, npcs, MOST_PRESENT)};
    bool is_listed = false;

    if (screen->play.playthrough->view != VIEW_BENCH)
        return look_round(screen->play.playthrough, npc);
    if (npc == PERSON_NOBODY) {
        notify("There is nobody near.");
        return true;
    }
    for (uint32_t i = 0; i < among.count; i++)
        is_listed = is_listed || npcs[i] == npc;
    if (!is_listed)
        npcs[among.count++] = npc;
    return run_npc_screen(screen->play.playthrough, npc, &among);
}

static bool view_trees(struct roam_screen *screen)
{
    const struct world *world = screen->play.playthrough->world;
    uint32_t npcs[MOST_PRESENT];
    struct npc_list among = {npcs, list_nearby(world, npcs, MOST_PRESENT)};
    bool was_talking = is_talking(world);
    bool goes_on =
        run_tree_screen(screen->play.playthrough, target_of(world), among.count ? &among : NULL);

    bind_keys(screen);
    after_change(screen, was_talking);
    return goes_on;
}

/* The key that a list of keys would have for this press; 0 if there is none. */
static char world_key(struct press press)
{
    switch (action_for(press)) {
    case ACT_LEFT:
        return 'h';
    case ACT_NEXT:
        return 'j';
    case ACT_PREVIOUS:
        return 'k';
    case ACT_RIGHT:
        return 'l';
    case ACT_NEXT_MIND:
        return KEY_NEXT_TARGET;
    case ACT_BACK:
        return KEY_CLOSE;
    default:
        return (char)(is_world_key(press.key) ? press.key : 0);
    }
}

static void change_world(struct roam_screen *screen, struct press press)
{
    struct play_screen *play = &screen->play;
    bool was_talking = is_talking(play->playthrough->world);
    int rows = was_talking ? rows_to_scroll(&play->view, action_for(press)) : 0;
    char key = world_key(press);

    if (has_fault(play->playthrough->world)) {
        notify("A mistake in the story has stopped this game. Press L to load, or q to quit.");
    } else if (rows != 0) {
        transcript_view_scroll(&play->view, rows);
    } else if (play->menu.count > 0 && menu_take(&play->menu, press)) {
        roaming_answer(play->playthrough, play->menu.selected);
        after_change(screen, was_talking);
    } else if (play->menu.count == 0 && press.key > ' ' && press.key <= '~' &&
               (!key || is_digit(key))) {
        notify("That key does nothing here. Press ? for those that do.");
    } else if (key && (play->menu.count == 0 || key == KEY_CLOSE)) {
        roaming_press(play->playthrough, key);
        after_change(screen, was_talking);
    }
}

/* False if the player has quit from another screen. */
static bool take_press(struct roam_screen *screen, struct press press)
{
    const struct world *world = screen->play.playthrough->world;
    enum action action = action_for(press);
    uint32_t clicked = action == ACT_CLICK && screen->play.menu.count == 0
                           ? clicked_body(world, screen->layout, press)
                           : PERSON_NOBODY;

    if (clicked != PERSON_NOBODY)
        return look_at(screen, clicked);
    if (action == ACT_NPC)
        return look_at(screen, is_talking(world) ? current_npc(world) : target_of(world));
    if (action == ACT_TREES)
        return !may_see_trees(screen->play.playthrough) || view_trees(screen);
    if (action == ACT_WHY)
        return run_why_screen(screen->play.playthrough, NO_INDEX);
    if (action == ACT_SAVE)
        screen->play.prompt = (struct slot_prompt){.is_open = true};
    else if (action == ACT_VIEW)
        show_next_view(screen->play.playthrough);
    else
        change_world(screen, press);
    return true;
}

static struct press next_press(struct roam_screen *screen)
{
    struct press press;

    do {
        if (is_talking(screen->play.playthrough->world))
            draw_play_screen(&screen->play);
        else
            screen->layout = draw_roam_screen(&screen->play, screen->prompt);
        input_wake_every(screen->has_changed ? PAUSE_MS : 0);
        press = await_move(&screen->play);
        autosave_if_due(screen, press.key == PRESS_NOTHING);
    } while (press.key == PRESS_NOTHING);
    input_wake_every(0);
    return press;
}

static enum leaving roam(struct roam_screen *screen)
{
    while (!screen->play.playthrough->world->is_over) {
        struct press press = next_press(screen);

        if (screen->play.prompt.is_open && press.key != PRESS_STOP) {
            if (slot_prompt_take(&screen->play.prompt, press))
                save_as_prompted(&screen->play);
        } else if (action_for(press) == ACT_LOAD) {
            return LEAVE_TO_LOAD;
        } else if (action_for(press) == ACT_QUIT || !take_press(screen, press)) {
            return LEAVE_QUIT;
        }
    }
    return LEAVE_TO_TITLE;
}

enum leaving run_roam_screen(struct playthrough *playthrough)
{
    struct roam_screen screen = {.play = {.playthrough = playthrough, .settings = &screen.settings},
                                 .saved_at = turn_number(playthrough->world)};

    bind_keys(&screen);
    set_help_note(arena_format(&playthrough->transcript.arena, "seed %" PRIu64,
                               playthrough->world_config->seed));
    after_change(&screen, false);

    enum leaving leaving = roam(&screen);

    set_help_note("");
    use_bindings(NULL, 0);
    transcript_view_free(&screen.play.view);
    arena_free(&screen.turn);
    return leaving;
}
