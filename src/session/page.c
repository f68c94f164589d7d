/* Gathers what a page needs of a story: its files, and each language's words. */
#include "session/page.h"

#include "base/files.h"
#include "base/problems.h"
#include "base/unicode.h"
#include "lang/translation.h"
#include "play/phrases.h"
#include "save/save.h"
#include "session/opening.h"
#include "session/saving.h"

void start_page(struct bundle *bundle, struct page *page)
{
    *page = (struct page){
        bundle, kept_json(bundle->arena, json_pack("{s[] ss}", "languages", "style", ""))};
}

static json_t *words_to_json(const emobet_story *story)
{
    json_t *words = json_object();

    for (enum phrase which = 0; which < PHRASE_COUNT; which++)
        words = with_text(words, interface_words.items[which].id + strlen(INTERFACE_PREFIX),
                          phrase(story, which));
    return words;
}

json_t *add_language(struct page *page, const emobet_story *story, const char *table,
                     const char *title)
{
    const char *own = story->language ? story->language : "en";
    json_t *language = json_pack(
        "{ss ss? ss ss? so}", "code", table ? code_of_table(page->bundle->arena, table) : own,
        "table", table, "title", title, "about", story->about, "words", words_to_json(story));

    json_array_append_new(json_object_get(page->data, "languages"), language);
    return language;
}

/* A disk tells that two paths lead to one file, but a page cannot. */
static void note_aliases(const struct bundle *bundle, emobet_problems *problems)
{
    struct arena *arena = bundle->arena;
    struct names seen = {0};

    for (uint32_t i = 0; i < bundle->files.count; i++) {
        const char *path = bundle->files.items[i].path;
        const char *whole =
            os_is_absolute(path) ? path : arena_format(arena, "%s%s", bundle->folder, path);
        uint32_t count = seen.list.count;

        if (names_intern(arena, &seen, slice_of(real_path_or_same(arena, whole))) < count)
            refuse(problems, whole,
                   "the story also names this file by another path; for a page, use one path only");
    }
}

/* Opens the story as the page will, which gathers its files. `table` is NULL for its own language.
 */
static emobet_status gather(struct page *page, const char *name, const char *table,
                            emobet_problems *problems, emobet_story **story)
{
    struct arena *arena = page->bundle->arena;
    emobet_files files = bundle_files(page->bundle);
    emobet_option language = {"lang", table};
    emobet_status status =
        emobet_story_open_as(&files, name, &language, table ? 1 : 0, NULL, story);

    /* Its warnings have been given, so problems are wanted only if there is a new error. */
    if (status != EMOBET_OK) {
        note_aliases(page->bundle, problems);
        status = emobet_story_open_as(&files, name, &language, table ? 1 : 0, problems, story);
    }
    free_story_with(arena, *story);
    if (status == EMOBET_OK)
        add_language(page, *story, table,
                     (*story)->title ? (*story)->title : story_stem(arena, name));
    return status;
}

static json_t *endings_to_json(struct arena *arena, const emobet_story *story)
{
    struct names endings = list_endings(arena, story, false);
    json_t *list = json_array();

    for (uint32_t i = 0; i < endings.list.count; i++)
        list = with_item(list, json_string(endings.list.items[i]));
    return list;
}

emobet_status page_of_story(struct arena *arena, const char *dialog, enum view view,
                            emobet_problems *problems, struct page *page)
{
    const char *name = file_name(dialog);
    const char *identity = dialog_identity(arena, dialog);
    struct file_names tables = list_translations(arena, dialog);
    emobet_story *story;

    start_page(bundle_beside(arena, dialog), page);
    if (find_bad_utf8(slice_of(name)))
        return refuse(problems, dialog,
                      "a page can only hold a file whose name is UTF-8; rename it");

    emobet_status status = gather(page, name, NULL, problems, &story);

    for (uint32_t i = 0; status == EMOBET_OK && i < tables.list.count; i++)
        status = gather(page, name, file_name(tables.list.items[i]), problems, &story);
    if (status != EMOBET_OK)
        return status;
    /* An absolute path would tell every player of the writer's folders. */
    json_object_update_new(page->data, json_pack("{ss ss ss ss so}", "path", name, "dialog",
                                                 os_is_absolute(identity) ? name : identity, "stem",
                                                 story_stem(arena, name), "view", view_names[view],
                                                 "endings", endings_to_json(arena, story)));
    return EMOBET_OK;
}
