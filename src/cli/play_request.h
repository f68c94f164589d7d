/* What the play command was asked for, and the games that follow from it. */
#ifndef CLI_PLAY_REQUEST_H
#define CLI_PLAY_REQUEST_H

#include "cli/command.h"
#include "emobet.h"

struct play_request {
    struct arena *arena;
    const char *dialog; /* a path or a shipped story's name; NULL for the default */
    const char *scene;
    bool json, why;
    bool has_seed;
    uint64_t seed;
    bool scripted;            /* --choose was given */
    VECTOR(uint32_t) choices; /* from 0 */
};

extern const char DEFAULT_STORY[];

/* The functions that return an int print what went wrong, and give the exit status. */

/* The story lasts as long as the request's arena. */
int open_story(const struct play_request *request, const char *dialog, const emobet_story **story);
int start_game(const struct play_request *request, const emobet_story *story, emobet_game **game);
int report_bad_choice(size_t position, uint64_t number, size_t option_count);

/* line_play.c: --plain and --json */
int play_in_lines(const struct play_request *request);
/* screen_play.c */
int play_on_screen(const struct play_request *request);

#endif
