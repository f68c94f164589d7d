/* When jansson 2.14 cannot grow its buffer for a token, it drops a byte and goes on: it misreads
 * the token, fails an assertion or runs past the buffer. That buffer never shrinks, so it is given
 * ["xxx...", TEXT], with a first string longer than any token of the text, and is stopped before
 * that string's end if the buffer did not grow. Its other failures to allocate pass for errors of
 * syntax, and only errno tells them apart. */
#include "save/json_parser.h"

#include <errno.h>
#include <stdio.h>

enum part { OPENING, FILLER, SEPARATOR, TEXT, CLOSING, PART_COUNT };

struct feed {
    struct slice parts[PART_COUNT];
    enum part part;
};

static size_t feed_parser(void *buffer, size_t room, void *subject)
{
    struct feed *feed = subject;

    while (feed->part < CLOSING && feed->parts[feed->part].length == 0)
        feed->part++;
    if (feed->part == SEPARATOR && errno == ENOMEM)
        return 0;

    struct slice *part = &feed->parts[feed->part];
    size_t size = MIN(room, part->length);

    if (feed->part == FILLER) {
        memset(buffer, 'x', size);
    } else {
        memcpy(buffer, part->start, size);
        part->start += size;
    }
    part->length -= size;
    return size;
}

struct parsed_json parse_json(struct slice text)
{
    /* Odd, because the buffer grows at even lengths, and must not at the closing quote. */
    size_t filler = (text.length + 1) | 1;
    size_t before_text = filler + strlen("[\"\",");
    struct feed feed = {{slice_of("[\""), {"", filler}, slice_of("\","), text, slice_of("]")},
                        OPENING};
    struct parsed_json parsed = {0};
    json_error_t error;

    errno = 0;

    json_t *list = json_load_callback(feed_parser, &feed, JSON_REJECT_DUPLICATES, &error);
    size_t position = MAX((size_t)error.position, before_text) - before_text;

    parsed.lacks_memory = !list && errno == ENOMEM;
    parsed.position = MIN(position, text.length);
    snprintf(parsed.reason, sizeof parsed.reason, "%s",
             list                     ? "more follows its end"
             : position > text.length ? "it ends too soon"
                                      : error.text);
    if (json_array_size(list) == 2)
        parsed.value = json_incref(json_array_get(list, 1));
    json_decref(list);
    return parsed;
}
