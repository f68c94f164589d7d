/* A game as JSON, keyed by names so that it outlives edits to its story.
 * emobet-save(5) describes the format. */
#ifndef SAVE_SAVE_H
#define SAVE_SAVE_H

#include <jansson.h>

#include "base/arena.h"
#include "base/slice.h"
#include "emobet.h"

#define SAVE_FORMAT_KEY "emobet_save"
/* What problems call a save that has no file. */
#define SAVE_IN_MEMORY "(save)"

enum { SAVE_FORMAT = 1 };

/* Any game can, unless it has a fault. */
bool game_can_be_saved(const emobet_game *game);
/* NULL without memory. */
json_t *game_to_json(const emobet_game *game);
/* `path` names the save in problems. What edits to the story have cost is
 * added as warnings. */
emobet_status game_from_json(const emobet_story *story, const json_t *save, const char *path,
                             emobet_problems *problems, emobet_game **out);

/* Reads a file that is a save of a known format, or says why it is not. */
emobet_status read_save_file(const char *path, emobet_problems *problems, json_t **out);
emobet_status read_save_text(struct slice text, emobet_problems *problems, json_t **out);
/* For free(); NULL without memory. */
char *save_as_text(const json_t *save);

/* Returns the value, which now lasts as long as the arena. NULL counts as a lack of memory. */
json_t *kept_json(struct arena *arena, json_t *json);

/* On one line. */
const char *json_in_arena(struct arena *arena, const json_t *json);

/* Each takes both values over and returns the first; or NULL if either is NULL or memory runs out.
 * So only the last result of a chain needs checking. */

static inline json_t *with_field(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) == 0)
        return object;
    json_decref(object);
    return NULL;
}

static inline json_t *with_item(json_t *list, json_t *value)
{
    if (json_array_append_new(list, value) == 0)
        return list;
    json_decref(list);
    return NULL;
}

/* A NULL text is left out. */
static inline json_t *with_text(json_t *object, const char *key, const char *text)
{
    return text ? with_field(object, key, json_string(text)) : object;
}

#endif
