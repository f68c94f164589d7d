/* What the play command was asked for, and the playthroughs that follow from it. */
#ifndef CLI_PLAY_REQUEST_H
#define CLI_PLAY_REQUEST_H

#include "cli/command.h"
#include "format/story_options.h"
#include "session/playthrough.h"
#include "session/watch.h"

struct play_request {
    struct arena *arena;
    const char *dialog; /* a path or a shipped story's name; NULL for the default */
    const char *scene, *moods, *load, *save, *language;
    struct story_options story_options;
    struct watch *watch; /* or NULL */
    bool continues, json, why;
    bool roams;       /* `dialog` is a world */
    const char *keys; /* to press in it first; or NULL */
    bool has_seed;
    uint64_t seed;
    bool has_choices;
    struct choices choices;
    bool by_person; /* not by a script */
    bool autosaves; /* a player's game, not a writer's trial */
    bool is_recorded, on_screen;
};

/* These print nothing, since a screen may be open. */

/* story_opening.c */
extern const char DEFAULT_STORY[];

struct opened_story {
    const emobet_story *story;
    const char *identity; /* as a save names it */
};

/* The story lasts as long as the arena. */
emobet_status open_story(struct arena *arena, const char *dialog, emobet_problems *problems,
                         struct opened_story *opened);
/* With the request's cast and language, and watched if it asks. The caller frees the story. */
emobet_status open_requested_story(const struct play_request *request, const char *dialog,
                                   emobet_problems *problems, emobet_story **story);
const char *dialog_identity(struct arena *arena, const char *dialog);
/* The same for a world; NULL is the shipped one. */
emobet_status open_setting(struct arena *arena, const char *world, uint64_t seed,
                           emobet_problems *problems, struct setting **setting);
const char *world_identity(struct arena *arena, const char *world);

/* play_request.c: each leaves `*playthrough` ready to begin, or as it was */
emobet_status prepare_new_game(const struct play_request *request, const char *dialog,
                               emobet_problems *problems, struct playthrough *playthrough);
emobet_status prepare_new_world(const struct play_request *request, const char *world,
                                emobet_problems *problems, struct playthrough *playthrough);
/* With no dialog, the save says which. */
emobet_status prepare_saved_game(const struct play_request *request, const char *dialog,
                                 const char *path, emobet_problems *problems,
                                 struct playthrough *playthrough);
/* Whichever of the two the command line asks for. */
emobet_status prepare_requested_game(const struct play_request *request, emobet_problems *problems,
                                     struct playthrough *playthrough);

/* Opens the story again and plays on in it, taking `option` of the present menu
 * unless that is NO_INDEX. After a failure the old story is still there. */
emobet_status reload_story(const struct play_request *request, uint32_t option,
                           emobet_problems *problems, struct playthrough *playthrough);
uint64_t fresh_seed(void);
/* Whether a game that failed to start could be mended by saving a file. */
bool can_wait_for_mending(const struct play_request *request);

/* These print what went wrong, and return the exit status. */
int report_bad_choice(size_t position, uint64_t number, size_t option_count);
/* Saves for the last time, and says how the story went wrong if it did. */
int conclude_playthrough(const struct playthrough *playthrough);
int play_in_lines(const struct play_request *request);
int roam_in_lines(const struct play_request *request);
/* Chooses between the screen and lines, and plays. */
int play_as_requested(struct play_request *request, bool wants_lines);
/* line_play.c */
void print_plain_event(const emobet_event *event, bool why);
int play_on_screen(const struct play_request *request);

#endif
