/* Where a dialog's translations are. */
#include <dirent.h>
#include <stdlib.h>

#include "lang/translation.h"

static const char EXTENSION[] = ".csv";

static size_t code_length(const char *text)
{
    return strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_");
}

static bool is_path(const char *language)
{
    const char *dot = strrchr(language, '.');

    return dot && slice_is_keyword(slice_of(dot), EXTENSION);
}

bool is_language(const char *language)
{
    return is_path(language) || (*language && !language[code_length(language)]);
}

static const char *file_name(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

/* The dialog's name without its extension, and with the dot. */
static const char *name_prefix(struct arena *arena, const char *dialog)
{
    const char *name = file_name(dialog);
    const char *dot = strrchr(name, '.');

    return arena_format(arena, "%.*s.",
                        SLICE_ARGS(dot ? slice_between(name, dot) : slice_of(name)));
}

static const char *folder_of(struct arena *arena, const char *path)
{
    return arena_text(arena, path, (size_t)(file_name(path) - path));
}

const char *translation_path(struct arena *arena, const char *dialog, const char *language)
{
    if (is_path(language))
        return language;
    return arena_format(arena, "%s%s%s%s", folder_of(arena, dialog), name_prefix(arena, dialog),
                        language, EXTENSION);
}

static bool names_translation(const char *name, const char *prefix)
{
    if (!starts_with(name, prefix))
        return false;

    const char *code = name + strlen(prefix);

    return code_length(code) > 0 && strcmp(code + code_length(code), EXTENSION) == 0;
}

static void close_folder(void *folder)
{
    closedir(folder);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

struct paths list_translations(struct arena *arena, const char *dialog)
{
    const char *prefix = name_prefix(arena, dialog);
    const char *folder = folder_of(arena, dialog);
    DIR *entries = opendir(*folder ? folder : ".");
    struct paths paths = {0};

    if (!entries)
        return paths;
    arena_defer(arena, close_folder, entries);
    for (const struct dirent *entry; (entry = readdir(entries));)
        if (names_translation(entry->d_name, prefix))
            PUSH(arena, paths.list, arena_format(arena, "%s%s", folder, entry->d_name));
    if (paths.list.count > 1)
        qsort(paths.list.items, paths.list.count, sizeof *paths.list.items, compare_paths);
    return paths;
}
