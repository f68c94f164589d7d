/* Reads a writer's style sheet into a page. */
#include "base/files.h"
#include "session/page.h"

struct styling {
    struct page *page;
    const char *path;
};

static bool starts_in_any_case(const char *text, const char *word)
{
    return !memchr(text, '\0', strlen(word)) &&
           slice_is_keyword((struct slice){text, strlen(word)}, word);
}

static bool names_a_file(const char *at)
{
    if (!starts_in_any_case(at, "url("))
        return starts_in_any_case(at, "@import");
    at += strlen("url(");
    at += strspn(at, " \t\n\"'");
    return *at != '#' && !starts_in_any_case(at, "data:");
}

static void read_style_sheet(struct loader *loader, void *subject)
{
    const struct styling *styling = subject;
    const struct source *source =
        read_exact_source(loader, styling->path, NULL, (struct fallback){0});

    if (!source)
        return;
    for (const char *at = source->text; *at; at++) {
        if (starts_with(at, "/*") && strstr(at + 2, "*/")) {
            at = strstr(at + 2, "*/") + 1;
        } else if (names_a_file(at)) {
            report_warning(loader, place_moved(source_start(source), at),
                           "the page loads nothing from outside itself, so this has no effect; "
                           "put a picture or a font in as a data: URL");
            at += strcspn(at, ";)}") - 1;
        }
    }
    json_object_set_new(styling->page->data, "style", json_string(source->text));
}

emobet_status add_style_sheet(struct page *page, const char *path, emobet_problems *problems)
{
    return loader_run(page->bundle->arena, problems, read_style_sheet,
                      &(struct styling){page, path});
}
