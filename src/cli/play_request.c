#include "cli/play_request.h"

#include <inttypes.h>
#include <time.h>
#include <unistd.h>

#include "base/spelling.h"
#include "cli/diagnostics.h"
#include "cli/shipped.h"
#include "story/game.h"

/* Short enough to read off the screen and type again. */
enum { FRESH_SEEDS = 1000000 };

const char DEFAULT_STORY[] = "last-ferry";

static void free_story(void *story)
{
    emobet_story_free(story);
}

int open_story(const struct play_request *request, const char *dialog, const emobet_story **story)
{
    struct shipped shipped = list_shipped(request->arena, "dialogs");
    const char *path = shipped_path(&shipped, dialog ? dialog : DEFAULT_STORY);
    emobet_story *opened;

    if (!dialog && !path)
        return report_nothing_shipped("dialogs");
    if (dialog && (!path || access(dialog, F_OK) == 0))
        path = dialog;

    emobet_problems *problems = or_exit(emobet_problems_new());
    int status = conclude(emobet_story_open(path, problems, &opened), problems);

    arena_defer(request->arena, free_story, opened);
    *story = opened;
    return status;
}

/* A person gets a new game each time; a script gets the same one. */
static uint64_t choose_seed(const struct play_request *request)
{
    struct timespec now;

    if (request->has_seed || request->scripted || !isatty(STDIN_FILENO))
        return request->seed;
    clock_gettime(CLOCK_REALTIME, &now);

    struct rng rng = {(uint64_t)now.tv_sec ^ (uint64_t)now.tv_nsec << 24};

    return rng_below(&rng, FRESH_SEEDS);
}

static int report_unknown_scene(const emobet_story *story, const char *name)
{
    struct guess guess = {.typed = slice_of(name)};

    guess_offer_names(&guess, &story->scene_names);
    if (guess.best)
        return input_error("there is no scene '%s'; did you mean '%s'?", name, guess.best);
    return input_error("there is no scene '%s'", name);
}

int start_game(const struct play_request *request, const emobet_story *story, emobet_game **game)
{
    uint32_t scene =
        request->scene ? names_find(&story->scene_names, slice_of(request->scene)) : story->start;

    if (request->scene && scene == NO_INDEX)
        return report_unknown_scene(story, request->scene);
    *game = or_exit(emobet_game_new(story, choose_seed(request)));
    game_start_at(*game, scene);
    return EXIT_FINE;
}

int report_bad_choice(size_t position, uint64_t number, size_t option_count)
{
    return input_error("choice %zu is %" PRIu64 ", but that menu has options 1 to %zu", position,
                       number, option_count);
}
