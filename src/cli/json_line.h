/* JSON output: one object a line. */
#ifndef CLI_JSON_LINE_H
#define CLI_JSON_LINE_H

#include <jansson.h>

#include "emobet.h"
#include "routine/villager.h"
#include "story/story.h"

/* Prints and releases `object`. */
void print_json_line(json_t *object);
/* A path need not be UTF-8, but JSON must be. */
json_t *json_path(const char *path);
json_t *json_pad(emobet_pad pad);
json_t *json_emotions(const emobet_emotion *emotions, size_t count);
void print_json_event(const emobet_story *story, const emobet_event *event);

json_t *json_traits(const struct routines *routines, const struct villager *villager);

#endif
