/* jansson's parser, made safe for when memory runs short. */
#ifndef SAVE_JSON_PARSER_H
#define SAVE_JSON_PARSER_H

#include <jansson.h>

#include "base/slice.h"

struct parsed_json {
    json_t *value; /* NULL after a failure, which the rest explains */
    bool lacks_memory;
    size_t position;
    char reason[JSON_ERROR_TEXT_LENGTH];
};

struct parsed_json parse_json(struct slice text);

#endif
