/* Each screen. It runs until the player leaves it. */
#ifndef TUI_SCREENS_H
#define TUI_SCREENS_H

#include "base/arena.h"
#include "play/playthrough.h"
#include "routine/crowd.h"
#include "session/title_menu.h"
#include "session/watch.h"

enum leaving { LEAVE_QUIT, LEAVE_TO_TITLE, LEAVE_TO_RESTART, LEAVE_TO_LOAD, LEAVE_TO_RELOAD };

/* What lasts from one game to the next. */
struct play_settings {
    bool explains;
    bool has_title_screen;
    const struct watch *watch; /* or NULL */
    emobet_problems *errors;   /* why the story as last saved does not load; or NULL */
};

enum leaving run_play_screen(struct playthrough *playthrough, struct play_settings *settings);

/* --- The first screen, and the list of saved games: both offer things to play --- */

enum { TITLE_QUIT = -1, TITLE_BACK = -2 };

/* The item picked, or one of the above. */
int run_title_screen(const struct title_page *page);

/* The screen of `emobet roam`: the map, and a story's own screen while someone is talking. */

enum leaving run_roam_screen(struct playthrough *playthrough);

/* --- One NPC's whole mind: its moods, feelings, memories and likings --- */

/* Starts at `npc`, and goes round `among`, or with NULL the whole cast.
 * False if the player has quit the game from it. */
bool run_npc_screen(const struct playthrough *playthrough, uint32_t npc,
                    const struct npc_list *among);

/* --- The people whom the player has met, and what pleased or hurt each --- */

/* False if the player has quit the game from it. */
bool run_people_screen(const struct playthrough *playthrough, struct npc_list here);

/* --- An NPC's behaviour tree, as it runs --- */

/* As run_npc_screen(). In a world, turns may have passed. It leaves a story's keys bound. */
bool run_tree_screen(struct playthrough *playthrough, uint32_t npc, const struct npc_list *among);

/* --- "Why this reply?": the player points at any line, and reads what led to it --- */

/* Starts at `entry`, or with NO_INDEX at the latest reply. False if the player
 * has quit the game from it. */
bool run_why_screen(const struct playthrough *playthrough, uint32_t entry);

/* --- A village, live --- */

/* Populates the crowd, and runs it until the user quits. The terminal must be open. */
void run_town_screen(struct crowd *crowd, unsigned jobs);

/* --- A participant's sitting, until it ends, has trouble, or a signal comes --- */

struct logged_sitting;
void run_study_screen(struct logged_sitting *logged);

/* --- The way from screen to screen --- */

enum screen { SCREEN_TITLE, SCREEN_SAVES, SCREEN_PLAY, SCREEN_NONE };

struct session {
    const struct play_request *request;
    struct play_settings settings;
    struct playthrough playthrough;
    enum screen under_saves; /* where Esc leads from the list of saves */
};

/* From the title, or from the session's game if it has one, until the player quits. */
void run_screens(struct session *session);
/* Shows the session's errors until its story loads. False if the writer quits first. */
bool begin_once_mended(struct session *session);
/* Both take the problems over. The player is told of the first error, or else of every warning. */
void notify_of(emobet_problems *problems);
/* NULL clears the errors. */
void show_errors(struct session *session, emobet_problems *problems);

#endif
