/* Puts a page's data into the built player. */
#include <stdio.h>

#include "base/files.h"
#include "save/save.h"
#include "session/page.h"
#include "session/shipped.h"

static const char STORY_MARK[] = "<!--story-->";

/* Each of `special` is replaced by its code, as JSON or HTML writes one. */
static const char *escaped(struct arena *arena, const char *text, const char *special, bool in_json)
{
    enum { LONGEST_CODE = sizeof "\\u003c" };
    char *result = arena_array(arena, strlen(text) + 1, LONGEST_CODE);
    char *end = result;

    for (const char *at = text; *at; at++) {
        if (is_one_of(*at, special))
            end += snprintf(end, LONGEST_CODE, in_json ? "\\u%04x" : "&#%d;", *at);
        else
            *end++ = *at;
    }
    return result;
}

/* What a link to the page shows, before any script has run. */
static const char *head_of(struct arena *arena, const json_t *language)
{
    const char *title = json_string_value(json_object_get(language, "title"));
    const char *about = json_string_value(json_object_get(language, "about"));

    return arena_format(arena, "<title>%s</title>\n<meta name=\"description\" content=\"%s\">\n",
                        escaped(arena, title, "&<>\"", false),
                        escaped(arena, about ? about : title, "&<>\"", false));
}

/* With no "<", nothing in it can end its element. */
static const char *data_of(const struct page *page)
{
    struct arena *arena = page->bundle->arena;
    json_t *files = json_object();

    for (uint32_t i = 0; i < page->bundle->files.count; i++) {
        const struct bundled_file *file = &page->bundle->files.items[i];

        files = with_field(files, file->path, json_stringn(file->text.start, file->text.length));
    }
    json_object_set_new(page->data, "files", files);
    return escaped(arena, json_in_arena(arena, page->data), "<", true);
}

static void read_player(struct loader *loader, void *player)
{
    static const struct source nowhere = {"emobet", "", 0};
    const char *path = shipped_place(&loader->scratch, "web/player.html");
    struct place at = {&nowhere, 0, 0};
    const char *text = file_exists(path) ? read_bytes(loader, path, at, &(size_t){0}) : NULL;
    bool is_ours = text && strstr(text, STORY_MARK) &&
                   strstr(text, arena_format(&loader->scratch, "engine %s\"", engine_stamp));

    if (!is_ours)
        report(loader, at,
               "the browser's player is %s; run './dev web' in emobet's source folder, and install "
               "again if this copy was installed",
               text ? "of another build" : "not built");
    *(const char **)player = text;
}

emobet_status page_as_html(const struct page *page, emobet_problems *problems, struct slice *html)
{
    struct arena *arena = page->bundle->arena;
    const char *player;
    emobet_status status = loader_run(arena, problems, read_player, (void *)&player);

    if (status != EMOBET_OK)
        return status;

    const char *mark = strstr(player, STORY_MARK);

    *html = slice_of(
        arena_format(arena, "%.*s%s<script id=\"data\" type=\"application/json\">%s</script>%s",
                     SLICE_ARGS(slice_between(player, mark)),
                     head_of(arena, json_array_get(json_object_get(page->data, "languages"), 0)),
                     data_of(page), mark + strlen(STORY_MARK)));
    return EMOBET_OK;
}
