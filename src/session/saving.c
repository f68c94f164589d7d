#include "session/saving.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/os.h"
#include "roam/world_save.h"
#include "save/save.h"
#include "session/playthrough.h"

enum { MOST_EXPORTS = 10000 };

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

static json_t *playthrough_to_json(struct arena *arena, const struct playthrough *playthrough)
{
    const emobet_game *game = playthrough->game;
    const emobet_story *story = game->story;
    json_t *save = or_exit(game_to_json(game));

    json_object_set_new(save, "dialog", json_string(playthrough->dialog));
    json_object_set_new(
        save, "title",
        json_string(story->title ? story->title : story_stem(arena, playthrough->dialog)));
    if (playthrough->origin)
        json_object_set_new(save, "origin", json_string(playthrough->origin));
    if (story->keeps_time)
        json_object_set_new(save, "clock",
                            json_string(clock_text(story->calendar, game->minutes).text));
    if (playthrough->world)
        json_object_set_new(save, WORLD_KEY, world_to_json(playthrough->world));
    if (playthrough->is_recorded)
        json_object_set_new(save, "screen", record_to_json(playthrough));
    return save;
}

/* Returns an errno. After a failure or a kill, the previous file is whole. */
static int write_save_file(const char *path, const json_t *save)
{
    char *text = or_exit(save_as_text(save));
    size_t length = strlen(text);

    text[length] = '\n';

    int error = os_replace_file(path, (struct slice){text, length + 1});

    free(text);
    return error;
}

static const char *save_to(struct arena *arena, const struct playthrough *playthrough,
                           const char *path)
{
    json_t *save = playthrough_to_json(arena, playthrough);
    int error = write_save_file(path, save);

    json_decref(save);
    return error ? arena_format(arena, "cannot save (%s): %s", error_text(error), path) : NULL;
}

static const char *save_in_folder(struct arena *arena, const struct playthrough *playthrough,
                                  const char *path)
{
    make_save_folder(arena);
    return save_to(arena, playthrough, path);
}

const char *keep_progress(struct arena *arena, const struct playthrough *playthrough)
{
    const char *trouble = NULL;

    if (playthrough->save_path && game_can_be_saved(playthrough->game))
        trouble = save_to(arena, playthrough, playthrough->save_path);
    if (playthrough->autosave_path && game_can_be_saved(playthrough->game)) {
        const char *more = save_in_folder(arena, playthrough, playthrough->autosave_path);

        trouble = trouble ? trouble : more;
    }
    return trouble;
}

const char *save_in_slot(struct arena *arena, const struct playthrough *playthrough,
                         const char *slot)
{
    const char *path = slot_path(arena, playthrough->dialog, slot);

    if (!path)
        return "there is no folder for saves; set HOME or XDG_STATE_HOME";
    if (!game_can_be_saved(playthrough->game))
        return "a game that has stopped on an error cannot be saved";

    const char *trouble = why_not_overwrite(arena, path);

    return trouble ? trouble : save_in_folder(arena, playthrough, path);
}

static void print_entry(FILE *file, const emobet_story *story, const struct entry *entry,
                        const char *text)
{
    if (entry_is_note(entry)) {
        struct slice rest = slice_of(text);

        for (struct slice line; slice_split(&rest, '\n', &line);)
            fprintf(file, "    (%.*s)\n", SLICE_ARGS(line));
    } else if (entry->kind == ENTRY_SPEECH) {
        fprintf(file, "\n%s: %s\n", story_person_name(story, entry->person), text);
    } else if (entry->kind == ENTRY_TIME || entry->kind == ENTRY_ENDING) {
        fprintf(file, "\n--- %s ---\n", text);
    } else {
        fprintf(file, "\n%s%s\n", entry->kind == ENTRY_ACTION ? "> " : "", text);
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
    const emobet_story *story = playthrough->game->story;
    const char *stem = story_stem(arena, playthrough->dialog);
    FILE *file = create_export(arena, stem, path);

    if (file) {
        fprintf(file, "%s\n", story->title ? story->title : stem);
        for (uint32_t i = 0; i < playthrough->transcript.entries.count; i++) {
            const struct entry *entry = &playthrough->transcript.entries.items[i];

            if (entry_text(entry, detail))
                print_entry(file, story, entry, entry_text(entry, detail));
        }

        bool written = !ferror(file);

        if (fclose(file) == 0 && written)
            return NULL;
    }
    return arena_format(arena, "cannot write %s: %s", *path, error_text(errno));
}
