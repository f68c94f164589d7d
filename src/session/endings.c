/* An ending's title and recap, and the player's file of those found, which has a name a line. */
#include <stdlib.h>

#include "base/unicode.h"
#include "session/explain.h"
#include "session/player_view.h"
#include "session/saving.h"
#include "session/user_files.h"

enum { MOST_IN_RECAP = 5 };

/* In a world, an ending with no title only ends a scene. */
static struct names list_endings(struct arena *arena, const emobet_story *story, bool is_world)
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

static void add_count(struct arena *arena, struct playthrough *playthrough, const char *name)
{
    const char *path = endings_path(arena, playthrough->dialog);
    struct names found = {0};
    bool is_writable = read_found(arena, path, &found);
    bool is_new = names_find(&found, slice_of(name)) == NO_INDEX;

    names_intern(arena, &found, slice_of(name));

    const char *count =
        count_in_words(arena, playthrough->story, &found, playthrough->world != NULL);

    if (is_new && is_writable)
        write_found(arena, path, &found);
    if (count)
        transcript_add(&playthrough->transcript, ENTRY_COUNT, PERSON_NOBODY, count);
}

static double change_in(const struct playthrough *playthrough, uint32_t npc)
{
    return game_liking(playthrough->game, npc, PERSON_YOU) -
           game_first_liking(playthrough->game, npc, PERSON_YOU);
}

static const char *recap_of(struct arena *arena, const struct playthrough *playthrough,
                            uint32_t npc)
{
    bool has_risen = change_in(playthrough, npc) >= 0;
    struct sways sways = sways_of(arena, playthrough, npc, true);
    enum phrase standing = how_they_stand(game_liking(playthrough->game, npc, PERSON_YOU)).sentence;
    const char *text = sentence_of(arena, playthrough, standing, npc, NO_INDEX);

    for (uint32_t i = 0; i < sways.list.count; i++)
        if ((sways.list.items[i].amount > 0) == has_risen)
            return arena_format(arena, "%s %s", text,
                                sentence_of(arena, playthrough,
                                            has_risen ? SAY_HELPED_MOST : SAY_HURT_MOST, npc,
                                            sways.list.items[i].event));
    return text;
}

static void add_recap(struct arena *arena, struct playthrough *playthrough)
{
    struct acquaintances people = list_acquaintances(arena, playthrough, (struct npc_list){0});
    struct acquaintance *left = people.list.items;

    game_update_cast(playthrough->game);
    for (uint32_t told = 0; told < MIN(people.list.count, MOST_IN_RECAP); told++) {
        uint32_t most = told;

        for (uint32_t i = told; i < people.list.count; i++)
            if (fabs(change_in(playthrough, left[i].npc)) >
                fabs(change_in(playthrough, left[most].npc)))
                most = i;
        transcript_add(&playthrough->transcript, ENTRY_RECAP, left[most].npc,
                       recap_of(arena, playthrough, left[most].npc));
        left[most] = left[told];
    }
}

void add_ending(struct playthrough *playthrough, const char *name)
{
    const emobet_story *story = playthrough->story;
    struct transcript *transcript = &playthrough->transcript;
    struct arena arena = {0};
    const char *title = story_ending_title(story, name);

    if (!title && name)
        title = spaced(&arena, name);
    transcript_add(transcript, ENTRY_ENDING, PERSON_NOBODY,
                   phrase_with(&arena, story, title ? SAY_THE_END_TITLED : SAY_THE_END,
                               (struct blanks){.title = title}))
        ->note = phrase(story, SAY_THE_END);
    if (title)
        transcript_add(transcript, ENTRY_TITLE, PERSON_NOBODY, title);
    add_recap(&arena, playthrough);
    if (name && playthrough->autosaves)
        add_count(&arena, playthrough, name);
    arena_free(&arena);
}
