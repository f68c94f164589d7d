#include "session/title_menu.h"

#include <inttypes.h>
#include <time.h>

#include "session/opening.h"
#include "session/saving.h"
#include "session/shipped.h"

static void add_item(struct arena *arena, struct game_menu *menu, struct title_item item,
                     struct offer offer)
{
    PUSH(arena, menu->page.items, item);
    PUSH(arena, menu->offers, offer);
}

/* One that does not load is still offered, and says why when it is picked. */
static void add_story(struct arena *arena, struct game_menu *menu, struct shipped_file file)
{
    const emobet_story *story;
    struct title_item item = {.label = file.name, .about = ""};

    if (open_story(arena, file.path, NULL, &story) == EMOBET_OK) {
        item.label = story->title ? story->title : item.label;
        item.about = story->about ? story->about : item.about;
        item.endings = endings_found(arena, story, dialog_identity(arena, file.path), false);
    }
    add_item(arena, menu, item, (struct offer){.dialog = file.path});
}

static void add_world(struct arena *arena, struct game_menu *menu, struct shipped_file file)
{
    struct title_item item = {.label = file.name, .about = ""};
    struct world_config *world_config;

    if (world_config_open(file.path, 0, NULL, &world_config) == EMOBET_OK) {
        item.label = arena_format(
            arena, "Roam: %s", world_config->story->title ? world_config->story->title : file.name);
        item.about =
            arena_format(arena, "%s", world_config->story->about ? world_config->story->about : "");
        item.endings =
            endings_found(arena, world_config->story, world_identity(arena, file.path), true);
        emobet_story_free(world_config->story);
        world_config_free(world_config);
    }
    add_item(arena, menu, item, (struct offer){.world = file.path});
}

static void add_save(struct arena *arena, struct game_menu *menu, const struct saved_game *game,
                     const char *name)
{
    char date[40] = "";
    const struct tm *local = localtime(&game->written.tv_sec);

    if (local)
        strftime(date, sizeof date, "%Y-%m-%d at %H:%M", local);

    struct title_item item = {
        .label = arena_format(arena, "%s: %s%s%s", name, game->title, game->clock ? ", " : "",
                              game->clock ? game->clock : ""),
        .about = game->trouble
                     ? game->trouble
                     : arena_format(arena, "%s on %s, after %" PRIu64 " %s%s.",
                                    game->is_over ? "Finished" : "Saved", date, game->turns,
                                    game->is_roam ? "turn" : "choice", game->turns == 1 ? "" : "s"),
    };

    add_item(arena, menu, item, (struct offer){.save = game->path});
}

struct game_menu title_menu(struct arena *arena)
{
    struct shipped shipped = list_shipped(arena, "dialogs");
    struct shipped worlds = list_shipped(arena, "worlds");
    struct saved_games saves = list_saves(arena, NULL);
    struct game_menu menu = {0};

    if (latest_autosave(&saves))
        add_save(arena, &menu, latest_autosave(&saves), "Continue");
    for (int defaults = 1; defaults >= 0; defaults--)
        for (uint32_t i = 0; i < shipped.files.count; i++)
            if ((strcmp(shipped.files.items[i].name, DEFAULT_STORY) == 0) == defaults)
                add_story(arena, &menu, shipped.files.items[i]);
    for (uint32_t i = 0; i < worlds.files.count; i++)
        add_world(arena, &menu, worlds.files.items[i]);
    if (saves.list.count > 0)
        add_item(arena, &menu,
                 (struct title_item){
                     .label = "Load a saved game",
                     .about = "Your named saves, and your last three games of each story."},
                 (struct offer){0});
    return menu;
}

struct game_menu saves_menu(struct arena *arena, const char *dialog)
{
    struct saved_games saves = list_saves(arena, dialog);
    struct game_menu menu = {.page.heading = "Saved games"};

    for (int named = 1; named >= 0; named--)
        for (uint32_t i = 0; i < saves.list.count; i++)
            if ((saves.list.items[i].slot != NULL) == named)
                add_save(arena, &menu, &saves.list.items[i],
                         named ? saves.list.items[i].slot : "Autosave");
    return menu;
}
