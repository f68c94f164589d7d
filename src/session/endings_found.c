/* The player's file of the endings found, which has a name a line. */
#include <stdlib.h>

#include "base/unicode.h"
#include "play/phrases.h"
#include "session/saving.h"
#include "session/user_files.h"

struct names list_endings(struct arena *arena, const emobet_story *story, bool is_world)
{
    struct names endings = {0};

    FOR_NODES (node, story) {
        if (node->kind != NODE_END || node->name == NO_INDEX)
            continue;

        const char *name = story->strings.list.items[node->name];

        if (!is_world || story_ending_title(story, name))
            names_intern(arena, &endings, slice_of(name));
    }
    return endings;
}

/* False if there is a file that cannot be read, and so must not be replaced. */
static bool read_found(struct arena *arena, const char *path, struct names *found)
{
    FILE *file = path && os_file_facts(path).type == TYPE_PLAIN_FILE ? os_open(path, "rb") : NULL;
    struct line_buffer line = {0};

    if (!file)
        return path && !file_exists(path);
    while (read_line(file, &line)) {
        struct slice name = {line.text, strcspn(line.text, "\r\n")};

        if (name.length > 0 && !find_control(name))
            names_intern(arena, found, slice_of(arena_text(arena, name.start, name.length)));
    }
    free(line.text);

    bool is_whole = !ferror(file);

    return fclose(file) == 0 && is_whole;
}

/* A failure costs only the count, so the ending is not spoilt with news of it. */
static void write_found(struct arena *arena, const char *path, const struct names *found)
{
    const char *text = "";

    for (uint32_t i = 0; i < found->list.count; i++)
        text = arena_format(arena, "%s%s\n", text, found->list.items[i]);
    make_save_folder(arena);
    os_replace_file(path, slice_of(text));
}

static const char *count_in_words(struct arena *arena, const emobet_story *story,
                                  const struct names *found, bool is_world)
{
    struct names all = list_endings(arena, story, is_world);
    uint32_t count = 0;

    for (uint32_t i = 0; i < all.list.count; i++)
        count += names_find(found, slice_of(all.list.items[i])) != NO_INDEX;
    if (count == 0 || all.list.count < 2)
        return NULL;
    return phrase_with(arena, story, SAY_ENDINGS_FOUND,
                       (struct blanks){.found = arena_format(arena, "%u", count),
                                       .total = arena_format(arena, "%u", all.list.count)});
}

const char *endings_found(struct arena *arena, const emobet_story *story, const char *dialog,
                          bool is_world)
{
    struct names found = {0};

    read_found(arena, endings_path(arena, dialog), &found);
    return count_in_words(arena, story, &found, is_world);
}

const char *note_ending_found(struct arena *arena, const struct playthrough *playthrough,
                              const char *name)
{
    if (!playthrough->saving->autosaves)
        return NULL;

    const char *path = endings_path(arena, playthrough->saving->dialog);
    struct names found = {0};
    bool is_writable = read_found(arena, path, &found);

    if (names_find(&found, slice_of(name)) == NO_INDEX) {
        names_intern(arena, &found, slice_of(name));
        if (is_writable)
            write_found(arena, path, &found);
    }
    return count_in_words(arena, playthrough->story, &found, playthrough->world != NULL);
}
