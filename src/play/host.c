/* The functions of emobet.h for a playthrough. Each runs as a loader's job, so that a lack of
 * memory comes back as a status. */
#include <stdlib.h>

#include "api/why.h"
#include "base/loader.h"
#include "base/os.h"
#include "play/player_view.h"
#include "save/save.h"

struct emobet_playthrough {
    struct playthrough playthrough;
    struct arena shown; /* holds the latest screen */
};

struct job {
    void (*work)(struct loader *loader, void *job);
    emobet_playthrough *handle;
    struct move move;
    const json_t *save;
    uint32_t entry;
    char **text;
    emobet_screen *screen;
    emobet_status status;
};

static void run_in_loader(void *subject)
{
    struct job *job = subject;

    job->status = loader_run(&job->handle->playthrough.transcript.arena, NULL, job->work, job);
}

/* Explanations have numbers in them, which the host's locale must not change. */
static emobet_status run(struct job *job)
{
    return os_with_plain_numbers(run_in_loader, job) ? job->status : EMOBET_NO_MEMORY;
}

/* --- Starting and saving --- */

static void begin(struct loader *loader, void *subject)
{
    const struct job *job = subject;
    struct playthrough *playthrough = &job->handle->playthrough;

    playthrough->arena = loader->kept;
    if (job->save)
        record_from_json(playthrough, json_object_get(job->save, "screen"), job->save);
    playthrough_begin(playthrough);
}

/* Takes the game over. It and `save` may be NULL. */
static emobet_status begin_with_game(emobet_game *game, const json_t *save,
                                     emobet_playthrough **out)
{
    emobet_playthrough *handle = game ? calloc(1, sizeof *handle) : NULL;

    *out = NULL;
    if (!handle) {
        emobet_game_free(game);
        return EMOBET_NO_MEMORY;
    }
    handle->playthrough = (struct playthrough){
        .story = game->story, .game = game, .is_recorded = true, .view = VIEW_PLAYER};

    emobet_status status = run(&(struct job){begin, handle, .save = save});

    if (status == EMOBET_OK)
        *out = handle;
    else
        emobet_playthrough_free(handle);
    return status;
}

emobet_status emobet_playthrough_new(const emobet_story *story, uint64_t seed,
                                     emobet_playthrough **out)
{
    return begin_with_game(emobet_game_new(story, seed), NULL, out);
}

emobet_status emobet_playthrough_load(const emobet_story *story, const char *save, size_t size,
                                      emobet_problems *problems, emobet_playthrough **out)
{
    json_t *json;
    emobet_game *game = NULL;
    emobet_status status = read_save_text((struct slice){save, size}, problems, &json);

    *out = NULL;
    if (status == EMOBET_OK)
        status = game_to_play(story, json, SAVE_IN_MEMORY, problems, &game);
    if (status == EMOBET_OK)
        status = begin_with_game(game, json, out);
    json_decref(json);
    return status;
}

static void write_save(struct loader *loader, void *subject)
{
    const struct job *job = subject;
    struct text_pieces pieces =
        playthrough_as_text(&loader->scratch, &job->handle->playthrough, NULL);

    *job->text = or_escape(&loader->scratch, join_pieces(&pieces));
}

emobet_status emobet_playthrough_save(emobet_playthrough *playthrough, char **save)
{
    *save = NULL;
    return game_can_be_saved(playthrough->playthrough.game)
               ? run(&(struct job){write_save, playthrough, .text = save})
               : EMOBET_BAD_CALL;
}

void emobet_playthrough_free(emobet_playthrough *playthrough)
{
    if (!playthrough)
        return;
    playthrough_free(&playthrough->playthrough);
    arena_free(&playthrough->shown);
    free(playthrough);
}

/* --- Moving --- */

static void play_move(struct loader *loader, void *subject)
{
    const struct job *job = subject;

    (void)loader;
    playthrough_move(&job->handle->playthrough, job->move);
}

/* A turn that runs out of memory is taken back, if it had begun. */
static emobet_status move_or_stay(emobet_playthrough *handle, struct move move)
{
    const struct checkpoint *last = last_checkpoint(&handle->playthrough);
    const emobet_game *before = last ? last->game : NULL;
    emobet_status status = run(&(struct job){play_move, handle, .move = move});

    last = last_checkpoint(&handle->playthrough);
    if (status != EMOBET_OK && last && last->game != before)
        playthrough_undo(&handle->playthrough);
    return status;
}

emobet_status emobet_playthrough_choose(emobet_playthrough *playthrough, size_t option)
{
    const emobet_event *stop = playthrough->playthrough.stop;

    return stop->kind == EMOBET_EVENT_CHOICE && option < stop->option_count
               ? move_or_stay(playthrough, option_move(option))
               : EMOBET_BAD_CALL;
}

emobet_status emobet_playthrough_answer(emobet_playthrough *playthrough, const char *typed)
{
    return why_not_answer(playthrough->playthrough.game, typed)
               ? EMOBET_BAD_CALL
               : move_or_stay(playthrough, answer_move(typed));
}

emobet_status emobet_playthrough_undo(emobet_playthrough *playthrough)
{
    return playthrough_undo(&playthrough->playthrough) ? EMOBET_OK : EMOBET_BAD_CALL;
}

/* --- Showing --- */

emobet_status emobet_playthrough_set_view(emobet_playthrough *playthrough, emobet_view view)
{
    if ((unsigned)view >= VIEW_COUNT)
        return EMOBET_BAD_CALL;
    playthrough->playthrough.view = (enum view)view;
    return EMOBET_OK;
}

static emobet_entry public_entry(const struct playthrough *playthrough, uint32_t index)
{
    const struct entry *entry = &playthrough->transcript.entries.items[index];

    return (emobet_entry){.kind = entry_kind_names[entry->kind],
                          .text = entry_text(entry, detail_of(playthrough->view)),
                          .who = story_person_key(playthrough->story, entry->person),
                          .name = entry->name,
                          .direction = entry->direction,
                          .tags = entry->tags,
                          .tag_count = entry->tag_count,
                          .has_why = can_ask_about(playthrough, index)};
}

static void list_entries(struct arena *arena, const struct playthrough *playthrough,
                         emobet_screen *screen)
{
    uint32_t count = playthrough->transcript.entries.count;
    emobet_entry *entries = NEW_ARRAY(arena, emobet_entry, count);
    const emobet_entry **list = NEW_ARRAY(arena, const emobet_entry *, count);

    for (uint32_t i = 0; i < count; i++) {
        entries[i] = public_entry(playthrough, i);
        list[i] = &entries[i];
    }
    screen->entries = list;
    screen->entry_count = count;
}

static const char *deeds_in_words(struct arena *arena, const struct playthrough *playthrough,
                                  uint32_t npc)
{
    struct sways sways = sways_of(arena, playthrough, npc, false);
    const char *text = "";

    for (uint32_t i = 0; i < MIN(sways.list.count, MOST_SWAYS_SHOWN); i++)
        text = join_lines(arena, text, sway_in_words(arena, playthrough, npc, sways.list.items[i]));
    return text;
}

static void list_people(struct arena *arena, const struct playthrough *playthrough,
                        emobet_screen *screen)
{
    struct acquaintances people = list_acquaintances(arena, playthrough, company_of(playthrough));
    const emobet_acquaintance **list =
        NEW_ARRAY(arena, const emobet_acquaintance *, people.list.count);

    for (uint32_t i = 0; i < people.list.count; i++) {
        const struct acquaintance *each = &people.list.items[i];
        emobet_acquaintance person = {story_person_key(playthrough->story, each->npc), each->name,
                                      each->seems, each->stands,
                                      deeds_in_words(arena, playthrough, each->npc)};

        list[i] = arena_duplicate(arena, &person, sizeof person);
    }
    screen->people = list;
    screen->people_count = people.list.count;
}

static void fill_screen(struct loader *loader, void *subject)
{
    struct job *job = subject;
    const struct playthrough *playthrough = &job->handle->playthrough;
    struct arena *arena = &job->handle->shown;

    arena->escape = &loader->escape;
    job->screen = NEW(arena, emobet_screen);
    *job->screen = (emobet_screen){.view = (emobet_view)playthrough->view,
                                   .stop = playthrough->stop,
                                   .turn_start = playthrough->turn_start,
                                   .can_undo = playthrough->checkpoints.count > 0};
    if (playthrough->story->keeps_time)
        job->screen->clock =
            clock_in_words(arena, playthrough->story, emobet_game_minutes(playthrough->game));
    list_entries(arena, playthrough, job->screen);
    list_people(arena, playthrough, job->screen);
}

const emobet_screen *emobet_playthrough_show(emobet_playthrough *playthrough)
{
    struct job job = {fill_screen, .handle = playthrough};

    arena_free(&playthrough->shown);
    return run(&job) == EMOBET_OK ? job.screen : NULL;
}

static void write_why(struct loader *loader, void *subject)
{
    const struct job *job = subject;

    *job->text = text_for_host(
        &loader->scratch, explain_in_view(&loader->scratch, &job->handle->playthrough, job->entry));
}

emobet_status emobet_playthrough_why(emobet_playthrough *playthrough, size_t entry, char **why)
{
    *why = NULL;
    if (entry >= playthrough->playthrough.transcript.entries.count ||
        !can_ask_about(&playthrough->playthrough, (uint32_t)entry))
        return EMOBET_BAD_CALL;
    return run(&(struct job){write_why, playthrough, .entry = (uint32_t)entry, .text = why});
}

emobet_game *emobet_playthrough_game(emobet_playthrough *playthrough)
{
    return playthrough->playthrough.game;
}
