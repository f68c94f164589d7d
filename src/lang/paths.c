/* Where a dialog's translations are. */

#include "base/os.h"
#include "lang/translation.h"

static const char EXTENSION[] = ".csv";

static size_t code_length(const char *text)
{
    return strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_");
}

bool is_table(const char *path)
{
    const char *dot = strrchr(path, '.');

    return dot && slice_is_keyword(slice_of(dot), EXTENSION);
}

bool is_language(const char *language)
{
    return is_table(language) || (*language && !language[code_length(language)]);
}

/* The dialog's name without its extension, and with the dot. */
static const char *name_prefix(struct arena *arena, const char *dialog)
{
    const char *name = file_name(dialog);
    const char *dot = strrchr(name, '.');

    return arena_format(arena, "%.*s.",
                        SLICE_ARGS(dot ? slice_between(name, dot) : slice_of(name)));
}

const char *translation_path(struct arena *arena, const char *dialog, const char *language)
{
    if (is_table(language))
        return language;
    return arena_format(arena, "%.*s%s%s%s", SLICE_ARGS(folder_part(dialog)),
                        name_prefix(arena, dialog), language, EXTENSION);
}

const char *code_of_table(struct arena *arena, const char *path)
{
    const char *name = file_name(path);
    const char *end = strrchr(name, '.');
    const char *code = end;

    while (code > name && code[-1] != '.')
        code--;
    return arena_text(arena, code, (size_t)(end - code));
}

const char *language_of_table(struct arena *arena, const char *path)
{
    const char *code = code_of_table(arena, path);
    /* A language has two or three letters, and then perhaps a region. */
    size_t letters = strcspn(code, "-_");

    return letters == 2 || letters == 3 ? code : NULL;
}

static bool names_translation(const char *name, const char *prefix)
{
    if (!starts_with(name, prefix))
        return false;

    const char *code = name + strlen(prefix);

    return code_length(code) > 0 && strcmp(code + code_length(code), EXTENSION) == 0;
}

struct file_names list_translations(struct arena *arena, const char *dialog)
{
    const char *prefix = name_prefix(arena, dialog);
    const char *folder = arena_text(arena, dialog, folder_part(dialog).length);
    struct file_names paths = {0};
    struct file_names names;

    os_list_folder(arena, *folder ? folder : ".", &names);
    for (uint32_t i = 0; i < names.list.count; i++)
        if (names_translation(names.list.items[i], prefix))
            PUSH(arena, paths.list, arena_format(arena, "%s%s", folder, names.list.items[i]));
    return paths;
}
