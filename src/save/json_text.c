/* A save as text: parsing it, and telling why a file is none. */
#include <errno.h>
#include <stdio.h>

#include "base/files.h"
#include "base/os.h"
#include "save/save.h"

struct parsed_json {
    struct slice text;
    json_t *value; /* NULL after a failure, which the rest explains */
    bool lacks_memory;
    size_t position;
    char reason[JSON_ERROR_TEXT_LENGTH];
};

/* When jansson 2.14 cannot grow its buffer for a token, it drops a byte and goes on: it misreads
 * the token, fails an assertion or runs past the buffer. That buffer never shrinks, so it is given
 * ["xxx...", TEXT], with a first string longer than any token of the text, and is stopped before
 * that string's end if the buffer did not grow. Its other failures to allocate pass for errors of
 * syntax, and only errno tells them apart. */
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

static void parse_json(void *subject)
{
    struct parsed_json *parsed = subject;
    struct slice text = parsed->text;
    /* Odd, because the buffer grows at even lengths, and must not at the closing quote. */
    size_t filler = (text.length + 1) | 1;
    size_t before_text = filler + strlen("[\"\",");
    struct feed feed = {{slice_of("[\""), {"", filler}, slice_of("\","), text, slice_of("]")},
                        OPENING};
    json_error_t error;

    errno = 0;

    json_t *list = json_load_callback(feed_parser, &feed, JSON_REJECT_DUPLICATES, &error);
    size_t position = MAX((size_t)error.position, before_text) - before_text;

    parsed->lacks_memory = !list && errno == ENOMEM;
    parsed->position = MIN(position, text.length);
    snprintf(parsed->reason, sizeof parsed->reason, "%s",
             list                     ? "more follows its end"
             : position > text.length ? "it ends too soon"
                                      : error.text);
    if (json_array_size(list) == 2)
        parsed->value = json_incref(json_array_get(list, 1));
    json_decref(list);
}

struct request {
    const char *path;
    struct slice text; /* with no start, the file is read */
    json_t *save;
};

/* The format's key comes first, so even the stump of a save can be recognised. */
static bool starts_like_a_save(struct slice text)
{
    const char *wanted = "{\"" SAVE_FORMAT_KEY "\"";

    for (size_t i = 0; i < text.length && *wanted; i++)
        if (!is_blank(text.start[i]) && text.start[i] != '\r' && text.start[i] != *wanted++)
            return false;
    return true;
}

static void check_save(struct loader *loader, struct place file, const json_t *save)
{
    const json_t *format = json_object_get(save, SAVE_FORMAT_KEY);

    if (json_integer_value(format) < 1)
        report(loader, file, "this is not an emobet save");
    else if (json_integer_value(format) > SAVE_FORMAT)
        report(loader, file,
               "this save has format %lld, which is newer than this emobet's %d; update emobet",
               (long long)json_integer_value(format), SAVE_FORMAT);
}

static void read_request(struct loader *loader, void *subject)
{
    struct request *request = subject;
    struct source source = {request->path, "", 0};
    struct place file = {&source, 0, 0};
    struct slice text = request->text;

    if (!text.start)
        text.start = read_bytes(loader, request->path, file, &text.length);
    if (!text.start)
        return;
    if (text.length >= 3 && memcmp(text.start, "\xef\xbb\xbf", 3) == 0)
        text = slice_between(text.start + 3, slice_end(text));

    struct parsed_json parsed = {.text = text};

    /* jansson 2.14 aborts on a number if the locale's decimal point has several bytes. */
    if (!os_with_plain_numbers(parse_json, &parsed))
        arena_exhausted(loader->kept);
    request->save = parsed.value;
    if (request->save)
        check_save(loader, file, request->save);
    else if (parsed.lacks_memory)
        arena_exhausted(loader->kept);
    else if (text.length == 0)
        report(loader, file, "this is an empty file, not a save");
    else if (starts_like_a_save(text))
        report(loader, file, "this save is cut short or damaged, at byte %zu: %s", parsed.position,
               parsed.reason);
    else
        report(loader, file, "this is not an emobet save");
}

static emobet_status read_save(const char *path, struct slice text, emobet_problems *problems,
                               json_t **out)
{
    struct request request = {path, text, NULL};
    struct arena bytes = {0};
    emobet_status status = loader_run(&bytes, problems, read_request, &request);

    arena_free(&bytes);
    *out = status == EMOBET_OK ? request.save : NULL;
    if (status != EMOBET_OK)
        json_decref(request.save);
    return status;
}

emobet_status read_save_file(const char *path, emobet_problems *problems, json_t **out)
{
    return read_save(path, (struct slice){0}, problems, out);
}

emobet_status read_save_text(struct slice text, emobet_problems *problems, json_t **out)
{
    return read_save(SAVE_IN_MEMORY, text.start ? text : slice_of(""), problems, out);
}

static void release_json(void *json)
{
    json_decref(json);
}

json_t *kept_json(struct arena *arena, json_t *json)
{
    arena_defer(arena, release_json, or_escape(arena, json));
    return json;
}

const char *json_in_arena(struct arena *arena, const json_t *json)
{
    size_t size = json_dumpb(json, NULL, 0, JSON_COMPACT);
    char *text = arena_alloc(arena, size + 1);

    json_dumpb(json, text, size, JSON_COMPACT);
    return text;
}
