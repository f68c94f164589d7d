/* Finds the files around a document, and tells emobet's from other YAML. */
#include "base/files.h"
#include "lsp/workspace.h"
#include "yaml/whitespace.h"

/* A huge folder must not hold up the editor. */
enum { PARENTS_OUTSIDE_WORKSPACE = 2, MOST_NAMES = 5000 };

struct survey {
    struct arena *arena;
    struct names seen; /* files and folders */
    size_t names_left;
    struct neighbours found;
};

static bool is_new(struct survey *survey, const char *path)
{
    uint32_t count = survey->seen.list.count;

    return names_intern(survey->arena, &survey->seen, slice_of(path)) == count;
}

/* `folder` ends in a separator. */
static void survey_folder(struct survey *survey, const char *folder, bool with_subfolders)
{
    struct file_names names = {0};

    if (!is_new(survey, folder) || os_list_folder(survey->arena, folder, &names) != 0)
        return;

    size_t count = MIN(names.list.count, survey->names_left);

    survey->names_left -= count;
    for (size_t i = 0; i < count; i++) {
        const char *path = arena_format(survey->arena, "%s%s", folder, names.list.items[i]);

        if (has_story_ending(path) && is_new(survey, identity_of(survey->arena, path)))
            PUSH(survey->arena, survey->found.list, document_from_disk(survey->arena, path));
    }
    for (size_t i = 0; with_subfolders && i < count; i++)
        if (*names.list.items[i] != '.')
            survey_folder(survey, arena_format(survey->arena, "%s%s/", folder, names.list.items[i]),
                          false);
}

static bool is_in_workspace(const struct workspace *workspace, const char *folder)
{
    for (uint32_t i = 0; i < workspace->folders.list.count; i++)
        if (starts_with(folder, workspace->folders.list.items[i]))
            return true;
    return false;
}

/* Subfolders count too, since npcs/ often stands beside dialogs/. */
struct neighbours neighbours_of(struct arena *arena, const struct workspace *workspace,
                                const struct document *document)
{
    struct survey survey = {.arena = arena, .names_left = MOST_NAMES};
    struct slice folder = folder_part(document->path);

    is_new(&survey, document->identity);
    for (struct document *open = workspace->documents; open; open = open->next)
        if (is_new(&survey, open->identity))
            PUSH(arena, survey.found.list, open);
    for (int parents = 0; folder.length > 0; parents++) {
        const char *path = arena_text(arena, folder.start, folder.length);
        bool is_inside = is_in_workspace(workspace, path);

        if (!is_inside && parents > PARENTS_OUTSIDE_WORKSPACE)
            break;
        survey_folder(&survey, path, is_inside);
        folder = folder_part(arena_text(arena, folder.start, folder.length - 1));
    }
    return survey.found;
}

/* --- What a file is, by its outermost keys --- */

struct outer_keys {
    struct slice keys[32];
    size_t count;
};

static struct outer_keys outer_keys_of(struct document *document)
{
    struct outer_keys outer = {0};
    size_t outermost = SIZE_MAX;
    struct slice line;

    for (uint32_t i = 0; (line = document_line(document, i)).start < slice_end(document->text);
         i++) {
        const char *start = past_gap(line.start);
        size_t indent = (size_t)(start - line.start);
        struct slice key = word_at(indent > outermost ? "" : start + strspn(start, "{\"' "));

        if (key.length == 0 || slice_end(key)[strspn(slice_end(key), "\"' ")] != ':')
            continue;
        if (indent < outermost)
            outer.count = 0;
        if (outer.count < COUNT_OF(outer.keys))
            outer.keys[outer.count++] = key;
        outermost = indent;
    }
    return outer;
}

/* The text after the key, or NULL. */
static const char *after_key(const struct outer_keys *outer, const char *key)
{
    for (size_t i = 0; i < outer->count; i++)
        if (slice_is_keyword(outer->keys[i], key))
            return slice_end(outer->keys[i]) + strspn(slice_end(outer->keys[i]), "\"': ");
    return NULL;
}

static bool are_mostly(const struct outer_keys *outer, bool (*is_known)(struct slice))
{
    size_t known = 0;

    for (size_t i = 0; i < outer->count; i++)
        known += is_known(outer->keys[i]);
    return 2 * known >= outer->count;
}

/* Keys such as `name`, `title`, `vars` and `include` prove nothing, since many tools have them. */
bool is_emobet_file(struct document *document)
{
    struct outer_keys outer = outer_keys_of(document);
    const char *base = after_key(&outer, "base");

    if (after_key(&outer, "scenes") || after_key(&outer, "cast") ||
        (after_key(&outer, "include") &&
         (after_key(&outer, "title") || after_key(&outer, "start"))))
        return are_mostly(&outer, is_story_key);
    if (after_key(&outer, "personality") || after_key(&outer, "reactions") ||
        after_key(&outer, "plutchik") || after_key(&outer, "traits"))
        return are_mostly(&outer, is_npc_key);
    return (base && keyword_index(word_at(base), model_names, MODEL_COUNT) != NO_INDEX) ||
           (after_key(&outer, "story") && after_key(&outer, "map")) ||
           (after_key(&outer, "dialog") && is_file_of_tests(document->path));
}

/* A story's tests belong to it by their name alone. */
bool may_name_file(const struct document *document, const char *path)
{
    const char *name = file_name(path);
    size_t stem = strcspn(name, ".") + 1;

    if (is_file_of_tests(path))
        return strncmp(name, file_name(document->path), stem) == 0;
    return strstr(document->text.start, name) != NULL;
}
