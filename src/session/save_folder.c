/* Files are named STORY.autosave-N.json and STORY.slot-NAME.json. An open game holds a lock for its
 * autosave in the empty file .lock, which the system lets go however the game ends. */
#include <stdlib.h>

#include "base/files.h"
#include "base/os.h"
#include "base/unicode.h"
#include "roam/world_save.h"
#include "save/save.h"
#include "session/saving.h"

enum { AUTOSAVES_KEPT = 3, LONGEST_STEM = 60 };

static const char SLOT_MARK[] = ".slot-";
static const char AUTOSAVE_MARK[] = ".autosave-";
static const char ENDING[] = ".json";

static const char *save_folder(struct arena *arena)
{
    const char *state = os_state_folder(arena);

    return state ? arena_format(arena, "%s/emobet", state) : NULL;
}

void make_save_folder(struct arena *arena)
{
    const char *folder = save_folder(arena);

    if (folder)
        os_make_folders(arena, folder, 0700);
}

const char *story_stem(struct arena *arena, const char *dialog)
{
    const char *name = file_name(dialog);
    size_t length = MIN(strcspn(name, "."), LONGEST_STEM);

    return length ? printable(arena, (struct slice){name, length}) : "story";
}

/* Two dialogs of one name in different folders must not share their saves. */
static const char *story_key(struct arena *arena, const char *dialog)
{
    if (!os_is_absolute(dialog))
        return story_stem(arena, dialog);
    return arena_format(arena, "%s-%08x", story_stem(arena, dialog),
                        (unsigned)slice_hash(HASH_START, slice_of(dialog)));
}

static const char *path_for(struct arena *arena, const char *dialog, const char *mark,
                            const char *name)
{
    const char *folder = save_folder(arena);

    return folder ? arena_format(arena, "%s/%s%s%s%s", folder, story_key(arena, dialog), mark, name,
                                 ENDING)
                  : NULL;
}

const char *slot_path(struct arena *arena, const char *dialog, const char *slot)
{
    return path_for(arena, dialog, SLOT_MARK, slot);
}

const char *endings_path(struct arena *arena, const char *dialog)
{
    const char *folder = save_folder(arena);

    return folder ? arena_format(arena, "%s/%s.endings.txt", folder, story_key(arena, dialog))
                  : NULL;
}

static const char *text_in(struct arena *arena, const json_t *save, const char *key)
{
    const char *text = json_string_value(json_object_get(save, key));

    return text ? printable(arena, slice_of(text)) : NULL;
}

struct saved_game describe_save(struct arena *arena, const char *path)
{
    emobet_problems *problems = or_exit(emobet_problems_new());
    struct saved_game game = {.path = path, .written = os_file_facts(path).written};
    json_t *save;
    emobet_status status = read_save_file(path, problems, &save);

    if (status == EMOBET_NO_MEMORY)
        arena_exhausted(arena);
    if (status != EMOBET_OK)
        game.trouble = arena_format(arena, "%s", emobet_problems_get(problems, 0)->message);
    game.title = text_in(arena, save, "title");
    game.clock = text_in(arena, save, "clock");
    game.origin = path_in_save(arena, save, "origin");
    game.is_roam = json_object_get(save, WORLD_KEY) != NULL;
    game.is_over = save && !game.is_roam && json_array_size(json_object_get(save, "place")) == 0;
    game.turns = (uint64_t)json_integer_value(json_object_get(save, "turns"));
    json_decref(save);
    emobet_problems_free(problems);
    return game;
}

static int newest_first(const void *a, const void *b)
{
    struct timespec x = ((const struct saved_game *)a)->written;
    struct timespec y = ((const struct saved_game *)b)->written;

    if (x.tv_sec != y.tv_sec)
        return x.tv_sec < y.tv_sec ? 1 : -1;
    return (x.tv_nsec < y.tv_nsec) - (x.tv_nsec > y.tv_nsec);
}

static void add_if_save(struct arena *arena, struct saved_games *saves, const char *folder,
                        const char *name)
{
    const char *mark = strchr(name, '.');
    const char *ending = strrchr(name, '.');

    if (mark == ending || strcmp(ending, ENDING) != 0 ||
        !(starts_with(mark, SLOT_MARK) || starts_with(mark, AUTOSAVE_MARK)))
        return;

    struct saved_game game = describe_save(arena, arena_format(arena, "%s/%s", folder, name));

    if (starts_with(mark, SLOT_MARK))
        game.slot = printable(arena, slice_between(mark + strlen(SLOT_MARK), ending));
    if (!game.title)
        game.title = story_stem(arena, name);
    PUSH(arena, saves->list, game);
}

struct saved_games list_saves(struct arena *arena, const char *dialog)
{
    const char *folder = save_folder(arena);
    const char *prefix = dialog ? arena_format(arena, "%s.", story_key(arena, dialog)) : "";
    struct saved_games saves = {0};
    struct file_names names = {0};

    if (folder)
        os_list_folder(arena, folder, &names);
    for (uint32_t i = 0; i < names.list.count; i++)
        if (starts_with(names.list.items[i], prefix))
            add_if_save(arena, &saves, folder, names.list.items[i]);
    if (saves.list.count > 0)
        qsort(saves.list.items, saves.list.count, sizeof(struct saved_game), newest_first);
    return saves;
}

/* A story that was only glanced at must not hide the game under way. A damaged
 * autosave is not passed over, so that the player hears of it. */
const struct saved_game *latest_autosave(const struct saved_games *saves)
{
    const struct saved_game *untouched = NULL;

    for (uint32_t i = 0; i < saves->list.count; i++) {
        const struct saved_game *game = &saves->list.items[i];

        if (game->slot || game->is_over)
            continue;
        if (game->turns > 0 || game->trouble)
            return game;
        if (!untouched)
            untouched = game;
    }
    return untouched;
}

bool claim_autosave(struct arena *arena, const char *path)
{
    uint64_t number = slice_hash(HASH_START, slice_of(file_name(path))) % INT32_MAX;

    make_save_folder(arena);
    return os_take_lock(arena_format(arena, "%s/.lock", save_folder(arena)), (uint32_t)number);
}

static bool is_worth_keeping(const struct saved_game *game, const char *origin)
{
    return game->turns > 0 && !game->is_over &&
           !(origin && game->origin && strcmp(origin, game->origin) == 0);
}

/* A file that cannot be read may be from a newer emobet, so it is stepped round. */
const char *fresh_autosave_path(struct arena *arena, const char *dialog, const char *origin)
{
    struct saved_game oldest = {0};

    for (int number = 1, kept = 0; save_folder(arena); number++) {
        const char *path =
            path_for(arena, dialog, AUTOSAVE_MARK, arena_format(arena, "%d", number));

        if (!file_exists(path) && kept >= AUTOSAVES_KEPT && claim_autosave(arena, oldest.path))
            return oldest.path;
        if (!claim_autosave(arena, path))
            continue;
        if (!file_exists(path))
            return path;

        struct saved_game game = describe_save(arena, path);

        if (game.trouble || (origin && strcmp(path, origin) == 0))
            continue;
        if (!is_worth_keeping(&game, origin))
            return path;
        if (kept++ == 0 || newest_first(&game, &oldest) > 0)
            oldest = game;
    }
    return NULL;
}
