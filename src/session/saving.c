#include "session/saving.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/os.h"
#include "base/unicode.h"
#include "play/explain.h"
#include "play/playthrough.h"
#include "roam/world_save.h"
#include "save/save.h"

enum { MOST_EXPORTS = 10000 };

static const char NO_FOLDER[] = "there is no folder for saves; set HOME or XDG_STATE_HOME";

const char *why_not_overwrite(struct arena *arena, const char *path)
{
    struct file_facts facts = os_file_facts(path);

    if (facts.type != TYPE_PLAIN_FILE || facts.size == 0)
        return NULL;

    struct saved_game existing = describe_save(arena, path);

    return existing.trouble
               ? arena_format(arena, "'%s' is left as it is: %s", path, existing.trouble)
               : NULL;
}

/* JSON holds only UTF-8. Any other path is kept exactly under a second key, a number a byte. */
static const char *bytes_key(struct arena *arena, const char *key)
{
    return arena_format(arena, "%s_bytes", key);
}

static void set_path(struct arena *arena, json_t *save, const char *key, const char *path)
{
    if (json_object_set_new(save, key, json_string(path)) == 0)
        return;

    json_t *bytes = json_array();

    for (const char *at = path; *at; at++)
        json_array_append_new(bytes, json_integer((unsigned char)*at));
    json_object_set_new(save, key, json_string(printable(arena, slice_of(path))));
    json_object_set_new(save, bytes_key(arena, key), bytes);
}

const char *path_in_save(struct arena *arena, const json_t *save, const char *key)
{
    const json_t *bytes = json_object_get(save, bytes_key(arena, key));
    const char *text = json_string_value(json_object_get(save, key));

    if (json_array_size(bytes) == 0)
        return text ? arena_format(arena, "%s", text) : NULL;

    char *path = arena_alloc(arena, json_array_size(bytes) + 1);

    for (size_t i = 0; i < json_array_size(bytes); i++)
        path[i] = (char)json_integer_value(json_array_get(bytes, i));
    return path;
}

/* What a playthrough adds to its game's save, but for the record. */
static json_t *playthrough_to_json(struct arena *arena, const struct playthrough *playthrough)
{
    const emobet_story *story = playthrough->story;
    double minutes = emobet_game_minutes(playthrough->game);
    json_t *save = or_exit(json_object());

    set_path(arena, save, "dialog", playthrough->saving->dialog);
    json_object_set_new(
        save, "title",
        json_string(story->title ? story->title : story_stem(arena, playthrough->saving->dialog)));
    if (playthrough->saving->origin)
        set_path(arena, save, "origin", playthrough->saving->origin);
    if (story->keeps_time)
        json_object_set_new(save, "clock", json_string(clock_text(story->calendar, minutes).text));
    if (playthrough->world)
        json_object_set_new(save, WORLD_KEY, world_to_json(playthrough->world));
    return save;
}

enum { NAMED_SAVE, AUTOSAVE, TARGET_COUNT };

/* All of it is the task's until that has ended. */
struct writing {
    struct arena arena;
    struct text_pieces pieces;
    const char *paths[TARGET_COUNT]; /* or NULL */
    int errors[TARGET_COUNT];
    bool lacks_folder;
    struct task *task;
};

/* After a failure or a kill, the previous file is whole. */
static void write_files(void *subject)
{
    struct writing *writing = subject;
    char *text = or_exit(join_pieces(&writing->pieces));

    for (int i = 0; i < TARGET_COUNT; i++)
        writing->errors[i] =
            writing->paths[i] ? os_replace_file(writing->paths[i], slice_of(text)) : 0;
    free(text);
}

static void start_writing(struct playthrough *playthrough, struct writing plan)
{
    struct writing *writing = or_exit(malloc(sizeof *writing));

    *writing = plan;
    if (plan.paths[NAMED_SAVE] || plan.paths[AUTOSAVE])
        writing->pieces = playthrough_as_text(&writing->arena, playthrough,
                                              playthrough_to_json(&writing->arena, playthrough));
    writing->task = os_start_task(write_files, writing);
    playthrough->saving->writing = writing;
}

static const char *trouble_of(struct arena *arena, const struct writing *writing)
{
    static const char *const verbs[TARGET_COUNT] = {"save", "autosave"};
    const char *trouble =
        writing->lacks_folder ? arena_format(arena, "cannot autosave: %s", NO_FOLDER) : NULL;

    for (int i = 0; i < TARGET_COUNT; i++)
        if (writing->errors[i])
            trouble = arena_format(arena, "%s%scannot %s (%s): %s", trouble ? trouble : "",
                                   trouble ? "; " : "", verbs[i], error_text(writing->errors[i]),
                                   printable(arena, slice_of(writing->paths[i])));
    return trouble;
}

const char *finish_writing(struct arena *arena, struct playthrough *playthrough)
{
    struct writing *writing = playthrough->saving->writing;

    if (!writing)
        return NULL;
    os_end_task(writing->task);

    const char *trouble = arena ? trouble_of(arena, writing) : NULL;

    arena_free(&writing->arena);
    free(writing);
    playthrough->saving->writing = NULL;
    return trouble;
}

/* The claim is renewed, since the folder may not have taken it when the game began. */
static void start_keeping(struct arena *arena, struct playthrough *playthrough)
{
    finish_writing(NULL, playthrough);
    playthrough->saving->is_unsaved = false;
    if (!game_can_be_saved(playthrough->game) ||
        !(playthrough->saving->save_path || playthrough->saving->autosaves))
        return;
    if (playthrough->saving->autosave_path &&
        !claim_autosave(arena, playthrough->saving->autosave_path))
        playthrough->saving->autosave_path = fresh_autosave_path(
            playthrough->arena, playthrough->saving->dialog, playthrough->saving->origin);
    start_writing(
        playthrough,
        (struct writing){
            .paths = {playthrough->saving->save_path, playthrough->saving->autosave_path},
            .lacks_folder = playthrough->saving->autosaves && !playthrough->saving->autosave_path});
}

static const char *news_of_writing(struct arena *arena, struct playthrough *playthrough)
{
    if (!playthrough->saving->writing)
        return NULL;

    const char *trouble = finish_writing(arena, playthrough);
    uint64_t hash = trouble ? slice_hash(HASH_START, slice_of(trouble)) : 0;

    if (hash == playthrough->saving->told_trouble)
        return NULL;
    playthrough->saving->told_trouble = hash;
    return trouble ? trouble : "saving works again";
}

const char *keep_progress(struct arena *arena, struct playthrough *playthrough)
{
    start_keeping(arena, playthrough);
    return finish_writing(arena, playthrough);
}

const char *keep_progress_quietly(struct arena *arena, struct playthrough *playthrough)
{
    start_keeping(arena, playthrough);
    return news_of_writing(arena, playthrough);
}

const char *keep_progress_meanwhile(struct arena *arena, struct playthrough *playthrough)
{
    if (playthrough->saving->writing && !os_task_is_done(playthrough->saving->writing->task))
        return NULL;

    const char *news = news_of_writing(arena, playthrough);

    if (playthrough->saving->is_unsaved)
        start_keeping(arena, playthrough);
    return news;
}

bool is_saving(const struct playthrough *playthrough)
{
    return playthrough->saving->is_unsaved || playthrough->saving->writing;
}

const char *save_in_slot(struct arena *arena, struct playthrough *playthrough, const char *slot)
{
    const char *path = slot_path(arena, playthrough->saving->dialog, slot);

    if (!path)
        return NO_FOLDER;
    if (!game_can_be_saved(playthrough->game))
        return "a game that has stopped on an error cannot be saved";

    const char *trouble = why_not_overwrite(arena, path);

    if (trouble)
        return trouble;
    make_save_folder(arena);
    finish_writing(NULL, playthrough);
    start_writing(playthrough, (struct writing){.paths[NAMED_SAVE] = path});
    return finish_writing(arena, playthrough);
}

static void print_entry(struct arena *arena, FILE *file, const struct entry *entry,
                        const char *text)
{
    if (entry_is_note(entry)) {
        struct slice rest = slice_of(text);

        for (struct slice line; slice_split(&rest, '\n', &line);)
            fprintf(file, "    (%.*s)\n", SLICE_ARGS(line));
    } else if (entry->kind == ENTRY_TIME || entry->kind == ENTRY_ENDING) {
        fprintf(file, "\n--- %s ---\n", text);
    } else {
        fprintf(file, "\n%s%s\n", entry->kind == ENTRY_ACTION ? "> " : "",
                line_in_words(arena, entry->name, entry->direction, text));
    }
}

static FILE *create_export(struct arena *arena, const char *stem, const char **path)
{
    for (int number = 1; number < MOST_EXPORTS; number++) {
        *path = arena_format(arena, "%s-transcript-%d.txt", stem, number);

        FILE *file = os_open(*path, "wx");

        if (file || errno != EEXIST)
            return file;
    }
    return NULL;
}

const char *export_transcript(struct arena *arena, const struct playthrough *playthrough,
                              enum detail detail, const char **path)
{
    const emobet_story *story = playthrough->story;
    const char *stem = story_stem(arena, playthrough->saving->dialog);
    FILE *file = create_export(arena, stem, path);

    if (file) {
        fprintf(file, "%s\n", story->title ? story->title : stem);
        for (uint32_t i = 0; i < playthrough->transcript.entries.count; i++) {
            const struct entry *entry = &playthrough->transcript.entries.items[i];

            if (entry_text(entry, detail))
                print_entry(arena, file, entry, entry_text(entry, detail));
        }

        bool written = !ferror(file);

        if (fclose(file) == 0 && written)
            return NULL;
    }
    return arena_format(arena, "cannot write %s: %s", *path, error_text(errno));
}
