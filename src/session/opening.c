#include "session/opening.h"

#include <time.h>

#include "base/decimal.h"
#include "base/files.h"
#include "base/os.h"
#include "base/problems.h"
#include "base/unicode.h"
#include "play/playthrough.h"
#include "roam/world_save.h"
#include "save/save.h"
#include "session/descriptions.h"
#include "session/reload.h"
#include "session/saving.h"
#include "session/script.h"

/* Short enough to read off the screen and type again. */
enum { FRESH_SEEDS = 1000000 };

uint64_t fresh_seed(void)
{
    struct timespec now = os_time_of_day();
    struct rng rng = {(uint64_t)now.tv_sec ^ (uint64_t)now.tv_nsec << 24};

    return rng_below(&rng, FRESH_SEEDS);
}

/* A person gets a new game each time; a script gets the same one. */
static uint64_t choose_seed(const struct play_request *request)
{
    return request->has_seed || !request->by_person ? request->seed : fresh_seed();
}

/* The autosave of this dialog that `path` leads to, or NULL. */
static const char *autosave_at(struct arena *arena, const char *dialog, const char *path)
{
    struct saved_games saves = list_saves(arena, dialog);

    for (uint32_t i = 0; i < saves.list.count; i++)
        if (!saves.list.items[i].slot && strcmp(real_path_or_same(arena, saves.list.items[i].path),
                                                real_path_or_same(arena, path)) == 0)
            return saves.list.items[i].path;
    return NULL;
}

static bool is_warned_of(const emobet_problems *problems, const char *path)
{
    for (size_t i = 0; emobet_problems_get(problems, i); i++)
        if (strcmp(emobet_problems_get(problems, i)->file, path) == 0)
            return true;
    return false;
}

/* A game that came from an autosave goes on writing to it, unless another game is doing so. If
 * loading lost something, the file is left, since a `renamed:` line may yet bring that back. */
static void arrange_autosave(struct arena *arena, const char *loaded_from,
                             const emobet_problems *problems, struct playthrough *playthrough)
{
    const char *own =
        loaded_from ? autosave_at(arena, playthrough->saving->dialog, loaded_from) : NULL;
    bool is_left = own && is_warned_of(problems, printable(arena, slice_of(loaded_from)));

    playthrough->saving->origin = is_left ? own : own ? NULL : loaded_from;
    playthrough->saving->autosave_path =
        own && !is_left && claim_autosave(arena, own)
            ? own
            : fresh_autosave_path(arena, playthrough->saving->dialog, playthrough->saving->origin);
}

static void release(struct playthrough *playthrough)
{
    if (playthrough->saving)
        finish_writing(NULL, playthrough);
    world_free(playthrough->world);
    world_config_free(playthrough->world_config);
}

static bool world_is_over(const struct world *world)
{
    return world->is_over;
}

static struct playthrough successor(const struct playthrough *old, emobet_story *story,
                                    emobet_game *game)
{
    static const struct playthrough_hooks hooks = {note_ending_found, release, world_is_over,
                                                   is_creature, goes_by_its_kind};
    struct playthrough next = playthrough_successor(old, story, game);

    next.hooks = &hooks;
    return next;
}

static void adopt(emobet_story *story, emobet_game *game, struct playthrough *playthrough)
{
    struct playthrough next = successor(playthrough, story, game);

    playthrough_free(playthrough);
    *playthrough = next;
}

static void arrange_saving(const struct play_request *request, const char *dialog,
                           const char *loaded_from, const emobet_problems *problems,
                           struct playthrough *playthrough)
{
    playthrough->saving = NEW(request->arena, struct saving);
    *playthrough->saving = (struct saving){
        .dialog = (playthrough->world ? world_identity : dialog_identity)(request->arena, dialog),
        .save_path = request->save,
        .autosaves = request->autosaves};
    playthrough->is_recorded = request->is_recorded;
    playthrough->is_resumed = loaded_from != NULL;
    playthrough->arena = request->arena;
    if (request->autosaves)
        arrange_autosave(request->arena, loaded_from, problems, playthrough);
}

/* Returns NULL, or why the game cannot start where it is asked to. */
static const char *go_to_start(const struct play_request *request, const emobet_story *story,
                               emobet_game *game)
{
    struct arena *arena = request->arena;

    if (request->scene && emobet_game_start(game, request->scene) != EMOBET_OK)
        return no_such_scene(arena, story, request->scene);
    if (request->script.made == 0)
        return NULL;

    const char *refusal = why_not_scene(arena, story, request->script.moves.items[0]);

    if (refusal)
        return arena_format(arena, "choice 1 %s", refusal);
    make_move(game, request->script.moves.items[0]);
    return NULL;
}

/* At the request's scene, and in its moods. NULL once it has reported why not. */
static emobet_game *requested_game(const struct play_request *request, const emobet_story *story,
                                   uint64_t seed, emobet_problems *problems, emobet_status *status)
{
    emobet_game *game = or_exit(emobet_game_new(story, seed));
    const char *refusal = go_to_start(request, story, game);

    *status = refusal ? refuse(problems, "emobet", refusal) : EMOBET_OK;
    if (*status == EMOBET_OK && request->moods)
        *status = set_starting_moods(game, request->moods, "--mood", problems);
    if (*status == EMOBET_OK)
        return game;
    emobet_game_free(game);
    return NULL;
}

/* Takes the story over, even if it fails. */
static emobet_status start_game(const struct play_request *request, emobet_story *story,
                                uint64_t seed, emobet_problems *problems,
                                struct playthrough *playthrough)
{
    emobet_status status;
    emobet_game *game = requested_game(request, story, seed, problems, &status);

    if (game)
        adopt(story, game, playthrough);
    else
        emobet_story_free(story);
    return status;
}

static emobet_status prepare_new_game(const struct play_request *request, const char *dialog,
                                      emobet_problems *problems, struct playthrough *playthrough)
{
    emobet_story *story;
    emobet_status status = open_requested_story(request, dialog, problems, &story);

    if (status == EMOBET_OK)
        status = start_game(request, story, choose_seed(request), problems, playthrough);
    if (status == EMOBET_OK)
        arrange_saving(request, dialog, NULL, problems, playthrough);
    return status;
}

/* With no save, a new game. Takes the config over, even if it fails. */
static emobet_status enter_world(struct world_config *world_config, uint64_t seed,
                                 const json_t *save, const char *path, emobet_problems *problems,
                                 struct playthrough *playthrough)
{
    struct playthrough next = successor(playthrough, world_config->story, NULL);
    emobet_status status = EMOBET_OK;

    next.world_config = world_config;
    if (save)
        status = game_from_json(world_config->story, save, path, problems, &next.game);
    else
        next.game = or_exit(emobet_game_new(world_config->story, seed));
    if (status == EMOBET_OK)
        next.world = world_new(world_config, next.game);
    if (status == EMOBET_OK && save)
        status = world_from_json(next.world, save, path, problems);
    playthrough_free(status == EMOBET_OK ? playthrough : &next);
    if (status == EMOBET_OK)
        *playthrough = next;
    return status;
}

static emobet_status prepare_new_world(const struct play_request *request, const char *world,
                                       emobet_problems *problems, struct playthrough *playthrough)
{
    uint64_t seed = choose_seed(request);
    struct world_config *world_config;
    emobet_status status = open_world_config(request->arena, world, seed, problems, &world_config);

    if (status == EMOBET_OK)
        status = enter_world(world_config, seed, NULL, NULL, problems, playthrough);
    if (status == EMOBET_OK)
        arrange_saving(request, world, NULL, problems, playthrough);
    return status;
}

/* A damaged seed is reported when the game is read. */
static emobet_status load_world(const struct play_request *request, const char *world,
                                const json_t *save, const char *path, emobet_problems *problems,
                                struct playthrough *playthrough)
{
    const char *digits = json_string_value(json_object_get(save, "seed"));
    uint64_t seed = 0;
    struct world_config *world_config;

    decimal_parse_whole(slice_of(digits ? digits : ""), &seed);

    emobet_status status = open_world_config(request->arena, world, seed, problems, &world_config);

    return status == EMOBET_OK ? enter_world(world_config, seed, save, path, problems, playthrough)
                               : status;
}

static emobet_status load_story(const struct play_request *request, const char *dialog,
                                json_t *save, const char *path, emobet_problems *problems,
                                struct playthrough *playthrough)
{
    emobet_story *story = NULL;
    emobet_game *game = NULL;
    emobet_status status = open_requested_story(request, dialog, problems, &story);

    if (status == EMOBET_OK)
        status = game_to_play(story, save, path, problems, &game);
    if (status == EMOBET_OK)
        adopt(story, game, playthrough);
    else
        emobet_story_free(story);
    return status;
}

static bool changes_story(const struct play_request *request)
{
    const struct story_options *options = &request->story_options;

    return options->model.name || options->model.settings || options->npc_overrides.count > 0 ||
           options->settings.count > 0;
}

/* The screen can show either kind of game, unless something was asked for that suits only one. */
static bool suits(const struct play_request *request, bool is_roam)
{
    /* From the title screen, --lang is for whichever story is picked. */
    bool translates = request->language && (request->load || request->continues);

    return is_roam == request->roams ||
           (request->on_screen && !request->dialog && !request->has_choices && !request->keys &&
            !request->watch && !translates && !changes_story(request));
}

static emobet_status check_kind(const struct play_request *request, bool is_roam, const char *path,
                                emobet_problems *problems)
{
    if (suits(request, is_roam))
        return EMOBET_OK;
    return refuse(problems, path,
                  is_roam ? "this is a save of 'emobet roam'; load it with that command"
                          : "this is a save of a story; load it with 'emobet play'");
}

/* With no dialog, the save says which. */
static emobet_status prepare_saved_game(const struct play_request *request, const char *dialog,
                                        const char *path, emobet_problems *problems,
                                        struct playthrough *playthrough)
{
    json_t *save;
    emobet_status status = read_save_file(path, problems, &save);
    bool is_roam = json_object_get(save, WORLD_KEY) != NULL;

    if (!dialog)
        dialog = path_in_save(request->arena, save, "dialog");
    if (status == EMOBET_OK)
        status = check_kind(request, is_roam, path, problems);
    if (status == EMOBET_OK)
        status = is_roam ? load_world(request, dialog, save, path, problems, playthrough)
                         : load_story(request, dialog, save, path, problems, playthrough);
    if (status == EMOBET_OK) {
        enum view view = playthrough->view;

        arrange_saving(request, dialog, path, problems, playthrough);
        record_from_json(playthrough, json_object_get(save, "screen"), save);
        playthrough->view = request->has_view ? view : playthrough->view;
    }
    json_decref(save);
    return status;
}

/* If none suits, loading one of the others says which command it is for. */
static struct saved_games saves_to_continue(const struct play_request *request)
{
    struct arena *arena = request->arena;
    const char *story = request->dialog ? dialog_identity(arena, request->dialog) : NULL;
    struct saved_games all =
        list_saves(arena, request->roams ? world_identity(arena, request->dialog) : story);
    struct saved_games suitable = {0};

    for (uint32_t i = 0; i < all.list.count; i++)
        if (all.list.items[i].trouble || suits(request, all.list.items[i].is_roam))
            PUSH(arena, suitable.list, all.list.items[i]);
    return latest_autosave(&suitable) ? suitable : all;
}

emobet_status prepare_requested_game(const struct play_request *request, emobet_problems *problems,
                                     struct playthrough *playthrough)
{
    const char *path = request->load;

    if (request->continues) {
        struct saved_games saves = saves_to_continue(request);
        const struct saved_game *latest = latest_autosave(&saves);

        if (!latest)
            return refuse(problems, "emobet", "there is no autosave to continue");
        path = latest->path;
    }
    return path ? prepare_saved_game(request, request->dialog, path, problems, playthrough)
                : (request->roams ? prepare_new_world : prepare_new_game)(request, request->dialog,
                                                                          problems, playthrough);
}

emobet_status reload_story(const struct play_request *request, struct move move,
                           emobet_problems *problems, struct playthrough *playthrough)
{
    const char *dialog = request->dialog ? request->dialog : playthrough->saving->dialog;
    uint64_t old_numbers = request->watch->loaded_numbers;
    emobet_story *story;
    emobet_status status = open_requested_story(request, dialog, problems, &story);

    if (status != EMOBET_OK)
        return status;
    if (request->watch->loaded_numbers != old_numbers &&
        carry_over_by_replay(playthrough, story,
                             requested_game(request, story, playthrough->game->seed, NULL, &status),
                             move, problems))
        return EMOBET_OK;
    if (move.kind == MOVE_NONE ? carry_over(playthrough, story, problems)
                               : carry_over_and_move(playthrough, story, move, problems))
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

void begin_story_or_world(struct playthrough *playthrough)
{
    (playthrough->world ? roaming_begin : playthrough_begin)(playthrough);
}

emobet_status prepare_offer(const struct play_request *request, struct offer offer,
                            emobet_problems *problems, struct playthrough *playthrough)
{
    if (offer.save)
        return prepare_saved_game(request, NULL, offer.save, problems, playthrough);
    return offer.world ? prepare_new_world(request, offer.world, problems, playthrough)
                       : prepare_new_game(request, offer.dialog, problems, playthrough);
}

const char *play_script(const struct play_request *request, struct playthrough *playthrough)
{
    struct script script = request->script;

    for (struct move move; script_goes_on(&script, playthrough->stop);) {
        const char *refusal =
            take_move(request->arena, &script, playthrough->game, playthrough->stop, &move);

        if (refusal)
            return refusal;
        playthrough_move(playthrough, move);
    }
    return NULL;
}

const char *hint_of_earlier_game(const struct play_request *request,
                                 const struct playthrough *playthrough)
{
    if (!request->autosaves || request->load || request->continues)
        return NULL;

    struct saved_games saves = list_saves(request->arena, playthrough->saving->dialog);
    const struct saved_game *latest = latest_autosave(&saves);

    if (!latest || latest->turns == 0)
        return NULL;
    return arena_format(request->arena, "This is a new game. Press %s%c to load your earlier one.",
                        is_asking(playthrough->stop) ? "Esc and then " : "",
                        request->roams ? 'L' : 'l');
}

bool names_a_game(const struct play_request *request)
{
    return request->dialog || request->roams || request->scene || request->has_choices ||
           request->load || request->continues || request->watch || request->moods ||
           changes_story(request);
}

static void watch_file(const char *path, void *watch)
{
    watch_add_source(watch, path);
}

static void free_watch(void *watch)
{
    watch_clear(watch);
}

void start_watching(struct play_request *request)
{
    request->watch = NEW(request->arena, struct watch);
    request->story_options.listener = (struct file_listener){watch_file, request->watch};
    arena_defer(request->arena, free_watch, request->watch);
}
