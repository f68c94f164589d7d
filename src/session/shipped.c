#include "session/shipped.h"

#include <stdlib.h>

#include "base/files.h"
#include "base/os.h"
#include "base/slice.h"

static bool holds_data(struct arena *arena, const char *folder)
{
    return file_exists(arena_format(arena, "%s/experiments/emobet-1.yaml", folder));
}

/* A program in the source tree or in its build folder uses that tree, and an
 * installed one may have been moved with its prefix. */
static const char *find_data(struct arena *arena)
{
    static const char *const nearby[] = {".", "..", "../share/emobet"};
    const char *chosen = getenv("EMOBET_DATA");
    const char *program = os_program_path(arena);

    if (chosen && *chosen)
        return chosen;
    for (size_t i = 0; program && i < COUNT_OF(nearby); i++) {
        const char *folder = os_real_path(
            arena, arena_format(arena, "%.*s%s", SLICE_ARGS(folder_part(program)), nearby[i]));

        if (folder && holds_data(arena, folder))
            return folder;
    }
    return PKGDATADIR;
}

/* Paths end up in messages, where short ones read better. */
static const char *from_working_folder(struct arena *arena, const char *path)
{
    const char *here = os_real_path(arena, ".");

    if (here && starts_with(path, here) && path[strlen(here)] == '/')
        return path + strlen(here) + 1;
    return path;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const struct shipped_file *)a)->name, ((const struct shipped_file *)b)->name);
}

const char *shipped_place(struct arena *arena, const char *name)
{
    return from_working_folder(arena, arena_format(arena, "%s/%s", find_data(arena), name));
}

struct shipped list_shipped(struct arena *arena, const char *folder)
{
    const char *path = shipped_place(arena, folder);
    struct shipped shipped = {0};
    struct file_names names;

    os_list_folder(arena, path, &names);
    for (uint32_t i = 0; i < names.list.count; i++) {
        const char *name = names.list.items[i];
        const char *dot = strrchr(name, '.');

        if (strcmp(folder, "dialogs") == 0 && strstr(name, ".test.yaml"))
            continue;
        if (name[0] != '.' && dot && strcmp(dot, ".yaml") == 0)
            PUSH(arena, shipped.files,
                 (struct shipped_file){arena_text(arena, name, (size_t)(dot - name)),
                                       arena_format(arena, "%s/%s", path, name)});
    }

    if (shipped.files.count > 0)
        qsort(shipped.files.items, shipped.files.count, sizeof(struct shipped_file), compare_names);
    return shipped;
}

const char *shipped_path(const struct shipped *shipped, const char *name)
{
    for (uint32_t i = 0; i < shipped->files.count; i++)
        if (strcmp(shipped->files.items[i].name, name) == 0)
            return shipped->files.items[i].path;
    return NULL;
}

const char *shipped_names(struct arena *arena, const struct shipped *shipped)
{
    const char *list = "";

    for (uint32_t i = 0; i < shipped->files.count; i++)
        list = list_with(arena, list, ", ", shipped->files.items[i].name);
    return list;
}

const char *nothing_shipped(struct arena *arena, const char *folder)
{
    return arena_format(
        arena, "cannot find the shipped %s; set EMOBET_DATA to the folder that holds '%s/'", folder,
        folder);
}

const char *shipped_study(struct arena *arena, const char *name)
{
    struct shipped shipped = list_shipped(arena, "experiments/studies");

    return shipped_path(&shipped, name);
}

const char *study_path(struct arena *arena, const char *name)
{
    const char *shipped = is_plain_file(name) ? NULL : shipped_study(arena, name);

    return shipped ? shipped : name;
}
