/* JSON-RPC messages, each after a header that gives its length. */
#ifndef LSP_MESSAGES_H
#define LSP_MESSAGES_H

#include <jansson.h>

#include "base/slice.h"

enum error_code {
    PARSE_ERROR = -32700,
    INVALID_REQUEST = -32600,
    METHOD_NOT_FOUND = -32601,
    INVALID_PARAMS = -32602,
    SERVER_NOT_INITIALIZED = -32002,
    REQUEST_FAILED = -32803,
};

/* NULL at the end of the input. What cannot be parsed is answered with an error, and passed over.
 */
json_t *read_message(void);

/* The first two take over the reference to their last argument. An `id` may be NULL. */
void send_notification(const char *method, json_t *params);
void send_result(json_t *id, json_t *result);
void send_error(json_t *id, enum error_code code, const char *message);

/* The start is NULL if the member is absent, or is no string. */
static inline struct slice string_member(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);

    return (struct slice){json_string_value(value), json_string_length(value)};
}

#endif
