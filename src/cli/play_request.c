#include "cli/play_request.h"

#include <inttypes.h>
#include <time.h>

#include "base/problems.h"
#include "base/spelling.h"
#include "cli/diagnostics.h"
#include "save/save.h"
#include "session/record.h"
#include "session/save_folder.h"
#include "session/saving.h"

/* Short enough to read off the screen and type again. */
enum { FRESH_SEEDS = 1000000 };

/* A person gets a new game each time; a script gets the same one. */
static uint64_t choose_seed(const struct play_request *request)
{
    struct timespec now;

    if (request->has_seed || !request->autosaves)
        return request->seed;
    clock_gettime(CLOCK_REALTIME, &now);

    struct rng rng = {(uint64_t)now.tv_sec ^ (uint64_t)now.tv_nsec << 24};

    return rng_below(&rng, FRESH_SEEDS);
}

static emobet_status refuse_scene(const struct play_request *request, const emobet_story *story,
                                  emobet_problems *problems)
{
    struct guess guess = {.typed = slice_of(request->scene)};
    const char *message = arena_format(request->arena, "there is no scene '%s'", request->scene);

    guess_offer_names(&guess, &story->scene_names);
    if (guess.best)
        message = arena_format(request->arena, "%s; did you mean '%s'?", message, guess.best);
    return refuse(problems, "emobet", message);
}

/* A game that came from an autosave goes on writing to it. */
static const char *autosave_path(struct arena *arena, const char *dialog, const char *loaded_from)
{
    struct saved_games saves = list_saves(arena, dialog);

    for (uint32_t i = 0; loaded_from && i < saves.list.count; i++)
        if (!saves.list.items[i].slot && strcmp(saves.list.items[i].path, loaded_from) == 0)
            return saves.list.items[i].path;
    return fresh_autosave_path(arena, dialog, loaded_from);
}

static void adopt(const struct play_request *request, emobet_game *game, const char *dialog,
                  const char *loaded_from, struct playthrough *playthrough)
{
    bool hides_minds = playthrough->hides_minds;

    playthrough_free(playthrough);
    *playthrough = (struct playthrough){
        .game = game,
        .dialog = dialog,
        .is_recorded = request->is_recorded,
        .autosave_path =
            request->autosaves ? autosave_path(request->arena, dialog, loaded_from) : NULL,
        .origin = request->autosaves ? loaded_from : NULL,
        .save_path = request->save,
        .hides_minds = hides_minds,
    };
}

emobet_status prepare_new_game(const struct play_request *request, const char *dialog,
                               emobet_problems *problems, struct playthrough *playthrough)
{
    struct opened_story opened = {0};
    emobet_status status = open_story(request->arena, dialog, problems, &opened);

    if (status != EMOBET_OK)
        return status;

    const emobet_story *story = opened.story;
    uint32_t scene =
        request->scene ? names_find(&story->scene_names, slice_of(request->scene)) : story->start;

    if (request->scene && scene == NO_INDEX)
        return refuse_scene(request, story, problems);
    adopt(request, or_exit(emobet_game_new(story, choose_seed(request))), opened.identity, NULL,
          playthrough);
    game_start_at(playthrough->game, scene);
    return EMOBET_OK;
}

emobet_status prepare_saved_game(const struct play_request *request, const char *dialog,
                                 const char *path, emobet_problems *problems,
                                 struct playthrough *playthrough)
{
    struct opened_story opened = {0};
    emobet_game *game = NULL;
    json_t *save;
    emobet_status status = read_save_file(path, problems, &save);
    const char *named = json_string_value(json_object_get(save, "dialog"));

    if (!dialog && named)
        dialog = arena_format(request->arena, "%s", named);
    if (status == EMOBET_OK)
        status = open_story(request->arena, dialog, problems, &opened);
    if (status == EMOBET_OK)
        status = game_from_json(opened.story, save, path, problems, &game);
    if (status == EMOBET_OK) {
        adopt(request, game, opened.identity, path, playthrough);
        record_from_json(playthrough, json_object_get(save, "screen"));
    }
    json_decref(save);
    return status;
}

emobet_status prepare_requested_game(const struct play_request *request, emobet_problems *problems,
                                     struct playthrough *playthrough)
{
    struct arena *arena = request->arena;
    const char *path = request->load;

    if (request->continues) {
        struct saved_games saves =
            list_saves(arena, request->dialog ? dialog_identity(arena, request->dialog) : NULL);
        const struct saved_game *latest = latest_autosave(&saves);

        if (!latest)
            return refuse(problems, "emobet", "there is no autosave to continue");
        path = latest->path;
    }
    return path ? prepare_saved_game(request, request->dialog, path, problems, playthrough)
                : prepare_new_game(request, request->dialog, problems, playthrough);
}

int report_bad_choice(size_t position, uint64_t number, size_t option_count)
{
    return input_error("choice %zu is %" PRIu64 ", but that menu has options 1 to %zu", position,
                       number, option_count);
}

int conclude_playthrough(const struct playthrough *playthrough)
{
    struct arena arena = {0};
    const char *trouble = keep_progress(&arena, playthrough);
    int status = conclude_game(playthrough->game);

    if (trouble)
        status = input_error("%s", trouble);
    arena_free(&arena);
    return status;
}
