/* What the play command was asked for, and the playthroughs that follow from it. */
#ifndef CLI_PLAY_REQUEST_H
#define CLI_PLAY_REQUEST_H

#include "cli/command.h"
#include "session/playthrough.h"

struct play_request {
    struct arena *arena; /* stories last as long as it does */
    const char *dialog;  /* a path or a shipped story's name; NULL for the default */
    const char *scene, *load, *save;
    bool continues, json, why;
    bool has_seed;
    uint64_t seed;
    bool has_choices;
    VECTOR(uint32_t) choices; /* from 0 */
    bool autosaves;           /* a person is playing, not a script */
    bool is_recorded;
};

/* These print nothing, since a screen may be open. */

/* story_opening.c */
extern const char DEFAULT_STORY[];

struct opened_story {
    const emobet_story *story;
    const char *identity; /* as a save names it */
};

emobet_status open_story(struct arena *arena, const char *dialog, emobet_problems *problems,
                         struct opened_story *opened);
const char *dialog_identity(struct arena *arena, const char *dialog);

/* play_request.c: each leaves `*playthrough` ready to begin, or as it was */
emobet_status prepare_new_game(const struct play_request *request, const char *dialog,
                               emobet_problems *problems, struct playthrough *playthrough);
/* With no dialog, the save says which. */
emobet_status prepare_saved_game(const struct play_request *request, const char *dialog,
                                 const char *path, emobet_problems *problems,
                                 struct playthrough *playthrough);
/* Whichever of the two the command line asks for. */
emobet_status prepare_requested_game(const struct play_request *request, emobet_problems *problems,
                                     struct playthrough *playthrough);

/* These print what went wrong, and return the exit status. */
int report_bad_choice(size_t position, uint64_t number, size_t option_count);
/* Saves for the last time, and says how the story went wrong if it did. */
int conclude_playthrough(const struct playthrough *playthrough);
int play_in_lines(const struct play_request *request);
int play_on_screen(const struct play_request *request);

#endif
