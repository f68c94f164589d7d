#include "cli/shelves.h"

#include <inttypes.h>
#include <time.h>

#include "cli/play_request.h"
#include "cli/shipped.h"
#include "session/save_folder.h"

static void shelve(struct arena *arena, struct shelf *shelf, struct title_item item,
                   struct offer offer)
{
    PUSH(arena, shelf->page.items, item);
    PUSH(arena, shelf->offers, offer);
}

/* One that does not load is still offered, and says why when it is picked. */
static void shelve_story(struct arena *arena, struct shelf *shelf, struct shipped_file file)
{
    struct opened_story opened = {0};
    struct title_item item = {file.name, ""};

    if (open_story(arena, file.path, NULL, &opened) == EMOBET_OK) {
        item.label = opened.story->title ? opened.story->title : item.label;
        item.about = opened.story->about ? opened.story->about : item.about;
    }
    shelve(arena, shelf, item, (struct offer){.dialog = file.path});
}

static void shelve_world(struct arena *arena, struct shelf *shelf, struct shipped_file file)
{
    struct title_item item = {file.name, ""};
    struct setting *setting;

    if (setting_open(file.path, 0, NULL, &setting) == EMOBET_OK) {
        item.label = arena_format(arena, "Roam: %s",
                                  setting->story->title ? setting->story->title : file.name);
        item.about = arena_format(arena, "%s", setting->story->about ? setting->story->about : "");
        emobet_story_free(setting->story);
        setting_free(setting);
    }
    shelve(arena, shelf, item, (struct offer){.world = file.path});
}

static void shelve_save(struct arena *arena, struct shelf *shelf, const struct saved_game *game,
                        const char *name)
{
    char date[40] = "";
    struct tm local;

    if (localtime_r(&game->written.tv_sec, &local))
        strftime(date, sizeof date, "%Y-%m-%d at %H:%M", &local);

    struct title_item item = {
        arena_format(arena, "%s: %s%s%s", name, game->title, game->clock ? ", " : "",
                     game->clock ? game->clock : ""),
        game->trouble
            ? game->trouble
            : arena_format(arena, "%s on %s, after %" PRIu64 " %s%s.",
                           game->is_over ? "Finished" : "Saved", date, game->turns,
                           game->is_roam ? "turn" : "choice", game->turns == 1 ? "" : "s"),
    };

    shelve(arena, shelf, item, (struct offer){.save = game->path});
}

struct shelf title_shelf(struct arena *arena)
{
    struct shipped shipped = list_shipped(arena, "dialogs");
    struct shipped worlds = list_shipped(arena, "worlds");
    struct saved_games saves = list_saves(arena, NULL);
    struct shelf shelf = {0};

    if (latest_autosave(&saves))
        shelve_save(arena, &shelf, latest_autosave(&saves), "Continue");
    for (int defaults = 1; defaults >= 0; defaults--)
        for (uint32_t i = 0; i < shipped.files.count; i++)
            if ((strcmp(shipped.files.items[i].name, DEFAULT_STORY) == 0) == defaults)
                shelve_story(arena, &shelf, shipped.files.items[i]);
    for (uint32_t i = 0; i < worlds.files.count; i++)
        shelve_world(arena, &shelf, worlds.files.items[i]);
    if (saves.list.count > 0)
        shelve(arena, &shelf,
               (struct title_item){"Load a saved game",
                                   "Your named saves, and your last three games of each story."},
               (struct offer){0});
    return shelf;
}

struct shelf saves_shelf(struct arena *arena, const char *dialog)
{
    struct saved_games saves = list_saves(arena, dialog);
    struct shelf shelf = {.page.heading = "Saved games"};

    for (int named = 1; named >= 0; named--)
        for (uint32_t i = 0; i < saves.list.count; i++)
            if ((saves.list.items[i].slot != NULL) == named)
                shelve_save(arena, &shelf, &saves.list.items[i],
                            named ? saves.list.items[i].slot : "Autosave");
    return shelf;
}
