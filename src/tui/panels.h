/* The parts that several screens draw. */
#ifndef TUI_PANELS_H
#define TUI_PANELS_H

#include "emobet.h"
#include "game/game.h"
#include "play/playthrough.h"
#include "session/watch.h"
#include "tui/canvas.h"

enum { MIND_STRIP_HEIGHT = 2 };

/* Screens know an NPC by its place in the cast, and the library by its key. */
static inline const char *npc_key(const emobet_game *game, uint32_t npc)
{
    return emobet_game_list(game, EMOBET_CAST, npc);
}

static inline const char *npc_name(emobet_game *game, uint32_t npc)
{
    return emobet_game_name(game, npc_key(game, npc));
}

static inline struct pad mood_of(emobet_game *game, uint32_t npc)
{
    return inner_pad(emobet_game_mood(game, npc_key(game, npc))->pad);
}

static inline double liking_for(const emobet_game *game, uint32_t npc, const char *whom)
{
    return emobet_game_liking(game, npc_key(game, npc), whom);
}

/* `npc` may be PERSON_NOBODY. */
void draw_mind_panel(const struct playthrough *playthrough, uint32_t npc, struct box box);
/* For screens too narrow for the panel. */
void draw_mind_strip(const struct playthrough *playthrough, uint32_t npc, struct box box);

/* The same two in the player's view. */
void draw_people_panel(const struct playthrough *playthrough, struct box box);
void draw_people_strip(const struct playthrough *playthrough, struct box box);

/* --- What an NPC remembers, strongest first --- */

/* `*first` is how far the list is scrolled, and is brought into range. */
void draw_memories(emobet_game *game, uint32_t npc, struct box box, int *first);

/* --- Numbers as bars --- */

extern const char *const axis_labels[AXIS_COUNT];

/* A value in [-1, 1], growing either way from a line in the middle. */
void put_signed_gauge(struct pen *pen, enum style style, double value, int width);
/* A value in [0, 1]. */
void put_gauge(struct pen *pen, enum style style, double value, int width);
/* A whole row: label, gauge, number, and an arrow for the sign of `change`. */
void put_signed_row(struct pen *pen, const char *label, double value, double change);
void put_row(struct pen *pen, enum style style, const char *label, double value);

/* --- A mood as pictures: its history, and its place among the octants --- */

/* One chart for each axis, a step for each menu, over a row of days. */
void draw_mood_history(const struct playthrough *playthrough, uint32_t npc, struct box box);
/* Pleasure across and arousal up, on one plane for each sign of dominance. */
void draw_octants(const struct mind *mind, struct box box);

/* --- The bar over a story: its title and its clock --- */

void draw_header(const struct playthrough *playthrough, struct box row);
/* A bar of names, scrolled so that number `shown` is in it. */
void draw_tabs(emobet_game *game, struct npc_list tabs, uint32_t shown, struct box row);
/* For a header: a notice goes at the next key, but this stays for as long as saving fails. */
void put_saving_state(struct pen *pen, const struct playthrough *playthrough);

/* --- A story's errors, shown in full while its writer mends them --- */

/* Takes the rows it needs off the top of `*box`, but leaves `spared`. Draws
 * nothing if there is no error. */
void draw_errors(const emobet_problems *problems, struct box *box, int spared);
/* For when there is no game to show. True once a file has been saved, false if
 * the writer quits. */
bool run_error_screen(const emobet_problems *problems, const struct watch *watch);

#endif
