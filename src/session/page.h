/* One HTML file that plays a story: the built player, with the story's files as JSON in it.
 *
 * web/page.ts has the types of that JSON. */
#ifndef SESSION_PAGE_H
#define SESSION_PAGE_H

#include <jansson.h>

#include "play/playthrough.h"
#include "session/bundle.h"

/* A checksum of the sources that this program and its player are built from. The build writes it.
 */
extern const char engine_stamp[];

struct page {
    struct bundle *bundle;
    json_t *data; /* lasts as long as the bundle's arena */
};

void start_page(struct bundle *bundle, struct page *page);
/* `table` is the path of the story's translation, or NULL. Returns what it has added. */
json_t *add_language(struct page *page, const emobet_story *story, const char *table,
                     const char *title);

/* Each adds what is wrong to `problems`. The story must have been checked. */
emobet_status page_of_story(struct arena *arena, const char *dialog, enum view view,
                            emobet_problems *problems, struct page *page);
emobet_status add_style_sheet(struct page *page, const char *path, emobet_problems *problems);
emobet_status page_as_html(const struct page *page, emobet_problems *problems, struct slice *html);

#endif
