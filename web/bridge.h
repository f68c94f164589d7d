/* The page's side of the engine. The script sends a request as JSON, and gets a reply as JSON:
 * engine.ts has the types of both. These files are a host like any other, and know only emobet.h.
 */
#ifndef WEB_BRIDGE_H
#define WEB_BRIDGE_H

#include <jansson.h>

#include "emobet.h"

/* The reply lasts until the next request. */
const char *bridge_call(const char *request);

/* screen_json.c: with the entries from `first` on. The game, whose numbers it adds on the test bed,
 * may be NULL in any other view. */
json_t *screen_to_json(const emobet_screen *screen, emobet_game *game, size_t first);

#endif
