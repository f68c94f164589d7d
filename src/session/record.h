/* The transcript and the moods' history, as a save holds them. They only help
 * the player to pick up the thread, so what cannot be read is left out. */
#ifndef SESSION_RECORD_H
#define SESSION_RECORD_H

#include <jansson.h>

#include "session/playthrough.h"

json_t *record_to_json(const struct playthrough *playthrough);
/* With nothing old left out, so that entries and samples keep their numbers. */
json_t *whole_record_to_json(const struct playthrough *playthrough);
/* Before playthrough_begin(). */
void record_from_json(struct playthrough *playthrough, const json_t *record);

#endif
