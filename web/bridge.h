/* The page's side of the engine. The script sends a request as JSON, and gets a reply as JSON:
 * engine.ts has the types of both. These files are a host like any other: of the library, they know
 * only emobet.h. */
#ifndef WEB_BRIDGE_H
#define WEB_BRIDGE_H

#include <jansson.h>

#include "emobet.h"

/* The reply lasts until the next request. */
const char *bridge_call(const char *request);

struct call {
    json_t *request;
    emobet_problems *problems;
    json_t *result; /* or NULL */
};

/* Those that the page holds. */
extern const emobet_files page_files;

static inline const char *text_of(const struct call *call, const char *key)
{
    return json_string_value(json_object_get(call->request, key));
}

static inline json_int_t number_of(const struct call *call, const char *key)
{
    return json_integer_value(json_object_get(call->request, key));
}

/* --- screen_json.c --- */

/* With the entries from `first` on, and no people. `shows` may hide more than the view does, or be
 * NULL. */
json_t *screen_to_json(const emobet_screen *screen, size_t first,
                       bool (*shows)(const emobet_entry *entry));
/* On the test bed, with their numbers. */
json_t *people_to_json(const emobet_screen *screen, emobet_game *game);

/* --- study_calls.c --- */

emobet_status sit(struct call *call);
emobet_status answer(struct call *call);
emobet_status withdraw(struct call *call);

#endif
