/* What `play` and `roam` share. Each function prints what went wrong, and returns the exit
 * status. */
#ifndef CLI_PLAY_H
#define CLI_PLAY_H

#include "cli/command.h"
#include "session/opening.h"

#define VIEW_OPTION \
    { \
        "--view", "VIEW", "player: everyday words; bench: whole minds; story: neither" \
    }

/* Such play prints each turn from the transcript, since its notes are picked as a whole. */
static inline bool prints_for_player(const struct play_request *request)
{
    return request->view == VIEW_PLAYER && !request->json;
}

/* play.c */
/* After `why` and `watch` are set. False once it has said why not. */
bool read_view_option(const struct invocation *invocation, int option,
                      struct play_request *request);
/* Chooses between the screen and lines, and plays. */
int play_as_requested(struct play_request *request, bool wants_lines);
/* For a person who plays in lines: saves, and says so if that has begun to fail. */
void autosave_in_lines(struct playthrough *playthrough);
/* Saves for the last time, and says how the story went wrong if it did. */
int conclude_playthrough(struct playthrough *playthrough);

/* screen_play.c */
int play_on_screen(const struct play_request *request);

/* line_play.c */
int play_in_lines(const struct play_request *request);
void print_plain_event(const emobet_story *story, const emobet_event *event);
/* From that entry on, in the player's view. */
void print_entries(const struct transcript *transcript, uint32_t first);

/* roam.c */
int roam_in_lines(const struct play_request *request);

#endif
