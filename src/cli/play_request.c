#include "cli/play_request.h"

#include <inttypes.h>
#include <time.h>

#include "base/problems.h"
#include "cli/diagnostics.h"
#include "format/starting_mood.h"
#include "save/save.h"
#include "session/carry_over.h"
#include "session/record.h"
#include "session/save_folder.h"
#include "session/saving.h"
#include "study/explain.h"

/* Short enough to read off the screen and type again. */
enum { FRESH_SEEDS = 1000000 };

uint64_t fresh_seed(void)
{
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);

    struct rng rng = {(uint64_t)now.tv_sec ^ (uint64_t)now.tv_nsec << 24};

    return rng_below(&rng, FRESH_SEEDS);
}

/* A person gets a new game each time; a script gets the same one. */
static uint64_t choose_seed(const struct play_request *request)
{
    return request->has_seed || !request->by_person ? request->seed : fresh_seed();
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

static void adopt(emobet_story *story, emobet_game *game, struct playthrough *playthrough)
{
    struct playthrough next = playthrough_successor(playthrough, story, game);

    playthrough_free(playthrough);
    *playthrough = next;
}

static void arrange_saving(const struct play_request *request, const char *dialog,
                           const char *loaded_from, struct playthrough *playthrough)
{
    playthrough->dialog = dialog_identity(request->arena, dialog);
    playthrough->is_recorded = request->is_recorded;
    playthrough->is_resumed = loaded_from != NULL;
    playthrough->save_path = request->save;
    playthrough->origin = request->autosaves ? loaded_from : NULL;
    if (request->autosaves)
        playthrough->autosave_path =
            autosave_path(request->arena, playthrough->dialog, loaded_from);
}

/* Takes the story over, even if it fails. */
static emobet_status start_game(const struct play_request *request, emobet_story *story,
                                uint64_t seed, emobet_problems *problems,
                                struct playthrough *playthrough)
{
    emobet_game *game = or_exit(emobet_game_new(story, seed));
    uint32_t scene =
        request->scene ? names_find(&story->scene_names, slice_of(request->scene)) : story->start;
    emobet_status status = EMOBET_OK;

    if (request->scene && scene == NO_INDEX)
        status = refuse(problems, "emobet", no_such_scene(request->arena, story, request->scene));
    else
        game_start_at(game, scene);
    if (status == EMOBET_OK && request->moods)
        status = set_starting_moods(game, request->moods, "--mood", problems);
    if (status == EMOBET_OK) {
        adopt(story, game, playthrough);
    } else {
        emobet_game_free(game);
        emobet_story_free(story);
    }
    return status;
}

emobet_status prepare_new_game(const struct play_request *request, const char *dialog,
                               emobet_problems *problems, struct playthrough *playthrough)
{
    emobet_story *story;
    emobet_status status = open_requested_story(request, dialog, problems, &story);

    if (status == EMOBET_OK)
        status = start_game(request, story, choose_seed(request), problems, playthrough);
    if (status == EMOBET_OK)
        arrange_saving(request, dialog, NULL, playthrough);
    return status;
}

emobet_status prepare_saved_game(const struct play_request *request, const char *dialog,
                                 const char *path, emobet_problems *problems,
                                 struct playthrough *playthrough)
{
    emobet_story *story = NULL;
    emobet_game *game = NULL;
    json_t *save;
    emobet_status status = read_save_file(path, problems, &save);
    const char *named = json_string_value(json_object_get(save, "dialog"));

    if (!dialog && named)
        dialog = arena_format(request->arena, "%s", named);
    if (status == EMOBET_OK)
        status = open_requested_story(request, dialog, problems, &story);
    if (status == EMOBET_OK)
        status = game_from_json(story, save, path, problems, &game);
    if (status == EMOBET_OK) {
        adopt(story, game, playthrough);
        arrange_saving(request, dialog, path, playthrough);
        record_from_json(playthrough, json_object_get(save, "screen"));
    } else {
        emobet_story_free(story);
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

emobet_status reload_story(const struct play_request *request, uint32_t option,
                           emobet_problems *problems, struct playthrough *playthrough)
{
    const char *dialog = request->dialog ? request->dialog : playthrough->dialog;
    emobet_story *story;
    emobet_status status = open_requested_story(request, dialog, problems, &story);

    if (status != EMOBET_OK)
        return status;
    if (option == NO_INDEX ? carry_over(playthrough, story, problems)
                           : carry_over_and_choose(playthrough, story, option, problems))
        return EMOBET_OK;
    status = start_game(request, story, playthrough->game->seed, problems, playthrough);
    if (status == EMOBET_OK)
        playthrough_begin(playthrough);
    return status;
}

bool can_wait_for_mending(const struct play_request *request)
{
    return request->watch && request->watch->files.count > 0;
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
